//! The core's texts and reasons as a game shows them.

use godot::classes::TranslationServer;
use godot::prelude::*;
use nearhand::{Error, Reason, TextId, World};

/// The translation context of the built-in verbs and reasons.
const CONTEXT: &str = "Nearhand";

/// The translation of `key` in the context `table` if there is one, and otherwise `prompt`, translated if it can be.
pub fn translate(prompt: &str, table: &str, key: &str) -> GString {
    let server = TranslationServer::singleton();
    let by_key = (!key.is_empty()).then(|| server.translate_ex(key).context(table).done());
    let by_key = by_key.filter(|text| prompt.is_empty() || *text != key);
    GString::from(&by_key.unwrap_or_else(|| server.translate(prompt)))
}

/// A verb's prompt, table and key, translated.
pub fn verb(world: &World, texts: [TextId; 3]) -> GString {
    let [prompt, table, key] = texts.map(|id| world.text(id).unwrap_or_default());
    translate(prompt, table, key)
}

/// What scripts compare with, such as `&"out_of_range"`. Empty for no reason.
pub fn reason_name(reason: Reason) -> StringName {
    StringName::from(&reason.key().trim_start_matches("NH_REASON_").to_lowercase())
}

/// What a player reads.
pub fn reason_text(reason: Reason) -> GString {
    if reason.message().is_empty() { GString::new() } else { translate(reason.message(), CONTEXT, reason.key()) }
}

/// The game's own text for a refusal if it has one, or else that of the reason. Either is translated.
pub fn refusal_text(reason: Reason, own: &str) -> GString {
    if own.is_empty() { reason_text(reason) } else { translate(own, "", "") }
}

/// An error's message, without the places in lists that it starts with.
pub fn unnumbered(error: &Error) -> String {
    let is_place = |clause: &&str| {
        let (list, index) = clause.split_once(' ').unwrap_or_default();
        ["entry", "condition", "effect"].contains(&list) && index.parse::<usize>().is_ok()
    };
    Vec::from_iter(error.to_string().split(": ").skip_while(is_place)).join(": ")
}

pub fn to_strings(array: &PackedStringArray) -> Vec<String> {
    array.as_slice().iter().map(plain).collect()
}

/// Several times as fast as `to_string`, which formats each character.
pub fn plain(text: &GString) -> String {
    text.chars().iter().collect()
}
