//! The named values that a press can carry.
//!
//! They are stored as a text, so that an event can name them and they last exactly as long as its other texts do.

use crate::codec::{put, take_all};
use crate::limits::MAX_PAYLOAD_BYTES;
use crate::{Error, Field, Kernel, Result, Text, TextId, check};

/// Each byte is spelled as the character that is so far past this one.
const FIRST_CHARACTER: u32 = 0x100;

/// Named values that have passed every check. The default has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Payload(Vec<u8>);

impl Payload {
    /// An error for a bad field, a repeated name, or more than a press can carry.
    pub(crate) fn for_press(fields: &[Field<'_>]) -> Result<Self> {
        check::count("fields in a payload", fields.len(), MAX_PAYLOAD_BYTES)?;
        Field::check_all(fields)?;
        let size =
            postcard::serialize_with_flavor(fields, postcard::ser_flavors::Size::default()).unwrap_or(usize::MAX);
        check::count("bytes in a payload", size, MAX_PAYLOAD_BYTES).map(|()| Self::of(fields))
    }

    /// From a client.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        if bytes.is_empty() { Ok(Self::default()) } else { Self::for_press(&take_all::<Vec<_>>(bytes)?) }
    }

    fn of(fields: &[Field<'_>]) -> Self {
        let mut bytes = Vec::new();
        if !fields.is_empty() {
            put(&mut bytes, fields);
        }
        Self(bytes)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// In the order in which they were given.
    pub fn fields(&self) -> Vec<Field<'_>> {
        if self.0.is_empty() { Vec::new() } else { take_all(&self.0).expect("it was checked") }
    }
}

impl Kernel {
    /// Stores named values for the `message` of an event.
    pub fn intern_fields(&mut self, fields: &[Field<'_>]) -> Text {
        self.intern_payload(&Payload::of(fields))
    }

    #[inline]
    pub(crate) fn intern_payload(&mut self, payload: &Payload) -> Text {
        if payload.0.is_empty() {
            return Text::default();
        }
        let spelled = payload.0.iter().filter_map(|&byte| char::from_u32(FIRST_CHARACTER + u32::from(byte)));
        self.texts.intern_unchecked(&spelled.collect::<String>()).unwrap_or_default()
    }

    /// The named values that the `message` of an event stands for: the payload of a press, or the data of an item that
    /// was used. They can be read for as long as the event's texts.
    #[doc(alias = "World::payload")]
    pub fn payload(&self, message: TextId) -> Result<Payload> {
        let byte = |character: char| u8::try_from(u32::from(character).checked_sub(FIRST_CHARACTER)?).ok();
        let is_valid = |bytes: &Vec<u8>| {
            bytes.is_empty() || take_all::<Vec<_>>(bytes).is_ok_and(|fields| Field::check_all(&fields).is_ok())
        };
        let bytes = self.text(message)?.chars().map(byte).collect::<Option<_>>().filter(is_valid);
        bytes
            .map(Payload)
            .ok_or_else(|| Error::invalid("message", message.bits, "that of an event which has a payload"))
    }
}
