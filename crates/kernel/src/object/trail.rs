//! On a server, where things that move have lately been. One that stands still costs nothing.

use glam::DVec3;
use hashbrown::HashMap;

use crate::object::targets::Flags;
use crate::{InteractableId, Kernel, ObjectId};

/// An interactable is no longer followed once it has stood still for this many updates.
const UPDATES_TO_REST: u32 = 60;

/// Its positions are less all shifts of the origin.
struct Trail {
    object: ObjectId,
    /// The latest places at which it was found, each with the clock, oldest first.
    samples: [(DVec3, u64); 3],
    /// Where it was when its move was last logged.
    logged_at: DVec3,
    still_updates: u32,
}

impl Trail {
    /// Per nanosecond. It is the slower of its last two moves, so that a jump is not taken for speed.
    fn velocity(&self) -> DVec3 {
        let [earlier, later] = [0, 1].map(|step| {
            let [(from, start), (to, end)] = [self.samples[step], self.samples[step + 1]];
            if end > start { (to - from) / (end - start) as f64 } else { DVec3::ZERO }
        });
        match earlier.dot(later) > 0.0 {
            true if earlier.length_squared() < later.length_squared() => earlier,
            true => later,
            false => DVec3::ZERO,
        }
    }
}

/// Those of the served detectors, and of the keyed interactables that are moving.
pub(crate) struct Trails {
    all: Vec<Trail>,
    places: HashMap<ObjectId, u32>,
    /// A move is logged once it adds up to this.
    step: f64,
}

impl Trails {
    #[inline]
    pub fn logs_moves(&self) -> bool {
        self.step.is_finite()
    }
}

impl Kernel {
    /// Starts or stops following what moves.
    pub(crate) fn keep_trails(&mut self, is_on: bool) {
        self.trails = is_on.then(|| Box::new(Trails { all: Vec::new(), places: HashMap::new(), step: f64::INFINITY }));
        // The index does not notice these ones' next moves.
        let loose = self.targets.ids().take_while(|_| is_on).filter(|&id| self.targets[id].anchor.has_slack());
        loose.collect::<Vec<_>>().into_iter().for_each(|id| self.start_trail(id.into(), self.targets[id].position));
    }

    /// While changes are logged, has a keyed interactable listed as [`moved`](crate::ChangeLog::moved) whenever it
    /// has gone this far, and when it comes to rest. By default none is.
    pub fn log_moves_of(&mut self, distance: f32) {
        self.trails.iter_mut().for_each(|trails| trails.step = distance.into());
    }

    /// Call when a live object has moved `from` somewhere, or a detector is served.
    pub(crate) fn start_trail(&mut self, object: ObjectId, from: DVec3) {
        let (is_keyed, at) = (self.key_of(object) != 0, from - self.origin_shift);
        let Some(Trails { all, places, .. }) = self.trails.as_deref_mut().filter(|_| is_keyed) else { return };
        if places.try_insert(object, all.len() as u32).is_ok() {
            all.push(Trail { object, samples: [(at, self.clock); 3], logged_at: at, still_updates: 0 });
        }
    }

    /// Call when time has advanced.
    #[inline]
    pub(crate) fn extend_trails(&mut self) {
        let Some(trails) = &mut self.trails else { return };
        let (mut all, step, mut place) = (std::mem::take(&mut trails.all), trails.step, 0);
        while let Some(trail) = all.get_mut(place) {
            if self.extend_trail(trail, step) {
                place += 1;
            } else if let Some(Trails { places, .. }) = self.trails.as_deref_mut() {
                places.remove(&all.swap_remove(place).object);
                places.extend(all.get(place).map(|moved| (moved.object, place as u32)));
            }
        }
        self.trails.iter_mut().for_each(|trails| trails.all = std::mem::take(&mut all));
    }

    /// Returns whether it is still to be followed.
    #[inline]
    fn extend_trail(&mut self, trail: &mut Trail, step: f64) -> bool {
        let position = match trail.object {
            ObjectId::Interactable(id) => self.targets.find(id).map(|target| target.position),
            ObjectId::Detector(id) => {
                self.detectors.find(id).filter(|one| one.control.slack().is_some()).map(|one| one.def.position)
            }
            ObjectId::World => None,
        };
        let Some(at) = position.map(|position| position - self.origin_shift) else { return false };
        trail.still_updates = trail.still_updates.saturating_add(1);
        if at != trail.samples[2].0 {
            trail.samples = [trail.samples[1], trail.samples[2], (at, self.clock)];
            trail.still_updates = 0;
        }
        let ObjectId::Interactable(id) = trail.object else { return true };
        let is_at_rest = trail.still_updates >= UPDATES_TO_REST;
        if at.distance_squared(trail.logged_at) > step * step || is_at_rest {
            trail.logged_at = at;
            self.log_move(trail.object);
        }
        if is_at_rest {
            self.tighten_anchor(id);
        }
        !is_at_rest
    }

    fn tighten_anchor(&mut self, id: InteractableId) {
        if self.targets[id].is(Flags::ACTIVE) {
            self.unindex(id);
            self.index(id);
        }
    }

    /// How far an object has gone in the last so many nanoseconds, if it is moving steadily.
    pub(crate) fn recent_travel(&self, object: ObjectId, nanoseconds: u64) -> DVec3 {
        let trail = self.trails.as_ref().and_then(|trails| Some(&trails.all[*trails.places.get(&object)? as usize]));
        trail.map_or(DVec3::ZERO, |trail| {
            let [_, (_, earlier), (_, latest)] = trail.samples;
            let stood_for = (self.clock - latest).saturating_sub(latest - earlier);
            trail.velocity() * nanoseconds.saturating_sub(stood_for) as f64
        })
    }
}
