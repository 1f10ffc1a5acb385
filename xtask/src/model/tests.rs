use super::*;

const KERNEL: &str = "
    #[repr(C)] pub struct WorldId { pub bits: u64 }
    #[repr(C)] pub struct InteractableId { pub bits: u64 }
    #[repr(i32)] pub enum Status { Ok, ErrorLimit = -3 }
    #[repr(u32)] pub enum LampKind { Candle = 1, OilLamp }
    #[repr(C)] pub struct Unreached { pub bits: u64 }
    pub const MAX_LAMPS: u32 = 1_000;
    pub const UNREACHED: u32 = 1;
";

fn model(lamp: &str) -> Result<Model> {
    Model::parse(&[
        ("src/ffi/mod.rs", "pub use self::{world::*, parts::*};"),
        ("src/ffi/world.rs", r#"#![doc = "Worlds. First."] pub extern "C" fn nh_go(world: WorldId) -> Status {}"#),
        ("src/ffi/parts/mod.rs", "pub use lamp::*;"),
        ("src/ffi/parts/lamp.rs", &format!("//! Lamps.\n{lamp}")),
        ("crates/kernel/src/lib.rs", KERNEL),
        ("crates/kernel/src/twin.rs", "#[repr(C)] pub struct Unreached { pub x: f32 }"),
    ])
}

#[test]
fn a_section_has_what_it_is_the_first_to_reach() {
    let lamp = r#"pub use crate::MAX_LAMPS; pub extern "C" fn nh_light(world: WorldId, kind: LampKind) -> Status {}"#;
    let model = model(lamp).unwrap();
    let [worlds, lamps] = &model.sections[..] else { panic!("there are two modules") };
    assert_eq!([&worlds.title, &worlds.doc, &lamps.title], ["Worlds", "First.", "Lamps"]);
    assert_eq!(Vec::from_iter(model.structs().map(|found| &found.name)), ["nh_world"]);
    assert_eq!(Vec::from_iter(model.constants().map(|one| [&one.name, &one.value])), [["NH_MAX_LAMPS", "1000"]]);
    let variants =
        |found: &Enum| Vec::from_iter(found.variants.iter().map(|one| format!("{} {}", one.name, one.value)));
    assert_eq!(variants(&worlds.enums[0]), ["NH_OK 0", "NH_ERROR_LIMIT -3"]);
    assert_eq!(variants(&lamps.enums[0]), ["NH_LAMP_CANDLE 1", "NH_LAMP_OIL_LAMP 2"]);
}

#[test]
fn a_part_brings_its_functions() {
    let lamp = "#[repr(C)] #[nh(part_of = interactable)] pub struct nh_lamp_def {
        struct_size: u32, #[nh(unit = distance, default = 2.5)] range: f32 }";
    let model = model(lamp).unwrap();
    assert_eq!(model.function_names()[1..], ["nh_lamp_def_init", "nh_lamp_set", "nh_lamp_get", "nh_lamp_remove"]);
    let settings = Vec::from_iter(model.sections[1].structs[0].settings().map(|field| (field.unit, field.default)));
    assert_eq!(settings, [(Some(Unit::Distance), Some(Value::Number(2.5)))]);
}

#[test]
fn roles_come_from_types_and_attributes_and_not_from_comments() {
    let lamp = r#"
        /// `at` may be null.
        pub extern "C" fn nh_list(world: WorldId, at: *const Vec3, count: u32,
            #[nh(len = room)] out: *mut u32, room: u32, out_total: *mut u32,
            #[nh(len = out_size)] out_bytes: *mut *const u8, out_size: *mut u32) -> Status {}"#;
    let model = model(lamp).unwrap();
    let parameters = &model.sections[1].functions[0].parameters;
    use Role::*;
    let roles = Vec::from_iter(parameters.iter().map(|parameter| parameter.role));
    assert_eq!(roles, [World, Input, Value, Array, Length, Output, LentArray, LentLength]);
    assert!(!parameters[1].nullable);
}

#[test]
fn a_mistake_in_a_declaration_is_named() {
    for (parameter, words) in [
        ("#[nh(lenght = count)] ids: *const u64", "unknown key `lenght`"),
        ("#[nh(len = count)] ids: *const u64", "`count`, which is not beside it"),
        ("ids: *const u64, count: u32", "needs `#[nh(len"),
        ("#[nh(unit = furlongs)] reach: f32", "unknown unit"),
        ("#[nh(default = reach())] reach: f32", "cannot spell the default"),
        ("name: &str", "C has no"),
        ("lamp: Lamp", "`Lamp` is not a public"),
        ("twin: Unreached", "is in both"),
        ("/** See [`World`]. */ reach: f32", "Rust's names"),
    ] {
        let error =
            model(&format!(r#"pub extern "C" fn nh_light({parameter}) -> Status {{}}"#)).err().expect(parameter);
        let message = format!("{error:#}");
        assert!(message.contains(words) && message.contains("lamp.rs: in `nh_light`"), "{message}");
    }
}
