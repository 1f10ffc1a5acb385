//! The values that a game's own data is made of: those of variables, of item data and of payloads.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_NAME_BYTES, MAX_VALUE_BYTES, MAX_VARIABLES};
use crate::{Audience, Error, Kernel, Result, Text, ValueKind, check};

/// An integer, a number, a text or bytes. A flag is the integer 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum Value<'a> {
    Integer(i64),
    Number(f64),
    Text(&'a str),
    Bytes(&'a [u8]),
}

impl Value<'_> {
    /// Which of the four it is.
    #[inline]
    pub fn kind(self) -> ValueKind {
        match self {
            Self::Integer(_) => ValueKind::Integer,
            Self::Number(_) => ValueKind::Number,
            Self::Text(_) => ValueKind::Text,
            Self::Bytes(_) => ValueKind::Bytes,
        }
    }

    /// Itself if it is of this kind. An integer also serves as a number.
    #[inline]
    pub fn as_kind(self, kind: ValueKind) -> Option<Self> {
        match (self, kind) {
            (Self::Integer(integer), ValueKind::Number) => Some(Self::Number(integer as f64)),
            _ => (self.kind() == kind).then_some(self),
        }
    }

    /// An error unless a world can store it. `name` is the argument that it came from.
    #[inline]
    pub fn check(self, name: &str) -> Result {
        let check_length = |length| match length <= MAX_VALUE_BYTES as usize {
            true => Ok(()),
            false => Err(Error::limit(&format!("bytes in {name}"), MAX_VALUE_BYTES)),
        };
        match self {
            Self::Number(number) if !number.is_finite() => Err(Error::invalid(name, number, "finite")),
            Self::Integer(_) | Self::Number(_) => Ok(()),
            Self::Text(text) => check_length(text.len()).and_then(|()| check::text(name, text)),
            Self::Bytes(bytes) => check_length(bytes.len()),
        }
    }
}

impl Default for Value<'_> {
    fn default() -> Self {
        Self::Integer(0)
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(out, "{integer}"),
            Self::Number(number) => write!(out, "{number:?}"),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Bytes(bytes) => write!(out, "{} bytes", bytes.len()),
        }
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident;)*) => {$(
        impl<'a> From<$from> for Value<'a> {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Integer;
    i32 => Integer;
    u32 => Integer;
    i64 => Integer;
    f64 => Number;
    &'a str => Text;
    &'a [u8] => Bytes;
}

/// A [`Value`] that can be kept. Cloning it allocates nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum OwnedValue {
    Integer(i64),
    Number(f64),
    Text(Arc<str>),
    Bytes(Arc<[u8]>),
}

impl OwnedValue {
    /// The same value, borrowed.
    #[inline]
    pub fn get(&self) -> Value<'_> {
        match self {
            Self::Integer(integer) => Value::Integer(*integer),
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) => Value::Text(text),
            Self::Bytes(bytes) => Value::Bytes(bytes),
        }
    }
}

impl From<Value<'_>> for OwnedValue {
    #[inline]
    fn from(value: Value<'_>) -> Self {
        match value {
            Value::Integer(integer) => Self::Integer(integer),
            // Equal values must be saved as equal bytes, which negative zero would not be.
            Value::Number(number) => Self::Number(number + 0.0),
            Value::Text(text) => Self::Text(text.into()),
            Value::Bytes(bytes) => Self::Bytes(bytes.into()),
        }
    }
}

/// A value with its name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Field<'a> {
    pub name: &'a str,
    #[serde(borrow)]
    pub value: Value<'a>,
}

impl<'a> Field<'a> {
    /// As in `Field::new("recipe", "axe")`.
    pub fn new(name: &'a str, value: impl Into<Value<'a>>) -> Self {
        Self { name, value: value.into() }
    }

    /// An error unless a world can store it.
    pub fn check(self) -> Result {
        check::name("name", self.name)?;
        check::count("bytes in a name", self.name.len(), MAX_NAME_BYTES)?;
        self.value.check(self.name)
    }

    /// The same for a list, in which no name may be repeated.
    pub fn check_all(fields: &[Self]) -> Result {
        check::count("named values", fields.len(), MAX_VARIABLES)?;
        fields.iter().enumerate().try_for_each(|(index, field)| {
            field.check().map_err(|error| error.at(index))?;
            match fields[..index].iter().any(|earlier| earlier.name == field.name) {
                true => Err(Error::invalid("name", field.name, "used only once").at(index)),
                false => Ok(()),
            }
        })
    }
}

/// One of [`Values`].
#[derive(Clone, PartialEq)]
#[expect(missing_docs)]
pub struct NamedValue {
    pub name: Text,
    pub value: OwnedValue,
    /// Who may know it, if no def says.
    pub audience: Audience,
}

/// Values in the order of their names. Cloning them allocates nothing, and nor does changing a number in the only copy.
#[derive(Clone, Default)]
pub struct Values(Option<Arc<Vec<NamedValue>>>);

impl Values {
    /// Checks and stores fields. Only a server may know them, until a def says otherwise.
    pub fn new(kernel: &mut Kernel, fields: &[Field<'_>]) -> Result<Self> {
        Field::check_all(fields)?;
        let store = |&Field { name, value }| {
            Ok(NamedValue { name: kernel.intern("name", name)?, value: value.into(), audience: Audience::Server })
        };
        fields.iter().map(store).collect()
    }

    /// The one with this name.
    #[inline]
    pub fn find(&self, name: &Text) -> Option<&NamedValue> {
        self.iter().find(|one| one.name == *name)
    }

    /// Adds one, or replaces that of its name.
    pub fn set(&mut self, new: NamedValue) {
        let all = Arc::make_mut(self.0.get_or_insert_default());
        match all.iter_mut().find(|old| old.name == new.name) {
            Some(old) => *old = new,
            None => all.insert(all.partition_point(|old| old.name.as_str() < new.name.as_str()), new),
        }
    }

    /// Each as a field.
    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        self.iter().map(|one| Field { name: one.name.as_str(), value: one.value.get() })
    }
}

/// Of two with the same name, the first is kept.
impl FromIterator<NamedValue> for Values {
    fn from_iter<I: IntoIterator<Item = NamedValue>>(values: I) -> Self {
        let mut all = Vec::from_iter(values);
        all.sort_by(|one, other| one.name.as_str().cmp(other.name.as_str()));
        all.dedup_by(|one, other| one.name == other.name);
        Self((!all.is_empty()).then(|| Arc::new(all)))
    }
}

impl std::ops::Deref for Values {
    type Target = [NamedValue];

    #[inline]
    fn deref(&self) -> &[NamedValue] {
        self.0.as_ref().map_or(&[], |all| all)
    }
}

impl PartialEq for Values {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
