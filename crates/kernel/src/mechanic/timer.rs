//! One timer for each part. A running timer costs nothing until it runs out.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::registry::Ops;
use crate::{Cx, DetectorId, InteractableId, Kernel, Mechanic, ObjectId, Result, check};

/// The fields are in the order in which timers fire.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Timer {
    /// On the world's clock.
    due: u64,
    /// Interactables in registration order, then detectors in creation order, then the world.
    order: u64,
    /// The handle, since a long-lived world numbers its interactables afresh.
    bits: u64,
    mechanic: usize,
}

#[derive(Default)]
pub(crate) struct Timers {
    queue: BTreeMap<Timer, ObjectId>,
    by_object: HashMap<ObjectId, SmallVec<[Timer; 1]>>,
}

impl Timers {
    #[inline]
    fn of(&self, object: ObjectId) -> &[Timer] {
        self.by_object.get(&object).map_or(&[], |timers| timers)
    }

    /// Stops those of an object's timers whose mechanic's number passes the test.
    fn stop(&mut self, object: ObjectId, test: impl Fn(usize) -> bool) {
        let Some(timers) = self.by_object.get_mut(&object) else { return };
        timers.retain(|timer| !test(timer.mechanic) || self.queue.remove(timer).is_none());
        if timers.is_empty() {
            self.by_object.remove(&object);
        }
    }
}

impl Kernel {
    /// Has [`Mechanic::wake`] called for an object's part at the first update after so long, in place of any earlier
    /// request. The time left is saved, and stands still while the object is unloaded. The mechanic's audience is told
    /// of it, but only the authority sets and fires timers.
    #[doc(alias = "World::set_timer")]
    pub fn set_timer<M: Mechanic>(&mut self, object: impl Into<ObjectId>, seconds: f32) -> Result {
        let object = object.into();
        self.required_part::<M>(object)?;
        let nanoseconds = check::time_needed(check::duration("seconds", seconds)?);
        if !self.is_replica() {
            self.start_timer(object, Ops::of::<M>(), nanoseconds);
        }
        Ok(())
    }

    /// Stops the timer of an object's part, if it is running.
    pub fn cancel_timer<M: Mechanic>(&mut self, object: impl Into<ObjectId>) {
        let object = object.into();
        self.stop_timer(object, Ops::of::<M>());
    }

    pub(crate) fn stop_timer(&mut self, object: ObjectId, ops: &Ops) {
        if self.timers_of(object).any(|timer| timer.0.type_id == ops.type_id) {
            let number = self.mechanics.number_of(ops);
            self.timers.stop(object, |mechanic| Some(mechanic) == number);
            self.mark_dirty(object);
        }
    }

    /// Sets the [`Mechanic::starting_timer`] of an object's part, if it has one.
    #[inline]
    pub(crate) fn start_starting_timer(&mut self, object: ObjectId, ops: &Ops) {
        let part = self.parts_of(object).and_then(|parts| parts.iter().find(|part| part.ops().type_id == ops.type_id));
        let seconds = part.filter(|_| !self.is_replica()).and_then(|part| part.starting_timer());
        if let Some(Ok(nanoseconds)) = seconds.map(|seconds| check::duration("seconds", seconds)) {
            self.start_timer(object, ops, check::time_needed(nanoseconds));
        }
    }

    /// Whether an object has the part, and its timer has yet to fire.
    pub fn is_timer_running<M: Mechanic>(&self, object: impl Into<ObjectId>) -> bool {
        self.timers_of(object.into()).any(|(ops, _)| ops.type_id == Ops::of::<M>().type_id)
    }

    /// Each running timer of an object, with the nanoseconds that it has left.
    #[inline]
    pub(crate) fn timers_of(&self, object: ObjectId) -> impl Iterator<Item = (&'static Ops, u64)> {
        let left = |timer: &Timer| (self.mechanics.numbered(timer.mechanic), timer.due.saturating_sub(self.clock));
        self.timers.of(object).iter().map(left)
    }

    /// The live object must have the part.
    pub(crate) fn start_timer(&mut self, object: ObjectId, ops: &Ops, nanoseconds: u64) {
        let mechanic = self.mechanics.number_of(ops).expect("setting a part adds its mechanic");
        let (order, bits) = match object {
            ObjectId::Interactable(id) => (self.targets[id].order.into(), id.bits),
            ObjectId::Detector(id) => (1 << 32 | self.detectors[id].order, id.bits),
            ObjectId::World => (u64::MAX, 0),
        };
        // Never due at once, so that a mechanic which sets its timer when woken is woken once in an update.
        let timer = Timer { due: self.clock.saturating_add(nanoseconds.max(1)), order, bits, mechanic };
        self.timers.stop(object, |other| other == mechanic);
        self.timers.queue.insert(timer, object);
        self.timers.by_object.entry(object).or_default().push(timer);
        self.mark_dirty(object);
    }

    #[inline]
    pub(crate) fn stop_timers(&mut self, object: ObjectId) {
        if !self.timers.of(object).is_empty() {
            self.timers.stop(object, |_| true);
            self.mark_dirty(object);
        }
    }

    #[inline]
    pub(crate) fn fire_timers(&mut self) {
        if !self.timers.queue.is_empty() {
            self.fire_due_timers();
        }
    }

    fn fire_due_timers(&mut self) {
        // The clock stops at its greatest value, which a timer must therefore never reach.
        let now = self.clock.min(u64::MAX - 1);
        while let Some((&timer, &object)) = self.timers.queue.first_key_value().filter(|first| first.0.due <= now) {
            self.timers.stop(object, |mechanic| mechanic == timer.mechanic);
            self.mark_dirty(object);
            let (actor, target) = match object {
                ObjectId::Interactable(id) => (DetectorId::NULL, id),
                ObjectId::Detector(id) => (id, InteractableId::NULL),
                ObjectId::World => Default::default(),
            };
            (self.mechanics.numbered(timer.mechanic).wake)(&mut Cx { kernel: self, actor, target });
        }
    }
}
