//! The Unreal plugin's structs for defs, and its Blueprint calls for the mechanics.

mod calls;
mod structs;

use anyhow::Result;
use heck::ToUpperCamelCase;

use super::File;
use super::text::{editor_text, fill};
use crate::model::{Model, Number, Section, Type};

const NOTICE: &str = "// Generated from src/ffi by `cargo xtask header`: do not edit.\n";

pub(super) fn files(model: &Model) -> Result<Vec<File>> {
    let [defs, conversions] = structs::headers(model)?;
    let [declarations, definitions] = calls::library(model);
    let files = [
        ("Public/NearhandDefs.h", defs),
        ("Private/NearhandConvertDefs.h", conversions),
        ("Public/NearhandMechanics.h", declarations),
        ("Private/NearhandMechanics.cpp", definitions),
    ];
    Ok(files.map(|(path, text)| (format!("bindings/unreal/Source/Nearhand/{path}"), format!("{NOTICE}{text}"))).into())
}

/// The sections that have a part.
fn mechanics(model: &Model) -> impl Iterator<Item = &Section> {
    model.sections.iter().filter(|section| section.structs.iter().any(|found| found.is_part))
}

/// The type that Blueprints see, if they can see it.
fn type_name(ty: &Type) -> Option<String> {
    let stem = |name: &str| name["nh_".len()..].to_upper_camel_case();
    Some(match ty {
        Type::Bool => "bool".into(),
        Type::Number(Number::U32 | Number::I32) => "int32".into(),
        Type::Number(Number::U64 | Number::I64) => "int64".into(),
        Type::Number(Number::F32) => "float".into(),
        Type::Text => "FString".into(),
        Type::Enum(name) => format!("ENearhand{}", stem(name)),
        _ if ty.is_named("nh_vec3") => "FVector".into(),
        _ if ty.is_named("nh_rotation") => "FRotator".into(),
        _ if ty.is_named("nh_action_def") => "FNearhandAction".into(),
        Type::Def(name) => format!("FNearhand{}", stem(name)),
        _ if ty.is_named("nh_item_stack") => "FNearhandItemStack".into(),
        _ => return None,
    })
}

/// Unreal's name for a property or a parameter.
fn variable_name(name: &str, ty: &Type) -> String {
    format!("{}{}", if *ty == Type::Bool { "b" } else { "" }, name.to_upper_camel_case())
}

/// Converts a value of [`type_name`] for the library. What it points to is kept in `Texts`.
fn to_native(ty: &Type, value: &str) -> String {
    match ty {
        Type::Bool | Type::Number(Number::I32 | Number::F32) => value.into(),
        Type::Text => format!("Texts.Add({value})"),
        _ if ty.is_named("nh_vec3") => format!("ToVec3({value})"),
        _ if ty.is_named("nh_rotation") => format!("ToRotation({value}.Quaternion())"),
        Type::Def(_) | Type::Struct(_) => format!("ToNative({value}, Texts)"),
        _ => format!("{}({value})", ty.c_name()),
    }
}

/// A comment, which the editor shows as a tooltip.
fn tooltip(model: &Model, doc: &str) -> String {
    match &fill(&editor_text(model, doc), 108)[..] {
        [line] => format!("/** {line} */\n"),
        lines => format!("/**\n{} */\n", lines.iter().map(|line| format!(" * {line}\n")).collect::<String>()),
    }
}
