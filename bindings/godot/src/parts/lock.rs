//! `NearhandLock3D` and `NearhandLock2D`.

use godot::prelude::*;
use nearhand::{EventKind, Result, World};

use super::access::remove_part;
use super::{Part, PartNode};
use crate::interactable::Interactable;
use crate::stage::Delivery;

#[derive(Default)]
pub struct Lock;

#[def_properties(LockDef)]
node_class! {
    /// Bars whatever the interactable above it offers, until a key, a code or a pick opens it.
    ///
    /// With none of the three, the prompt says "Locked" until a script calls `set_locked`.
    class NearhandLock: Spatial for PartNode<Lock>;

    properties in space {
        /// `is_locked` says how it is now.
        locked as starts_locked,
        /// An item that the character carries can have the tag.
        key_tag,
        /// Set `key_tag` first.
        key_locks_again,
        /// 1 is the first of a detector's `extra_input_actions`.
        lock_slot,

        /// A press then makes the detector emit `code_requested`. `get_current_code` says what it is now.
        #[export_group(name = "Keypad")]
        code,
        retry_seconds,

        #[export_group(name = "Picking")]
        pick_seconds,
        pick_tag,
        #[export]
        still_within,
    }

    api {
        /// It was unlocked. `detector` is null if no character did that.
        #[signal]
        fn unlocked(detector: Gd<DetectorNode>);

        /// It was locked again.
        #[signal]
        fn locked();

        /// Whether it is locked now.
        #[func]
        fn is_locked(&self) -> bool {
            self.state.read(|world, id, _| world.is_locked(id)).unwrap_or(self.state.settings.borrow().starts_locked)
        }

        /// The code that opens its keypad now. A client has only `code`.
        #[func]
        fn get_current_code(&self) -> GString {
            self.state.read(|world, id, _| world.code(id).map(GString::from)).unwrap_or_else(|| self.get_code())
        }

        /// Gives its keypad another code, and returns whether it could. That is saved, and no client is told it.
        #[func(gd_self)]
        fn change_code(this: Gd<Self>, code: GString) -> bool {
            state(this).act(|world, id, _| world.set_code(id, &code.to_string())).is_some()
        }

        /// Locks or unlocks it, with no key.
        #[func(gd_self)]
        fn set_locked(this: Gd<Self>, locked: bool) {
            state(this).act(|world, id, _| world.set_locked(id, locked));
        }
    }
}

impl Part for Lock {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        part.send_def(|world, id, _| world.set_lock(id, &part.settings.borrow().to_def()?))
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_lock);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        match part.own_event(delivery, EventKind::LockChanged).map(|event| event.detail) {
            Some(0) => part.node.emit("unlocked", &[delivery.detector()]),
            Some(_) => part.node.emit("locked", &[]),
            None => {}
        }
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        let settings = part.settings.borrow();
        let is_pointless = !settings.pick_tag.is_empty() && settings.pick_seconds == 0.0;
        Vec::from_iter(is_pointless.then(|| "`pick_tag` does nothing while `pick_seconds` is 0.".into()))
    }
}
