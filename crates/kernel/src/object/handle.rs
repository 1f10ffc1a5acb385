//! Generational handles: 12 bits of world slot, 1 of kind, 27 of generation and 24 of index.

use parking_lot::Mutex;

use crate::limits::MAX_WORLDS;
use crate::{Error, Kernel, Result};

const INDEX_BITS: u32 = 24;
const INDEX_MASK: u64 = (1 << INDEX_BITS) - 1;
const KIND_SHIFT: u32 = 51;
const WORLD_SHIFT: u32 = 52;
const LAST_GENERATION: u32 = (1 << (KIND_SHIFT - INDEX_BITS)) - 1;

/// A thing that can be used. All bits zero is the null handle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
pub struct InteractableId {
    /// Opaque, and meaningless outside its world.
    pub bits: u64,
}

/// A character that looks for things to use. All bits zero is the null handle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DetectorId {
    /// Opaque, and meaningless outside its world.
    pub bits: u64,
}

macro_rules! handle_methods {
    ($handle:ident, $object:ident) => {
        impl $handle {
            /// The handle of nothing.
            pub const NULL: Self = Self { bits: 0 };

            /// `None` for the null handle.
            #[inline]
            pub fn non_null(self) -> Option<Self> {
                (self != Self::NULL).then_some(self)
            }

            /// A small number that no other live handle of this kind and world has, for the host's own tables.
            #[inline(always)]
            pub fn index(self) -> usize {
                (self.bits & INDEX_MASK) as usize
            }
        }

        impl From<$handle> for ObjectId {
            #[inline]
            fn from(handle: $handle) -> Self {
                Self::$object(handle)
            }
        }
    };
}
handle_methods!(InteractableId, Interactable);
handle_methods!(DetectorId, Detector);

/// Anything that can have parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ObjectId {
    /// A thing that can be used.
    Interactable(InteractableId),
    /// A character.
    Detector(DetectorId),
    /// The world itself. It belongs to no area and no character.
    World,
}

/// What the handles of one kind and world have in common.
#[derive(Clone, Copy)]
pub(crate) struct Naming {
    prefix: u64,
}

impl Naming {
    /// The generation of one of those handles. For any other it is past the last, and never negative.
    #[inline(always)]
    pub fn generation(self, bits: u64) -> i64 {
        ((bits ^ self.prefix) >> INDEX_BITS).cast_signed()
    }
}

/// Issues the handles of one kind. Their owner stores each slot's generation.
pub(crate) struct Handles {
    prefix: u64,
    first_generation: u32,
    highest_generation: u32,
    slots: u32,
    live: u32,
    /// The next handle of each free slot.
    free: Vec<u64>,
}

impl Handles {
    pub fn live(&self) -> usize {
        self.live as usize
    }

    #[inline(always)]
    pub fn bits(&self, index: u32, generation: u32) -> u64 {
        self.prefix | u64::from(generation) << INDEX_BITS | u64::from(index)
    }

    #[inline(always)]
    pub fn generation(bits: u64) -> u32 {
        (bits >> INDEX_BITS) as u32 & LAST_GENERATION
    }

    #[inline(always)]
    pub fn naming(&self) -> Naming {
        Naming { prefix: self.prefix }
    }

    pub fn check_room(&self, what: &str, limit: u32) -> Result {
        if self.free.is_empty() && self.slots == limit { Err(Error::limit(what, limit)) } else { Ok(()) }
    }

    /// Its index is that of a free slot, or one past the last. Call [`check_room`](Self::check_room) first.
    pub fn issue(&mut self) -> u64 {
        let bits = self.free.pop().unwrap_or_else(|| {
            self.slots += 1;
            self.bits(self.slots - 1, self.first_generation)
        });
        self.highest_generation = self.highest_generation.max(Self::generation(bits));
        self.live += 1;
        bits
    }

    /// A slot that has run out of generations is never used again.
    pub fn retire(&mut self, bits: u64) {
        self.live -= 1;
        if Self::generation(bits) < LAST_GENERATION {
            self.free.push(bits + (1 << INDEX_BITS));
        }
    }
}

/// A world's number in the process. Its generations start above any that an earlier world with that number issued.
#[derive(Clone, Copy)]
pub(crate) struct WorldSlot {
    number: u32,
    first_generation: u32,
}

/// For each slot, the highest generation that it has issued, or `IN_USE`.
static WORLD_SLOTS: Mutex<[u32; MAX_WORLDS as usize]> = Mutex::new([0; MAX_WORLDS as usize]);
const IN_USE: u32 = u32::MAX;

impl WorldSlot {
    pub fn take() -> Result<Self> {
        let mut slots = WORLD_SLOTS.lock();
        let number = slots.iter().position(|&highest| highest < LAST_GENERATION / 2);
        let number = number.ok_or_else(|| Error::limit("worlds", MAX_WORLDS))?;
        Ok(Self { number: number as u32, first_generation: std::mem::replace(&mut slots[number], IN_USE) + 1 })
    }

    pub fn release(&self, issued: [&Handles; 2]) {
        WORLD_SLOTS.lock()[self.number as usize] = issued[0].highest_generation.max(issued[1].highest_generation);
    }

    pub fn interactable_handles(self) -> Handles {
        self.handles(0)
    }

    pub fn detector_handles(self) -> Handles {
        self.handles(1)
    }

    fn handles(self, kind: u64) -> Handles {
        Handles {
            prefix: u64::from(self.number) << WORLD_SHIFT | kind << KIND_SHIFT,
            first_generation: self.first_generation,
            highest_generation: self.first_generation,
            slots: 0,
            live: 0,
            free: Vec::new(),
        }
    }
}

impl Kernel {
    /// A handle for the world itself. No other world in the process has had it, and no object can have its index.
    #[inline]
    pub fn handle_bits(&self) -> u64 {
        self.slot.handles(0).bits((1 << INDEX_BITS) - 1, self.slot.first_generation)
    }

    /// Which world a handle of any kind belongs to, as a number under [`MAX_WORLDS`] that no other live world has.
    #[inline]
    pub fn number_of(handle_bits: u64) -> usize {
        (handle_bits >> WORLD_SHIFT) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_dropped_before_its_generation_wraps() {
        let mut handles = WorldSlot { number: 5, first_generation: LAST_GENERATION - 1 }.handles(0);
        let indices = [(); 3].map(|()| {
            let bits = handles.issue();
            handles.retire(bits);
            InteractableId { bits }.index()
        });
        assert_eq!(indices, [0, 0, 1]);
    }
}
