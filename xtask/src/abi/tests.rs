use super::*;

const SOURCE: &str = r#"//! The API.
pub const NH_ABI_VERSION: u32 = 2;
pub const MAX_SLOTS: u32 = 32;
#[repr(u32)] pub enum State { Shut, Open, Broken = 7, }
#[repr(i32)] pub enum Status { Ok }
#[repr(C)] pub struct nh_def { struct_size: u32, width: f32, height: f32, reserved: u32, /* end of def */ }
#[repr(C)] pub struct Event { id: u64, state: State, value: f32, reserved: u64, /* end of event */ }
pub extern "C" fn nh_take(slot: u32, count: u32, out: *mut Event) -> i32 {}
pub extern "C" fn nh_give(item: *const Event) -> u32 {}
"#;
const END_OF_DEF: &str = "/* end of def */";
const END_OF_EVENT: &str = "/* end of event */";

fn model(changes: &[(&str, &str)]) -> Model {
    let change = |text: String, (from, to): &(&str, &str)| {
        assert_eq!(text.matches(from).count(), 1, "{from}");
        text.replace(from, to)
    };
    let source = changes.iter().fold(SOURCE.into(), change);
    Model::parse(&[("src/ffi/mod.rs", "pub use api::*;"), ("src/ffi/api.rs", &source)]).unwrap()
}

fn record() -> String {
    rewritten("", &model(&[])).unwrap()
}

/// Each change, with the fact that its error names.
const BREAKS: &[(&str, &str, &str)] = &[
    ("extern \"C\" fn nh_give", "fn nh_give", "function nh_give is gone"),
    ("nh_give", "nh_hand_over", "function nh_give is gone"),
    ("-> u32", "-> f32", "function nh_give"),
    ("item: *const Event", "item: *const Event, delay: f32", "function nh_give"),
    ("item: *const Event", "item: *mut Event", "function nh_give"),
    ("count: u32", "count: u64", "function nh_take"),
    ("slot: u32, count: u32", "count: u32, slot: u32", "function nh_take"),
    ("= 32", "= 16", "constant NH_MAX_SLOTS"),
    ("pub const MAX_SLOTS", "const MAX_SLOTS", "constant NH_MAX_SLOTS is gone"),
    ("Shut,", "Shut, Ajar,", "enum NH_STATE_OPEN"),
    ("= 7", "= 8", "enum NH_STATE_BROKEN"),
    ("Open,", "", "enum NH_STATE_OPEN is gone"),
    ("repr(u32)", "repr(i32)", "type nh_state"),
    ("width: f32, height: f32,", "height: f32, width: f32,", "field nh_def.width"),
    ("width: f32", "width: i32", "field nh_def.width"),
    ("width: f32", "breadth: f32", "field nh_def.width is gone"),
    ("width: f32", "depth: f32, width: f32", "field nh_def.height"),
    ("height: f32, ", "", "field nh_def.height is gone"),
    ("reserved: u32,", "", "size nh_def"),
    ("reserved: u32", "corners: [f32; 2]", "field nh_def.reserved"),
    (END_OF_DEF, "key: u64", "alignment nh_def"),
    (END_OF_EVENT, "key: u64", "size nh_event"),
    ("reserved: u64", "a: u64, b: u64", "size nh_event"),
];

#[test]
fn each_kind_of_break_fails_the_check_and_is_not_recorded() {
    for &(from, to, fact) in BREAKS.iter().chain(&[("u32 = 2", "u32 = 1", "constant NH_ABI_VERSION")]) {
        let model = model(&[(from, to)]);
        for error in [ensure_recorded(&record(), &model).err(), rewritten(&record(), &model).err()] {
            let message = error.unwrap_or_else(|| panic!("`{from}` may become `{to}`")).to_string();
            assert!(message.contains("breaks the ABI") && message.contains(fact), "{message}");
        }
    }
}

/// Fails the check until it is recorded, and then passes.
fn recorded(changes: &[(&str, &str)]) -> String {
    let model = model(changes);
    assert!(ensure_recorded(&record(), &model).unwrap_err().to_string().contains("lacks these"), "{changes:?}");
    let text = rewritten(&record(), &model).unwrap();
    ensure_recorded(&text, &model).unwrap();
    text
}

#[test]
fn a_break_can_be_recorded_once_the_version_has_risen() {
    BREAKS.iter().for_each(|&(from, to, _)| _ = recorded(&[(from, to), ("u32 = 2", "u32 = 3")]));
}

#[test]
fn each_kind_of_addition_passes_once_it_is_recorded() {
    ensure_recorded(&record(), &model(&[])).unwrap();
    for change in [
        ("-> u32 {}", r#"-> u32 {} pub extern "C" fn nh_drop() -> i32 {}"#),
        ("= 32;", "= 32; pub const MAX_HANDS: u32 = 16;"),
        ("= 7,", "= 7, Ajar,"),
        ("= 32;", "= 32; #[repr(C)] pub struct Ray { x: f32 }"),
        (END_OF_DEF, "depth: f32"),
        ("reserved: u32", "depth: f32"),
        ("reserved: u64", "delay: f32, reserved: u32"),
    ] {
        recorded(&[change]);
    }
}

#[test]
fn a_def_that_grows_must_still_be_accepted_at_its_oldest_size() {
    let grow = (END_OF_DEF, "depth: f32");
    let program = |changes: &[(&str, &str)]| witness(&Record::parse(&recorded(changes)).unwrap());
    assert!(program(&[grow]).contains("nh_def_init(&def, 16)"));
    assert!(program(&[grow, ("u32 = 2", "u32 = 3")]).contains("nh_def_init(&def, 20)"));
}

#[test]
fn padding_and_names_without_the_prefix_are_refused() {
    for (change, words) in [
        (("value: f32, ", ""), "padding before reserved"),
        ((END_OF_EVENT, "delay: f32"), "padding at its end"),
        (("nh_take", "take"), "`take` without its prefix"),
    ] {
        assert!(rewritten("", &model(&[change])).unwrap_err().to_string().contains(words));
    }
}
