#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Asks Unity's physics whether a character can get to an exit and stand there.</summary>
    static class SeatExits
    {
        static Collider[] found = new Collider[16];
        static Collider2D[] found2D = new Collider2D[16];

        public static bool IsClear(NearhandDetector rider, NearhandInteractable seat, in PhysicsQuery query)
        {
            if (!LineOfSight.IsClear(rider, seat, query)) return false;

            var (centre, half) = (query.To.ToVector3(), Vector3.up * (query.Height / 2 - query.Radius));
            var count = rider.Is2D
                ? Overlap2D(rider, centre, new Vector2(2 * query.Radius, query.Height))
                : Overlap(rider, centre - half, centre + half, query.Radius);
            for (var i = 0; i < count; i++)
            {
                var other = rider.Is2D ? found2D[i].transform : found[i].transform;
                if (!rider.Owns(other) && !(query.MayTouchTarget && seat.Owns(other))) return false;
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

        static int Overlap2D(NearhandDetector rider, Vector2 centre, Vector2 size)
        {
            var physics = rider.gameObject.scene.GetPhysicsScene2D();
            int count;
            do count = physics.OverlapCapsule(centre, size, CapsuleDirection2D.Vertical, 0, rider.SightFilter, found2D);
            while (Buffers.WasFull(ref found2D, count));
            return count;
        }
    }
}
