//! `NearhandVehicle3D` and `NearhandVehicle2D`.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::{Result, World};

use super::access::remove_part;
use super::container::Container;
use super::seat::Seat;
use super::{Part, PartNode};
use crate::interactable::Interactable;

#[derive(Default)]
pub struct Vehicle;

#[def_properties(VehicleDef)]
node_class! {
    /// Makes the interactable above it a vehicle, which faces -Z, or +X in 2D.
    ///
    /// Put more interactables under that one: each with a seat is a door, and each with a container is a trunk. A lock
    /// beside this node bars them all. Driving is up to your own script.
    class NearhandVehicle: Spatial for PartNode<Vehicle>;

    properties in space {}

    api {
        /// The detector in a driver's seat, or null.
        #[func]
        fn get_driver(&self) -> Option<Gd<DetectorNode>> {
            let (stage, _) = self.state.host()?.member.registered()?;
            let driver = self.state.read(|world, id, _| world.driver(id))??;
            stage.detectors.get(driver)?.member.node.get()?.try_cast().ok()
        }

        /// Whether it has kept to `still_speed`.
        #[func]
        fn is_still(&self) -> bool {
            self.state.read(|world, id, _| world.is_still(id)).unwrap_or(true)
        }
    }
}

impl Part for Vehicle {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        part.send_def(|world, id, _| world.set_vehicle(id, &part.settings.borrow().to_def()?))
    }

    fn entered(part: &PartNode<Self>) {
        part.host().inspect(|host| regroup(host));
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_vehicle);
        regroup(host);
    }
}

/// Makes a seat or a container part of the nearest vehicle above it, or of none. An instance stays on its base.
pub fn join(member: &Rc<Interactable>) {
    if member.member.registered().is_some_and(|(stage, _)| stage.ride_on_base(member)) {
        return;
    }
    let mut above = member.member.node.ancestors().filter_map(|node| Interactable::of(&node));
    let vehicle = above.find(|target| !target.member.parts.all::<Vehicle>().is_empty());
    member.ride_on(vehicle.as_deref());
}

fn regroup(vehicle: &Interactable) {
    for member in vehicle.member.node.get().iter().flat_map(Interactable::at_or_under) {
        let parts = &member.member.parts;
        if !parts.all::<Seat>().is_empty() || !parts.all::<Container>().is_empty() {
            join(&member);
        }
    }
}
