using System;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal = 0, Ignore = 1, Collide = 2 }

    public enum CollisionFlags { None = 0, Sides = 1 }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        public const int AllLayers = ~0;

        public static void SyncTransforms() { }
    }

    public enum RigidbodyInterpolation { None = 0, Interpolate = 1 }

    public enum CollisionDetectionMode { Discrete = 0, Continuous = 1 }

    /// <summary>Nothing is simulated. It only objects to what Unity objects to.</summary>
    public class Rigidbody : Component
    {
        bool kinematic;
        Vector3 linear;

        public bool isKinematic
        {
            get => kinematic;
            set
            {
                kinematic = value;
                if (value && collisionDetectionMode == CollisionDetectionMode.Continuous)
                    Engine.Warnings.Add("Kinematic body only supports Speculative Continuous collision detection");
            }
        }

        public bool useGravity { get; set; } = true;

        public bool detectCollisions { get; set; } = true;

        public RigidbodyInterpolation interpolation { get; set; }

        public CollisionDetectionMode collisionDetectionMode { get; set; }

        public Vector3 angularVelocity { get; set; }

        /// <summary>Unity 6's name for it.</summary>
        public Vector3 linearVelocity { get => velocity; set => velocity = value; }

        public Vector3 velocity
        {
            get => linear;
            set
            {
                if (kinematic) Engine.Warnings.Add("Setting linear velocity of a kinematic body is not supported.");
                else linear = value;
            }
        }
    }

    /// <summary>Rays meet every collider as its oriented bounding box.</summary>
    public class Collider : Component
    {
        public bool enabled { get; set; } = true;

        public bool isTrigger { get; set; }

        public Bounds bounds =>
            enabled && gameObject.activeInHierarchy
                ? Boxes.InWorld(transform, Box)
                : new Bounds(transform.position, default);

        internal virtual Bounds Box => new(default, Vector3.one);
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }

        public Vector3 size { get; set; } = Vector3.one;

        internal override Bounds Box => new(center, size);
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }

        public float radius { get; set; } = 0.5f;

        internal override Bounds Box => new(center, Vector3.one * 2 * radius);
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }

        public float radius { get; set; } = 0.5f;

        public float height { get; set; } = 1;

        public int direction { get; set; } = 1;

        internal override Bounds Box => new(center, new Vector3(Along(0), Along(1), Along(2)));

        float Along(int axis) => Mathf.Max(2 * radius, axis == direction ? height : 0);
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }

        internal override Bounds Box => sharedMesh == null ? default : sharedMesh.bounds;
    }

    public class CharacterController : Collider
    {
        public Vector3 center { get; set; }

        public float radius { get; set; } = 0.5f;

        public float height { get; set; } = 2;

        internal override Bounds Box => new(center, new Vector3(2 * radius, height, 2 * radius));

        /// <summary>Walks on the level, and stops short of whatever is straight ahead.</summary>
        public CollisionFlags Move(Vector3 motion)
        {
            if (!enabled) Engine.Errors.Add("CharacterController.Move called on inactive controller");
            motion.y = 0;
            var blocked = default(PhysicsScene).Raycast(transform.TransformPoint(center), motion, new RaycastHit[1],
                motion.magnitude + radius, -1, QueryTriggerInteraction.Ignore) > 0;
            if (!blocked) transform.position += motion;
            return blocked ? CollisionFlags.Sides : CollisionFlags.None;
        }
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }

        public float distance { get; set; }
    }

    public static class PhysicsSceneExtensions
    {
        public static PhysicsScene GetPhysicsScene(this Scene scene) => default;
    }

    public struct PhysicsScene
    {
        /// <summary>
        /// As in Unity, hits come in no order, a full buffer drops the rest, and a ray misses what it starts in.
        /// </summary>
        public int Raycast(Vector3 origin, Vector3 direction, RaycastHit[] raycastHits,
            float maxDistance = Mathf.Infinity,
            int layerMask = Physics.DefaultRaycastLayers,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal)
        {
            var count = 0;
            for (var i = Engine.Colliders.Count - 1; i >= 0 && count < raycastHits.Length; i--)
            {
                var each = Engine.Colliders[i];
                if (!each.enabled || (each.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore))
                    continue;
                var distance = Boxes.Cast(each, each.Box, layerMask, origin, direction);
                if (distance > 0 && distance <= maxDistance)
                    raycastHits[count++] = new RaycastHit { collider = each, distance = distance };
            }
            return count;
        }

        /// <summary>The capsule and the colliders count as their bounds.</summary>
        public int OverlapCapsule(Vector3 point0, Vector3 point1, float radius, Collider[] results,
            int layerMask = Physics.AllLayers,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal)
        {
            var (count, room) = (0, new Bounds((point0 + point1) / 2, point1 - point0 + Vector3.one * 2 * radius));
            foreach (var each in Engine.Colliders)
            {
                var isSkipped = each.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore;
                if (count < results.Length && !isSkipped && Boxes.Overlap(each, each.bounds, layerMask, room))
                    results[count++] = each;
            }
            return count;
        }
    }

    static class Boxes
    {
        /// <summary>The distance to the box, 0 from inside, and NaN for a miss.</summary>
        internal static float Cast(Component owner, Bounds box, int layerMask, Vector3 origin, Vector3 direction)
        {
            if (!owner.gameObject.activeInHierarchy || (layerMask & 1 << owner.gameObject.layer) == 0) return float.NaN;
            var node = owner.transform;
            var inward = Quaternion.Inverse(node.rotation);
            var (from, along) = (inward * (origin - node.TransformPoint(box.center)), inward * direction.normalized);
            var half = Vector3.Scale(box.extents, node.lossyScale);
            var (enter, leave) = (0f, float.PositiveInfinity);
            for (var axis = 0; axis < 3; axis++)
            {
                var (a, b) = ((-half[axis] - from[axis]) / along[axis], (half[axis] - from[axis]) / along[axis]);
                (enter, leave) = (Math.Max(enter, Math.Min(a, b)), Math.Min(leave, Math.Max(a, b)));
            }
            return enter <= leave ? enter : float.NaN;
        }

        internal static bool Overlap(Component owner, Bounds bounds, int layerMask, Bounds room)
        {
            var gap = Abs(bounds.center - room.center) - bounds.extents - room.extents;
            return bounds.size != Vector3.zero && (layerMask & 1 << owner.gameObject.layer) != 0
                && gap.x < 0 && gap.y < 0 && gap.z < 0;
        }

        internal static Bounds InWorld(Transform node, Bounds box)
        {
            var size = Vector3.Scale(box.size, node.lossyScale);
            var span = Abs(node.right * size.x) + Abs(node.up * size.y) + Abs(node.forward * size.z);
            return new Bounds(node.TransformPoint(box.center), span);
        }

        static Vector3 Abs(Vector3 v) => new(Math.Abs(v.x), Math.Abs(v.y), Math.Abs(v.z));
    }
}
