//! The signals for display, which follow both the real state and what a client predicts.

use nearhand::{EventKind, ObjectId};

use super::{Delivery, Stage};

impl Delivery<'_> {
    /// Whether it is an event of this kind, or a prediction that stands in for one.
    #[inline]
    pub fn shows(&self, kind: EventKind) -> bool {
        self.event.kind == kind || (self.event.kind == EventKind::PredictionChanged && self.event.detail == kind as u32)
    }
}

impl Stage {
    /// Those of variables and holds. Parts emit their own.
    #[inline]
    pub(super) fn announce_shown(&self, delivery: &Delivery) {
        use EventKind::{HoldCancelled, HoldProgress, HoldStarted, VariableChanged};
        let Delivery { event, detector, target, .. } = delivery;
        if delivery.shows(VariableChanged) {
            match event.subject() {
                ObjectId::Interactable(_) => target.iter().for_each(|one| one.member.announce_shown_variable(delivery)),
                ObjectId::Detector(_) => detector.iter().for_each(|one| one.member.announce_shown_variable(delivery)),
                ObjectId::World => self.announce_shown_variable(delivery),
            }
        } else if delivery.shows(HoldProgress) || matches!(event.kind, HoldStarted | HoldCancelled) {
            detector.iter().for_each(|one| one.member.node.emit("shown_hold_changed", &[]));
        }
    }
}
