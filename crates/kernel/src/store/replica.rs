//! A world whose state is decided elsewhere.

use hashbrown::HashMap;

use super::record::{CLAIM, Records, SavedClaim, counts_down, filtered, pieces};
use crate::{ClaimKind, Kernel, Reason, SendIntent};

pub(super) struct Replica {
    send: SendIntent,
    /// By key, the clock at the arrival of a record with a cooldown or a timer, which runs even while its object is not
    /// loaded.
    pub cooling_since: HashMap<u64, u64>,
    pub is_applying_delta: bool,
}

impl Kernel {
    /// Whether this world follows a server, and so decides nothing itself.
    #[doc(alias = "World::is_replica")]
    #[inline]
    pub fn is_replica(&self) -> bool {
        self.store.replica.is_some()
    }

    /// Stops deciding anything. Presses and commands go to `send`, and state comes from applying records.
    pub fn become_replica(&mut self, send: SendIntent) {
        self.store.replica = Some(Replica { send, cooling_since: HashMap::new(), is_applying_delta: false });
        self.invalidate_all_offers();
    }

    /// Decides for itself again, from the state that it has.
    pub fn become_authority(&mut self) {
        if self.store.replica.take().is_none() {
            return;
        }
        self.invalidate_all_offers();
        // The others' holds end with the connection, and what live objects have taken need not be kept.
        for id in self.detectors().collect::<Vec<_>>() {
            if let Some(claim) = self.claim_by(id, ClaimKind::Hold, 0) {
                self.release_claim(claim, Reason::Disconnected);
            }
        }
        for (key, kept) in self.store.kept.clone() {
            let object = self.keys.find(key);
            let left = filtered(&kept, |piece| {
                let is_hold = piece.tag() == CLAIM && piece.decode::<SavedClaim>().kind == ClaimKind::Hold;
                !is_hold && object.is_none_or(|object| !self.has_taken(object, piece))
            });
            self.keep(key, &left);
        }
    }

    #[inline]
    pub(crate) fn intent_sender(&self) -> Option<SendIntent> {
        self.store.replica.as_ref().map(|replica| replica.send)
    }

    /// Whether it is in the middle of [`apply_records`](Self::apply_records).
    pub fn is_applying_delta(&self) -> bool {
        self.store.replica.as_ref().is_some_and(|replica| replica.is_applying_delta)
    }

    /// The time on the clock from which the times left in a key's kept record count.
    #[inline]
    pub(super) fn arrival_of(&self, key: u64) -> u64 {
        let since = self.store.replica.as_ref().and_then(|replica| replica.cooling_since.get(&key).copied());
        since.unwrap_or(self.clock)
    }

    pub(super) fn note_cooldowns(&mut self, records: Records<'_>) {
        let Some(Replica { cooling_since: since, .. }) = &mut self.store.replica else { return };
        for (key, record) in records.iter() {
            let counts_down = pieces(record).any(|piece| counts_down(piece.tag()));
            _ = if counts_down { since.insert(key, self.clock) } else { since.remove(&key) };
        }
    }
}
