//! Values.
//!
//! What variables, item data and payloads are made of.

use libc::c_char;
use nearhand_macros::Described;

use super::defs::{Element, check_count, known};
use super::pointers::{Lender, Out, OutList, slice, text};
use super::{AnyValueKind, Status};
use crate::limits::MAX_VALUE_BYTES;
use crate::{Error, Field, Result, Value, ValueKind};

/// An integer, a number, a text or bytes. All zeros is the integer 0, so `(nh_value){.integer = 3}` is the integer 3.
#[repr(C)]
#[derive(Clone, Copy, Debug, Described)]
pub struct nh_value {
    /// Which of the other fields counts.
    pub kind: AnyValueKind,
    /// The length of `bytes`.
    pub byte_count: u32,
    /// A flag is 0 or 1.
    pub integer: i64,
    /// Finite.
    pub number: f64,
    /// Null is the empty text.
    pub text: *const c_char,
    /// May be null if there are none.
    #[nh(len = byte_count)]
    pub bytes: *const u8,
}

impl Default for nh_value {
    fn default() -> Self {
        Self { kind: 0, byte_count: 0, integer: 0, number: 0.0, text: std::ptr::null(), bytes: std::ptr::null() }
    }
}

impl nh_value {
    /// Only a text or bytes asks for the lender. Without one its pointer is null.
    pub(super) fn lend<'a>(value: Value<'_>, lender: impl FnOnce() -> Option<&'a mut Lender>) -> Self {
        let mut lent = Self { kind: value.kind() as u32, ..Self::default() };
        match value {
            Value::Integer(integer) => lent.integer = integer,
            Value::Number(number) => lent.number = number,
            Value::Text(text) => lender().into_iter().for_each(|lender| lent.text = lender.text(text)),
            Value::Bytes(bytes) => lender().into_iter().for_each(|lender| {
                (lent.bytes, lent.byte_count) = (lender.array(bytes.to_vec()), bytes.len() as u32);
            }),
        }
        lent
    }

    pub(super) unsafe fn read<'a>(self, name: &str) -> Result<Value<'a>> {
        Ok(match known("the kind of a value", self.kind, ValueKind::from_value)? {
            // Its kind was left at zero by mistake.
            ValueKind::Integer if self.number != 0.0 || !self.text.is_null() || self.byte_count != 0 => {
                return Err(Error::invalid(
                    &format!("the kind of {name}"),
                    "an integer",
                    "that of the field which is set",
                ));
            }
            ValueKind::Integer => Value::Integer(self.integer),
            ValueKind::Number => Value::Number(self.number),
            ValueKind::Text => Value::Text(unsafe { text(name, self.text) }?),
            ValueKind::Bytes => {
                check_count("bytes in a value", self.byte_count as usize, MAX_VALUE_BYTES)?;
                Value::Bytes(unsafe { slice(name, self.bytes, self.byte_count) }?)
            }
        })
    }
}

/// A value with its name.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_field {
    /// Not empty.
    pub name: *const c_char,
    /// What it names.
    pub value: nh_value,
}

impl Element for nh_field {
    type Rust<'a> = Field<'a>;
    type List<'a> = Vec<Field<'a>>;

    fn lend(field: &Field<'_>, lender: &mut Lender) -> Self {
        Self { name: lender.text(field.name), value: nh_value::lend(field.value, || Some(lender)) }
    }

    unsafe fn read<'a>(_name: &str, fields: &'a [Self]) -> Result<Self::List<'a>> {
        let read =
            |field: &Self| unsafe { Ok(Field { name: text("name", field.name)?, value: field.value.read("value")? }) };
        fields.iter().enumerate().map(|(index, field)| read(field).map_err(|error: Error| error.at(index))).collect()
    }
}

pub(super) unsafe fn read_value<'a>(value: *const nh_value) -> Result<Value<'a>> {
    unsafe { super::pointers::read("value", value)?.read("value") }
}

/// Lends any text or bytes. `NH_NONE` without a value.
pub(super) unsafe fn write_value(out: *mut nh_value, value: Option<Value<'_>>) -> Result<Status> {
    let (out, mut lender) = (unsafe { Out::new("out", out) }?, None);
    Ok(out.set_or_none(value.map(|value| nh_value::lend(value, || Some(lender.insert(Lender::default()))))))
}

pub(super) fn list_fields(out: OutList<'_, nh_field>, fields: &[Field<'_>]) -> Status {
    let mut lender = Lender::default();
    out.copy(fields.iter().map(|field| nh_field::lend(field, &mut lender)))
}
