//! Writing records from a world.

use smallvec::SmallVec;

use super::codec::{is_past_the_limit, put, put_sized, take_sized};
use super::persistent::{Audience, Codec};
use super::record::{
    CLAIM, CONSUMED, COOLDOWN, GATE, SPENT, SavedAction, SavedClaim, TAG, copy_comparable, filtered, merge, pieces,
    put_piece,
};
use crate::limits::MAX_SLOTS;
use crate::simd::{prefetch, prefetch_at};
use crate::world::handle::Party;
use crate::world::part::Part;
use crate::{ClaimKind, DetectorId, InteractableId, World};

/// Who a record is written for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reader {
    /// A snapshot, or the world itself.
    Save,
    /// The client of this detector.
    Client(DetectorId),
    /// The same without what a server and a client need not agree on.
    Comparison(DetectorId),
}

impl World {
    /// Writes a count, then every record that is not empty, in ascending order of key. It stops past the limit.
    pub(super) fn put_all_records(&self, reader: Reader, out: &mut Vec<u8>) {
        let unloaded = self.sync.kept.keys().filter(|&&key| self.keys.find(key).is_none()).map(|&key| (key, None));
        // Written in the order of the objects in memory, which suits the cache, and then sorted.
        let (mut unsorted, mut starts) = (Vec::new(), Vec::new());
        for (key, party) in self.keyed_parties().map(|(key, party)| (key, Some(party))).chain(unloaded) {
            party.inspect(|&party| self.prefetch_after(party));
            let start = unsorted.len();
            put_sized(&mut unsorted, |out| self.write_record(key, party, reader, out));
            if unsorted.len() > start + 1 {
                starts.push((key, start))
            } else {
                unsorted.truncate(start)
            }
            if is_past_the_limit(&unsorted) {
                break;
            }
        }
        starts.sort_unstable_by_key(|pair| pair.0);
        out.reserve(unsorted.len() + 8 * starts.len() + 16);
        put(out, &starts.len());
        for (number, &(key, start)) in starts.iter().enumerate() {
            prefetch(&unsorted, starts.get(number + 16).map_or(0, |ahead| ahead.1));
            let mut rest = &unsorted[start..];
            take_sized(&mut rest).expect("written above");
            out.extend(key.to_le_bytes());
            out.extend_from_slice(&unsorted[start..unsorted.len() - rest.len()]);
        }
    }

    /// Writes a count, then the record of each of these keys, even if it is empty. It stops past the limit.
    pub(super) fn put_records(&self, ascending_keys: &[u64], reader: Reader, out: &mut Vec<u8>) {
        put(out, &ascending_keys.len());
        for &key in ascending_keys {
            out.extend(key.to_le_bytes());
            put_sized(out, |out| self.write_record(key, self.keys.find(key), reader, out));
            if is_past_the_limit(out) {
                break;
            }
        }
    }

    /// Interactables in the order of their storage, then detectors.
    pub(super) fn keyed_parties(&self) -> impl Iterator<Item = (u64, Party)> {
        let parties = self.targets.ids().map(Party::from).chain(self.detectors().map(Party::from));
        parties.map(|party| (self.key_of(party), party)).filter(|&(key, _)| key != 0)
    }

    /// The pieces of `party`, the live object with this key, and whatever is kept for the key that it has not taken.
    pub(super) fn write_record(&self, key: u64, party: Option<Party>, reader: Reader, out: &mut Vec<u8>) {
        let start = out.len();
        if let Some(party) = party {
            self.write_live(party, reader, out);
        }
        if let Some(kept) = self.sync.kept.get(&key) {
            let extra = filtered(kept, |tag, bytes| {
                let is_extra = match party {
                    _ if self.is_replica() => party.is_none_or(|party| !self.has_taken(party, tag, bytes)),
                    _ if reader == Reader::Save => true,
                    // Clients follow what the server has now, and not the claims and made objects that it will have.
                    None if self.keys.is_made(key) => tag == CONSUMED,
                    _ => tag != CLAIM,
                };
                is_extra && self.may_read(reader, tag, party)
            });
            merge(&out.split_off(start), &extra, out);
        }
        if matches!(reader, Reader::Comparison(_)) {
            pieces(&out.split_off(start)).for_each(|piece| copy_comparable(out, piece));
        }
    }

    fn write_live(&self, party: Party, reader: Reader, out: &mut Vec<u8>) {
        match party {
            Party::Interactable(id) => self.write_interactable(id, reader, out),
            Party::Detector(id) if self.may_read(reader, TAG, Some(party)) => {
                self.detectors[id].tags.iter().for_each(|tag| put_piece(out, TAG, &tag.as_str()));
            }
            Party::Detector(_) => {}
        }
        for (codec, part) in self.persistent_parts(party) {
            // A client's own def may leave out what is private, so that is sent even when unchanged.
            let private = reader != Reader::Save && codec.audience != Audience::Everyone;
            if self.may_read(reader, codec.tag, Some(party)) && (private || (codec.is_changed)(part, self)) {
                out.push(codec.tag);
                put_sized(out, |out| (codec.save)(part, self, party, out));
            }
        }
    }

    fn write_interactable(&self, id: InteractableId, reader: Reader, out: &mut Vec<u8>) {
        if self.sync.registered_gates.has(id) {
            put_piece(out, GATE, &self.gate(id));
        }
        let Some(extras) = self.targets.extras(id) else { return };
        for tag in [SPENT, COOLDOWN] {
            for (index, action) in extras.actions.iter().enumerate() {
                let left = if tag == COOLDOWN { action.state.ready_at.saturating_sub(self.clock) } else { 0 };
                if left > 0 || (tag == SPENT && action.state.spent) {
                    let namesakes = extras.actions[..index].iter().filter(|earlier| earlier.is_namesake_of(action));
                    let (name, slot) = (action.name().as_str(), action.slot() + MAX_SLOTS * namesakes.count() as u32);
                    put_piece(out, tag, &SavedAction { name, slot, nanoseconds_left: left });
                }
            }
        }
        if extras.claim_count > 0 {
            let mut claims = SmallVec::<[SavedClaim; 4]>::new();
            for (_, claim) in self.saved_claims(id) {
                if claim.kind != ClaimKind::Hold || reader != Reader::Save {
                    claims.insert(claims.partition_point(|earlier| earlier.kind as u32 <= claim.kind as u32), claim);
                }
            }
            claims.iter().for_each(|claim| put_piece(out, CLAIM, claim));
        }
    }

    /// The claims on a live target whose claimants have keys.
    pub(super) fn saved_claims(&self, id: InteractableId) -> impl Iterator<Item = (crate::Claim, SavedClaim)> {
        self.claims.of(id.into()).iter().filter(move |claim| claim.target == id).filter_map(|&claim| {
            let key = self.key_of(claim.claimant());
            (key != 0)
                .then(|| (claim, SavedClaim { kind: claim.kind, place: claim.place, claimant: key.to_le_bytes() }))
        })
    }

    /// Starts loading the parts of an interactable that is stored a little later.
    #[inline(always)]
    pub(super) fn prefetch_after(&self, party: Party) {
        let Party::Interactable(id) = party else { return };
        let extras_ahead = |slots: usize| {
            self.targets.extras(self.targets.id_at((id.index() + slots).min(self.targets.slots.len() - 1))?)
        };
        if let Some(extras) = extras_ahead(16) {
            prefetch_at(&extras.parts);
            prefetch_at(&extras.actions);
        }
        extras_ahead(8).into_iter().flat_map(|extras| extras.parts.iter()).for_each(prefetch_at);
    }

    /// In ascending order of tag.
    #[inline(always)]
    pub(super) fn persistent_parts(&self, party: Party) -> SmallVec<[(&'static Codec, &dyn Part); 4]> {
        let mut found = SmallVec::<[(&Codec, _); 4]>::new();
        let Some(parts) = self.parts_of(party) else { return found };
        for part in parts.iter() {
            if let Some(codec) = Codec::for_part(part) {
                found.insert(found.iter().take_while(|earlier| earlier.0.tag < codec.tag).count(), (codec, part));
            }
        }
        found
    }

    #[inline(always)]
    pub(super) fn codecs_of(&self, party: Party) -> SmallVec<[&'static Codec; 4]> {
        let mut codecs = SmallVec::new();
        self.persistent_parts(party).iter().for_each(|pair| codecs.push(pair.0));
        codecs
    }

    /// `party` is the object that the piece belongs to, if that is loaded.
    #[inline]
    fn may_read(&self, reader: Reader, tag: u8, party: Option<Party>) -> bool {
        let (Reader::Client(client) | Reader::Comparison(client)) = reader else { return true };
        let audience = match tag {
            TAG => Audience::Owner,
            _ => Codec::with_tag(tag).map_or(Audience::Everyone, |codec| codec.audience),
        };
        match (audience, party) {
            (Audience::Everyone, _) => true,
            (Audience::Owner, Some(party)) => party == client.into(),
            (Audience::Opener, Some(Party::Interactable(id))) => self.opener_of(id) == Some(client),
            _ => false,
        }
    }

    pub(super) fn opener_of(&self, container: InteractableId) -> Option<DetectorId> {
        self.targets.find(container)?;
        self.claim_on(container, ClaimKind::Container).map(|claim| claim.detector)
    }
}
