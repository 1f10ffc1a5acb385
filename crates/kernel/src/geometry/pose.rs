use glam::{DQuat, DVec3, Quat};
use serde::{Deserialize, Serialize};

use crate::{Error, Result, check};

/// A quaternion. Any length but zero is accepted.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Rotation {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Self = Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 };

    /// The unit quaternion. One that is already unit keeps its bits, so reading and writing back changes nothing.
    #[inline]
    pub fn checked(self, name: &str) -> Result<Self> {
        let exact = DQuat::from(self);
        let length_sqr = exact.length_squared();
        if !length_sqr.is_normal() {
            return Err(Error::invalid(name, exact.to_array(), "a finite quaternion that is not zero"));
        }
        Ok(if (length_sqr - 1.0).abs() < 1e-6 { self } else { exact.normalize().into() })
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<Quat> for Rotation {
    fn from(quat: Quat) -> Self {
        let [x, y, z, w] = quat.to_array();
        Self { x, y, z, w }
    }
}

impl From<DQuat> for Rotation {
    #[inline]
    fn from(quat: DQuat) -> Self {
        let [x, y, z, w] = quat.to_array().map(|part| part as f32);
        Self { x, y, z, w }
    }
}

impl From<Rotation> for DQuat {
    #[inline]
    fn from(Rotation { x, y, z, w }: Rotation) -> Self {
        Self::from_array([x, y, z, w].map(f64::from))
    }
}

/// A position with a rotation.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Pose {
    pub position: DVec3,
    pub rotation: Rotation,
}

impl Pose {
    /// A pose with no rotation.
    #[inline]
    pub fn at(position: DVec3) -> Self {
        Self { position, rotation: Rotation::IDENTITY }
    }

    /// This pose with a unit rotation, or an error if it is not a place in the world.
    #[inline]
    pub fn checked(self) -> Result<Self> {
        check::position("position", self.position)?;
        Ok(Self { rotation: self.rotation.checked("rotation")?, ..self })
    }

    /// Whether a world could have saved it.
    pub fn check_saved(self) -> Result {
        self.position.to_array().into_iter().try_for_each(check::saved_coordinate)?;
        let unit = self.rotation.checked("a saved rotation")? == self.rotation;
        if unit { Ok(()) } else { Err(Error::invalid("a saved rotation", self.rotation, "a unit quaternion")) }
    }

    /// Where `local`, given in this pose's space, is in the world.
    #[inline]
    pub fn apply(self, local: Self) -> Self {
        let rotation = DQuat::from(self.rotation);
        Self {
            position: self.position + self.turn(local.position),
            rotation: (rotation * DQuat::from(local.rotation)).normalize().into(),
        }
    }

    /// A vector in this pose's space, along the world's axes.
    #[inline(always)]
    pub fn turn(self, local: DVec3) -> DVec3 {
        DQuat::from(self.rotation) * local
    }

    /// The inverse of [`apply`](Self::apply).
    pub fn localize(self, world: Self) -> Self {
        let inverse = DQuat::from(self.rotation).conjugate();
        Self {
            position: inverse * (world.position - self.position),
            rotation: (inverse * DQuat::from(world.rotation)).normalize().into(),
        }
    }
}
