//! The managed layer over the imports: a class for each def, and `World`'s calls for parts and its events.

use super::names::{field_name, is_filler, is_flag, pascal, type_name, type_of, variant};
use super::text::{block, field_summary, summary};
use crate::support::declarations::{Group, Header, Variable};

/// A class with a property for each field. Strings and arrays are copied to and from native memory.
pub fn def_class(header: &Header, group: &Group<Variable>) -> String {
    let (raw, name) = (&group.name, pascal(&group.name));
    let count_of = |field: &Variable| {
        let stem = if field.name == "stock" { "line" } else { field.name.trim_end_matches('s') };
        let names = [field.name.as_str(), stem].map(|stem| format!("{stem}_count"));
        group.members.iter().find(|other| field.stars > 0 && names.contains(&other.name)).map(|count| &count.name)
    };
    let is_count = |field: &Variable| group.members.iter().any(|array| count_of(array) == Some(&field.name));
    let (mut members, mut lend, mut read) = (vec![format!("{raw} raw;\n")], String::new(), String::new());
    for field in group.members.iter().filter(|field| !is_filler(field) && !is_count(field) && field.length.is_none()) {
        let (property, slot) = (pascal(&field.name), field_name(group, field));
        let declaration = match (field.stars, field.base.as_str(), count_of(field)) {
            (0, ..) if is_flag(field) => {
                format!("bool {property} {{ get => raw.{slot} != 0; set => raw.{slot} = value ? 1u : 0u; }}")
            }
            (0, ..) => {
                format!("{} {property} {{ get => raw.{slot}; set => raw.{slot} = value; }}", type_of(header, field))
            }
            (1, "char", _) => {
                lend += &format!("lent.{slot} = scratch.Lend({property});\n");
                read += &format!("{property} = Scratch.Read(raw.{slot});\n");
                format!("string {property} {{ get; set; }} = \"\";")
            }
            (_, base, Some(count)) => {
                let item = match base {
                    "char" => "string".into(),
                    // It holds a text, so the binding has a managed form of it.
                    "nh_item_stack" => pascal(base),
                    _ => type_name(header, base),
                };
                lend += &format!("lent.{slot} = scratch.Lend({property}, out lent.{count});\n");
                read += &format!("{property} = Scratch.Read(raw.{slot}, raw.{count});\n");
                format!("{item}[] {property} {{ get; set; }} = Array.Empty<{item}>();")
            }
            _ => panic!("{raw} has no length for {}", field.name),
        };
        members.push(format!("{}public {declaration}\n", field_summary(field, true)));
    }
    members.extend([
        summary("A def with the default values.", "") + &format!("public {name}() => raw = Defaults();\n"),
        block(&format!("internal {name}(in {raw} from)"), [format!("raw = from;\n{read}")]),
        block(
            &format!("internal static {raw} Defaults()"),
            [format!(
                "Library.CheckVersion();\n{raw} def;\nLibrary.Check(Native.{raw}_init(&def, (uint)sizeof({raw})));\nreturn def;"
            )],
        ),
        block(&format!("internal {raw} Lend(Scratch scratch)"), [format!("var lent = raw;\n{lend}return lent;")]),
    ]);
    summary(&group.doc, raw) + &block(&format!("public sealed unsafe partial class {name}"), members)
}

/// `SetDoor`, `GetDoor` and `RemoveDoor`, and the same for every other part.
pub fn parts(header: &Header) -> String {
    let parts = header.functions.iter().filter_map(|(setter, parameters)| {
        let (stem, owner) = (setter.name.strip_suffix("_set")?, type_of(header, parameters.get(1)?));
        let (part, words) = (pascal(stem), stem.trim_start_matches("nh_").replace('_', " "));
        Some([
            summary(&setter.doc, stem)
                + &block(
                    &format!("public void Set{part}({owner} owner, {part}Def def)"),
                    [format!(
                        "using var scratch = Scratch.Borrow();\nvar raw = NotNull(def).Lend(scratch);\n\
                         Check(Native.{stem}_set(Handle, owner, &raw));"
                    )],
                ),
            summary(&format!("A copy of the def of its {words}, or null if it has none."), stem)
                + &block(
                    &format!("public {part}Def? Get{part}({owner} owner)"),
                    [format!(
                        "var raw = {part}Def.Defaults();\n\
                         return Check(Native.{stem}_get(Handle, owner, &raw)) ? new {part}Def(raw) : null;"
                    )],
                ),
            summary(&format!("Takes away its {words}, if any."), stem)
                + &format!("public void Remove{part}({owner} owner) => Check(Native.{stem}_remove(Handle, owner));\n"),
        ])
    });
    block("public sealed unsafe partial class World", parts.flatten())
}

pub fn events(header: &Header) -> String {
    let kinds = header.enums.iter().filter(|group| group.name == "nh_event_kind");
    let kinds: Vec<_> =
        kinds.flat_map(|group| group.members.iter().map(|kind| (variant(group, kind), &kind.doc))).collect();
    let events =
        kinds.iter().map(|(name, doc)| format!("{}public event Action<WorldEvent>? {name};\n", summary(doc, name)));
    let arms: String = kinds.iter().map(|(name, _)| format!("    EventKind.{name} => {name},\n")).collect();
    let lookup =
        format!("Action<WorldEvent>? HandlersOf(EventKind kind) => kind switch\n{{\n{arms}    _ => null,\n}};\n");
    block("public sealed partial class World", events.chain([lookup]))
}
