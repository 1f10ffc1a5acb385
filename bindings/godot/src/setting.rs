//! Between a property's value and a def's field, for the code that `#[def_properties]` writes.

use nearhand::{Error, Result};

/// The variant that has this value, of an enum's variants and their values.
pub fn variant<T: Copy>(name: &str, value: u32, variants: &[(T, u32)]) -> Result<T> {
    let found = variants.iter().find(|variant| variant.1 == value);
    found.map(|variant| variant.0).ok_or_else(|| Error::invalid(name, value, "one of the inspector's choices"))
}

/// Leaves out empty lines, since the inspector adds one before it is filled in.
pub fn filled(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).filter(|line| !line.is_empty()).collect()
}
