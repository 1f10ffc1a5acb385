//! The optional rules that follow a prompt, and the one place that lists them.
//!
//! A mechanic keeps its data in a [`Part`](crate::world::part::Part) on an interactable or a detector, which is
//! all that the focus pass sees of it. The functions here pass on what happens to the world as a whole.

pub(crate) mod attachment;
pub(crate) mod container;
pub(crate) mod door;
mod exclusive;
pub(crate) mod garage;
pub(crate) mod grab;
pub(crate) mod ground_item;
pub(crate) mod hand;
pub(crate) mod inventory;
pub(crate) mod item;
pub(crate) mod lock;
mod panel;
pub(crate) mod person;
mod preset;
pub(crate) mod rule;
mod saved;
pub(crate) mod seat;
pub(crate) mod shop;
pub(crate) mod socket;
pub(crate) mod spawner;
mod speed;
pub(crate) mod throw;
pub(crate) mod vehicle;
mod wait;

/// What the crate exports from here.
pub(crate) mod api {
    pub use super::attachment::CarriedPose;
    pub use super::container::ContainerDef;
    pub use super::door::{DoorDef, DoorState};
    pub use super::garage::GarageDef;
    pub use super::grab::{GrabbableDef, GrabbableStatus};
    pub use super::ground_item::GroundItemDef;
    pub use super::hand::{HandPose, HandsDef};
    pub use super::inventory::InventoryDef;
    pub use super::item::{ItemDef, ItemStack};
    pub use super::lock::LockDef;
    pub use super::person::{Condition, PersonDef, PersonRole};
    pub use super::preset::Preset;
    pub use super::seat::{SeatDef, SeatKind, SeatStatus};
    pub use super::shop::ShopDef;
    pub use super::socket::SocketDef;
    pub use super::spawner::{CopyOrigin, SpawnShape, SpawnerDef, SpawnerStatus};
    pub use super::throw::Velocity;
    pub use super::vehicle::VehicleDef;
}

use glam::DVec3;

use self::rule::Ruled;
use crate::sync::persistent::Codec;
use crate::world::handle::Party;
use crate::{Claim, ClaimKind, InteractableId, Reason, World};

/// The parts that have state to save.
pub(crate) static PERSISTENT: &[Codec] = &[
    Codec::of::<Ruled<lock::Lock>>(),
    Codec::of::<Ruled<door::Door>>(),
    Codec::of::<Ruled<person::Person>>(),
    Codec::of::<Ruled<container::Container>>(),
    Codec::of::<Ruled<shop::Shop>>(),
    Codec::of::<Ruled<ground_item::GroundItem>>(),
    Codec::of::<Ruled<inventory::Inventory>>(),
    Codec::of::<Ruled<garage::Garage>>(),
    Codec::of::<Ruled<wait::Retry>>(),
    Codec::of::<Ruled<wait::Delivery>>(),
    Codec::of::<seat::Seat>(),
    Codec::of::<grab::Grabbable>(),
    Codec::of::<spawner::Spawner>(),
    Codec::of::<spawner::saving::Spawned>(),
];

/// What mechanics keep for the whole world.
#[derive(Default)]
pub(crate) struct State {
    attachments: attachment::Attachments,
    leavers: seat::exit::Leavers,
    hands: hand::HandPoses,
    /// The detectors that have declared a teleport since the last update.
    teleported: Vec<crate::DetectorId>,
    /// The farthest that any socket has captured from its own position.
    widest_capture: Option<f32>,
    pools: spawner::pool::Pools,
    pub items: item::Kinds,
    panels: panel::Panels,
    movers: speed::Movers,
    bay_search: garage::Search,
    origin_shift: DVec3,
}

impl World {
    /// Ends the claim on a live target that is of this kind or competes with it. Returns whether there was one.
    fn release_claim_on(&mut self, target: InteractableId, kind: ClaimKind, reason: Reason) -> bool {
        self.claim_on(target, kind).is_some_and(|claim| self.release_claim(claim, reason))
    }

    /// The sum of all origin shifts.
    pub(crate) fn origin_shift(&self) -> DVec3 {
        self.mechanics.origin_shift
    }
}

/// Time has passed. Runs before holds advance and detectors rank.
#[inline]
pub(crate) fn update(world: &mut World, nanoseconds: u64) {
    world.follow();
    throw::track(world, nanoseconds);
    speed::measure(world, nanoseconds);
    if !world.is_replica() {
        decide(world);
    }
    world.mechanics.attachments.stuck.clear();
}

/// The part of an update that changes who has what.
#[inline]
fn decide(world: &mut World) {
    throw::break_grips(world);
    seat::exit::finish_exits(world);
    spawner::pool::respawn(world);
    panel::update(world);
}

/// The host is collecting probes for the next update.
pub(crate) fn ask_probes(world: &mut World) {
    seat::exit::ask_about_exits(world);
}

/// All saved state is about to be replaced, so what players have asked for and how things were moving no longer stand.
pub(crate) fn restoring(world: &mut World) {
    world.mechanics.leavers.claims.clear();
    if !world.is_replica() {
        speed::start_again(world);
        throw::start_again(world);
    }
}

/// Whether both parties of a saved claim have the parts that it needs.
pub(crate) fn is_ready_for(world: &World, claim: Claim) -> bool {
    match claim.kind {
        ClaimKind::Reservation => claim.detector.non_null().is_some(),
        ClaimKind::Hold => claim.detector.non_null().is_some() && claim.place == 0 && world.is_replica(),
        ClaimKind::Seat => claim.place == 0 && world.part::<seat::Seat>(claim.target).is_some(),
        ClaimKind::Hand | ClaimKind::Socket if world.part::<grab::Grabbable>(claim.target).is_none() => false,
        ClaimKind::Hand => claim.detector.non_null().is_some_and(|id| claim.place < world.hand_count(id)),
        ClaimKind::Socket => claim.place == 0 && world.part::<socket::Socket>(claim.holder).is_some(),
        ClaimKind::Container => {
            claim.place == 0 && claim.detector.non_null().is_some() && world.has_panel(claim.target)
        }
    }
}

/// Puts a saved claim in place, unless it contradicts one that is.
pub(crate) fn restore_claim(world: &mut World, claim: Claim) {
    if claim.support().is_none_or(|(rider, _)| world.mechanics.attachments.claim_under(rider).is_none()) {
        _ = world.take_claim(claim);
    }
}

/// A claim has been put in place.
pub(crate) fn claim_taken(world: &mut World, claim: Claim) {
    attachment::attach(world, claim);
    if claim.kind == ClaimKind::Container {
        panel::opened(world, claim);
    }
}

/// A claim has ended. Both parties still exist.
pub(crate) fn claim_released(world: &mut World, claim: Claim, reason: Reason) {
    world.mechanics.attachments.detach(claim);
    if claim.kind == ClaimKind::Container {
        panel::closed(world, claim);
    }
    if claim.kind == ClaimKind::Seat {
        seat::exit::vacated(world, claim, reason);
    }
}

/// A live target is being unregistered, and so may come back.
pub(crate) fn unloading(world: &mut World, id: InteractableId) {
    spawner::template::unloading(world, id);
    spawner::pool::unloading(world, id);
}

/// A live target is being consumed. This may remove it, as when a pool takes back its copy.
pub(crate) fn consuming(world: &mut World, id: InteractableId) {
    if world.despawn(id) == Ok(crate::Outcome::Nothing) {
        spawner::template::leaving(world, id, true);
    }
}

/// `party` is about to be removed. Its claims have been released.
pub(crate) fn removing(world: &mut World, party: Party) {
    match party {
        Party::Interactable(id) => spawner::pool::removing(world, id),
        Party::Detector(id) => world.mechanics.hands.resize(id, 0),
    }
}

/// A watched target has been moved, and is watched no longer.
pub(crate) fn moved(world: &mut World, id: InteractableId) {
    speed::note_move(world, id);
}

/// Everything has moved by `offset`, which is not motion.
pub(crate) fn origin_shifted(world: &mut World, offset: DVec3) {
    world.mechanics.attachments.shift(offset);
    world.mechanics.hands.shift(offset);
    world.mechanics.origin_shift += offset;
}
