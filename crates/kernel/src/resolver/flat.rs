//! The nearest eligible record among those that the caller measured.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{dispatch, prelude::*};

use crate::{Error, Result, SimdLimit, check};

/// A target that the caller has measured.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Candidate {
    /// The caller's own.
    pub handle: u32,
    /// The squared distance. A negative one counts as zero.
    pub distance_sqr: f32,
    /// The cosine of the angle between the character's forward and the direction to the target.
    pub facing_dot: f32,
    /// Zero leaves it out.
    pub enabled: u32,
}

/// The nearest candidate that is enabled, within range and inside the cone; the earliest wins a tie.
///
/// Both limits are inclusive, and a candidate with a NaN is not eligible. Never allocates.
///
/// ```
/// # use nearhand_kernel as nearhand;
/// use nearhand::{Candidate, resolve_best};
/// let at = |handle, distance_sqr| Candidate { handle, distance_sqr, facing_dot: 1.0, enabled: 1 };
/// assert_eq!(resolve_best(&[at(7, 4.0), at(8, 1.0)], 9.0, 0.5)?, Some(at(8, 1.0)));
/// # Ok::<(), nearhand::Error>(())
/// ```
#[inline]
pub fn resolve_best(candidates: &[Candidate], max_range_sqr: f32, min_facing_dot: f32) -> Result<Option<Candidate>> {
    resolve_best_with(SimdLimit::Best, candidates, max_range_sqr, min_facing_dot)
}

/// [`resolve_best`] with a limit on the instructions that it uses.
#[inline]
pub fn resolve_best_with(
    simd: SimdLimit,
    candidates: &[Candidate],
    max_range_sqr: f32,
    min_facing_dot: f32,
) -> Result<Option<Candidate>> {
    check::non_negative("max_range_sqr", max_range_sqr)?;
    if min_facing_dot.is_nan() {
        return Err(Error::invalid("min_facing_dot", min_facing_dot, "a number"));
    }
    check::count("candidates", candidates.len(), u32::MAX)?;
    let best =
        dispatch!(simd.level_for(candidates.len()), simd => scan(simd, candidates, max_range_sqr, min_facing_dot));
    Ok(candidates.get(best as usize).copied())
}

/// Both the index of no candidate and the distance bits of an ineligible one.
const NONE: u32 = u32::MAX;

#[inline(always)]
fn scan<S: Simd>(simd: S, candidates: &[Candidate], max_range_sqr: f32, min_facing_dot: f32) -> u32 {
    let lanes = S::u32s::LEN;
    let mut padded;
    let candidates = if candidates.len() < lanes {
        padded = [Candidate::default(); 16];
        padded[..candidates.len()].copy_from_slice(candidates);
        &padded[..lanes]
    } else {
        candidates
    };

    let (none, zero) = (S::u32s::splat(simd, NONE), S::u32s::splat(simd, 0));
    let lane_numbers = S::u32s::from_fn(simd, |lane| lane as u32);
    let (mut best_distances, mut best_indices) = (none, none);
    for chunk in 0..candidates.len().div_ceil(lanes) {
        // The last chunk overlaps the one before it. Seeing a record twice changes nothing.
        let start = (chunk * lanes).min(candidates.len() - lanes);
        let words: &[u32] = bytemuck::cast_slice(&candidates[start..start + lanes]);
        let (a, b, c, d) = (
            S::u32s::from_slice(simd, &words[..lanes]),
            S::u32s::from_slice(simd, &words[lanes..2 * lanes]),
            S::u32s::from_slice(simd, &words[2 * lanes..3 * lanes]),
            S::u32s::from_slice(simd, &words[3 * lanes..]),
        );
        let ((even_low, odd_low), (even_high, odd_high)) = (a.deinterleave(b), c.deinterleave(d));
        let facing: S::f32s = even_low.unzip_high(even_high).bitcast();
        let (distance_bits, enabled) = odd_low.deinterleave(odd_high);
        let distance: S::f32s = distance_bits.bitcast();

        let eligible = distance.simd_le(max_range_sqr) & facing.simd_ge(min_facing_dot) & enabled.simd_ne(zero);
        // The bits of non-negative floats sort as the floats do.
        let distance_bits = distance.simd_gt(0.0).select(distance_bits, zero);
        let better = eligible & distance_bits.simd_lt(best_distances);
        best_distances = better.select(distance_bits, best_distances);
        best_indices = better.select(lane_numbers + start as u32, best_indices);
    }
    best_distances.simd_eq(best_distances.reduce_min()).select(best_indices, none).reduce_min()
}
