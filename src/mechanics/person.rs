//! People as targets: contacts to talk to, and bodies to search or wake.

use super::container::Container;
use super::rule::{KEY, Rule, Ruled};
use crate::world::offer::{Distance, Plan, Plans, Terms};
use crate::world::part::Voice;
use crate::{ActionKind, DetectorId, Event, EventKind, InteractableId, Result, World};

/// Who a person is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PersonRole {
    /// Offers nothing on its feet, and is a body otherwise.
    #[default]
    Npc,
    /// Talks on its feet, and is a body otherwise.
    Contact,
    /// Never a body.
    Player,
    /// Never a body.
    Pedestrian,
}

impl PersonRole {
    /// The role with this value.
    pub fn from_value(value: u32) -> Option<Self> {
        [Self::Npc, Self::Contact, Self::Player, Self::Pedestrian].get(value as usize).copied()
    }
}

/// How a person is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Condition {
    /// On its feet.
    #[default]
    Standing,
    /// Can be searched or woken.
    Asleep,
    /// Can be searched or woken.
    KnockedOut,
    /// Can be searched.
    Dead,
}

impl Condition {
    /// The condition with this value.
    pub fn from_value(value: u32) -> Option<Self> {
        [Self::Standing, Self::Asleep, Self::KnockedOut, Self::Dead].get(value as usize).copied()
    }
}

/// A person. A container on the same interactable is its pockets; without one, a search only raises the event.
/// A body is measured from the centre of its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PersonDef {
    /// Who it is.
    pub role: PersonRole,
    /// How it starts.
    pub condition: Condition,
    /// Replaces the interactable's priority while it is a body.
    pub body_priority: Option<i32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Person {
    role: PersonRole,
    body_priority: Option<i32>,
}

/// On a detector that wakes bodies instead of searching them.
#[derive(Clone, PartialEq)]
pub(crate) struct Npc;

impl Rule for Npc {
    type State = ();
    const NAME: &str = "the NPC flag";
    const EVENT: Option<EventKind> = None;
}

impl Rule for Person {
    type State = Condition;
    const NAME: &str = "a person";
    const EVENT: Option<EventKind> = Some(EventKind::ConditionChanged);

    fn describe(condition: &Condition, event: &mut Event) {
        event.detail = *condition as u32;
    }

    fn voice(person: &Ruled<Self>, _: &World, _: InteractableId) -> Voice {
        if person.offers_nothing() { Voice::Silences } else { Voice::MayOffer }
    }

    fn offer(person: &Ruled<Self>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        match person.state {
            _ if person.offers_nothing() => plans.remove(KEY),
            Condition::Standing => _ = world.take_key(target, plans, ActionKind::Talk, leave_to_the_game),
            _ => offer_body(person, world, detector, target, plans),
        }
    }
}

impl Ruled<Person> {
    fn offers_nothing(&self) -> bool {
        matches!(
            (self.def.role, self.state),
            (PersonRole::Player | PersonRole::Pedestrian, _) | (PersonRole::Npc, Condition::Standing)
        )
    }
}

fn offer_body(body: &Ruled<Person>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
    match (world.rule::<Npc>(detector), world.rule::<Container>(target)) {
        (Some(_), _) if body.state == Condition::Dead => plans.remove(KEY),
        (Some(_), _) => _ = world.take_key(target, plans, ActionKind::Wake, wake),
        (None, Some(_)) => world.offer_panel(detector, target, ActionKind::Search, plans),
        (None, None) => _ = world.take_key(target, plans, ActionKind::Search, leave_to_the_game),
    }
    if let Some(plan) = plans.first_mut() {
        plan.terms = Terms { priority: body.def.body_priority.or(plan.terms.priority), distance: Distance::ToCentre };
    }
}

fn leave_to_the_game(_: &mut World, _: DetectorId, _: InteractableId, _: &Plan) {}

fn wake(world: &mut World, detector: DetectorId, target: InteractableId, _: &Plan) {
    world.set_state::<Person>(detector, target, Condition::Standing);
}

impl World {
    /// Makes an interactable a person, or changes its def.
    pub fn set_person(&mut self, id: InteractableId, def: &PersonDef) -> Result {
        self.check_exclusive::<Person>(id)?;
        self.set_rule(id, Person { role: def.role, body_priority: def.body_priority }, def.condition);
        Ok(())
    }

    /// The def of a person.
    pub fn person(&self, id: InteractableId) -> Result<Option<PersonDef>> {
        Ok(self.optional_rule::<Person>(id)?.map(|Ruled { def, start, .. }| PersonDef {
            role: def.role,
            condition: *start,
            body_priority: def.body_priority,
        }))
    }

    /// Takes the person off an interactable, if it has one.
    pub fn remove_person(&mut self, id: InteractableId) -> Result {
        self.remove_rule::<Person>(id)
    }

    /// How a person is now.
    pub fn condition(&self, id: InteractableId) -> Result<Condition> {
        Ok(self.required_rule::<Person>(id)?.state)
    }

    /// Puts a person to sleep, knocks it out, kills it or stands it up.
    pub fn set_condition(&mut self, id: InteractableId, condition: Condition) -> Result {
        self.required_rule::<Person>(id)?;
        self.set_state::<Person>(DetectorId::NULL, id, condition);
        Ok(())
    }

    /// Makes a detector an NPC, which wakes a body that a player would search.
    pub fn set_npc(&mut self, id: DetectorId, is_npc: bool) -> Result {
        if !is_npc {
            return self.remove_rule::<Npc>(id);
        }
        self.detectors.get(id)?;
        self.set_rule(id, Npc, ());
        Ok(())
    }

    /// Whether a detector is an NPC.
    pub fn is_npc(&self, id: DetectorId) -> Result<bool> {
        Ok(self.optional_rule::<Npc>(id)?.is_some())
    }
}
