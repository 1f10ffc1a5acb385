#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Answers the core's probes with Unity's physics.</summary>
    static class LineOfSight
    {
        static RaycastHit[] hits = new RaycastHit[16];
        static RaycastHit2D[] hits2D = new RaycastHit2D[16];

        /// <summary>Whether nothing but triggers and the two parties' own colliders lies on the line.</summary>
        public static bool IsClear(NearhandDetector detector, NearhandMember? target, in PhysicsQuery query)
        {
            var from = query.From.ToVector3();
            var ray = query.To.ToVector3() - from;
            var length = ray.magnitude;
            if (length <= 0) return true;

            var count = Cast(detector, from, ray.normalized, length);
            for (var i = 0; i < count; i++)
            {
                var (hit, distance) = Hit(detector, i);
                // A 3D ray misses what it starts in. A 2D ray is made to do the same.
                if (detector.Is2D && distance == 0) continue;
                if (!detector.Owns(hit) && (target == null || !target.Owns(hit))) return false;
            }
            return true;
        }

        /// <summary>One of the last cast's hits, which are in no order.</summary>
        public static (Transform Node, float Distance) Hit(NearhandDetector detector, int index) => detector.Is2D
            ? (hits2D[index].collider.transform, hits2D[index].distance)
            : (hits[index].collider.transform, hits[index].distance);

        /// <summary>Casts a ray against what blocks a detector's sight, and returns how many it hit.</summary>
        public static int Cast(NearhandDetector detector, Vector3 from, Vector3 direction, float length)
        {
            if (detector.Is2D) return Cast2D(detector, from, direction, length);
            var physics = detector.gameObject.scene.GetPhysicsScene();
            int count, mask = detector.SightMask;
            do count = physics.Raycast(from, direction, hits, length, mask, QueryTriggerInteraction.Ignore);
            while (Buffers.WasFull(ref hits, count));
            return count;
        }

        static int Cast2D(NearhandDetector detector, Vector2 from, Vector2 direction, float length)
        {
            var physics = detector.gameObject.scene.GetPhysicsScene2D();
            int count;
            do count = physics.Raycast(from, direction, length, detector.SightFilter, hits2D);
            while (Buffers.WasFull(ref hits2D, count));
            return count;
        }
    }
}
