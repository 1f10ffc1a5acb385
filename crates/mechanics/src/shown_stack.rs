//! What a client's player saw in a slot or on a line, which a server compares with what is there.

use serde::{Deserialize, Serialize};

use crate::item::{Kinds, Stack};
use nearhand_kernel::codec::put;
use nearhand_kernel::{Audience, Kernel, Reason};

/// The default is an empty slot.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ShownStack {
    /// The checksum of its name, and perhaps of its data.
    item: u32,
    count: u32,
    price: u64,
}

impl ShownStack {
    pub fn new(seen: Option<(&Stack, u64)>) -> Self {
        seen.map_or_else(Self::default, |(stack, price)| Self {
            item: crc32fast::hash(stack.item.as_str().as_bytes()),
            count: stack.count,
            price,
        })
    }

    /// The same with all that someone who has its holder open can read of it.
    pub fn with_data_of(self, kernel: &Kernel, stack: &Stack) -> Self {
        let (mut sum, mut bytes) = (crc32fast::Hasher::new_with_initial(self.item), Vec::new());
        for variable in Kinds::get(kernel).of(&stack.item).variables.0.iter() {
            let is_shown = matches!(variable.audience, Audience::Everyone | Audience::Opener);
            // A client is sent the start of a private one as its value.
            let start = (variable.audience == Audience::Opener).then_some(&variable.start);
            let played = stack.data.find(&variable.name).map(|played| &played.value).or(start).filter(|_| is_shown);
            played.into_iter().for_each(|played| put(&mut bytes, played));
        }
        sum.update(&bytes);
        Self { item: sum.finalize(), ..self }
    }

    /// Refuses a request for `count` unless it would move what it did when it was made, at the same price. The command
    /// itself refuses an empty slot. A command that is made on the authority was shown nothing else.
    pub fn check(shown: Option<Self>, now: Self, count: u32) -> Result<(), Reason> {
        let terms = |one: Self| (one.item, one.count.min(count), one.price);
        match shown {
            Some(shown) if now.count > 0 && terms(shown) != terms(now) => Err(Reason::OfferChanged),
            _ => Ok(()),
        }
    }
}
