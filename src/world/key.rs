//! Stable keys, which name an object outside its world.

use hashbrown::HashMap;

use super::handle::Party;
use crate::{DetectorId, Error, InteractableId, Result, World};

/// The bits that mark a key as made by the library.
const MADE_KEYS: u64 = 0xFFFF << 48;

/// The count of made keys starts again after this.
pub(crate) const MOST_MADE: u64 = !MADE_KEYS;

/// Key zero is no key. Interactables and detectors share one set of keys.
#[derive(Default)]
pub(crate) struct Keys {
    parties: HashMap<u64, Party>,
    /// By the interactable's index; empty until one has a key. A detector's key is in its def.
    of_interactables: Vec<u64>,
    /// How many keys the library has made for its own objects.
    pub made: u64,
}

/// A hash table that is over half full doubles at some random moment while entries come and go. This does it now.
pub(crate) fn make_room_for_churn<K: Eq + std::hash::Hash, V>(table: &mut HashMap<K, V>) {
    table.reserve(table.len() + 2);
}

impl Keys {
    pub fn make_room_for_churn(&mut self) {
        make_room_for_churn(&mut self.parties);
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Party> {
        self.parties.get(&key).copied()
    }

    pub fn of_interactable(&self, id: InteractableId) -> u64 {
        self.of_interactables.get(id.index()).copied().unwrap_or(0)
    }

    /// Whether the key is of the form that the library makes.
    pub fn is_made(&self, key: u64) -> bool {
        key & MADE_KEYS == MADE_KEYS
    }

    /// Whether an object whose key is `old` may take `new`.
    pub fn check_change(&self, old: u64, new: u64) -> Result {
        if new != old && self.parties.contains_key(&new) {
            return Err(Error::invalid("key", new, "zero, or a key that nothing else in the world has"));
        }
        Ok(())
    }

    pub fn change(&mut self, party: Party, old: u64, new: u64) {
        if old == new {
            return;
        }
        self.parties.remove(&old);
        if new != 0 {
            self.parties.insert(new, party);
        }
        if let Party::Interactable(id) = party {
            self.of_interactables.resize(self.of_interactables.len().max(id.index() + 1), 0);
            self.of_interactables[id.index()] = new;
        }
    }
}

impl World {
    /// A key for an object that the library creates.
    pub(crate) fn make_key(&mut self) -> u64 {
        loop {
            self.keys.made = self.keys.made % MOST_MADE + 1;
            let key = MADE_KEYS | self.keys.made;
            if self.keys.find(key).is_none() && !self.is_kept(key) {
                return key;
            }
        }
    }

    /// Counts a key that a server made, so that a client that takes over does not make it again.
    /// A snapshot has a count of its own.
    pub(crate) fn note_made_key(&mut self, key: u64) {
        if self.is_replica() {
            self.keys.made = self.keys.made.max(key & MOST_MADE);
        }
    }

    /// The interactable that has this key.
    #[inline]
    pub fn interactable_with_key(&self, key: u64) -> Option<InteractableId> {
        if let Party::Interactable(id) = self.keys.find(key)? { Some(id) } else { None }
    }

    /// The detector that has this key.
    pub fn detector_with_key(&self, key: u64) -> Option<DetectorId> {
        if let Party::Detector(id) = self.keys.find(key)? { Some(id) } else { None }
    }
}
