//! Where copies go. Every CPU gives the same bits.

use glam::{DVec3, I64Vec3, Vec3, dvec3};
use hashbrown::HashMap;

use super::SpawnerDef;
use nearhand_kernel::Axes;

/// Where a spawner puts its copies, around its own position.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SpawnShape {
    /// At random above it, between `inner_radius` and `radius`.
    #[default]
    UpperDome,
    /// At random below it, between `inner_radius` and `radius`.
    LowerDome,
    /// At random all round it, between `inner_radius` and `radius`.
    Sphere,
    /// At random within `width`, `height` and `depth`.
    Box,
    /// At random on the level, within `width` and `depth`.
    Plane,
    /// At random on the level, between `inner_radius` and `radius`.
    Disc,
    /// Evenly round a level circle of `radius`, starting straight ahead.
    Ring,
    /// In level rows of `columns` that span `width` and `depth`.
    Grid,
    /// Evenly from side to side, spanning `width`.
    Line,
}

impl SpawnShape {
    /// The shape with this value.
    pub fn from_value(value: u32) -> Option<Self> {
        use SpawnShape::*;
        [UpperDome, LowerDome, Sphere, Box, Plane, Disc, Ring, Grid, Line].get(value as usize).copied()
    }

    pub(super) fn is_formation(self) -> bool {
        matches!(self, Self::Ring | Self::Grid | Self::Line)
    }
}

/// SplitMix64, whose whole state is the one integer that a save holds. Returns a number from 0 up to 1.
fn next_unit(state: &mut u64) -> f64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    ((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 53) as f64
}

/// A place for a pool slot, in the spawner's space.
pub(super) fn place(def: &SpawnerDef, slot: u32, axes: Axes, random: &mut u64) -> Vec3 {
    let mut unit = || next_unit(random);
    let (inner, outer) = (f64::from(def.inner_radius), f64::from(def.radius));
    let size = Vec3::new(def.width, def.height, def.depth).as_dvec3();
    let spread = |index: u32, count: u32| if count > 1 { f64::from(index) / f64::from(count - 1) - 0.5 } else { 0.0 };
    let point = match def.shape {
        SpawnShape::UpperDome | SpawnShape::LowerDome | SpawnShape::Sphere => {
            // Equal slices of height have equal areas of a sphere.
            let height = match def.shape {
                SpawnShape::UpperDome => unit(),
                SpawnShape::LowerDome => -unit(),
                _ => 2.0 * unit() - 1.0,
            };
            let direction = round(unit()) * (1.0 - height * height).sqrt() + DVec3::Y * height;
            direction * libm::cbrt(between(inner * inner * inner, outer * outer * outer, unit()))
        }
        SpawnShape::Box => (dvec3(unit(), unit(), unit()) - 0.5) * size,
        SpawnShape::Plane => dvec3(unit() - 0.5, 0.0, unit() - 0.5) * size,
        SpawnShape::Disc => round(unit()) * between(inner * inner, outer * outer, unit()).sqrt(),
        SpawnShape::Ring => round(f64::from(slot) / f64::from(def.count)) * outer,
        SpawnShape::Grid => {
            let columns = if def.columns == 0 { (def.count - 1).isqrt() + 1 } else { def.columns };
            dvec3(spread(slot % columns, columns), 0.0, spread(slot / columns, def.count.div_ceil(columns))) * size
        }
        SpawnShape::Line => DVec3::X * spread(slot, def.count) * size,
    };
    (axes.up.cross(axes.forward) * point.x + axes.up * point.y + axes.forward * point.z).as_vec3()
}

fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// The level unit vector this share of a turn from straight ahead.
fn round(turns: f64) -> DVec3 {
    let (sine, cosine) = libm::sincos(turns * std::f64::consts::TAU);
    dvec3(sine, 0.0, cosine)
}

/// The places in use, hashed into cells twice the spacing across, so a test looks at eight of them.
#[derive(Default)]
pub(super) struct SpacingGrid {
    spacing: f64,
    /// The latest point in each cell.
    cells: HashMap<I64Vec3, usize>,
    /// Each with the one before it in its cell.
    points: Vec<(DVec3, Option<usize>)>,
}

impl SpacingGrid {
    pub fn restart(&mut self, spacing: f32) {
        self.spacing = spacing.into();
        self.cells.clear();
        self.points.clear();
    }

    pub fn add(&mut self, point: Vec3) {
        let before = self.cells.insert(self.cell(point.as_dvec3()), self.points.len());
        self.points.push((point.as_dvec3(), before));
    }

    pub fn has_room(&self, point: Vec3) -> bool {
        let point = point.as_dvec3();
        let first = self.cell(point - self.spacing);
        (0..8).all(|corner| {
            let cell = first.saturating_add(I64Vec3::new(corner & 1, corner >> 1 & 1, corner >> 2));
            let mut chain = std::iter::successors(self.cells.get(&cell).copied(), |&index| self.points[index].1);
            chain.all(|index| self.points[index].0.distance_squared(point) >= self.spacing * self.spacing)
        })
    }

    fn cell(&self, point: DVec3) -> I64Vec3 {
        (point / (2.0 * self.spacing)).floor().as_i64vec3()
    }
}
