//! The two gates of an interactable: `enabled`, which is saved and replicated, and `available`, which is not.

use super::targets::Flags;
use crate::{InteractableId, Result, World};

impl World {
    /// Opens or closes the game's own gate.
    pub fn set_enabled(&mut self, id: InteractableId, enabled: bool) -> Result {
        self.targets.get(id).map(drop).map(|()| self.change_gate(id, enabled))
    }

    /// A second gate, for a condition that the game works out as it goes. An unavailable interactable cannot be focused
    /// or used, but that is neither saved nor replicated, and does not send a spawner's copy back to its pool.
    pub fn set_available(&mut self, id: InteractableId, available: bool) -> Result {
        self.targets.get(id)?;
        let gate = self.gate(id);
        self.targets[id].flags.set(Flags::ENABLED, gate && available);
        _ = if available { self.unavailable.remove(&id) } else { self.unavailable.insert(id, gate) };
        Ok(())
    }

    /// Whether the second gate is open.
    pub fn is_available(&self, id: InteractableId) -> Result<bool> {
        self.targets.get(id).map(|_| !self.unavailable.contains_key(&id))
    }

    /// The first gate of a live target.
    #[inline]
    pub(crate) fn gate(&self, id: InteractableId) -> bool {
        self.targets[id].is(Flags::ENABLED) || self.unavailable.get(&id) == Some(&true)
    }

    /// Sets the first gate of a live target, without noting that play changed it.
    #[inline]
    pub(crate) fn put_gate(&mut self, id: InteractableId, enabled: bool) {
        match self.unavailable.get_mut(&id) {
            Some(gate) => *gate = enabled,
            None => self.targets[id].flags.set(Flags::ENABLED, enabled),
        }
    }
}
