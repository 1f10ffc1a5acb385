//! Hands the core's events to nodes and their parts.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use godot::prelude::*;
use nearhand::{DetectorId, Event, EventKind, InteractableId, ObjectId};

use super::Stage;
use crate::detector::Detector;
use crate::interactable::Interactable;
use crate::names::name;
use crate::request::NearhandRequest;
use crate::scene_node::argument;
use crate::text;

/// How many events handlers may cause in one go. The rest wait for the next frame.
const MAX_FOLLOW_UPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Queue {
    is_dispatching: Cell<bool>,
    is_flush_due: Cell<bool>,
    has_overflowed: Cell<bool>,
    batch: Cell<Vec<Event>>,
    tasks: RefCell<Vec<Box<dyn FnOnce()>>>,
    /// The endings of beginnings that were not announced, because a party had been freed by then.
    unannounced: RefCell<HashSet<(EventKind, DetectorId, InteractableId)>>,
}

/// An event with the nodes that it names. Each is `None` if the event names none or it has been freed.
pub struct Delivery<'a> {
    pub event: &'a Event,
    /// The events that were queued with it, and follow it.
    pub later: &'a [Event],
    pub stage: &'a Stage,
    pub detector: Option<Rc<Detector>>,
    pub target: Option<Rc<Interactable>>,
    pub other: Option<Rc<Interactable>>,
}

/// These make a signal's arguments. Call them for each signal, since a handler of the last may have freed a node.
impl Delivery<'_> {
    pub fn detector(&self) -> Variant {
        argument(self.detector.as_ref().map(|detector| &detector.member.node))
    }

    pub fn target(&self) -> Variant {
        argument(self.target.as_ref().map(|target| &target.member.node))
    }

    pub fn reason(&self) -> Variant {
        text::reason_name(self.event.reason).to_variant()
    }

    pub fn prompt(&self) -> Variant {
        let Event { prompt, verb_table, verb_key, .. } = *self.event;
        text::verb(&self.stage.world.borrow(), [prompt, verb_table, verb_key]).to_variant()
    }
}

impl Stage {
    /// Delivers every waiting event. Called from a handler it returns at once, and they follow that handler.
    pub fn dispatch(&self) {
        if self.queue.is_dispatching.replace(true) {
            return;
        }
        let mut batch = self.queue.batch.take();
        let (mut limit, mut follow_ups) = (usize::MAX, 0);
        loop {
            batch.extend(self.world.borrow_mut().poll_events().take(limit));
            if batch.is_empty() {
                break;
            }
            follow_ups += if limit == usize::MAX { 0 } else { batch.len() };
            limit = MAX_FOLLOW_UPS - follow_ups;
            if batch.iter().any(|event| matches!(event.kind, EventKind::ClaimTaken | EventKind::ClaimReleased)) {
                self.carry(false);
            }
            (0..batch.len()).for_each(|place| self.deliver(&batch[place], &batch[place + 1..]));
            self.snap_those_not_grabbed(&batch);
            batch.clear();
        }
        if limit == 0 && !self.queue.has_overflowed.replace(true) {
            godot_warn!("Nearhand's signal handlers or links keep causing each other. The rest wait a frame.");
        }
        self.queue.batch.set(batch);
        self.queue.is_dispatching.set(false);
    }

    /// Dispatches at the end of this frame. For changes made while the tree is busy, when handlers could not edit it.
    pub fn dispatch_later(&self) {
        if !self.queue.is_flush_due.replace(true) {
            self.object.clone().call_deferred(&name("_flush"), &[]);
        }
    }

    /// Runs a task once the engine is no longer inside a call to any node.
    pub fn later(&self, task: impl FnOnce() + 'static) {
        self.queue.tasks.borrow_mut().push(Box::new(task));
        self.dispatch_later();
    }

    /// The same for a task that needs this stage.
    pub(super) fn later_here(&self, task: impl FnOnce(&Self) + 'static) {
        let stage = self.this.clone();
        self.later(move || _ = stage.upgrade().map(|stage| task(&stage)));
    }

    pub fn flush(&self) {
        self.queue.is_flush_due.set(false);
        self.review_actions();
        self.queue.tasks.take().into_iter().for_each(|task| task());
        self.dispatch();
    }

    /// Every event reaches the parts of each node that it names, then those nodes' own signals.
    fn deliver(&self, event: &Event, later: &[Event]) {
        self.match_nodes(event, later);
        self.move_to_exit(event);
        let delivery = Delivery {
            event,
            later,
            stage: self,
            detector: self.detectors.get(event.detector),
            target: self.targets.get(event.interactable),
            other: self.targets.get(event.other),
        };
        if self.reports_events.get() {
            self.report(&delivery);
        }
        if self.is_withheld(&delivery) {
            return;
        }
        let Delivery { detector, target, other, .. } = &delivery;
        detector.iter().for_each(|detector| detector.note(&delivery));
        self.announce_shown(&delivery);
        detector.iter().for_each(|detector| detector.member.parts.deliver(&delivery));
        target.iter().chain(other).for_each(|target| target.member.parts.deliver(&delivery));
        target.iter().for_each(|target| target.emit_signals(&delivery));
        detector.iter().for_each(|detector| detector.emit_signals(&delivery));
        match event.kind {
            EventKind::Restored => _ = self.object.clone().emit_signal("restored", &[]),
            EventKind::VariableChanged if event.subject() == ObjectId::World => self.announce_variable(&delivery),
            EventKind::ApprovalRequested => NearhandRequest::announce(self.this.clone(), &delivery),
            EventKind::LevelDiffers => self.announce_difference(&delivery),
            EventKind::Revived => _ = self.object.clone().emit_signal("revived", &[event.amount.to_variant()]),
            _ => {}
        }
        if event.kind == EventKind::Interacted {
            self.object.clone().emit_signal(&name("interacted"), &[delivery.detector(), delivery.target()]);
            target.iter().for_each(|target| target.is_collected.set(target.member.node.is_being_freed()));
        }
    }

    fn report(&self, Delivery { event, detector, target, other, .. }: &Delivery) {
        let key_of = |node: &Option<Rc<Interactable>>, id| {
            let in_core = self.world.borrow().interactable_def(id).ok().map(|def| def.key);
            in_core.or(node.as_ref().map(|node| node.key())).unwrap_or(0).cast_signed()
        };
        let report = vdict! {
            "kind" => event.kind as u32,
            "reason" => event.reason as u32,
            "action" => event.action as u32,
            "slot" => event.slot,
            "detail" => event.detail,
            "amount" => event.amount,
            "value" => event.value,
            "detector" => detector.as_ref().map_or(0, |detector| detector.key()).cast_signed(),
            "target" => key_of(target, event.interactable),
            "target_handle" => event.interactable.bits.cast_signed(),
            "other" => key_of(other, event.other),
        };
        self.object.clone().emit_signal(&name("event_reported"), &[report.to_variant()]);
    }

    /// Whether an earlier handler has overtaken the event by freeing one of its nodes.
    fn is_withheld(&self, Delivery { event, detector, target, .. }: &Delivery) -> bool {
        let pair = |ending| (ending, event.detector, event.interactable);
        let mut unannounced = self.queue.unannounced.borrow_mut();
        let is_gone = detector.is_none() || target.is_none();
        match event.kind {
            EventKind::FocusGained => is_gone && unannounced.insert(pair(EventKind::FocusLost)),
            EventKind::Entered => is_gone && unannounced.insert(pair(EventKind::Exited)),
            EventKind::FocusLost | EventKind::Exited => is_gone && unannounced.remove(&pair(event.kind)),
            // Two uses accepted in one frame must not both collect a pickup.
            EventKind::Interacted => target.as_ref().is_none_or(|target| target.is_collected.get()),
            _ => false,
        }
    }
}
