//! Keeping targets that offer nothing to anyone, such as passers-by, out of detectors' searches.

use super::part::Voice;
use super::targets::Flags;
use crate::spatial::bits;
use crate::{InteractableId, World};

/// The targets whose parts or actions have changed since their silence was judged.
#[derive(Default)]
pub(super) struct Unjudged {
    /// A bit for each slot.
    words: Vec<u64>,
    /// Which of the words are not zero.
    used: Vec<u32>,
}

impl World {
    /// Call when a live target's parts or actions change.
    pub(super) fn doubt_silence(&mut self, id: InteractableId) {
        let (Unjudged { words, used }, word) = (&mut self.unjudged, id.index() / 64);
        words.resize(words.len().max(word + 1), 0);
        if words[word] == 0 {
            used.push(word as u32);
        }
        words[word] |= 1 << (id.index() % 64);
    }

    /// Call before a search.
    #[inline]
    pub(super) fn judge_silence(&mut self) {
        while let Some(word) = self.unjudged.used.pop() {
            self.judge_silence_in(word as usize);
        }
    }

    #[inline(never)]
    fn judge_silence_in(&mut self, word: usize) {
        for bit in bits(std::mem::take(&mut self.unjudged.words[word])) {
            if let Some(id) = self.targets.id_at(word * 64 + bit as usize) {
                self.set_index_flag(id, Flags::SILENT, self.is_silent(id));
            }
        }
    }

    /// Whether a live target surely offers nothing to any detector.
    pub(super) fn is_silent(&self, id: InteractableId) -> bool {
        let Some(extras) = self.targets.extras(id).filter(|extras| extras.actions.is_empty()) else { return false };
        extras.parts.iter().map(|part| part.voice(self, id)).max() == Some(Voice::Silences)
    }
}

#[cfg(test)]
mod tests {
    use super::Flags;
    use crate::{InteractableDef, PersonDef, PersonRole, World, WorldDef};

    #[test]
    fn only_those_who_offer_nothing_are_kept_out_of_searches() {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let people = [(); 200].map(|()| world.register(&InteractableDef::default()).unwrap());
        for period in [3, 7] {
            let role = |number: usize| [PersonRole::Pedestrian, PersonRole::Contact][(number % period).min(1)];
            for (number, &id) in people.iter().enumerate() {
                world.set_person(id, &PersonDef { role: role(number), ..PersonDef::default() }).unwrap();
            }
            world.update(0.0).unwrap();
            for (number, &id) in people.iter().enumerate() {
                assert_eq!(world.targets[id].is(Flags::SILENT), role(number) == PersonRole::Pedestrian);
            }
        }
    }
}
