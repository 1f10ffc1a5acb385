//! What each type, field and function is called in C#.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::model::{Function, Model, Number, Struct, Type, Unit, Variable};

/// Most of these would otherwise collide with Unity's.
const RENAMED: &[(&str, &str)] = &[
    ("nh_event", "WorldEvent"),
    ("nh_pose", "Placement"),
    ("nh_ray", "PickRay"),
    ("nh_ray_hit", "PickHit"),
    ("nh_text_id", "TextId"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Handle,
    /// Free of pointers, and part of the public API.
    Plain,
    /// Keeps its C name, in `Nearhand.Interop`, and has a managed counterpart.
    Raw,
}

impl Kind {
    pub fn of(model: &Model, ty: &Type) -> Self {
        match ty {
            Type::Handle(_) => Self::Handle,
            _ if matches!(ty, Type::Def(_)) || model.holds_pointers(ty) => Self::Raw,
            _ => Self::Plain,
        }
    }
}

/// The type with the same layout as in C.
pub fn type_name(model: &Model, ty: &Type) -> String {
    if let Some((_, renamed)) = RENAMED.iter().find(|(name, _)| ty.is_named(name)) {
        return (*renamed).into();
    }
    match ty {
        Type::Number(Number::U8) => "byte".into(),
        Type::Number(Number::U16) => "ushort".into(),
        Type::Number(Number::U32) | Type::Bool => "uint".into(),
        Type::Number(Number::I32) => "int".into(),
        Type::Number(Number::U64) => "ulong".into(),
        Type::Number(Number::I64) => "long".into(),
        Type::Number(real) => real.c_name().into(),
        Type::Text => "byte*".into(),
        Type::Pointer { to, .. } => format!("{}*", type_name(model, to)),
        Type::Array(element, _) => type_name(model, element),
        Type::Handle(name) => format!("{}Handle", pascal(name)),
        Type::Def(name) | Type::Struct(name) if Kind::of(model, ty) == Kind::Raw => name.clone(),
        Type::Def(name) | Type::Struct(name) | Type::Enum(name) => pascal(name),
    }
}

/// The type that a user sees.
pub fn managed_name(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::Text => "string".into(),
        Type::Def(name) | Type::Struct(name) if Kind::of(model, ty) == Kind::Raw => pascal(name),
        _ => type_name(model, ty),
    }
}

/// The same, with `bool` for any flag.
pub fn value_name(model: &Model, variable: &Variable) -> String {
    if variable.is_flag { "bool".into() } else { type_name(model, &variable.ty) }
}

/// The signed type that stands for an unsigned count, as is usual in C#. Keys and masks stay unsigned.
pub fn signed_name(variable: &Variable) -> Option<&'static str> {
    match variable.ty.element() {
        _ if matches!(variable.unit, Some(Unit::Opaque | Unit::Layers)) => None,
        Type::Number(Number::U32) => Some("int"),
        Type::Number(Number::U64) => Some("long"),
        _ => None,
    }
}

pub fn field_name(model: &Model, owner: &Struct, field: &Variable) -> String {
    match Kind::of(model, &owner.ty()) {
        Kind::Raw => escaped(&field.name),
        _ if field.is_flag => format!("{}Flag", field.name.to_lower_camel_case()),
        _ => pascal(&field.name),
    }
}

/// `nh_detector_set_tag` is `SetTag`, and `nh_door_get_state` is `GetDoorState`.
pub fn method_name(function: &Function) -> String {
    function.method.clone().unwrap_or_else(|| {
        let mut words: Vec<_> = function.name.split('_').skip(1).collect();
        if ["world", "interactable", "detector"].contains(&words[0]) {
            words.remove(0);
        } else if let Some(verb) = words.iter().position(|word| ["get", "set", "remove"].contains(word)) {
            words[..=verb].rotate_right(1);
        }
        pascal(&words.join("_"))
    })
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
