//! Garages, which give stored cars back to whoever stands in the empty bay.

use glam::DVec3;
use parking_lot::Mutex;

use super::rule::{KEY, Rule, Ruled};
use super::wait::{Delivery, Wait};
use crate::geometry::{Placed, flatten};
use crate::limits::MAX_ITEM_SLOTS;
use crate::spatial::Hits;
use crate::world::offer::{Distance, Plan, Plans};
use crate::world::text::{Text, check_name};
use crate::{ActionKind, DetectorId, Error, Event, EventKind, InteractableId, Outcome, Reason};
use crate::{Result, VehicleDef, World, check};

/// How long a bay counts as occupied while the host puts a car in it, in nanoseconds.
const DELIVERY: u64 = 1_000_000_000;

/// A garage. The interactable's shape is its bay, which also takes in what is above or below it within its reach.
#[derive(Clone, Debug, PartialEq)]
pub struct GarageDef<'a> {
    /// How many cars it stores. Default 1.
    pub capacity: u32,
    /// The distance by which it ranks. Default 1.
    pub ranking_distance: f32,
    /// The cars that it starts with, by names of the game's choosing. The last comes out first.
    pub cars: Vec<&'a str>,
}

impl Default for GarageDef<'_> {
    fn default() -> Self {
        Self { capacity: 1, ranking_distance: 1.0, cars: Vec::new() }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Garage {
    pub capacity: u32,
    ranking_distance: f32,
}

/// Working memory for looking into a bay, which an offer does with the world shared.
#[derive(Default)]
pub(super) struct Search(Mutex<Hits>);

impl Rule for Garage {
    /// The stored cars.
    type State = Vec<Text>;
    const NAME: &str = "a garage";
    const EVENT: Option<EventKind> = Some(EventKind::GarageChanged);

    fn describe(cars: &Vec<Text>, event: &mut Event) {
        event.amount = cars.len() as i64;
    }

    fn offer(garage: &Ruled<Self>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        let Some(car) = garage.state.last() else { return plans.remove(KEY) };
        let origin = world.detectors[detector].def.position;
        let bay = world.shape_from(origin, target);
        let outside = world.distance_from_bay(target, bay.nearest());
        // Inside the bay it also rests on time and on other vehicles.
        plans.hold_within(outside.max(0.0) / 1.01);
        if outside > 0.0 || Delivery::is_running(world, target) || world.is_bay_occupied(target, &bay, origin) {
            return plans.remove(KEY);
        }
        if let Some(plan) = world.take_key(target, plans, ActionKind::TakeOut, take_out) {
            (plan.offer.name, plan.terms.distance) = (car.id(), Distance::Fixed(garage.def.ranking_distance));
        }
    }
}

fn take_out(world: &mut World, detector: DetectorId, target: InteractableId, _: &Plan) {
    let Some(mut cars) = world.rule::<Garage>(target).map(|garage| garage.state.clone()) else { return };
    let name = cars.pop().unwrap_or_default().id();
    world.events.push(Event { name, ..world.event(EventKind::CarTakenOut, detector, target) });
    world.set_state::<Garage>(detector, target, cars);
    Delivery::start(world, target, DELIVERY);
}

impl World {
    /// Makes an interactable a garage, or changes its def. It must have room for the cars that it stores.
    pub fn set_garage(&mut self, id: InteractableId, def: &GarageDef<'_>) -> Result {
        self.check_exclusive::<Garage>(id)?;
        check::count("cars", def.cars.len().max(def.capacity as usize), MAX_ITEM_SLOTS)?;
        check::length("ranking_distance", def.ranking_distance)?;
        let cars = def.cars.iter().enumerate().map(|(index, car)| self.car_name(car).map_err(|error| error.at(index)));
        let start: Vec<_> = cars.collect::<Result<_>>()?;
        let shrinks = self.rule::<Garage>(id).is_some_and(|old| def.capacity < old.def.capacity);
        let stored = start.len().max(if shrinks { self.state_after::<Garage>(id, &start).len() } else { 0 });
        if stored > def.capacity as usize {
            return Err(Error::invalid("capacity", def.capacity, format_args!("at least {stored}, to keep its cars")));
        }
        self.set_rule(id, Garage { capacity: def.capacity, ranking_distance: def.ranking_distance }, start);
        self.set_rule::<Delivery>(id, Wait, 0);
        Ok(())
    }

    /// The def of a garage.
    pub fn garage(&self, id: InteractableId) -> Result<Option<GarageDef<'_>>> {
        Ok(self.optional_rule::<Garage>(id)?.map(|Ruled { def, start, .. }| GarageDef {
            capacity: def.capacity,
            ranking_distance: def.ranking_distance,
            cars: start.iter().map(Text::as_str).collect(),
        }))
    }

    /// Takes the garage off an interactable with its cars, if it has one.
    pub fn remove_garage(&mut self, id: InteractableId) -> Result {
        self.remove_rule::<Garage>(id).and(self.remove_rule::<Delivery>(id))
    }

    /// The cars in a garage now. The last comes out first.
    pub fn stored_cars(&self, id: InteractableId) -> Result<Vec<&str>> {
        Ok(self.required_rule::<Garage>(id)?.state.iter().map(Text::as_str).collect())
    }

    /// Stores a car by name, unless the garage is [`Reason::Full`]. The game removes the car itself.
    pub fn store_car(&mut self, id: InteractableId, car: &str) -> Result<Outcome> {
        let (capacity, mut state) =
            self.required_rule::<Garage>(id).map(|old| (old.def.capacity, old.state.clone()))?;
        state.push(self.car_name(car)?);
        if state.len() > capacity as usize {
            return Ok(Outcome::Refused(Reason::Full));
        }
        self.set_state::<Garage>(DetectorId::NULL, id, state);
        Ok(Outcome::Done)
    }

    fn car_name(&mut self, name: &str) -> Result<Text> {
        check_name("car", name)?;
        self.texts.intern("car", name)
    }

    /// Whether the part of any vehicle that is nearest to the bay's centre is in the bay. The bay is seen from `origin`.
    fn is_bay_occupied(&self, garage: InteractableId, bay: &Placed, origin: DVec3) -> bool {
        let (centre, hits) = (origin + bay.centre, &mut self.mechanics.bay_search.0.lock());
        self.any_tracked_near(self.targets[garage].position, self.targets.bounding_radius(garage), hits, |id| {
            let from_vehicle = Placed { volume: &bay.volume, centre: -self.shape_from(centre, id).nearest() };
            self.distance_from_bay(garage, from_vehicle.nearest()) <= 0.0 && self.rule::<VehicleDef>(id).is_some()
        })
    }

    /// At most about the distance to the bay, and zero or less inside it. `gap` leads to its shape.
    fn distance_from_bay(&self, garage: InteractableId, gap: DVec3) -> f64 {
        // A rotation in single precision leaves a level bay slightly tilted.
        let (length, reach) = (gap.length(), f64::from(self.targets[garage].reach));
        (length - reach).max(flatten(gap, self.axes.up).length() - length * 1e-3)
    }
}
