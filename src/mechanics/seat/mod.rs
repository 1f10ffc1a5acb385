//! Mount points, and taking them.

pub(super) mod exit;

use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::attachment::attach;
use crate::limits::MAX_EXITS;
use crate::sync::persistent::Persistent;
use crate::world::eligibility::Pin;
use crate::world::handle::Party;
use crate::world::offer::{Plan, Plans};
use crate::world::part::{Part, overwrite};
use crate::world::text::Text;
use crate::{
    ActionKind, Claim, ClaimKind, DetectorId, InteractableId, Offer, Outcome, Pose, Reason, Result, Rotation, World,
    check,
};

/// What a seat is for.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SeatKind {
    /// A chair, a bench or a bed.
    #[default]
    Plain,
    /// Its occupant drives.
    Driver,
    /// Its occupant rides along.
    Passenger,
    /// The game's own, told apart by the seat's `name`.
    Custom,
}

/// A place for one character or interactable, which then moves with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatDef<'a> {
    /// What it is for.
    pub kind: SeatKind,
    /// The game's own type of seat, such as "turret".
    pub name: &'a str,
    /// The animation that the game plays on the occupant.
    pub animation: &'a str,
    /// The input slot that sits down and stands up.
    pub slot: u32,
    /// Where the occupant goes, in local space.
    pub offset: Vec3,
    /// How the occupant is turned, in local space.
    pub rotation: Rotation,
    /// Places to stand up, in local space, tried in order. With none, the occupant goes back to where it got on.
    pub exits: &'a [Vec3],
    /// The radius of the room that standing up needs. Default 0.3.
    pub exit_radius: f32,
    /// The height of that room. Default 1.8.
    pub exit_height: f32,
    /// The seat stays its occupant's focus, so the same key stands up. Default true.
    pub keeps_focus: bool,
}

impl Default for SeatDef<'_> {
    fn default() -> Self {
        Self {
            kind: SeatKind::Plain,
            name: "",
            animation: "",
            slot: 0,
            offset: Vec3::ZERO,
            rotation: Rotation::IDENTITY,
            exits: &[],
            exit_radius: 0.3,
            exit_height: 1.8,
            keeps_focus: true,
        }
    }
}

/// A seat as it is now.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatStatus {
    /// The occupant, if it is a character.
    pub detector: DetectorId,
    /// The occupant, if it is an interactable.
    pub interactable: InteractableId,
    /// Where an occupant goes, in the world.
    pub pose: Pose,
    /// Where the latest occupant to leave was put, in the world.
    pub exit: DVec3,
}

/// What play changes. Both places are in the seat's space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatState {
    /// Where the occupant got on from.
    pub entry: Vec3,
    /// Where the latest occupant to leave was put.
    pub exit: Vec3,
}

#[derive(Clone)]
pub(crate) struct Seat {
    /// Its texts and exits are empty; the stored ones are below.
    pub def: SeatDef<'static>,
    name: Text,
    animation: Text,
    exits: std::sync::Arc<[Vec3]>,
    pub state: SeatState,
}

impl Seat {
    fn unused(&self) -> Self {
        Self { state: SeatState::default(), ..self.clone() }
    }

    fn exits(&self) -> &[Vec3] {
        if self.exits.is_empty() { std::slice::from_ref(&self.state.entry) } else { &self.exits }
    }
}

impl Part for Seat {
    fn offer(&self, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        let (occupant, slot) = (world.occupant(target), self.def.slot);
        if occupant == Some(detector.into()) {
            let offer = Offer { slot, ..Offer::showing(ActionKind::Dismount, world.verbs.of(ActionKind::Dismount)) };
            let perform = |world: &mut World, detector, _, _: &Plan| _ = world.start_leaving(detector);
            return plans.set(Plan { perform: Some(perform), ..Plan::new(offer) });
        }
        let is_owned = |id| world.targets.extras(id).is_some_and(|extras| extras.owner != DetectorId::NULL);
        if world.lineage(target).any(|id| is_owned(id) || world.mechanics.attachments.place_of(id.into()).is_some()) {
            // What it rests on could come to rest on the detector.
            plans.hold_for_now();
        }
        let perform = |world: &mut World, detector: DetectorId, seat, _: &Plan| _ = world.take_seat(detector, seat);
        if let Some(plan) = world.adopt_plan(target, ActionKind::Mount, slot, perform, plans) {
            let allowed = if occupant.is_some() { Err(Reason::Taken) } else { world.check_seating(detector, target) };
            plan.refuse(allowed.err().unwrap_or_default());
        }
    }

    fn fresh(&self) -> Box<dyn Part> {
        Box::new(self.unused())
    }

    fn renew(&self, old: &mut Box<dyn Part>) {
        overwrite(old, self.unused());
    }
}

impl Persistent for Seat {
    const TAG: u8 = 32;
    type Saved = SeatState;

    fn is_changed(&self, _: &World) -> bool {
        self.state != SeatState::default()
    }

    fn save(&self, _: &World, _: Party) -> SeatState {
        self.state
    }

    fn check(saved: &SeatState) -> Result {
        [saved.entry, saved.exit]
            .iter()
            .flat_map(|place| place.as_dvec3().to_array())
            .try_for_each(check::saved_coordinate)
    }

    fn load(world: &mut World, party: Party, saved: Option<SeatState>) {
        world.part_mut::<Self>(party).expect("it has the part").state = saved.unwrap_or_default();
    }
}

impl World {
    /// Makes an interactable a seat, or changes its def. An occupant stays seated.
    pub fn set_seat(&mut self, id: InteractableId, def: &SeatDef<'_>) -> Result {
        self.targets.get(id)?;
        check::slot(def.slot)?;
        check::offset("offset", def.offset)?;
        check::count("exits", def.exits.len(), MAX_EXITS)?;
        def.exits.iter().enumerate().try_for_each(|(at, &exit)| check::offset("exits", exit).map_err(|e| e.at(at)))?;
        check::length("exit_radius", def.exit_radius)?;
        check::length("exit_height", def.exit_height)?;
        let seat = Seat {
            def: SeatDef { name: "", animation: "", exits: &[], rotation: def.rotation.checked("rotation")?, ..*def },
            name: self.texts.intern("name", def.name)?,
            animation: self.texts.intern("animation", def.animation)?,
            exits: def.exits.into(),
            state: self.part::<Seat>(id).map(|old| old.state).unwrap_or_default(),
        };
        self.insert_part(id, Box::new(seat));
        if let Some(claim) = self.claim_on(id, ClaimKind::Seat) {
            self.unpin_seat(claim);
            attach(self, claim);
        }
        Ok(())
    }

    /// An interactable's seat, if it has one.
    pub fn seat(&self, id: InteractableId) -> Result<Option<SeatDef<'_>>> {
        self.targets.get(id)?;
        Ok(self.part::<Seat>(id).map(|seat| SeatDef {
            name: seat.name.as_str(),
            animation: seat.animation.as_str(),
            exits: &seat.exits,
            ..seat.def
        }))
    }

    /// Takes away an interactable's seat, if it has one, forcing out any occupant.
    pub fn remove_seat(&mut self, id: InteractableId) -> Result {
        if self.seat(id)?.is_some() {
            self.release_claim_on(id, ClaimKind::Seat, Reason::Removed);
            self.parts_mut(id).remove::<Seat>();
        }
        Ok(())
    }

    /// Who is on a seat and where, if the interactable has one.
    pub fn seat_status(&self, id: InteractableId) -> Result<Option<SeatStatus>> {
        let (pose, claim) = (self.pose(id)?, self.claim_on(id, ClaimKind::Seat).unwrap_or_default());
        Ok(self.part::<Seat>(id).map(|seat| SeatStatus {
            detector: claim.detector,
            interactable: claim.holder,
            pose: pose.apply(offset(self, id)),
            exit: self.on_seat(id, seat.state.exit),
        }))
    }

    /// The seat that a character is on.
    pub fn seat_of(&self, id: DetectorId) -> Result<Option<InteractableId>> {
        self.detectors.get(id)?;
        Ok(self.claim_by(id.into(), ClaimKind::Seat, 0).map(|claim| claim.target))
    }

    /// Seats a character from a script, from any distance. A player sits down by pressing.
    pub fn mount(&mut self, id: DetectorId, seat: InteractableId) -> Result<Outcome> {
        self.detectors.get(id)?;
        self.required_part::<Seat>(seat, "seat")?;
        self.events.check_room()?;
        let taken = self.take_seat(id, seat);
        Ok(self.conclude(id, seat, taken))
    }

    /// Puts an interactable on a seat, as a crate on a roof rack.
    pub fn mount_interactable(&mut self, id: InteractableId, seat: InteractableId) -> Result<Outcome> {
        self.targets.get(id)?;
        self.required_part::<Seat>(seat, "seat")?;
        self.events.check_room()?;
        Ok(self.take_seat(id, seat).map_or_else(Outcome::Refused, |()| Outcome::Done))
    }

    /// Who is on a live target.
    pub(crate) fn occupant(&self, seat: InteractableId) -> Option<Party> {
        self.claim_on(seat, ClaimKind::Seat).map(|claim| claim.claimant())
    }

    /// Why a live party could not take a seat, even if its occupant gave way.
    pub(crate) fn check_seating(&self, rider: impl Into<Party>, seat: InteractableId) -> Result<(), Reason> {
        let claim = Claim::new(ClaimKind::Seat, rider, seat);
        self.check_transfer(claim)?;
        let carried = self.mechanics.attachments.claim_under(claim.claimant()).is_some_and(|other| other != claim);
        if carried { Err(Reason::Busy) } else { Ok(()) }
    }

    /// Puts a live party on a free seat.
    pub(crate) fn take_seat(&mut self, rider: impl Into<Party>, seat: InteractableId) -> Result<(), Reason> {
        let rider = rider.into();
        if self.occupant(seat).is_some_and(|occupant| occupant != rider) {
            return Err(Reason::Taken);
        }
        self.seize_seat(rider, seat)
    }

    /// Puts a live party on a seat, forcing out its occupant with [`Reason::Transferred`]. A refusal changes nothing.
    pub(crate) fn seize_seat(&mut self, rider: impl Into<Party>, seat: InteractableId) -> Result<(), Reason> {
        let rider = rider.into();
        self.check_seating(rider, seat)?;
        if self.occupant(seat) == Some(rider) {
            return Ok(());
        }
        self.release_claim_on(seat, ClaimKind::Seat, Reason::Transferred);
        let pose = self.targets.pose(seat);
        let position = match rider {
            Party::Detector(id) => {
                let (position, facing) = (self.detectors[id].def.position, pose.apply(offset(self, seat)).rotation);
                let forward = DQuat::from(facing) * self.axes.forward;
                self.move_detector(id, position, forward.as_vec3()).ok();
                position
            }
            Party::Interactable(id) => self.targets[id].position,
        };
        let entry = pose.localize(Pose::at(position)).position.as_vec3();
        self.change_seat(seat, |state| state.entry = entry);
        self.transfer_claim(Claim::new(ClaimKind::Seat, rider, seat))
    }

    fn change_seat(&mut self, id: InteractableId, change: impl FnOnce(&mut SeatState)) {
        let Some(old) = self.part::<Seat>(id).map(|seat| seat.state) else { return };
        let mut new = old;
        change(&mut new);
        if new != old && !self.is_replica() {
            self.part_mut::<Seat>(id).expect("just read").state = new;
        }
    }

    fn on_seat(&self, seat: InteractableId, local: Vec3) -> DVec3 {
        self.targets.pose(seat).apply(Pose::at(local.as_dvec3())).position
    }

    fn unpin_seat(&mut self, claim: Claim) {
        if let Some(id) = claim.detector.non_null() {
            self.detectors[id].pin.take_if(|pin| pin.target == claim.target);
        }
    }
}

/// An occupant's pose on a live target.
pub(super) fn offset(world: &World, id: InteractableId) -> Pose {
    let pose = |seat: &Seat| Pose { position: seat.def.offset.as_dvec3(), rotation: seat.def.rotation };
    world.part(id).map(pose).unwrap_or_default()
}

/// Whether a live target stays its occupant's focus.
pub(super) fn keeps_focus(world: &World, id: InteractableId) -> bool {
    world.part::<Seat>(id).is_some_and(|seat| seat.def.keeps_focus)
}

/// Keeps a seated character where it belongs. It may still look around, and another mechanic's pin comes first.
#[inline(always)]
pub(super) fn hold_in_place(world: &mut World, id: DetectorId, seat: InteractableId, position: DVec3, pins: bool) {
    let detector = &mut world.detectors[id];
    detector.def.position = position;
    if pins {
        detector.pin.get_or_insert(Pin { target: seat, within: f32::INFINITY });
    }
}
