//! Telling whether two worlds have built the same thing under a key.

use serde::{Deserialize, Serialize};

use crate::{Audience, InteractableId, Kernel};

/// Short checksums of what a server and its clients must agree on about an interactable. Wording is no part of it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// Which mechanics it has, apart from those that only a server needs.
    pub parts: [u8; 2],
    /// The name, the slot, the hold and the price of each of its actions.
    pub actions: [u8; 2],
}

impl Kernel {
    /// That of an interactable. The default if it is not live.
    pub fn fingerprint(&self, id: InteractableId) -> Fingerprint {
        let Some(extras) = self.targets.find(id).and_then(|_| self.targets.extras(id)) else {
            return Fingerprint::default();
        };
        let shared = extras.parts.iter().map(|part| part.ops()).filter(|ops| ops.audience != Audience::Server);
        let parts = shared.fold(0, |sum, ops| sum ^ crc32fast::hash(ops.name.as_bytes()));
        let mut actions = Vec::new();
        for action in &extras.actions {
            let price = action.rules().map_or(0, |rules| (self.interpreter().price)(rules));
            crate::codec::put(&mut actions, &(action.name().as_str(), action.slot(), action.hold_seconds(), price));
        }
        let [parts, actions] = [parts, crc32fast::hash(&actions)].map(|sum| (sum as u16).to_le_bytes());
        Fingerprint { parts, actions }
    }
}
