//! Pure selection over plain records. Knows no world.

mod flat;
mod pattern;
mod points;
mod rank;
mod sort;

pub use flat::{Candidate, resolve_best, resolve_best_with};
pub use points::{PointQuery, PointTarget};
pub(crate) use rank::{Ranker, Record, select};

/// Reach widens the range, and the limit is inclusive.
#[inline(always)]
pub(crate) fn in_range(distance_sqr: f32, range: f32, reach: f32) -> bool {
    let limit = range + reach;
    distance_sqr <= limit * limit
}
pub(crate) use pattern::{FEW, Pattern};
