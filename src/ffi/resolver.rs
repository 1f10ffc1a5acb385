//! Ranking without a world.

use nearhand_macros::export;

use super::Status;
use super::guard::{guard, guard_inlined};
use super::pointers::{Out, OutList, read, slice};
use crate::{PointQuery, PointTarget, resolve_best};

#[export(flag = enabled)]
pub use crate::Candidate;

/// Picks the nearest candidate that is enabled, within range and inside the cone; the earliest wins a tie. Both limits
/// are inclusive, and a candidate with a NaN is not eligible. Never allocates.
#[export(none = "none is eligible")]
pub unsafe extern "C" fn nh_resolve_best(
    #[nh(len = count)] candidates: *const Candidate,
    count: u32,
    max_range_sqr: f32,
    min_facing_dot: f32,
    out_best: *mut Candidate,
) -> Status {
    guard_inlined(|| unsafe {
        let (candidates, out) = (slice("candidates", candidates, count)?, Out::new("out_best", out_best)?);
        Ok(resolve_best(candidates, max_range_sqr, min_facing_dot)?.map_or(Status::None, |best| out.set(best)))
    })
}

/// Applies the ranking rule to the caller's own points, and gives the index of the best. Never allocates.
#[export(none = "none is in range")]
pub unsafe extern "C" fn nh_resolve_select(
    query: *const PointQuery,
    #[nh(len = count)] targets: *const PointTarget,
    count: u32,
    out_index: *mut u32,
) -> Status {
    guard(|| unsafe {
        let best = read("query", query)?.select(slice("targets", targets, count)?)?;
        Ok(Out::new("out_index", out_index)?.set_or_none(best.map(|index| index as u32)))
    })
}

/// Lists the indices of the caller's own points that are in range, best first.
#[export]
pub unsafe extern "C" fn nh_resolve_rank(
    query: *const PointQuery,
    #[nh(len = count)] targets: *const PointTarget,
    count: u32,
    #[nh(len = capacity, total = out_total)] out: *mut u32,
    capacity: u32,
    out_total: *mut u32,
) -> Status {
    guard(|| unsafe {
        let ranked = read("query", query)?.rank(slice("targets", targets, count)?)?;
        Ok(OutList::new(out, capacity, out_total)?.copy(ranked.into_iter().map(|index| index as u32)))
    })
}
