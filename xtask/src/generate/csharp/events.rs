//! `World`'s events.

use super::text::{Place, block, translated};
use crate::model::{Model, Variant};

pub fn types(model: &Model) -> Vec<String> {
    vec![flat_events(model)]
}

/// An event for each kind, which passes the flat `WorldEvent`.
fn flat_events(model: &Model) -> String {
    let kinds = || model.enums().filter(|found| found.name == "nh_event_kind").flat_map(|found| &found.variants);
    let events = kinds().map(|Variant { short_name, doc, .. }| {
        format!("{}public event Action<WorldEvent>? {short_name};\n", translated(model, doc, Place::Type))
    });
    let arms: String = kinds().map(|kind| format!("    EventKind.{0} => {0},\n", kind.short_name)).collect();
    let lookup =
        format!("Action<WorldEvent>? HandlersOf(EventKind kind) => kind switch\n{{\n{arms}    _ => null,\n}};\n");
    block("public sealed partial class World", events.chain([lookup]))
}
