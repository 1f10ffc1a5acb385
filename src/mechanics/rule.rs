//! What the context rules share: a part made of settings and a state, and the one key that they all answer to.

use crate::world::handle::Party;
use crate::world::offer::{Perform, Plan, Plans};
use crate::world::part::{Part, Voice};
use crate::world::text::Text;
use crate::{ActionKind, DetectorId, Error, Event, EventKind, InteractableId, Offer, Result, World};

/// The input slot of every context rule.
pub(crate) const KEY: u32 = 0;

/// The settings of one mechanic on one object.
pub(crate) trait Rule: Clone + PartialEq + Send + Sync + 'static {
    /// All that play changes.
    type State: Clone + PartialEq + Send + Sync;

    /// For messages, with its article.
    const NAME: &str;
    /// Announces the state.
    const EVENT: Option<EventKind>;
    const STAGE: u8 = 0;

    /// Fills in the announcement.
    fn describe(_state: &Self::State, _event: &mut Event) {}

    fn offer(_part: &Ruled<Self>, _world: &World, _detector: DetectorId, _target: InteractableId, _plans: &mut Plans) {}

    fn voice(_part: &Ruled<Self>, _world: &World, _target: InteractableId) -> Voice {
        Voice::MayOffer
    }

    fn offer_on_child(_part: &Ruled<Self>, _world: &World, _: DetectorId, _child: InteractableId, _: &mut Plans) {}

    fn grants_tag(_part: &Ruled<Self>, _world: &World, _tag: &Text) -> bool {
        false
    }
}

/// A rule as a part.
pub(crate) struct Ruled<R: Rule> {
    pub def: R,
    pub state: R::State,
    /// The state that its def gave it.
    pub start: R::State,
}

impl<R: Rule> Part for Ruled<R> {
    fn stage(&self) -> u8 {
        R::STAGE
    }

    fn offer(&self, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        R::offer(self, world, detector, target, plans);
    }

    fn voice(&self, world: &World, target: InteractableId) -> Voice {
        R::voice(self, world, target)
    }

    fn offer_on_child(&self, world: &World, detector: DetectorId, child: InteractableId, plans: &mut Plans) {
        R::offer_on_child(self, world, detector, child, plans);
    }

    fn grants_tag(&self, world: &World, tag: &Text) -> bool {
        R::grants_tag(self, world, tag)
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(Self { def: self.def.clone(), state: self.start.clone(), start: self.start.clone() })
    }

    fn renew(&self, old: &mut Box<dyn Part>) {
        match (&mut **old as &mut dyn std::any::Any).downcast_mut::<Self>() {
            Some(same) if same.def == self.def && same.start == self.start => same.state.clone_from(&self.start),
            _ => *old = self.fresh(),
        }
    }
}

impl World {
    /// `None` if the object is gone or has no such rule.
    pub(crate) fn rule<R: Rule>(&self, party: impl Into<Party>) -> Option<&Ruled<R>> {
        self.part(party)
    }

    /// An error if the object is gone.
    pub(crate) fn optional_rule<R: Rule>(&self, party: impl Into<Party>) -> Result<Option<&Ruled<R>>> {
        let party = party.into();
        match party {
            Party::Interactable(id) => _ = self.targets.get(id)?,
            Party::Detector(id) => _ = self.detectors.get(id)?,
        }
        Ok(self.rule(party))
    }

    /// An error if the object is gone or has no such rule.
    pub(crate) fn required_rule<R: Rule>(&self, party: impl Into<Party>) -> Result<&Ruled<R>> {
        let party = party.into();
        self.optional_rule(party)?.ok_or_else(|| {
            let (name, bits) = match party {
                Party::Interactable(id) => ("interactable", id.bits),
                Party::Detector(id) => ("detector", id.bits),
            };
            Error::invalid(name, format_args!("{bits:#x}"), format_args!("one with {}", R::NAME))
        })
    }

    /// The state that a live object would have after [`set_rule`](Self::set_rule).
    pub(crate) fn state_after<'a, R: Rule>(&'a self, party: impl Into<Party>, start: &'a R::State) -> &'a R::State {
        self.rule::<R>(party).filter(|old| old.start == *start).map_or(start, |old| &old.state)
    }

    /// Adds or replaces a rule on a live object. What play changed is kept unless the starting state is new.
    pub(crate) fn set_rule<R: Rule>(&mut self, party: impl Into<Party>, def: R, start: R::State) {
        let party = party.into();
        let unchanged = self.rule::<R>(party).map(|old| old.def == def && old.start == start);
        if unchanged == Some(true) {
            return;
        }
        let state = self.state_after::<R>(party, &start).clone();
        self.insert_part(party, Box::new(Ruled { def, state, start }));
        if unchanged.is_some() {
            self.announce::<R>(DetectorId::NULL, party);
        }
    }

    pub(crate) fn remove_rule<R: Rule>(&mut self, party: impl Into<Party>) -> Result {
        let party = party.into();
        if self.optional_rule::<R>(party)?.is_some() {
            self.parts_mut(party).remove::<Ruled<R>>();
        }
        Ok(())
    }

    /// Every change of state goes through here. `actor` may be null. Does nothing without the rule.
    pub(crate) fn set_state<R: Rule>(&mut self, actor: DetectorId, party: impl Into<Party>, state: R::State) {
        let party = party.into();
        if self.rule::<R>(party).is_some_and(|old| old.state != state) {
            self.part_mut::<Ruled<R>>(party).expect("found above").state = state;
            self.announce::<R>(actor, party);
        }
    }

    /// Queues the event that says what the state is now.
    fn announce<R: Rule>(&mut self, actor: DetectorId, party: Party) {
        let (Some(kind), Some(part)) = (R::EVENT, self.rule::<R>(party)) else { return };
        let mut event = match party {
            Party::Interactable(id) => self.event(kind, actor, id),
            Party::Detector(id) => self.event(kind, id, InteractableId::NULL),
        };
        R::describe(&part.state, &mut event);
        self.events.push(event);
    }

    /// A plan on the key with a built-in verb and no terms.
    pub(crate) fn key_plan(&self, kind: ActionKind, perform: Perform) -> Plan {
        Plan { perform: Some(perform), ..Plan::new(Offer::showing(kind, self.verbs.of(kind))) }
    }

    /// Makes the key do `kind`: see [`adopt_plan`](Self::adopt_plan).
    pub(crate) fn take_key<'a>(
        &self,
        target: InteractableId,
        plans: &'a mut Plans,
        kind: ActionKind,
        perform: Perform,
    ) -> Option<&'a mut Plan> {
        let plan = self.adopt_plan(target, kind, KEY, perform, plans)?;
        if !kind.is_main_verb() {
            self.reword(plan, kind);
        }
        Some(plan)
    }

    /// Shows the built-in verb of a kind.
    pub(crate) fn reword(&self, plan: &mut Plan, kind: ActionKind) {
        let Offer { prompt, verb_table, verb_key, .. } = Offer::showing(kind, self.verbs.of(kind));
        plan.offer = Offer { prompt, verb_table, verb_key, ..plan.offer };
    }
}

impl ActionKind {
    /// Whether a target's own prompt stands for it. "Open the safe" should not also replace "Close".
    fn is_main_verb(self) -> bool {
        matches!(self, Self::Open | Self::PickUp | Self::Shop | Self::Talk | Self::TakeOut)
    }
}
