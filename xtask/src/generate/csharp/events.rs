//! `World`'s events, flat and typed.

use super::names::{managed_name, pascal, signed_name};
use super::text::{Place, block, summary, translated};
use crate::model::{Model, TypedEvent, Variant};

pub fn types(model: &Model) -> Vec<String> {
    let structs = model.events.iter().map(|event| typed_struct(model, event));
    [flat_events(model), typed_events(model), conversions(model)].into_iter().chain(structs).collect()
}

/// An event for each kind, which passes the flat `WorldEvent`.
fn flat_events(model: &Model) -> String {
    let events = model.event_kinds().map(|Variant { short_name, doc, .. }| {
        format!("{}public event Action<WorldEvent>? {short_name};\n", translated(model, doc, Place::Type))
    });
    let arms: String =
        model.event_kinds().map(|kind| format!("    EventKind.{0} => {0},\n", kind.short_name)).collect();
    let lookup =
        format!("Action<WorldEvent>? HandlersOf(EventKind kind) => kind switch\n{{\n{arms}    _ => null,\n}};\n");
    block("public sealed partial class World", events.chain([lookup]))
}

/// An event for each kind, which passes that kind's struct.
fn typed_events(model: &Model) -> String {
    let events = model
        .events
        .iter()
        .map(|TypedEvent { name, doc, .. }| format!("{}public event Action<{name}Event>? {name};\n", summary(doc)));
    let cases = model.events.iter().map(|TypedEvent { name, .. }| {
        format!(
            "case EventKind.{name} when {name} != null:\n    \
             Handlers.Invoke({name}, new {name}Event(raw), onFailure);\n    return true;\n"
        )
    });
    let switch = block("switch (raw.Kind)", [cases.collect::<String>() + "default:\n    return false;\n"]);
    let raise = summary("Returns whether its kind has a handler.")
        + &block("internal bool Raise(in WorldEvent raw, Action<Exception> onFailure)", [switch]);
    summary("A world's events, each with only the fields that its kind uses, named for what they mean.")
        + &block("public sealed class TypedEvents", events.chain(["internal TypedEvents() { }\n".into(), raise]))
}

fn conversions(model: &Model) -> String {
    let tests = model.events.iter().map(|TypedEvent { name, .. }| {
        let body = format!("typed = Kind == EventKind.{name} ? new(this) : default;\nreturn Kind == EventKind.{name};");
        summary("Whether it is of this kind.")
            + &block(&format!("public readonly bool Is(out {name}Event typed)"), [body])
    });
    block("public partial struct WorldEvent", tests)
}

fn typed_struct(model: &Model, TypedEvent { name, doc, fields }: &TypedEvent) -> String {
    let properties = fields.iter().map(|(field, flat)| {
        let ty = signed_name(field).map_or_else(|| managed_name(model, &field.ty), String::from);
        let value = format!("Raw.{}", pascal(&flat.name));
        let value = match &ty {
            _ if field.is_flag => format!("{value} != 0"),
            same if *same == managed_name(model, &flat.ty) => value,
            other => format!("({other}){value}"),
        };
        format!("{}public {ty} {} => {value};\n", summary(&field.doc), pascal(&field.name))
    });
    let start = [
        summary("The flat event, which also has the user data.") + "public readonly WorldEvent Raw;\n",
        format!("internal {name}Event(in WorldEvent raw) => Raw = raw;\n"),
    ];
    summary(doc) + &block(&format!("public readonly struct {name}Event"), start.into_iter().chain(properties))
}
