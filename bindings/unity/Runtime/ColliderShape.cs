#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>A collider's shape at its world scale, in the frame of its transform's position and rotation.</summary>
    readonly struct ColliderShape
    {
        public readonly ShapeKind Kind;
        public readonly Vector3 Center;

        /// <summary>A box's half extents, or half a capsule's segment.</summary>
        public readonly Vector3 Half;

        public readonly float Radius;

        /// <summary>The box lies along the world's axes, not the transform's.</summary>
        public readonly bool IsWorldAligned;

        ColliderShape(ShapeKind kind, Vector3 center, Vector3 half, float radius, bool isWorldAligned = false) =>
            (Kind, Center, Half, Radius, IsWorldAligned) = (kind, center, half, radius, isWorldAligned);

        /// <summary>How far it reaches above its transform, when that is upright.</summary>
        public float Top => Center.y + Half.y + Radius;

        /// <summary>The height of its lowest point, in the same way.</summary>
        public float Bottom => Center.y - Half.y - Radius;

        public static ColliderShape Of(Component? collider)
        {
            if (collider == null) return default;
            var node = collider.transform;
            var scale = node.lossyScale;
            if (collider is Collider2D) scale.z = 0;
            return collider switch
            {
                BoxCollider box => Box(box.center, box.size, scale),
                BoxCollider2D box => Box(box.offset, box.size, scale),
                SphereCollider sphere => Round(sphere.center, sphere.radius, 0, 0, scale),
                CircleCollider2D circle => Round(circle.offset, circle.radius, 0, 0, scale),
                CapsuleCollider capsule =>
                    Round(capsule.center, capsule.radius, capsule.height, capsule.direction, scale),
                CharacterController body => Round(body.center, body.radius, body.height, 1, scale),
                CapsuleCollider2D { direction: CapsuleDirection2D.Vertical } capsule =>
                    Round(capsule.offset, capsule.size.x / 2, capsule.size.y, 1, scale),
                CapsuleCollider2D capsule => Round(capsule.offset, capsule.size.y / 2, capsule.size.x, 0, scale),
                MeshCollider mesh when mesh.sharedMesh != null =>
                    Box(mesh.sharedMesh.bounds.center, mesh.sharedMesh.bounds.size, scale),
                Collider other => Around(other.bounds, node),
                Collider2D other => Around(other.bounds, node),
                _ => default,
            };
        }

        static ColliderShape Box(Vector3 center, Vector3 size, Vector3 scale) =>
            new(ShapeKind.Box, Vector3.Scale(center, scale), Abs(Vector3.Scale(size, scale)) / 2, 0);

        /// <summary>
        /// As in Unity's physics, the radius takes the largest scale, leaving out a capsule's own axis.
        /// </summary>
        static ColliderShape Round(Vector3 center, float radius, float height, int axis, Vector3 scale)
        {
            var size = Abs(scale);
            var across = Mathf.Max(size[(axis + 1) % 3], size[(axis + 2) % 3]);
            radius = Mathf.Abs(radius) * (height > 0 ? across : Mathf.Max(across, size[axis]));
            var half = Mathf.Max(height * size[axis] / 2 - radius, 0);
            var along = axis == 0 ? Vector3.right : axis == 1 ? Vector3.up : Vector3.forward;
            return new ColliderShape(half > 0 ? ShapeKind.Capsule : ShapeKind.Sphere, Vector3.Scale(center, scale),
                along * half, radius);
        }

        static ColliderShape Around(Bounds bounds, Transform node) => bounds.size == Vector3.zero
            ? default
            : new ColliderShape(ShapeKind.Box, Quaternion.Inverse(node.rotation) * (bounds.center - node.position),
                bounds.extents, 0, true);

        static Vector3 Abs(Vector3 v) => new(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
    }
}
