//! Global transforms, and reading them quickly.

use std::sync::OnceLock;

use godot::prelude::*;
use godot::sys;
use nearhand::glam::{DQuat, DVec3, Mat3, Quat, Vec3};
use nearhand::{Pose, Rotation};

use crate::space::{Convert, Space};

/// A global transform.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub origin: Vec3,
    pub axes: Mat3,
}

impl Frame {
    pub const IDENTITY: Self = Self { origin: Vec3::ZERO, axes: Mat3::IDENTITY };

    pub fn of(pose: Pose) -> Self {
        Self { origin: pose.position.as_vec3(), axes: Mat3::from_quat(DQuat::from(pose.rotation).as_quat()) }
    }

    /// Without its scale and shear.
    pub fn pose(&self) -> Pose {
        Pose { position: self.position(), rotation: self.rotation().unwrap_or_default() }
    }

    /// The same as a frame.
    pub fn rigid(&self) -> Self {
        Self::of(self.pose())
    }

    pub fn scaled(self, scale: Vec3) -> Self {
        Self { axes: self.axes * Mat3::from_diagonal(scale), ..self }
    }

    pub fn inverse(&self) -> Self {
        let axes = self.axes.inverse();
        Self { origin: axes * -self.origin, axes }
    }

    /// A local point in the outer space.
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.origin + self.axes * local
    }

    pub fn position(&self) -> DVec3 {
        self.origin.as_dvec3()
    }

    /// Negative in x for a mirrored frame.
    pub fn scale(&self) -> Vec3 {
        let mirror = if self.axes.determinant() < 0.0 { -1.0 } else { 1.0 };
        Vec3::new(self.axes.x_axis.length() * mirror, self.axes.y_axis.length(), self.axes.z_axis.length())
    }

    /// What is left without scale and shear. `None` if a zero scale leaves no direction.
    pub fn rotation(&self) -> Option<Rotation> {
        let z = self.axes.z_axis.try_normalize()?;
        let x = self.axes.y_axis.cross(z).try_normalize()?;
        Some(Quat::from_mat3(&Mat3::from_cols(x, z.cross(x), z)).into())
    }
}

impl std::ops::Mul for Frame {
    type Output = Self;

    fn mul(self, local: Self) -> Self {
        Self { origin: self.origin + self.axes * local.origin, axes: self.axes * local.axes }
    }
}

impl From<Transform3D> for Frame {
    #[inline]
    fn from(Transform3D { basis, origin }: Transform3D) -> Self {
        let [x, y, z] = basis.to_cols().map(Convert::convert);
        Self { origin: origin.convert(), axes: Mat3::from_cols(x, y, z) }
    }
}

impl From<Transform2D> for Frame {
    #[inline]
    fn from(Transform2D { a, b, origin }: Transform2D) -> Self {
        Self { origin: origin.convert(), axes: Mat3::from_cols(a.convert(), b.convert(), Vec3::Z) }
    }
}

impl From<Frame> for Transform3D {
    fn from(Frame { origin, axes }: Frame) -> Self {
        Self::from_cols(axes.x_axis.convert(), axes.y_axis.convert(), axes.z_axis.convert(), origin.convert())
    }
}

impl From<Frame> for Transform2D {
    fn from(Frame { origin, axes }: Frame) -> Self {
        Self::from_cols(axes.x_axis.convert(), axes.y_axis.convert(), origin.convert())
    }
}

/// Calls `get_global_transform` directly. The usual wrapper checks twice that the node is alive, each time under a
/// global lock, which took a third of the addon's time in a scene with a thousand movers.
pub struct FrameReader {
    object: sys::GDExtensionObjectPtr,
    method: sys::GDExtensionMethodBindPtr,
    space: Space,
}

impl FrameReader {
    /// `node` is a `Node3D` or a `Node2D`, as `space` says.
    pub fn new(node: &Gd<Node>, space: Space) -> Self {
        static METHODS: [OnceLock<usize>; 2] = [const { OnceLock::new() }; 2];
        let method = METHODS[space as usize].get_or_init(|| {
            // The hashes identify the signatures in the engine's `extension_api.json`, and stay valid in all of 4.x.
            let (class, hash) = space.pick(("Node3D", 3229777777), ("CanvasItem", 3814499831));
            let (class, name) = (StringName::from(class), StringName::from("get_global_transform"));
            let find = sys::interface_fn!(classdb_get_method_bind);
            // SAFETY: both names outlive the call.
            let method = unsafe { find(class.string_sys(), name.string_sys(), hash) };
            assert!(!method.is_null(), "the engine has no {class}.{name}");
            method.expose_provenance()
        });
        Self { object: node.obj_sys(), method: std::ptr::with_exposed_provenance(*method), space }
    }

    /// # Safety
    /// The node has not been freed.
    #[inline]
    pub unsafe fn read(&self) -> Frame {
        // SAFETY: the node is alive, and each arm asks for the type that its dimension's method returns.
        match self.space {
            Space::D3 => unsafe { self.call::<Transform3D>() }.into(),
            Space::D2 => unsafe { self.call::<Transform2D>() }.into(),
        }
    }

    #[inline]
    unsafe fn call<T: Default>(&self) -> T {
        let (call, mut result) = (sys::interface_fn!(object_method_bind_ptrcall), T::default());
        // SAFETY: the method takes no arguments, and the caller vouches for the node and for `T`.
        unsafe { call(self.method, self.object, std::ptr::null(), (&raw mut result).cast()) };
        result
    }
}
