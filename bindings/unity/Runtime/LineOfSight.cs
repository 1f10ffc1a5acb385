#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Answers the core's probes with Unity's physics.</summary>
    static class LineOfSight
    {
        /// <summary>A hit this near the end, such as the floor under a coin, does not block.</summary>
        const float EndGap = 0.02f;

        static RaycastHit[] hits = new RaycastHit[16];
        static RaycastHit2D[] hits2D = new RaycastHit2D[16];

        /// <summary>Whether nothing but triggers and the two parties' own colliders lies between the points.</summary>
        public static bool IsClear(NearhandDetector detector, NearhandMember? target, Vector3 from, Vector3 to)
        {
            var ray = to - from;
            var length = ray.magnitude - EndGap;
            if (length <= 0) return true;

            var count = detector.Is2D
                ? Cast2D(detector, from, ray.normalized, length)
                : Cast(detector, from, ray.normalized, length);
            for (var i = 0; i < count; i++)
            {
                // A 3D ray misses what it starts in. A 2D ray is made to do the same.
                if (detector.Is2D && hits2D[i].distance == 0) continue;
                var hit = detector.Is2D ? hits2D[i].collider.transform : hits[i].collider.transform;
                if (!detector.Owns(hit) && (target == null || !target.Owns(hit))) return false;
            }
            return true;
        }

        static int Cast(NearhandDetector detector, Vector3 from, Vector3 direction, float length)
        {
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
