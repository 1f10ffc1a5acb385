//! Between Variants and the core's values.

use godot::prelude::*;
use nearhand::kernel::OwnedValue;
use nearhand::{Error, Field, Result, TextId, Value, World};

use crate::text::plain;

/// The choices of a `value_type` property.
const TYPES: [VariantType; 5] =
    [VariantType::BOOL, VariantType::INT, VariantType::FLOAT, VariantType::STRING, VariantType::PACKED_BYTE_ARRAY];

/// A bool becomes 0 or 1. `name` is for the error.
#[inline]
pub fn from_variant(name: &str, value: &Variant) -> Result<OwnedValue> {
    Ok(match value.get_type() {
        VariantType::BOOL => OwnedValue::Integer(value.to::<bool>().into()),
        VariantType::INT => OwnedValue::Integer(value.to()),
        VariantType::FLOAT => OwnedValue::Number(value.to()),
        VariantType::STRING | VariantType::STRING_NAME => OwnedValue::Text(plain(&value.stringify()).into()),
        VariantType::PACKED_BYTE_ARRAY => OwnedValue::Bytes(value.to::<PackedByteArray>().as_slice().into()),
        _ => return Err(Error::invalid(name, value, "a bool, an int, a float, a String or a PackedByteArray")),
    })
}

#[inline]
pub fn to_variant(value: Value<'_>) -> Variant {
    match value {
        Value::Integer(integer) => integer.to_variant(),
        Value::Number(number) => number.to_variant(),
        Value::Text(text) => text.to_variant(),
        Value::Bytes(bytes) => PackedByteArray::from(bytes).to_variant(),
    }
}

pub fn is_numeric(kind: VariantType) -> bool {
    TYPES[..3].contains(&kind)
}

/// Keeps a resource's `value` and `value_type` in step, after `property` has been set.
pub fn match_type(property: &str, value: &mut Variant, value_type: &mut u32) {
    match (property, TYPES.get(*value_type as usize)) {
        ("value", _) => {
            let kind =
                if value.get_type() == VariantType::STRING_NAME { VariantType::STRING } else { value.get_type() };
            *value_type = TYPES.iter().position(|&each| each == kind).map_or(*value_type, |place| place as u32);
        }
        ("value_type", Some(kind)) => *value = godot::global::type_convert(value, kind.ord().into()),
        _ => {}
    }
}

/// The type that a `value_type` property stands for.
pub fn type_at(value_type: u32) -> VariantType {
    TYPES.get(value_type as usize).copied().unwrap_or(VariantType::INT)
}

/// A payload, or item data.
#[derive(Default)]
pub struct Fields(Vec<(String, OwnedValue)>);

impl Fields {
    pub fn new(dictionary: &AnyDictionary) -> Result<Self> {
        let field = |(key, value): (Variant, Variant)| {
            if ![VariantType::STRING, VariantType::STRING_NAME].contains(&key.get_type()) {
                return Err(Error::invalid("a key", key, "a String"));
            }
            let name = plain(&key.stringify());
            from_variant(&name, &value).map(|value| (name, value))
        };
        dictionary.iter_shared().map(field).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self) -> Vec<Field<'_>> {
        self.0.iter().map(|(name, value)| Field { name, value: value.get() }).collect()
    }
}

/// The named values that an event's `message` stands for.
pub fn payload(world: &World, message: TextId) -> VarDictionary {
    super::Declared::default().dictionary(&world.payload(message).unwrap_or_default().fields())
}
