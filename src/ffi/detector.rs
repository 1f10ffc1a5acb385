//! Detectors and what they see.

use glam::{DVec3, Vec3};
use libc::c_char;

use super::defs::{Def, init, read_def, write_def};
use super::guard::{with_world, with_world_inlined};
use super::pointers::{Lender, Out, OutList, read, slice};
use super::{Bool, Status, WorldId};
use crate::{DetectorDef, DetectorId, Explanation, InteractableId, Offer};

/// How a character looks for things to use. Unless stated, defaults are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct nh_detector_def {
    /// Set by `nh_detector_def_init`.
    pub struct_size: u32,
    /// Any length. Zero is the world's forward axis.
    pub forward: Vec3,
    /// Where distance is measured from.
    pub position: DVec3,
    /// May be infinite. Default 3.
    pub range: f32,
    /// The cosine of half the cone's angle; -1 turns the cone off. Default 0.5.
    pub min_facing_dot: f32,
    /// How much farther than the nearest a target may be and still win on priority. Default infinite.
    pub tie_band: f32,
    /// Cuts the ranked list, so 1 tracks the focus alone. Default `UINT32_MAX`.
    pub max_in_range: u32,
    /// The host's own, carried by events.
    pub user_data: u64,
    /// Names it in saves and over the network. Unique in the world, or zero for none.
    pub key: u64,
    /// It sees interactables whose masks overlap this. Default all.
    pub layers: u32,
    /// The focus ranks as if it were this much nearer.
    pub switch_margin: f32,
    /// The focus stays in range this much farther.
    pub exit_margin: f32,
    /// From 0, which ranks by distance, to 1, which ranks by aim.
    pub aim_weight: f32,
    /// Non-zero judges facing with both vectors flattened along the up axis.
    pub level_facing: Bool,
    /// Non-zero requires a clear probe to each target: see `nh_world_take_probes`.
    pub sight: Bool,
    /// From its position to where sight starts, along the world's axes.
    pub eye_offset: Vec3,
    /// Non-zero queues `NH_EVENT_ENTERED` and `NH_EVENT_EXITED` for each target.
    pub report_each: Bool,
    /// Zero ranks only in `nh_detector_refresh`. Default 1.
    pub auto_refresh: Bool,
    /// Default 1.
    pub enabled: Bool,
}

impl Def for nh_detector_def {
    const OLDEST_SIZE: usize = std::mem::offset_of!(Self, key);

    fn defaults() -> Self {
        Self::new(DetectorDef::default())
    }
}

impl nh_detector_def {
    fn new(def: DetectorDef) -> Self {
        Self {
            struct_size: 0,
            forward: def.forward,
            position: def.position,
            range: def.range,
            min_facing_dot: def.min_facing_dot,
            tie_band: def.tie_band,
            max_in_range: def.max_in_range,
            user_data: def.user_data,
            key: def.key,
            layers: def.layers,
            switch_margin: def.switch_margin,
            exit_margin: def.exit_margin,
            aim_weight: def.aim_weight,
            level_facing: def.level_facing.into(),
            sight: def.sight.into(),
            eye_offset: def.eye_offset,
            report_each: def.report_each.into(),
            auto_refresh: def.auto_refresh.into(),
            enabled: def.enabled.into(),
        }
    }

    fn to_rust(self) -> DetectorDef {
        DetectorDef {
            position: self.position,
            forward: self.forward,
            range: self.range,
            min_facing_dot: self.min_facing_dot,
            tie_band: self.tie_band,
            max_in_range: self.max_in_range,
            layers: self.layers,
            switch_margin: self.switch_margin,
            exit_margin: self.exit_margin,
            aim_weight: self.aim_weight,
            level_facing: self.level_facing != 0,
            sight: self.sight != 0,
            eye_offset: self.eye_offset,
            report_each: self.report_each != 0,
            auto_refresh: self.auto_refresh != 0,
            enabled: self.enabled != 0,
            key: self.key,
            user_data: self.user_data,
        }
    }
}

/// Fills a def with its defaults. Pass `sizeof` the def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_def_init(def: *mut nh_detector_def, struct_size: u32) -> Status {
    unsafe { init(def, struct_size) }
}

/// Adds a detector. It has no focus until its first update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_create(
    world: WorldId,
    def: *const nh_detector_def,
    out: *mut DetectorId,
) -> Status {
    with_world(world, |world| unsafe {
        Ok(Out::new("out", out)?.set(world.create_detector(&read_def(def)?.to_rust())?))
    })
}

/// Removes a detector. Its hold, its claims and its focus end now, with their events.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_destroy(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.destroy_detector(detector))
}

/// Reads a detector as it is now into an initialised def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_get_def(
    world: WorldId,
    detector: DetectorId,
    out_def: *mut nh_detector_def,
) -> Status {
    with_world(world, |world| unsafe { write_def(out_def, nh_detector_def::new(world.detector_def(detector)?)) })
}

/// Replaces everything that a def holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_set_def(
    world: WorldId,
    detector: DetectorId,
    def: *const nh_detector_def,
) -> Status {
    with_world(world, |world| world.set_detector_def(detector, &unsafe { read_def(def) }?.to_rust()))
}

/// Disabling ends the detector's hold, claims and focus at once, with their events. It resumes at its next update.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_set_enabled(world: WorldId, detector: DetectorId, enabled: Bool) -> Status {
    with_world(world, |world| world.set_detector_enabled(detector, enabled != 0))
}

/// Moves and turns a detector. `forward` has any length but zero. It ranks at the next `nh_world_update`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_update(
    world: WorldId,
    detector: DetectorId,
    position: *const DVec3,
    forward: *const Vec3,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.move_detector(detector, read("position", position)?, read("forward", forward)?)
    })
}

/// Moves and turns detectors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detectors_update(
    world: WorldId,
    detectors: *const DetectorId,
    positions: *const DVec3,
    forwards: *const Vec3,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        let detectors = slice("detectors", detectors, count)?;
        world.move_detectors(detectors, slice("positions", positions, count)?, slice("forwards", forwards, count)?)
    })
}

/// Ranks for one detector now and queues what changed. No time passes.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_refresh(world: WorldId, detector: DetectorId) -> Status {
    with_world_inlined(world, |world| world.refresh(detector))
}

/// Returns `NH_OK` and the focus, or `NH_NONE` and the null handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_focus(
    world: WorldId,
    detector: DetectorId,
    out_focus: *mut InteractableId,
) -> Status {
    with_world_inlined(world, |world| {
        Ok(unsafe { Out::new("out_focus", out_focus) }?.set_or_none(world.focus(detector)?))
    })
}

/// Lists what the detector ranked at its last update, best first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_in_range(
    world: WorldId,
    detector: DetectorId,
    out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world_inlined(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.in_range(detector)?.iter().copied()))
    })
}

/// Lists the active interactables within the detector's range and exit margin where it stands now, whether or not
/// they are eligible, in registration order. These are the ones whose prompt and gate are worth updating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_nearby(
    world: WorldId,
    detector: DetectorId,
    out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.nearby(detector)?.iter().copied()))
    })
}

/// Lists what a member of the detector's list offered it at its last update, by ascending slot.
/// The null handle is the focus.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_offers(
    world: WorldId,
    detector: DetectorId,
    target: InteractableId,
    out: *mut Offer,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.offers(detector, target.non_null())?))
    })
}

/// Gives a detector the only targets to consider, such as those inside a physics sensor.
/// Every rule still applies to them, range included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_set_candidates(
    world: WorldId,
    detector: DetectorId,
    candidates: *const InteractableId,
    count: u32,
) -> Status {
    with_world(world, |world| world.set_candidates(detector, Some(unsafe { slice("candidates", candidates, count) }?)))
}

/// Returns a detector from the host's candidates to the index.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_use_index(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.set_candidates(detector, None))
}

/// Makes a target rank first whenever it is eligible, as when a player picks it from a list.
/// The null handle ends that.
#[unsafe(no_mangle)]
pub extern "C" fn nh_detector_set_pinned(world: WorldId, detector: DetectorId, target: InteractableId) -> Status {
    with_world(world, |world| world.set_pinned(detector, target.non_null()))
}

/// Reports the first rule that keeps a target from being the detector's focus, or who outranks it.
/// `out_text`, which may be null, is lent a line for a developer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_explain(
    world: WorldId,
    detector: DetectorId,
    target: InteractableId,
    out: *mut Explanation,
    out_text: *mut *const c_char,
) -> Status {
    with_world(world, |world| unsafe {
        let (out, explanation) = (Out::new("out", out)?, world.explain(detector, target)?);
        if !out_text.is_null() {
            Out::new("out_text", out_text)?.set(Lender::default().text(&explanation.to_string()));
        }
        Ok(out.set(explanation))
    })
}
