//! The input actions that work a hand with no code.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::{Input, InputEvent, InputMap, XrController3D};
use godot::prelude::*;
use nearhand::Velocity;

use super::hand::Hand;
use crate::detector::missing_action;
use crate::parts::PartNode;

/// Whether the grip action is down.
#[derive(Default)]
pub(super) struct Squeeze(Cell<bool>);

impl PartNode<Hand> {
    /// Returns whether the event is used up.
    pub(super) fn on_action(self: &Rc<Self>, event: &Gd<InputEvent>) -> bool {
        let Some(host) = self.host() else { return false };
        let is_pressed =
            |action: &StringName| InputMap::singleton().has_action(action) && event.is_action_pressed(action);
        let settings = self.settings.borrow();
        let is_detectors = || {
            let mut slots = host.slot_actions().into_iter().zip(0..);
            slots.any(|(action, slot)| is_pressed(&action) && self.can_use(slot))
        };
        if self.controller().is_none() && is_pressed(&settings.grip_action) {
            self.set_squeezed(true);
        } else if self.held().is_none() {
            return false;
        } else if is_pressed(&settings.throw_action) {
            let aim = self.frame().map(|frame| frame.axes * settings.throw_velocity).unwrap_or_default();
            let linear = aim.normalize_or_zero() * settings.throw_velocity.length();
            self.later(move |hand| hand.throw(Velocity { linear, ..Velocity::default() }));
        } else if is_pressed(&settings.drop_action) && !is_detectors() {
            self.later(Self::let_go);
        } else {
            return false;
        }
        true
    }

    /// A controller sends no input events, and a menu or a pause can swallow a release.
    pub(super) fn poll_grip(self: &Rc<Self>) {
        let action = self.settings.borrow().grip_action.clone();
        if action.is_empty() || !self.node.in_tree().is_some_and(|node| node.can_process()) {
            return;
        }
        let is_down = match self.controller() {
            Some(controller) => controller.is_button_pressed(&action),
            None => {
                self.squeeze.0.get()
                    && InputMap::singleton().has_action(&action)
                    && Input::singleton().is_action_pressed(&action)
            }
        };
        self.set_squeezed(is_down && self.host().is_some_and(|host| host.is_listening()));
    }

    pub(super) fn missing_actions(&self) -> Vec<String> {
        let settings = self.settings.borrow();
        let grip = self.controller().is_none().then_some(&settings.grip_action);
        [&settings.drop_action, &settings.throw_action].into_iter().chain(grip).filter_map(missing_action).collect()
    }

    fn set_squeezed(self: &Rc<Self>, is_down: bool) {
        if self.squeeze.0.replace(is_down) != is_down {
            self.later(if is_down { Self::grab } else { Self::let_go });
        }
    }

    fn controller(&self) -> Option<Gd<XrController3D>> {
        self.tracked()?.node().try_cast().ok()
    }

    fn later(self: &Rc<Self>, task: impl FnOnce(&Self) -> bool + 'static) {
        if let Some((stage, _)) = self.host().and_then(|host| host.member.registered()) {
            let hand = self.clone();
            stage.later(move || _ = task(&hand));
        }
    }
}
