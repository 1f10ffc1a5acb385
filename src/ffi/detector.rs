//! Detectors and what they see.
//!
//! A detector is a character that looks for things to use. The best of them is its focus.

use glam::{DVec3, Vec3};
use libc::c_char;
use nearhand_macros::{Def, export};

use super::defs::{read_def, write_def};
use super::guard::{with_world, with_world_inlined};
use super::pointers::{Lender, Out, OutList, read, slice};
use super::{Bool, Status, WorldId};
use crate::{DetectorId, Explanation, InteractableId, Offer};

/// How a character looks for things to use.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_detector_def {
    /// Set by `nh_detector_def_init`.
    pub struct_size: u32,
    /// Any length. Zero is the world's forward axis.
    pub forward: Vec3,
    /// Where distance is measured from.
    #[nh(unit = distance)]
    pub position: DVec3,
    /// How far it reaches. May be infinite.
    #[nh(unit = distance, default = 3.0)]
    pub range: f32,
    /// The cosine of half the cone's angle; -1 turns the cone off.
    #[nh(unit = cosine, default = 0.5)]
    pub min_facing_dot: f32,
    /// How much farther than the nearest a target may be and still win on priority.
    #[nh(unit = distance, default = f32::INFINITY)]
    pub tie_band: f32,
    /// Cuts the ranked list, so 1 tracks the focus alone.
    #[nh(default = u32::MAX)]
    pub max_in_range: u32,
    /// The host's own, carried by events.
    #[nh(unit = opaque)]
    pub user_data: u64,
    /// Names it in saves and over the network. Unique in the world, or zero for none.
    #[nh(unit = opaque, appended)]
    pub key: u64,
    /// It sees interactables whose masks overlap this.
    #[nh(unit = layers, default = u32::MAX)]
    pub layers: u32,
    /// The focus ranks as if it were this much nearer.
    #[nh(unit = distance)]
    pub switch_margin: f32,
    /// The focus stays in range this much farther.
    #[nh(unit = distance)]
    pub exit_margin: f32,
    /// From 0, which ranks by distance, to 1, which ranks by aim.
    #[nh(unit = fraction)]
    pub aim_weight: f32,
    /// Judges facing with both vectors flattened along the up axis.
    pub level_facing: Bool,
    /// Requires a clear probe to each target: see `nh_world_take_probes`.
    pub sight: Bool,
    /// From its position to where sight starts, along the world's axes.
    #[nh(unit = distance)]
    pub eye_offset: Vec3,
    /// Queues `NH_EVENT_ENTERED` and `NH_EVENT_EXITED` for each target.
    pub report_each: Bool,
    /// Ranks at every update. Otherwise it ranks only in `nh_detector_refresh`.
    #[nh(default = true)]
    pub auto_refresh: Bool,
    /// A disabled detector has no focus, hold or claim.
    #[nh(default = true)]
    pub enabled: Bool,
    /// Above zero, it gives a detector that aims a crosshair. What is under that outranks all else, and a target no
    /// larger than this radius is under it if the ray passes this near.
    #[nh(unit = distance)]
    pub crosshair_radius: f32,
    /// Zero.
    pub reserved: u32,
}

/// Adds a detector. It has no focus until its first update.
#[export(method = "CreateDetector")]
pub unsafe extern "C" fn nh_detector_create(
    world: WorldId,
    #[nh(optional)] def: *const nh_detector_def,
    out: *mut DetectorId,
) -> Status {
    with_world(world, |world| unsafe { Ok(Out::new("out", out)?.set(world.create_detector(&read_def(def)?)?)) })
}

/// Removes a detector. Its hold, its claims and its focus end now, with their events.
#[export(method = "DestroyDetector")]
pub extern "C" fn nh_detector_destroy(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.destroy_detector(detector))
}

/// Reads a detector as it is now.
#[export]
pub unsafe extern "C" fn nh_detector_get_def(
    world: WorldId,
    detector: DetectorId,
    out_def: *mut nh_detector_def,
) -> Status {
    with_world(world, |world| unsafe { write_def(out_def, &world.detector_def(detector)?) })
}

/// Replaces everything that a def holds.
#[export]
pub unsafe extern "C" fn nh_detector_set_def(
    world: WorldId,
    detector: DetectorId,
    def: *const nh_detector_def,
) -> Status {
    with_world(world, |world| world.set_detector_def(detector, &unsafe { read_def(def) }?))
}

/// Disabling ends the detector's hold, claims and focus at once, with their events. It resumes at its next update.
#[export]
pub extern "C" fn nh_detector_set_enabled(world: WorldId, detector: DetectorId, enabled: Bool) -> Status {
    with_world(world, |world| world.set_detector_enabled(detector, enabled != 0))
}

/// Moves and turns a detector. `forward` has any length but zero. It ranks at the next `nh_world_update`.
#[export(method = "MoveDetector")]
pub unsafe extern "C" fn nh_detector_update(
    world: WorldId,
    detector: DetectorId,
    #[nh(unit = distance)] position: *const DVec3,
    forward: *const Vec3,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        world.move_detector(detector, read("position", position)?, read("forward", forward)?)
    })
}

/// Moves and turns detectors.
#[export(method = "MoveDetectors")]
pub unsafe extern "C" fn nh_detectors_update(
    world: WorldId,
    #[nh(len = count)] detectors: *const DetectorId,
    #[nh(len = count, unit = distance)] positions: *const DVec3,
    #[nh(len = count)] forwards: *const Vec3,
    count: u32,
) -> Status {
    with_world_inlined(world, |world| unsafe {
        let detectors = slice("detectors", detectors, count)?;
        world.move_detectors(detectors, slice("positions", positions, count)?, slice("forwards", forwards, count)?)
    })
}

/// Ranks for one detector now and queues what changed. No time passes.
#[export(raises_events)]
pub extern "C" fn nh_detector_refresh(world: WorldId, detector: DetectorId) -> Status {
    with_world_inlined(world, |world| world.refresh(detector))
}

/// Reads the focus, as of the detector's last update.
#[export(method = "GetFocus", none = "there is none")]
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
#[export(method = "GetInRange")]
pub unsafe extern "C" fn nh_detector_in_range(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = capacity, total = out_total)] out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world_inlined(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.in_range(detector)?.iter().copied()))
    })
}

/// Lists the active interactables within the detector's range and exit margin where it stands now, whether or not
/// they are eligible, in registration order. These are the ones whose prompt and gate are worth updating.
#[export(method = "GetNearby")]
pub unsafe extern "C" fn nh_detector_nearby(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = capacity, total = out_total)] out: *mut InteractableId,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.nearby(detector)?.iter().copied()))
    })
}

/// Lists what a member of the detector's list offered it at its last update, by ascending slot.
/// The null handle is the focus.
#[export(method = "GetOffers")]
pub unsafe extern "C" fn nh_detector_offers(
    world: WorldId,
    detector: DetectorId,
    #[nh(optional)] target: InteractableId,
    #[nh(len = capacity, total = out_total)] out: *mut Offer,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    with_world(world, |world| {
        Ok(unsafe { OutList::new(out, capacity, out_total) }?.copy(world.offers(detector, target.non_null())?))
    })
}

/// Gives a detector the only targets to consider, such as those inside a physics sensor.
/// Every rule still applies to them, range included.
#[export]
pub unsafe extern "C" fn nh_detector_set_candidates(
    world: WorldId,
    detector: DetectorId,
    #[nh(len = count)] candidates: *const InteractableId,
    count: u32,
) -> Status {
    with_world(world, |world| world.set_candidates(detector, Some(unsafe { slice("candidates", candidates, count) }?)))
}

/// Returns a detector from the host's candidates to the index.
#[export]
pub extern "C" fn nh_detector_use_index(world: WorldId, detector: DetectorId) -> Status {
    with_world(world, |world| world.set_candidates(detector, None))
}

/// Makes a target rank first whenever it is eligible, as when a player picks it from a list.
/// The null handle ends that.
#[export]
pub extern "C" fn nh_detector_set_pinned(world: WorldId, detector: DetectorId, target: InteractableId) -> Status {
    with_world(world, |world| world.set_pinned(detector, target.non_null()))
}

/// As `nh_detector_set_pinned`, which it replaces, but the target need not be in the cone: a click or a tap works
/// whichever way the character faces.
#[export]
pub extern "C" fn nh_detector_set_pointed(world: WorldId, detector: DetectorId, target: InteractableId) -> Status {
    with_world(world, |world| world.set_pointed(detector, target.non_null()))
}

/// Reports the first rule that keeps a target from being the detector's focus, or who outranks it. `out_text` is a line
/// for a developer, which also names each condition or effect that refuses or hides one of the target's actions.
#[export]
pub unsafe extern "C" fn nh_detector_explain(
    world: WorldId,
    detector: DetectorId,
    target: InteractableId,
    out: *mut Explanation,
    #[nh(nullable)] out_text: *mut *const c_char,
) -> Status {
    with_world(world, |world| unsafe {
        let (out, explanation) = (Out::new("out", out)?, world.explain(detector, target)?);
        if !out_text.is_null() {
            Out::new("out_text", out_text)?.set(Lender::default().text(&world.explain_in_words(detector, target)?));
        }
        Ok(out.set(explanation))
    })
}
