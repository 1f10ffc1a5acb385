//! Names for cells, and for the bricks of 4 by 4 by 4 that they are grouped in.

use glam::{DVec3, I64Vec3};

/// Cell coordinates wrap at this width. Cells that far apart share an id, which only adds false hits.
pub(super) const AXIS_BITS: u32 = 19;
/// The lowest bit of each coordinate in an id.
const EACH_AXIS: u64 = 1 | 1 << AXIS_BITS | 1 << (2 * AXIS_BITS);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellId(u64);

impl CellId {
    #[inline(always)]
    pub fn new(level: u32, cell: I64Vec3) -> Self {
        let [x, y, z] = (cell & ((1 << AXIS_BITS) - 1)).to_array().map(i64::cast_unsigned);
        Self(((u64::from(level) << AXIS_BITS | z) << AXIS_BITS | y) << AXIS_BITS | x)
    }

    pub fn level(self) -> u32 {
        (self.0 >> (3 * AXIS_BITS)) as u32
    }

    /// Of all the cells with this id, the one nearest to `near`.
    pub fn cell_near(self, near: I64Vec3) -> I64Vec3 {
        let wrapped = I64Vec3::from_array([0, 1, 2].map(|axis| (self.0 >> (axis * AXIS_BITS)).cast_signed()));
        near + ((wrapped - near) << (64 - AXIS_BITS) >> (64 - AXIS_BITS))
    }

    /// The lowest cell of the brick that holds this cell, and the bit of the part that it is in. The parts of a brick
    /// are cells in tier 0, and bricks of the tier below in the others. Part (x, y, z) has bit `x + 4y + 16z`.
    #[inline(always)]
    pub fn brick(self, tier: u32) -> (Self, u64) {
        let part = |axis: u32| (self.0 >> (axis * AXIS_BITS + 2 * tier) & 3) << (2 * axis);
        (Self(self.0 & !(EACH_AXIS * ((4 << (2 * tier)) - 1))), 1 << (part(0) | part(1) | part(2)))
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let product = u128::from(self.0) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    }
}

/// Rounds down, or for a whole number perhaps to the one below, within 2^50. Adding a large number leaves the result
/// in the low bits, which is much shorter than any conversion that all x86 CPUs have.
#[inline(always)]
pub(super) fn floor(value: DVec3) -> I64Vec3 {
    const LIMIT: f64 = (1_u64 << 50) as f64;
    const LARGE: f64 = (3_u64 << 51) as f64;
    let shifted = value.max(DVec3::splat(-LIMIT)).min(DVec3::splat(LIMIT)) - 0.5 + LARGE;
    I64Vec3::from_array(shifted.to_array().map(|value| value.to_bits().wrapping_sub(LARGE.to_bits()).cast_signed()))
}

/// Visits every point of an inclusive box.
#[inline(always)]
pub(super) fn for_each_in(low: I64Vec3, high: I64Vec3, mut visit: impl FnMut(I64Vec3)) {
    for y in low.y..high.y + 1 {
        for z in low.z..high.z + 1 {
            for x in low.x..high.x + 1 {
                visit(I64Vec3::new(x, y, z));
            }
        }
    }
}
