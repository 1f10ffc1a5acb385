//! `NearhandPerson`.

use godot::prelude::*;
use nearhand::{Condition, Error, EventKind, Preset, Result, World};

use super::access::remove_part;
use super::{Part, PartNode};
use crate::interactable::Interactable;
use crate::stage::Delivery;

#[derive(Default)]
pub struct Person;

#[def_properties(PersonDef)]
node_class! {
    /// Makes the interactable above it someone to talk to, or a body to search or wake.
    ///
    /// Add a NearhandContainer beside it for pockets. A detector with `is_npc` wakes a body instead of searching it.
    class NearhandPerson: Node for PartNode<Person>;

    properties {
        role,
        /// `get_condition` says how it is now.
        #[constants()]
        starting_condition,
        overrides_priority,
        /// The default is the preset's.
        body_priority = Preset::Body.priority(),
    }

    api {
        /// A script, a restore or an NPC that woke it changed how it is.
        #[signal]
        fn condition_changed(condition: u32);

        /// STANDING, ASLEEP, KNOCKED_OUT or DEAD.
        #[func]
        fn get_condition(&self) -> u32 {
            let now = self.state.read(|world, id, _| world.condition(id));
            now.map_or(self.state.settings.borrow().starting_condition, |condition| condition as u32)
        }

        /// Says how it is now. Its pockets close when it stands up.
        #[func(gd_self)]
        fn set_condition(this: Gd<Self>, condition: u32) {
            state(this).act(|world, id, _| world.set_condition(id, to_condition(condition)?));
        }
    }
}

impl Part for Person {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        part.send_def(|world, id, _| world.set_person(id, &part.settings.borrow().to_def()?))
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_person);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        if let Some(event) = part.own_event(delivery, EventKind::ConditionChanged) {
            part.node.emit("condition_changed", &[event.detail.to_variant()]);
        }
    }
}

fn to_condition(value: u32) -> Result<Condition> {
    Condition::from_value(value).ok_or_else(|| Error::invalid("condition", value, "one of the person's constants"))
}
