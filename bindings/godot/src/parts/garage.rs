//! `NearhandGarage3D` and `NearhandGarage2D`.

use godot::prelude::*;
use nearhand::{EventKind, Outcome, Result, World};

use super::access::remove_part;
use super::{Part, PartNode};
use crate::interactable::Interactable;
use crate::stage::Delivery;

#[derive(Default)]
pub struct Garage;

#[def_properties(GarageDef)]
node_class! {
    /// Makes the shape of the interactable above it a bay. Whoever stands in it while it is empty can take a car out.
    ///
    /// Cars are names of your choosing, such as the paths of their scenes. Make the car on `car_taken_out`.
    class NearhandGarage: Spatial for PartNode<Garage>;

    properties in space {
        #[export(range = (0.0, 16.0, 1.0, or_greater))]
        capacity,
        starting_cars,
        #[export]
        ranking_distance,
    }

    api {
        /// A character took this car out. Put it in the bay.
        #[signal]
        fn car_taken_out(car: GString, detector: Gd<DetectorNode>);

        /// `get_cars` has a new answer.
        #[signal]
        fn cars_changed();

        /// The cars that it stores now. The last comes out first.
        #[func]
        fn get_cars(&self) -> PackedStringArray {
            let cars = self.state.read(|world, id, _| Ok(world.stored_cars(id)?.into_iter().map(GString::from).collect()));
            cars.unwrap_or_else(|| self.get_starting_cars())
        }

        /// Stores a car's name, and returns whether there was room. Then remove the car yourself.
        #[func(gd_self)]
        fn store_car(this: Gd<Self>, car: GString) -> bool {
            state(this).act(|world, id, _| world.store_car(id, &car.to_string())) == Some(Outcome::Done)
        }
    }
}

impl Part for Garage {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        part.send_def(|world, id, _| world.set_garage(id, &part.settings.borrow().to_def()?))
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_garage);
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        if part.own_event(delivery, EventKind::CarTakenOut).is_some() {
            part.node.emit("car_taken_out", &[delivery.name().to_variant(), delivery.detector()]);
        } else if part.own_event(delivery, EventKind::GarageChanged).is_some() {
            part.node.emit("cars_changed", &[]);
        }
    }
}
