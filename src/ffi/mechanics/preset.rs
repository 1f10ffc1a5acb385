//! Presets.
//!
//! Reaches and priorities, in metres, for a game in which one key does everything.

use nearhand_macros::export;

use crate::ffi::defs::{known, read_raw, write_raw};
use crate::ffi::guard::guard;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, nh_detector_def};
use crate::{DetectorDef, Preset};

/// Any value, for a [`Preset`].
pub type AnyPreset = u32;

/// Reads the reach and the priority of a kind of target. Point at the fields of a def.
#[export]
pub unsafe extern "C" fn nh_preset_get(
    preset: AnyPreset,
    #[nh(unit = distance)] out_reach: *mut f32,
    out_priority: *mut i32,
) -> Status {
    guard(|| unsafe {
        let (preset, reach) = (known("preset", preset, Preset::from_value)?, Out::new("out_reach", out_reach)?);
        Out::new("out_priority", out_priority)?.set(preset.priority());
        Ok(reach.set(preset.reach()))
    })
}

/// Gives an initialised def range 0, no cone and a tie band of 0.25, so that the nearest in reach wins and priority
/// settles near ties.
#[export]
pub unsafe extern "C" fn nh_detector_def_apply_preset(def: *mut nh_detector_def) -> Status {
    let DetectorDef { range, min_facing_dot, tie_band, .. } = DetectorDef::default().with_preset();
    guard(|| unsafe { write_raw(def, nh_detector_def { range, min_facing_dot, tie_band, ..read_raw(def)? }) })
}
