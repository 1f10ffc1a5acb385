//! Questions for the host's physics, and their answers.

use std::hash::{Hash, Hasher};

use glam::DVec3;
use hashbrown::HashMap;

use crate::error::apply_all;
use crate::mechanic::system::notify;
use crate::{DetectorId, Error, InteractableId, Kernel, Result};

/// What a probe asks.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ProbeKind {
    /// Is the line from `from` to `to` clear? Ignore both parties' own colliders, and a hit at the very end.
    #[default]
    Sight,
    /// Can a character leave its seat? The line from `from` to `to` must be clear of all but the character and what
    /// it sits on, and at `to` there must be room for an upright capsule of `radius` and `height`, standing on `to`.
    Exit,
}

/// A question for the host's physics.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Probe {
    /// Hand this back with the answer.
    pub id: u64,
    /// Who asks.
    pub detector: DetectorId,
    /// What about.
    pub interactable: InteractableId,
    /// From the detector's def.
    pub detector_user_data: u64,
    /// From the interactable's def.
    pub interactable_user_data: u64,
    /// Where the line starts.
    pub from: DVec3,
    /// Where it ends.
    pub to: DVec3,
    /// What is asked.
    pub kind: ProbeKind,
    /// Zero for a line.
    pub radius: f32,
    /// Zero for a line.
    pub height: f32,
    /// Tells apart several questions of one kind about the same two parties.
    pub number: u32,
    /// Zero.
    pub reserved: u64,
}

/// What a probe is about, which is asked at most once between updates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Question {
    pub kind: ProbeKind,
    pub detector: DetectorId,
    pub interactable: InteractableId,
    pub number: u32,
}

impl Hash for Question {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.detector.bits.rotate_left(32) ^ self.interactable.bits ^ u64::from(self.number) << 56);
    }
}

impl Probe {
    fn question(&self) -> Question {
        Question { kind: self.kind, detector: self.detector, interactable: self.interactable, number: self.number }
    }
}

#[derive(Default)]
pub(crate) struct Probes {
    /// By ascending id.
    asked: Vec<Probe>,
    /// How many of them the host has taken.
    taken: usize,
    /// Blocked until the host says otherwise.
    answers: HashMap<Question, bool>,
    next_answer: usize,
    last_id: u64,
    /// Where in `asked` the latest round starts, while the host is in the middle of its rounds.
    round_start: Option<usize>,
    /// Whether the host has collected probes for the next update.
    collected: bool,
    /// The detectors of the round being built.
    pub(crate) askers: Vec<DetectorId>,
}

impl Probes {
    /// `None` if it has not been asked since the last update. A question without an answer is blocked.
    #[inline]
    pub fn answer(&self, question: Question) -> Option<bool> {
        self.answers.get(&question).copied()
    }

    /// Does nothing if the question has been asked. Sets the probe's id.
    pub fn ask(&mut self, probe: Probe) {
        if self.answers.try_insert(probe.question(), false).is_ok() {
            self.last_id += 1;
            self.asked.push(Probe { id: self.last_id, ..probe });
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.collected = false;
        if !self.asked.is_empty() {
            self.asked.clear();
            self.answers.clear();
        }
        (self.taken, self.round_start) = (0, None);
    }

    pub(crate) fn forget_sight_of(&mut self, detector: DetectorId) {
        let last_taken = self.asked[..self.taken].last().map_or(0, |probe| probe.id);
        for probe in self.asked.extract_if(.., |probe| probe.detector == detector && probe.kind == ProbeKind::Sight) {
            self.answers.remove(&probe.question());
        }
        (self.taken, self.round_start) = (self.asked.partition_point(|probe| probe.id <= last_taken), None);
    }

    pub(crate) fn shift(&mut self, offset: DVec3) {
        self.asked.iter_mut().for_each(|probe| (probe.from, probe.to) = (probe.from + offset, probe.to + offset));
    }
}

impl Kernel {
    /// Takes at most `capacity` of the probes that the next update needs.
    ///
    /// Move everything, then take, cast and [answer](Self::answer_probes) until a take is empty, then update.
    /// Each round asks only what can still change a result. With `only`, it asks what a
    /// [`refresh`](Self::refresh) of that detector needs.
    #[doc(alias = "World::take_probes")]
    pub fn take_probes(&mut self, only: Option<DetectorId>, capacity: usize) -> Result<&[Probe]> {
        only.map(|id| self.detectors.get(id)).transpose()?;
        if self.probes.taken == self.probes.asked.len() {
            self.ask_round(only);
        }
        let probes = &mut self.probes;
        let start = probes.taken;
        probes.taken = probes.asked.len().min(start.saturating_add(capacity));
        Ok(&probes.asked[start..probes.taken])
    }

    /// Answers probes by id: true for clear. An unanswered probe counts as blocked.
    /// Applies every valid entry and returns the first error.
    #[doc(alias = "World::answer_probes")]
    pub fn answer_probes(&mut self, answers: impl IntoIterator<Item = (u64, bool)>) -> Result {
        let probes = &mut self.probes;
        apply_all(answers, |(id, clear)| {
            let taken = &probes.asked[..probes.taken];
            // Answers mostly come in the order of their probes.
            let is_next = taken.get(probes.next_answer).is_some_and(|probe| probe.id == id);
            let found =
                if is_next { Ok(probes.next_answer) } else { taken.binary_search_by_key(&id, |probe| probe.id) };
            let index = found.map_err(|_| Error::invalid("probe id", id, "one taken since the last update"))?;
            probes.next_answer = index + 1;
            probes.answers.insert(probes.asked[index].question(), clear);
            Ok(())
        })
    }

    /// Takes and answers every probe, as [`take_probes`](Self::take_probes) describes.
    #[doc(alias = "World::cast_probes")]
    pub fn cast_probes(&mut self, only: Option<DetectorId>, mut is_clear: impl FnMut(&Probe) -> bool) -> Result {
        while let [probe] = self.take_probes(only, 1)? {
            let (question, clear) = (probe.question(), is_clear(probe));
            self.probes.answers.insert(question, clear);
        }
        Ok(())
    }

    /// Asks the host a question, unless it has been asked since the last update. Call it from
    /// [`Handlers::ask_probes`](crate::Handlers::ask_probes). It sets the probe's id and user data.
    pub fn ask_probe(&mut self, probe: Probe) {
        let detector_user_data = self.detectors.find(probe.detector).map_or(0, |detector| detector.def.user_data);
        let interactable_user_data = self.plain_label(probe.interactable).map_or(0, |label| label.user_data);
        self.probes.ask(Probe { detector_user_data, interactable_user_data, ..probe });
    }

    /// Whether the probe of this kind and number about two objects was clear. `None` if it has not been asked since
    /// the last update.
    pub fn probe_answer(
        &self,
        kind: ProbeKind,
        detector: DetectorId,
        interactable: InteractableId,
        number: u32,
    ) -> Option<bool> {
        self.probes.answer(Question { kind, detector, interactable, number })
    }

    /// Whether the host has collected probes since the last update.
    pub fn were_probes_collected(&self) -> bool {
        self.probes.collected
    }

    /// After the first round, only a detector with a blocked answer can have more to ask.
    fn ask_round(&mut self, only: Option<DetectorId>) {
        let mut askers = std::mem::take(&mut self.probes.askers);
        askers.clear();
        match (only, self.probes.round_start) {
            (Some(id), _) => askers.push(id),
            (None, None) => askers.extend(self.detectors.iter().filter(|d| d.def.sight).map(|detector| detector.id)),
            (None, Some(start)) => {
                let blocked = self.probes.asked[start..].iter().filter(|probe| !self.probes.answers[&probe.question()]);
                askers.extend(blocked.map(|probe| probe.detector));
                askers.dedup();
            }
        }
        let start = self.probes.asked.len();
        if !askers.is_empty() {
            if only.is_none() && self.probes.round_start.is_none() {
                notify!(self, before_sight);
            }
            self.with_scratch(|kernel, scratch| {
                askers.iter().for_each(|&id| kernel.ask_sight(id, only.is_some(), scratch))
            });
        }
        if only.is_none() {
            self.probes.collected = true;
            notify!(self, ask_probes);
        }
        self.probes.round_start = (only.is_none() && self.probes.asked.len() > start).then_some(start);
        self.probes.askers = askers;
    }
}
