#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Asks Unity's physics whether a character can get to an exit and stand there.</summary>
    static class SeatExits
    {
        /// <summary>The floor that the character would stand on is not in its way.</summary>
        const float FloorGap = 0.05f;

        static Collider[] found = new Collider[16];
        static Collider2D[] found2D = new Collider2D[16];

        public static bool IsClear(NearhandDetector rider, NearhandInteractable seat, in Probe probe, bool isEntry)
        {
            // The place where it got on is the detector's own, which may be at eye height.
            var feet = probe.To.ToVector3() + (isEntry ? rider.Feet - rider.transform.position : Vector3.zero);
            var lift = Vector3.up * (probe.Radius + FloorGap);
            if (!LineOfSight.IsClear(rider, seat, probe.From.ToVector3() + lift, feet + lift)) return false;

            var (low, high) = (feet + lift, feet + Vector3.up * Mathf.Max(probe.Height - probe.Radius, lift.y));
            var count =
                rider.Is2D ? Overlap2D(rider, low, high, probe.Radius) : Overlap(rider, low, high, probe.Radius);
            for (var i = 0; i < count; i++)
            {
                var other = rider.Is2D ? found2D[i].transform : found[i].transform;
                if (!rider.Owns(other) && !(isEntry && seat.Owns(other))) return false;
            }
            return true;
        }

        static int Overlap(NearhandDetector rider, Vector3 low, Vector3 high, float radius)
        {
            var physics = rider.gameObject.scene.GetPhysicsScene();
            int count, mask = rider.SightMask;
            do count = physics.OverlapCapsule(low, high, radius, found, mask, QueryTriggerInteraction.Ignore);
            while (Buffers.WasFull(ref found, count));
            return count;
        }

        static int Overlap2D(NearhandDetector rider, Vector3 low, Vector3 high, float radius)
        {
            var physics = rider.gameObject.scene.GetPhysicsScene2D();
            Vector2 middle = (low + high) / 2, size = new(2 * radius, high.y - low.y + 2 * radius);
            int count;
            do count = physics.OverlapCapsule(middle, size, CapsuleDirection2D.Vertical, 0, rider.SightFilter, found2D);
            while (Buffers.WasFull(ref found2D, count));
            return count;
        }
    }
}
