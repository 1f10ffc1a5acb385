//! Locks, opened by a key, a keypad's code or a pick.

use super::rule::{KEY, Rule, Ruled};
use super::wait::{Retry, Wait};
use crate::limits::MAX_CODE_BYTES;
use crate::world::offer::{Plan, Plans};
use crate::world::part::Voice;
use crate::world::text::{Text, check_text};
use crate::{ActionKind, ClaimKind, DetectorId, Error, Event, EventKind, InteractableId, Outcome};
use crate::{Offer, Reason, Result, World, check};

/// A lock on whatever an interactable offers on slot 0. A key comes before the keypad or the pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockDef<'a> {
    /// How it starts. Default true.
    pub locked: bool,
    /// A character with this tag unlocks it and carries on, in one press. Empty for none.
    pub key_tag: &'a str,
    /// The keypad's code, compared exactly. Empty for no keypad.
    pub code: &'a str,
    /// How long the keypad refuses every code after a wrong one. Default 1.
    pub retry_seconds: f32,
    /// How long the key is held to pick it. Zero cannot be picked; a keypad lock must have zero.
    pub pick_seconds: f32,
    /// The tag that picking takes, such as a tool's. Empty lets anyone pick it.
    pub pick_tag: &'a str,
    /// Picking is cancelled when the character moves this far. Default 0.1.
    pub still_within: f32,
}

impl Default for LockDef<'_> {
    fn default() -> Self {
        Self {
            locked: true,
            key_tag: "",
            code: "",
            retry_seconds: 1.0,
            pick_seconds: 0.0,
            pick_tag: "",
            still_within: 0.1,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Lock {
    key_tag: Text,
    code: Box<str>,
    retry_seconds: f32,
    pick_seconds: f32,
    pick_tag: Text,
    still_within: f32,
}

impl Rule for Lock {
    /// Whether it is locked.
    type State = bool;
    const NAME: &str = "a lock";
    const EVENT: Option<EventKind> = Some(EventKind::LockChanged);
    const STAGE: u8 = 200;

    fn describe(&locked: &bool, event: &mut Event) {
        event.detail = locked.into();
    }

    fn voice(_: &Ruled<Self>, _: &World, _: InteractableId) -> Voice {
        Voice::Neutral
    }

    fn offer(lock: &Ruled<Self>, world: &World, detector: DetectorId, _target: InteractableId, plans: &mut Plans) {
        lock.guard(world, detector, KEY, plans);
    }
}

impl Ruled<Lock> {
    /// Whether it is unlocked, or the detector has its key.
    pub(super) fn opens_to(&self, world: &World, detector: DetectorId) -> bool {
        !self.state || (!self.def.key_tag.is_empty() && world.detector_has_tag(detector, &self.def.key_tag))
    }

    /// Puts the lock between a detector and what a slot would do. Nobody is kept from closing or leaving.
    pub(super) fn guard(&self, world: &World, detector: DetectorId, slot: u32, plans: &mut Plans) {
        let guarded = |plan: &&mut Plan| {
            plan.offer.slot == slot && !matches!(plan.offer.kind, ActionKind::Close | ActionKind::Dismount)
        };
        let Some(plan) = plans.iter_mut().find(guarded).filter(|_| self.state) else { return };
        let Lock { code, pick_seconds, pick_tag, still_within, .. } = &self.def;
        if self.opens_to(world, detector) {
            world.reword(plan, ActionKind::Unlock);
            plan.prepare = Some(unlock);
            return;
        }
        let terms = plan.terms;
        let step = |kind, perform| {
            let step = world.key_plan(kind, perform);
            Plan { offer: Offer { slot, ..step.offer }, terms, preliminary: true, ..step }
        };
        if !code.is_empty() {
            *plan = step(ActionKind::EnterCode, ask_for_code);
        } else if *pick_seconds > 0.0 && (pick_tag.is_empty() || world.detector_has_tag(detector, pick_tag)) {
            *plan = Plan { still_within: *still_within, ..step(ActionKind::PickLock, unlock) };
            plan.offer.hold_seconds = *pick_seconds;
        } else {
            plan.offer.refusal = Reason::Locked;
        }
    }
}

fn unlock(world: &mut World, detector: DetectorId, target: InteractableId, _: &Plan) {
    if let Some(locked) = world.locked_by(target) {
        world.set_state::<Lock>(detector, locked, false);
    }
}

fn ask_for_code(world: &mut World, detector: DetectorId, target: InteractableId, _: &Plan) {
    world.events.push(world.event(EventKind::CodeRequested, detector, target));
}

impl World {
    /// Puts a lock on an interactable, or changes its def.
    pub fn set_lock(&mut self, id: InteractableId, def: &LockDef<'_>) -> Result {
        self.targets.get(id)?;
        check_code(def.code)?;
        check::duration("retry_seconds", def.retry_seconds)?;
        check::duration("pick_seconds", def.pick_seconds)?;
        check::non_negative("still_within", def.still_within)?;
        if def.pick_seconds > 0.0 && !def.code.is_empty() {
            return Err(Error::invalid("pick_seconds", def.pick_seconds, "zero for a lock with a code"));
        }
        if def.pick_seconds == 0.0 && !def.pick_tag.is_empty() {
            check_text("pick_tag", def.pick_tag)?;
            return Err(Error::invalid("pick_tag", def.pick_tag, "empty for a lock with no pick_seconds"));
        }
        let LockDef { retry_seconds, pick_seconds, still_within, .. } = *def;
        let (key_tag, pick_tag) =
            (self.texts.intern("key_tag", def.key_tag)?, self.texts.intern("pick_tag", def.pick_tag)?);
        let lock = Lock { key_tag, code: def.code.into(), retry_seconds, pick_seconds, pick_tag, still_within };
        self.set_rule(id, lock, def.locked);
        if def.code.is_empty() {
            return self.remove_rule::<Retry>(id);
        }
        self.set_rule::<Retry>(id, Wait, 0);
        Ok(())
    }

    /// The def of a lock.
    pub fn lock(&self, id: InteractableId) -> Result<Option<LockDef<'_>>> {
        Ok(self.optional_rule::<Lock>(id)?.map(|Ruled { def, start, .. }| LockDef {
            locked: *start,
            key_tag: def.key_tag.as_str(),
            code: &def.code,
            retry_seconds: def.retry_seconds,
            pick_seconds: def.pick_seconds,
            pick_tag: def.pick_tag.as_str(),
            still_within: def.still_within,
        }))
    }

    /// Takes the lock off an interactable, if it has one.
    pub fn remove_lock(&mut self, id: InteractableId) -> Result {
        self.remove_rule::<Lock>(id).and(self.remove_rule::<Retry>(id))
    }

    /// Whether a lock is locked now.
    pub fn is_locked(&self, id: InteractableId) -> Result<bool> {
        Ok(self.required_rule::<Lock>(id)?.state)
    }

    /// Locks or unlocks from a script. Locking closes an open container, but leaves a door as it stands.
    pub fn set_locked(&mut self, id: InteractableId, locked: bool) -> Result {
        if self.is_locked(id)? != locked {
            self.set_state::<Lock>(DetectorId::NULL, id, locked);
            if locked {
                self.release_claim_on(id, ClaimKind::Container, Reason::Locked);
            }
        }
        Ok(())
    }

    /// Whose lock bars a target: its own, or else that of what it rides on.
    fn locked_by(&self, target: InteractableId) -> Option<InteractableId> {
        self.lineage(target).take(2).find(|&id| self.rule::<Lock>(id).is_some_and(|lock| lock.state))
    }

    pub(crate) fn enter_code(&mut self, id: DetectorId, target: Option<InteractableId>, code: &str) -> Result<Outcome> {
        target.map(|target| self.targets.get(target)).transpose()?;
        let Some(target) = target else { return Ok(Outcome::Nothing) };
        self.attempt(id, target, |world| {
            let (mut plans, listed) = (Plans::default(), &world.detectors[id].snapshot.list);
            let in_sight = |target| world.sight_answer(id, target).unwrap_or_else(|| listed.contains(&target));
            world.check_reach(id, target, &mut plans, in_sight)?;
            let asked = plans.iter().find(|plan| plan.offer.kind == ActionKind::EnterCode);
            let plan = world.confirm(id, target, asked.ok_or(Reason::OfferChanged)?)?;
            let locked = world.locked_by(target).ok_or(Reason::OfferChanged)?;
            let def = &world.rule::<Lock>(locked).ok_or(Reason::OfferChanged)?.def;
            if Retry::is_running(world, locked) {
                return Err(Reason::CoolingDown);
            }
            if *def.code != *code {
                let wait = check::time_needed(
                    check::duration("retry_seconds", def.retry_seconds).expect("checked in its def"),
                );
                Retry::start(world, locked, wait);
                return Err(Reason::WrongCode);
            }
            unlock(world, id, target, &plan);
            Ok(())
        })
    }
}

pub(crate) fn check_code(code: &str) -> Result {
    check::count("bytes in code", code.len(), MAX_CODE_BYTES)?;
    if code.contains('\0') { Err(Error::invalid("code", code, "free of NUL characters")) } else { Ok(()) }
}
