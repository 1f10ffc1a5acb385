//! Reaches and priorities, in metres, for a game in which one key does everything.

use crate::check::known;
use crate::ffi::defs::{read_def, write_def};
use crate::ffi::guard::guard;
use crate::ffi::pointers::Out;
use crate::ffi::{Status, nh_detector_def};
use crate::{DetectorDef, Preset};

/// Any value, for a [`Preset`].
pub type AnyPreset = u32;

/// Reads the reach and the priority of a kind of target. Point at the fields of a def.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_preset_get(preset: AnyPreset, out_reach: *mut f32, out_priority: *mut i32) -> Status {
    guard(|| unsafe {
        let (preset, reach) = (known("preset", preset, Preset::from_value)?, Out::new("out_reach", out_reach)?);
        Out::new("out_priority", out_priority)?.set(preset.priority());
        Ok(reach.set(preset.reach()))
    })
}

/// Gives an initialised def range 0, no cone and a tie band of 0.25, so that the nearest in reach wins and priority
/// settles near ties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nh_detector_def_apply_preset(def: *mut nh_detector_def) -> Status {
    let DetectorDef { range, min_facing_dot, tie_band, .. } = DetectorDef::default().with_preset();
    guard(|| unsafe { write_def(def, nh_detector_def { range, min_facing_dot, tie_band, ..read_def(def)? }) })
}
