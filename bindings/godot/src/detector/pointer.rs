//! Clicks and taps on targets.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::{Input, InputEvent, InputEventMouseButton, InputEventScreenTouch};
use godot::global::MouseButton;
use godot::prelude::*;
use nearhand::{Command, DetectorId, InteractableId};

use super::Detector;
use crate::frame::Frame;
use crate::stage::Stage;

/// A character that has moved by more than this, in metres or radians, no longer points.
const STILL: f32 = 0.05;

#[derive(Default)]
pub(super) struct Pointer {
    is_down: Cell<bool>,
    /// A click on a target that is not listed. It waits for a physics frame, in which sight can be asked.
    waiting: Cell<Option<InteractableId>>,
    /// Where the detector was when it last pointed. The target stays its focus there, as a keypad needs.
    pointed_from: Cell<Option<Frame>>,
}

impl Detector {
    /// Returns whether the event is used up.
    pub(super) fn on_pointer(self: &Rc<Self>, event: &Gd<InputEvent>) -> bool {
        let position = match_class! { event.clone(),
            click @ InputEventMouseButton => (click.get_button_index() == MouseButton::LEFT).then(|| click.get_position()),
            touch @ InputEventScreenTouch => Some(touch.get_position()),
            _ => None,
        };
        // The engine can echo a touch as a click, or a click as a touch.
        let Some(position) = position.filter(|_| event.get_device() != InputEvent::DEVICE_ID_EMULATION) else {
            return false;
        };
        if !event.is_pressed() {
            if self.pointer.is_down.take() {
                self.key_up(0);
            }
            return false;
        }
        let Some(target) = self.pick(position) else { return false };
        self.pointer.is_down.set(true);
        if let Some(unlisted) = self.unlisted_in_reach(&target) {
            self.pointer.waiting.set(Some(unlisted));
            return true;
        }
        self.key_down(0, Some(target), event, Box::new(is_button_down))
    }

    #[inline]
    pub(super) fn update_pointer(&self, stage: &Stage, id: DetectorId) {
        if let Some(target) = self.pointer.waiting.take() {
            self.press_pointed(stage, id, target);
        } else if let Some(from) = self.pointer.pointed_from.get().filter(|_| self.hold().is_none()) {
            let is_still = |now: Frame| {
                now.origin.abs_diff_eq(from.origin, STILL * stage.space.metre())
                    && now.axes.abs_diff_eq(from.axes, STILL)
            };
            if !self.member.frame().is_some_and(is_still) {
                self.stop_pointing(stage);
            }
        }
    }

    /// Its handle, if only the cone or the length of the list may be keeping it out.
    fn unlisted_in_reach(&self, target: &Gd<Node>) -> Option<InteractableId> {
        use nearhand::Reason::{Outranked, OutsideCone};
        let (stage, id) = self.member.registered()?;
        let target = stage.id_of(target)?;
        let why = stage.world.borrow().explain(id, target).ok()?;
        (why.rank == 0 && matches!(why.reason, OutsideCone | Outranked)).then_some(target)
    }

    fn press_pointed(&self, stage: &Stage, id: DetectorId, target: InteractableId) {
        if stage.world.borrow_mut().set_pointed(id, Some(target)).is_err() {
            return;
        }
        self.pointer.pointed_from.set(self.member.frame());
        self.refresh();
        self.release(0);
        if let Some(node) = stage.node_of(target) {
            self.command(Some(node), Command::Press { slot: 0 });
        }
        if self.pointer.is_down.get() {
            self.watch_key(0, Box::new(is_button_down));
        } else {
            self.release(0);
        }
    }

    fn stop_pointing(&self, stage: &Stage) {
        self.pointer.pointed_from.set(None);
        self.pin(self.pinned.get().and_then(|pinned| stage.node_of(pinned)));
    }
}

fn is_button_down() -> bool {
    Input::singleton().is_mouse_button_pressed(MouseButton::LEFT)
}
