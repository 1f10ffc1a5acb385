//! Things that a hand can take.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::attachment::attach;
use crate::geometry::length_sqr;
use crate::sync::persistent::Persistent;
use crate::world::eligibility::Allowance;
use crate::world::handle::Party;
use crate::world::offer::{Plan, Plans};
use crate::world::part::{Part, overwrite};
use crate::world::text::Text;
use crate::{
    ActionKind, Claim, ClaimKind, Command, DetectorId, InteractableId, Outcome, Pose, Reason, Result, Rotation,
    Velocity, World, check,
};

/// How a thing is picked up, held and thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct GrabbableDef<'a> {
    /// The input slot that grabs it.
    pub slot: u32,
    /// How near to its shape a hand must be. May be infinite. Default 1.
    pub grab_distance: f32,
    /// Where it goes, in the hand's space.
    pub offset: Vec3,
    /// How it is turned, in the hand's space.
    pub rotation: Rotation,
    /// It stays as it was relative to the hand when grabbed, whatever `offset` and `rotation` are.
    pub keeps_pose: bool,
    /// Another character may take it out of a hand.
    pub can_be_snatched: bool,
    /// Scales the linear velocity that it leaves the hand with. Default 1.
    pub throw_multiplier: f32,
    /// Caps the speed of any throw. Default 30.
    pub max_speed: f32,
    /// Caps the spin of any throw, in radians a second. Default 50.
    pub max_spin: f32,
    /// The grip breaks when the host moves it farther than this from its last carried pose. Default infinite.
    pub break_distance: f32,
    /// What sockets filter by.
    pub tags: Vec<&'a str>,
}

impl Default for GrabbableDef<'_> {
    fn default() -> Self {
        Self {
            slot: 0,
            grab_distance: 1.0,
            offset: Vec3::ZERO,
            rotation: Rotation::IDENTITY,
            keeps_pose: false,
            can_be_snatched: false,
            throw_multiplier: 1.0,
            max_speed: 30.0,
            max_spin: 50.0,
            break_distance: f32::INFINITY,
            tags: Vec::new(),
        }
    }
}

/// A grabbable as it is now.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GrabbableStatus {
    /// The character that holds it, if any.
    pub detector: DetectorId,
    /// The socket that holds it, if any.
    pub socket: InteractableId,
    /// What it last left a hand with. Zero while it is held, and after anything but a throw.
    pub velocity: Velocity,
    /// Which of the character's hands.
    pub hand: u32,
    /// Zero.
    pub reserved: u32,
}

/// What play changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GrabbableState {
    /// Its pose in the hand's space at the latest grab, if it keeps its pose.
    pub grip: Pose,
    pub velocity: Velocity,
}

#[derive(Clone)]
pub(crate) struct Grabbable {
    /// Its tags are empty; the stored ones are below.
    pub def: GrabbableDef<'static>,
    pub tags: Arc<[Text]>,
    pub state: GrabbableState,
}

impl Grabbable {
    fn unused(&self) -> Self {
        Self { state: GrabbableState::default(), ..self.clone() }
    }

    /// Its pose in a hand's space.
    pub(super) fn grip(&self) -> Pose {
        let attachment = Pose { position: self.def.offset.as_dvec3(), rotation: self.def.rotation };
        if self.def.keeps_pose { self.state.grip } else { attachment }
    }
}

impl Part for Grabbable {
    fn offer(&self, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        let perform = |world: &mut World, detector, item, _: &Plan| {
            if let Ok(hand) = world.best_hand(detector, item) {
                world.put_in_hand(detector, hand, item);
            }
        };
        if world.hand_count(detector) > 0 {
            plans.hold_for_now();
        }
        match world.adopt_plan(target, ActionKind::Grab, self.def.slot, perform, plans) {
            Some(_) if world.hand_count(detector) == 0 => plans.remove(self.def.slot),
            Some(plan) => plan.refuse(world.best_hand(detector, target).err().unwrap_or_default()),
            None => {}
        }
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(self.unused())
    }

    fn renew(&self, old: &mut Box<dyn Part>) {
        overwrite(old, self.unused());
    }
}

impl Persistent for Grabbable {
    const TAG: u8 = 33;
    type Saved = GrabbableState;

    fn is_changed(&self, _: &World) -> bool {
        self.state != GrabbableState::default()
    }

    fn save(&self, _: &World, _: Party) -> GrabbableState {
        self.state
    }

    fn check(saved: &GrabbableState) -> Result {
        saved.grip.check_saved()?;
        [saved.velocity.linear, saved.velocity.angular]
            .into_iter()
            .try_for_each(|part| check::offset("a velocity", part))
    }

    fn load(world: &mut World, party: Party, saved: Option<GrabbableState>) {
        let Party::Interactable(id) = party else { return };
        let (saved, old) = (saved.unwrap_or_default(), world.part::<Self>(id).map(|part| part.state.grip));
        world.set_grabbable_state(id, saved);
        if let Some(claim) = world.claim_on(id, ClaimKind::Hand).filter(|_| old != Some(saved.grip)) {
            attach(world, claim);
        }
    }
}

impl World {
    /// Makes an interactable grabbable, or changes its def. It stays in any hand or socket.
    pub fn set_grabbable(&mut self, id: InteractableId, def: &GrabbableDef<'_>) -> Result {
        let pose = self.pose(id)?;
        check::slot(def.slot)?;
        check::non_negative("grab_distance", def.grab_distance)?;
        check::offset("offset", def.offset)?;
        check::length("throw_multiplier", def.throw_multiplier)?;
        check::non_negative("max_speed", def.max_speed)?;
        check::non_negative("max_spin", def.max_spin)?;
        check::non_negative("break_distance", def.break_distance)?;
        let mut grabbable = Grabbable {
            def: GrabbableDef { tags: Vec::new(), rotation: def.rotation.checked("rotation")?, ..*def },
            tags: self.texts.intern_tags(&def.tags)?,
            state: self.part::<Grabbable>(id).map(|old| old.state).unwrap_or_default(),
        };
        let held = self.claim_on(id, ClaimKind::Hand).filter(|claim| claim.kind == ClaimKind::Hand);
        if let Some(claim) = held.filter(|_| self.part::<Grabbable>(id).is_some_and(|old| !old.def.keeps_pose)) {
            grabbable.state.grip = self.pose_of_hand(claim.detector, claim.place).localize(pose);
        }
        self.insert_part(id, Box::new(grabbable));
        self.claim_on(id, ClaimKind::Hand).into_iter().for_each(|claim| attach(self, claim));
        Ok(())
    }

    /// How an interactable is grabbed, if it can be.
    pub fn grabbable(&self, id: InteractableId) -> Result<Option<GrabbableDef<'_>>> {
        self.targets.get(id)?;
        let grabbable = self.part::<Grabbable>(id);
        Ok(grabbable.map(|part| GrabbableDef { tags: part.tags.iter().map(Text::as_str).collect(), ..part.def }))
    }

    /// Makes an interactable no longer grabbable, which takes it out of any hand or socket.
    pub fn remove_grabbable(&mut self, id: InteractableId) -> Result {
        if self.grabbable(id)?.is_some() {
            self.release_claim_on(id, ClaimKind::Hand, Reason::Removed);
            self.parts_mut(id).remove::<Grabbable>();
        }
        Ok(())
    }

    /// Who holds an interactable and how it was last thrown, if it is grabbable.
    pub fn grabbable_status(&self, id: InteractableId) -> Result<Option<GrabbableStatus>> {
        self.targets.get(id)?;
        let Claim { detector, holder: socket, place: hand, .. } =
            self.claim_on(id, ClaimKind::Hand).unwrap_or_default();
        let status =
            |part: &Grabbable| GrabbableStatus { detector, socket, velocity: part.state.velocity, hand, reserved: 0 };
        Ok(self.part(id).map(status))
    }

    /// Closes one hand on `item`, or without one on the nearest thing that the hand can take, which may be in the
    /// character's other hand or in a socket. The facing cone plays no part unless the detector requires sight:
    /// then the item must be in its list.
    pub fn grab(&mut self, id: DetectorId, hand: u32, item: Option<InteractableId>) -> Result<Outcome> {
        self.check_hand(id, hand)?;
        let item = if item.is_some() { item } else { self.grab_candidate(id, hand)? };
        item.map_or(Ok(Outcome::Nothing), |item| self.command(id, Some(item), Command::Grab { hand }))
    }

    /// What [`grab`](Self::grab) would close on without an item: the nearest that is allowed, or else the nearest
    /// within reach that is refused.
    pub fn grab_candidate(&mut self, id: DetectorId, hand: u32) -> Result<Option<InteractableId>> {
        self.check_hand(id, hand)?;
        let (position, radius) = (self.detectors[id].def.position, self.detectors[id].def.range);
        let reachable = |reason| {
            !matches!(
                reason,
                Reason::OutOfRange | Reason::NoOffer | Reason::WrongLayer | Reason::OwnPart | Reason::Disabled
            )
        };
        Ok(self.least_around(position, radius, |world, item| {
            let refusal = world.check_grab(id, hand, item).err();
            let rank = (refusal.is_some(), world.distance_sqr_to_hand(id, hand, item).to_bits());
            refusal.is_none_or(reachable).then_some(rank)
        }))
    }

    /// Puts a grabbable in a hand from a script, from any distance and out of any other hand, socket or seat.
    pub fn give(&mut self, id: DetectorId, hand: u32, item: InteractableId) -> Result<Outcome> {
        self.check_hand(id, hand)?;
        self.required_part::<Grabbable>(item, "grabbable")?;
        self.events.check_room()?;
        let given = self.check_transfer(hand_claim(id, hand, item)).map(|()| self.put_in_hand(id, hand, item));
        Ok(self.conclude(id, item, given))
    }

    /// Takes a grabbable out of any hand or socket from a script. [`Outcome::Nothing`] if it is in none.
    pub fn free_item(&mut self, item: InteractableId) -> Result<Outcome> {
        self.required_part::<Grabbable>(item, "grabbable")?;
        Ok(if self.release_claim_on(item, ClaimKind::Hand, Reason::Forced) { Outcome::Done } else { Outcome::Nothing })
    }

    pub(crate) fn apply_grab(&mut self, id: DetectorId, item: Option<InteractableId>, hand: u32) -> Result<Outcome> {
        self.events.check_room()?;
        let Some(item) = item else { return Ok(Outcome::Nothing) };
        self.targets.get(item)?;
        let grabbed = self.check_grab(id, hand, item).and_then(|plan| {
            if plan.offer.hold_seconds > 0.0 {
                return self.begin(id, item, &plan);
            }
            self.perform(id, item, &Plan { perform: None, ..plan });
            self.put_in_hand(id, hand, item);
            Ok(())
        });
        Ok(self.conclude(id, item, grabbed))
    }

    /// The plan by which a hand may take a live target now.
    fn check_grab(&self, id: DetectorId, hand: u32, item: InteractableId) -> Result<Plan, Reason> {
        let grabbable = self.part::<Grabbable>(item).ok_or(Reason::NoOffer)?;
        let (detector, mut plans) = (&self.detectors[id], Plans::default());
        self.check_hand_reach(id, hand, item, grabbable)?;
        if self.carrier_of(item) == Some(id.into()) {
            self.plan(id, item, &mut plans);
        } else {
            // The host supplies hand poses, so the character itself must be near as well.
            let exit = self.slack_of(id).unwrap_or(0.0) + detector.def.exit_margin;
            self.assess(detector, item, Allowance { exit, any_facing: true, ..Allowance::default() }, &mut plans)
                .map_err(|failed| failed.reason)?;
            let seen = || detector.snapshot.list.contains(&item) || self.sight_answer(id, item) == Some(true);
            if detector.def.sight && !seen() {
                return Err(Reason::Blocked);
            }
        }
        let plan = *plans.on(grabbable.def.slot).ok_or(Reason::NoOffer)?;
        match plan.offer.refusal {
            // A key unlocks it on the way, but a keypad or a pick takes a press of its own.
            _ if plan.preliminary => Err(Reason::Locked),
            _ if !matches!(plan.offer.kind, ActionKind::Grab | ActionKind::Unlock) => Err(Reason::NoOffer),
            Reason::None if self.claim_by(id.into(), ClaimKind::Hand, hand).is_some() => Err(Reason::HandsFull),
            Reason::None if detector.hold.is_some() => Err(Reason::Busy),
            Reason::None => Ok(plan),
            refusal => Err(refusal),
        }
    }

    /// The nearest free hand, if it can take a live grabbable.
    fn best_hand(&self, id: DetectorId, item: InteractableId) -> Result<u32, Reason> {
        let grabbable = self.part::<Grabbable>(item).ok_or(Reason::NoOffer)?;
        let holder = self.claim_on(item, ClaimKind::Hand).and_then(|claim| claim.detector.non_null());
        if holder.is_some_and(|holder| holder != id) && !grabbable.def.can_be_snatched {
            return Err(Reason::Taken);
        }
        let free = (0..self.hand_count(id)).filter(|&hand| self.claim_by(id.into(), ClaimKind::Hand, hand).is_none());
        let hand = free.min_by_key(|&hand| self.distance_sqr_to_hand(id, hand, item).to_bits());
        let hand = hand.ok_or(Reason::HandsFull)?;
        self.check_hand_reach(id, hand, item, grabbable)?;
        self.check_transfer(hand_claim(id, hand, item)).map(|()| hand)
    }

    fn check_hand_reach(
        &self,
        id: DetectorId,
        hand: u32,
        item: InteractableId,
        part: &Grabbable,
    ) -> Result<(), Reason> {
        let limit = part.def.grab_distance + self.slack_of(id).unwrap_or(0.0);
        if self.distance_sqr_to_hand(id, hand, item) <= limit * limit { Ok(()) } else { Err(Reason::OutOfRange) }
    }

    fn distance_sqr_to_hand(&self, id: DetectorId, hand: u32, item: InteractableId) -> f32 {
        length_sqr(self.shape_from(self.pose_of_hand(id, hand).position, item).nearest().as_vec3())
    }

    /// The claim must have passed [`check_transfer`](Self::check_transfer).
    fn put_in_hand(&mut self, id: DetectorId, hand: u32, item: InteractableId) {
        let keeps_pose = self.part::<Grabbable>(item).is_some_and(|part| part.def.keeps_pose);
        let grip = keeps_pose.then(|| self.pose_of_hand(id, hand).localize(self.targets.pose(item)));
        self.set_grabbable_state(item, GrabbableState { grip: grip.unwrap_or_default(), ..GrabbableState::default() });
        self.carry(hand_claim(id, hand, item));
    }

    /// Gives a checked claim its item, out of any other hand, socket or seat.
    pub(super) fn carry(&mut self, claim: Claim) {
        if let Some(seated) = self.claim_by(claim.target.into(), ClaimKind::Seat, 0) {
            self.release_claim(seated, Reason::Transferred);
        }
        self.transfer_claim(claim).expect("checked by the caller");
    }

    pub(super) fn set_grabbable_state(&mut self, item: InteractableId, state: GrabbableState) {
        if self.part::<Grabbable>(item).is_some_and(|part| part.state != state) {
            self.part_mut::<Grabbable>(item).expect("just read").state = state;
        }
    }
}

fn hand_claim(id: DetectorId, hand: u32, item: InteractableId) -> Claim {
    Claim { place: hand, ..Claim::new(ClaimKind::Hand, id, item) }
}
