//! What each C type, field and constant is called in C#.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::support::declarations::{Constant, Group, Header, Variable};

/// Names that would otherwise collide with Unity's.
const RENAMED: &[(&str, &str)] =
    &[("nh_event", "WorldEvent"), ("nh_pose", "Placement"), ("nh_ray", "PickRay"), ("nh_ray_hit", "PickHit")];

const NUMBERS: &[(&str, &str)] = &[
    ("char", "byte"),
    ("uint8_t", "byte"),
    ("uint32_t", "uint"),
    ("int32_t", "int"),
    ("uint64_t", "ulong"),
    ("int64_t", "long"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Handle,
    /// Free of pointers, and part of the public API.
    Plain,
    /// Keeps its C name, in `Nearhand.Interop`.
    Raw,
}

impl Kind {
    pub fn of(group: &Group<Variable>) -> Self {
        if group.is_handle() {
            Self::Handle
        } else if group.is_def() || group.members.iter().any(|field| field.stars > 0) {
            Self::Raw
        } else {
            Self::Plain
        }
    }
}

pub fn type_name(header: &Header, name: &str) -> String {
    if let Some((_, known)) = RENAMED.iter().chain(NUMBERS).find(|row| row.0 == name) {
        return (*known).into();
    }
    match header.structs.iter().find(|group| group.name == name).map(Kind::of) {
        Some(Kind::Handle) if name.contains("text") => "TextId".into(),
        Some(Kind::Handle) => format!("{}Handle", pascal(name)),
        Some(Kind::Plain) => pascal(name),
        None if header.enums.iter().any(|group| group.name == name) => pascal(name),
        _ => header.typedefs.get(name).map_or(name.into(), |target| type_name(header, target)),
    }
}

pub fn type_of(header: &Header, variable: &Variable) -> String {
    type_name(header, &variable.base) + &"*".repeat(variable.stars)
}

/// The same, with `bool` for a flag.
pub fn value_type(header: &Header, variable: &Variable) -> String {
    if is_flag(variable) { "bool".into() } else { type_of(header, variable) }
}

pub fn is_flag(variable: &Variable) -> bool {
    // `nh_candidate` is the same struct in Rust, where its flag is a plain integer.
    (variable.base == "nh_bool" || variable.name == "enabled") && variable.stars == 0 && variable.length.is_none()
}

pub fn is_filler(field: &Variable) -> bool {
    field.name == "struct_size" || field.name.starts_with("reserved")
}

pub fn field_name(owner: &Group<Variable>, field: &Variable) -> String {
    match Kind::of(owner) {
        Kind::Raw => escaped(&field.name),
        _ if is_flag(field) => format!("{}Flag", field.name.to_lower_camel_case()),
        _ => pascal(&field.name),
    }
}

/// `NH_EVENT_FOCUS_LOST` of `nh_event_kind` is `FocusLost`.
pub fn variant(group: &Group<Constant>, member: &Constant) -> String {
    let words: Vec<_> = member.name.split('_').collect();
    let shared =
        words.iter().zip(group.name.split('_')).take_while(|(word, own)| word.eq_ignore_ascii_case(own)).count();
    pascal(&words[shared.min(words.len() - 1)..].join("_"))
}

pub fn pascal(name: &str) -> String {
    name.to_lowercase().trim_start_matches("nh_").to_upper_camel_case()
}

pub fn camel(name: &str) -> String {
    escaped(&name.to_lower_camel_case())
}

pub fn escaped(name: &str) -> String {
    let keywords = "as base checked decimal default event fixed in internal is lock new null object operator out override \
        params private public ref string this";
    if keywords.split(' ').any(|keyword| keyword == name) { format!("@{name}") } else { name.into() }
}
