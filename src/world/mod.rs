//! A world and everything in it. Each module adds its own methods to [`World`].

pub(crate) mod action;
mod batch;
pub(crate) mod claim;
pub(crate) mod command;
pub(crate) mod copy;
pub(crate) mod detector;
pub(crate) mod eligibility;
pub(crate) mod event;
mod explain;
mod focus;
mod gate;
pub(crate) mod handle;
mod hierarchy;
pub(crate) mod hold;
mod index;
mod interactable;
pub(crate) mod key;
mod link;
mod memory;
mod motion;
pub(crate) mod offer;
pub(crate) mod part;
pub(crate) mod probe;
mod query;
mod reason;
mod sight;
mod silence;
pub(crate) mod snapshot;
mod tag;
pub(crate) mod targets;
pub(crate) mod text;
pub(crate) mod verb;

/// What the crate exports from here.
pub(crate) mod api {
    pub use super::action::ActionDef;
    pub use super::claim::{Claim, ClaimKind};
    pub use super::command::{Command, Outcome};
    pub use super::detector::DetectorDef;
    pub use super::event::{Event, EventKind};
    pub use super::explain::Explanation;
    pub use super::handle::{DetectorId, InteractableId};
    pub use super::hold::HoldState;
    pub use super::interactable::InteractableDef;
    pub use super::link::Link;
    pub use super::offer::Offer;
    pub use super::probe::{Probe, ProbeKind};
    pub use super::query::{Ray, RayHit};
    pub use super::reason::Reason;
    pub use super::text::TextId;
    pub use super::verb::{ActionKind, Verb};
    pub use super::{World, WorldDef};
}

use glam::{DVec3, Vec3};

use crate::{DetectorId, Error, InteractableId, Result, SimdLimit, check, mechanics, sync};

/// The settings of a [`World`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldDef {
    /// The axis that level facing flattens along. Default +Y.
    pub up: Vec3,
    /// Where an unrotated thing faces. Default +Z.
    pub forward: Vec3,
    /// The widest instructions to use.
    pub simd: SimdLimit,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self { up: Vec3::Y, forward: Vec3::Z, simd: SimdLimit::Best }
    }
}

/// The unit axes of a world.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    pub up: DVec3,
    pub forward: DVec3,
}

impl Axes {
    fn new(def: &WorldDef) -> Result<Self> {
        let axes = Self { up: check::direction("up", def.up)?, forward: check::direction("forward", def.forward)? };
        if axes.up.dot(axes.forward).abs() > 1e-3 {
            return Err(Error::invalid("forward", def.forward.to_array(), "at a right angle to up"));
        }
        Ok(axes)
    }
}

/// Interactables, the detectors that look for them, and the events between them. Worlds share nothing.
pub struct World {
    def: WorldDef,
    pub(crate) axes: Axes,
    simd: fearless_simd::Level,
    /// The time passed to all updates, in nanoseconds.
    pub(crate) clock: u64,
    pub(crate) targets: targets::Targets,
    pub(crate) detectors: detector::Detectors,
    index: index::Index,
    unjudged: silence::Unjudged,
    pub(crate) events: event::Queue,
    pub(crate) texts: text::Texts,
    pub(crate) verbs: verb::Verbs,
    pub(crate) claims: claim::Claims,
    pub(crate) probes: probe::Probes,
    pub(crate) keys: key::Keys,
    /// The detectors that are in a hold, in creation order.
    holders: Vec<DetectorId>,
    /// The targets whose second gate is shut, each with its first.
    unavailable: hashbrown::HashMap<crate::InteractableId, bool>,
    /// The targets whose plain Use has been performed since the last update.
    used_since_update: hashbrown::HashSet<InteractableId>,
    pub(crate) mechanics: mechanics::State,
    pub(crate) sync: sync::State,
    scratch: Option<Box<focus::Scratch>>,
    pub(crate) slot: handle::WorldSlot,
}

impl World {
    /// An empty world.
    pub fn new(def: &WorldDef) -> Result<Self> {
        let axes = Axes::new(def)?;
        let slot = handle::WorldSlot::take()?;
        let mut texts = text::Texts::default();
        Ok(Self {
            def: *def,
            axes,
            simd: def.simd.level(),
            clock: 0,
            targets: targets::Targets::new(slot.interactable_handles()),
            detectors: detector::Detectors::new(slot.detector_handles()),
            index: index::Index::default(),
            unjudged: silence::Unjudged::default(),
            events: event::Queue::default(),
            verbs: verb::Verbs::new(&mut texts),
            texts,
            claims: claim::Claims::default(),
            probes: probe::Probes::default(),
            keys: key::Keys::default(),
            holders: Vec::new(),
            unavailable: hashbrown::HashMap::new(),
            used_since_update: hashbrown::HashSet::new(),
            mechanics: mechanics::State::default(),
            sync: sync::State::default(),
            scratch: None,
            slot,
        })
    }

    /// The world's settings.
    pub fn def(&self) -> WorldDef {
        self.def
    }

    /// Changes the world's settings.
    pub fn set_def(&mut self, def: &WorldDef) -> Result {
        self.axes = Axes::new(def)?;
        (self.def, self.simd) = (*def, def.simd.level());
        self.detectors.realign(self.axes);
        self.forget_all_offers();
        Ok(())
    }

    /// Advances time, then ranks for every detector that refreshes automatically and queues what changed.
    ///
    /// Pass zero while paused. A steady frame allocates nothing.
    pub fn update(&mut self, delta_seconds: f32) -> Result {
        let nanoseconds = check::duration("delta_seconds", delta_seconds)?;
        self.events.check_room()?;
        self.distribute();
        self.collect_texts();
        self.settle();
        self.clock = self.clock.saturating_add(nanoseconds);
        mechanics::update(self, nanoseconds);
        self.advance_holds(nanoseconds);
        self.judge_requests();
        self.follow_changes();
        self.refresh_all();
        self.probes.forget_all();
        self.used_since_update.clear();
        Ok(())
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.slot.release([&self.targets.handles, &self.detectors.handles]);
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (interactables, detectors) = (self.targets.handles.live(), self.detectors.handles.live());
        write!(formatter, "World({interactables} interactables, {detectors} detectors)")
    }
}
