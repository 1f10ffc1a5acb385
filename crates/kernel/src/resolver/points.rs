//! The ranking rule over the caller's own points.

use glam::DVec3;

use super::{Ranker, Record, in_range, select};
use crate::geometry::{length_sqr, offset_between};
use crate::{Result, check};

/// A target that the caller keeps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PointTarget {
    /// Where it is.
    pub position: DVec3,
    /// Added to the query's range.
    pub reach: f32,
    /// Higher wins.
    pub priority: i32,
    /// Lower wins a full tie; after that, the earlier in the array.
    pub order: u32,
    /// Zero.
    pub reserved: u32,
}

/// A search around a point.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointQuery {
    /// Where to measure from.
    pub position: DVec3,
    /// Zero or more; may be infinite.
    pub range: f32,
    /// How much farther than the nearest a target may be and still win on priority; may be infinite.
    pub tie_band: f32,
}

impl PointQuery {
    /// A query that ranks by priority, then distance.
    pub fn new(position: DVec3, range: f32) -> Self {
        Self { position, range, tie_band: f32::INFINITY }
    }

    /// The index of the best target in range. Never allocates.
    pub fn select(&self, targets: &[PointTarget]) -> Result<Option<usize>> {
        Ok(select(self.records(targets)?, self.tie_band).map(|best| best.handle as usize))
    }

    /// The indices of all targets in range, best first.
    pub fn rank(&self, targets: &[PointTarget]) -> Result<Vec<usize>> {
        let mut records: Vec<Record> = self.records(targets)?.collect();
        let mut ranked = Vec::with_capacity(records.len());
        Ranker::default().rank(&mut records, self.tie_band, usize::MAX, &mut ranked, |index| index as usize);
        Ok(ranked)
    }

    fn records(&self, targets: &[PointTarget]) -> Result<impl Iterator<Item = Record> + Clone> {
        check::position("position", self.position)?;
        check::non_negative("range", self.range)?;
        check::non_negative("tie_band", self.tie_band)?;
        for (index, target) in targets.iter().enumerate() {
            let checked = check::position("position", target.position).and(check::length("reach", target.reach));
            checked.map_err(|error| error.at(index))?;
        }
        Ok(targets.iter().zip(0..).filter_map(|(target, index)| {
            let distance_sqr = length_sqr(offset_between(self.position, target.position));
            in_range(distance_sqr, self.range, target.reach)
                .then(|| Record::new(index, target.priority, distance_sqr.sqrt(), distance_sqr, target.order))
        }))
    }
}
