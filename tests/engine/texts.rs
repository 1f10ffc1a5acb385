//! The Godot addon's translation template lists every built-in text.

use std::fs;

use nearhand::{ActionKind, Reason};

const ADDON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bindings/godot/addon");

fn assert_listed(entries: Vec<String>) {
    assert!(!entries.is_empty());
    let template = fs::read_to_string(format!("{ADDON}/nearhand.pot")).unwrap().replace('\r', "");
    let missing: String = entries.into_iter().filter(|entry| !template.contains(entry)).collect();
    assert!(missing.is_empty(), "add this to nearhand.pot:\n{missing}");
}

#[test]
fn the_template_has_every_verb_and_reason() {
    let verbs = (0..).map_while(ActionKind::from_value).map(ActionKind::verb);
    let reasons = (0..).map_while(Reason::from_value).map(|reason| (reason.key(), reason.message()));
    let entry = |(key, english)| format!("\n#. {english}\nmsgctxt \"Nearhand\"\nmsgid \"{key}\"\nmsgstr \"\"\n");
    assert_listed(verbs.chain(reasons).filter(|text| !text.1.is_empty()).map(entry).collect());
}

#[test]
fn the_template_has_every_text_that_a_control_translates() {
    let mut entries = Vec::new();
    for file in fs::read_dir(format!("{ADDON}/ui")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        let calls = [" tr(\"", "(tr(\"", ".translate(\""].iter().flat_map(|call| source.split(call).skip(1));
        entries.extend(calls.map(|rest| format!("\nmsgid \"{}\"\nmsgstr \"\"\n", rest.split('"').next().unwrap())));
    }
    assert_listed(entries);
}
