//! Vehicles. One offers nothing itself: it governs the seats and the containers that ride on it.

use glam::{DQuat, DVec3, Vec3};

use super::container::Container;
use super::lock::Lock;
use super::rule::{KEY, Rule, Ruled};
use super::seat::Seat;
use crate::limits::MAX_COORDINATE;
use crate::world::offer::{Plan, Plans};
use crate::world::part::Voice;
use crate::{ActionKind, ClaimKind, DetectorId, EventKind, InteractableId, Reason, Result, SeatKind, World, check};

/// A vehicle, which faces the world's forward axis when it is not rotated.
///
/// Each child with a seat is a door, and each child with a container is a trunk. A lock on the vehicle bars them all.
/// Unless it has a side of its own, a door is used from its side of the vehicle, and a trunk from behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VehicleDef {
    /// It has no trunk, and is boarded from either side.
    pub two_wheeler: bool,
    /// Its driver can be forced out. Default true.
    pub can_be_carjacked: bool,
    /// How long the key is held to do that; zero acts at once.
    pub carjack_seconds: f32,
    /// Its trunk opens only while it moves no faster than this, in units a second. Default 0.5.
    pub still_speed: f32,
}

impl Default for VehicleDef {
    fn default() -> Self {
        Self { two_wheeler: false, can_be_carjacked: true, carjack_seconds: 0.0, still_speed: 0.5 }
    }
}

impl Rule for VehicleDef {
    type State = ();
    const NAME: &str = "a vehicle";
    const EVENT: Option<EventKind> = None;
    const STAGE: u8 = 100;

    fn voice(_: &Ruled<Self>, _: &World, _: InteractableId) -> Voice {
        Voice::Silences
    }

    fn offer(vehicle: &Ruled<Self>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        if world.part::<Seat>(target).is_some() {
            offer_boarding(&vehicle.def, world, detector, target, plans);
        } else if plans.on(KEY).is_some_and(|plan| plan.action.is_none()) {
            plans.remove(KEY);
        }
    }

    fn offer_on_child(
        vehicle: &Ruled<Self>,
        world: &World,
        detector: DetectorId,
        child: InteractableId,
        plans: &mut Plans,
    ) {
        let Some(id) = world.parent_of(child) else { return };
        let lock = world.rule::<Lock>(id);
        let slot = if let Some(seat) = world.part::<Seat>(child) {
            if world.occupant(child) != Some(detector.into())
                && !vehicle.def.two_wheeler
                && !world.is_at_door(detector, id, child, plans)
            {
                return plans.remove(seat.def.slot);
            }
            offer_boarding(&vehicle.def, world, detector, child, plans);
            seat.def.slot
        } else if world.rule::<Container>(child).is_some() {
            let is_open = plans.on(KEY).is_some_and(|plan| plan.offer.kind == ActionKind::Close);
            let is_usable = !vehicle.def.two_wheeler
                && (is_open || world.is_behind(detector, id, child, plans))
                && !world.is_moving(id)
                && world.driver_seat(id).is_none()
                && lock.is_none_or(|lock| lock.opens_to(world, detector));
            if !is_usable {
                return plans.remove(KEY);
            }
            KEY
        } else {
            return;
        };
        lock.into_iter().for_each(|lock| lock.guard(world, detector, slot, plans));
    }
}

/// Turns a seat's offer to sit into one to drive, to ride along or to carjack.
fn offer_boarding(def: &VehicleDef, world: &World, detector: DetectorId, seat: InteractableId, plans: &mut Plans) {
    let Some(plan) = plans.iter_mut().find(|plan| plan.offer.kind == ActionKind::Mount) else { return };
    let kind = match world.part::<Seat>(seat).map(|seat| seat.def.kind) {
        Some(SeatKind::Driver) if def.can_be_carjacked && world.occupant(seat).is_some() => ActionKind::Carjack,
        Some(SeatKind::Driver) => ActionKind::Drive,
        _ => ActionKind::Ride,
    };
    if kind == ActionKind::Carjack || plan.offer.verb_key == world.verbs.of(ActionKind::Mount).key.id() {
        world.reword(plan, kind);
    }
    plan.offer.kind = kind;
    if kind == ActionKind::Carjack {
        if plan.offer.refusal == Reason::Taken {
            plan.offer.refusal = world.check_seating(detector, seat).err().unwrap_or_default();
        }
        plan.offer.hold_seconds = def.carjack_seconds;
        plan.perform = Some(carjack);
    }
}

/// Whether a signed distance from a plane is on its positive side, which the plans then rest on.
fn is_past(plans: &mut Plans, distance: f64) -> bool {
    // Drift is measured to the child, whose place on the vehicle is rounded anew wherever the two go.
    plans.hold_within(distance.abs() - MAX_COORDINATE * 1e-15);
    distance >= 0.0
}

fn carjack(world: &mut World, detector: DetectorId, seat: InteractableId, _: &Plan) {
    world.seize_seat(detector, seat).expect("the offer was not refused");
}

impl World {
    /// Makes an interactable a vehicle, or changes its def.
    pub fn set_vehicle(&mut self, id: InteractableId, def: &VehicleDef) -> Result {
        self.check_exclusive::<VehicleDef>(id)?;
        check::duration("carjack_seconds", def.carjack_seconds)?;
        check::non_negative("still_speed", def.still_speed)?;
        self.set_rule(id, *def, ());
        self.start_measuring_speed(id);
        self.mechanics.movers.is_outdated = true;
        Ok(())
    }

    /// The def of a vehicle.
    pub fn vehicle(&self, id: InteractableId) -> Result<Option<VehicleDef>> {
        Ok(self.optional_rule::<VehicleDef>(id)?.map(|vehicle| vehicle.def))
    }

    /// Takes the vehicle off an interactable, if it has one. Its seats and containers become ordinary ones.
    pub fn remove_vehicle(&mut self, id: InteractableId) -> Result {
        self.mechanics.movers.is_outdated = true;
        self.remove_rule::<VehicleDef>(id)
    }

    /// The character in a vehicle's driver's seat.
    pub fn driver(&self, id: InteractableId) -> Result<Option<DetectorId>> {
        self.required_rule::<VehicleDef>(id)?;
        let claim = self.driver_seat(id).and_then(|seat| self.claim_on(seat, ClaimKind::Seat));
        Ok(claim.and_then(|claim| claim.detector.non_null()))
    }

    /// Whether a vehicle has kept to its `still_speed`, as of the latest update.
    pub fn is_still(&self, id: InteractableId) -> Result<bool> {
        self.required_rule::<VehicleDef>(id).map(|_| !self.is_moving(id))
    }

    /// A driver's seat that is occupied.
    fn driver_seat(&self, vehicle: InteractableId) -> Option<InteractableId> {
        let is_for_driver = |id| self.part::<Seat>(id).is_some_and(|seat| seat.def.kind == SeatKind::Driver);
        let mut seats = self.children_of(vehicle).chain([vehicle]);
        seats.find(|&id| self.occupant(id).is_some() && is_for_driver(id))
    }

    /// Whether a detector is on the same side of the vehicle as a door. One in the middle is on both.
    fn is_at_door(
        &self,
        detector: DetectorId,
        vehicle: InteractableId,
        door: InteractableId,
        plans: &mut Plans,
    ) -> bool {
        let across = self.axes.forward.cross(self.axes.up);
        let to_door = self.targets.volume(door).seen_from(DVec3::ZERO, self.local_pose(door)).centre;
        if self.has_side(door) || to_door.dot(across).abs() <= to_door.length() * 1e-3 {
            return true;
        }
        let pose = self.targets.pose(vehicle);
        let outwards = DQuat::from(pose.rotation) * across * to_door.dot(across).signum();
        is_past(plans, (self.detectors[detector].def.position - pose.position).dot(outwards))
    }

    /// Whether a detector is level with a trunk's centre, or farther back.
    fn is_behind(
        &self,
        detector: DetectorId,
        vehicle: InteractableId,
        trunk: InteractableId,
        plans: &mut Plans,
    ) -> bool {
        let forward = DQuat::from(self.targets.pose(vehicle).rotation) * self.axes.forward;
        self.has_side(trunk)
            || is_past(plans, self.shape_from(self.detectors[detector].def.position, trunk).centre.dot(forward))
    }

    fn has_side(&self, id: InteractableId) -> bool {
        self.targets.extras(id).is_some_and(|extras| extras.side.direction != Vec3::ZERO)
    }
}
