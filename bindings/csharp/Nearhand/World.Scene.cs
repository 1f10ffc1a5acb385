#nullable enable
using System;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    /// <summary>Asks the game's physics a probe's question, and returns true if the way is clear.</summary>
    public delegate bool ProbeCaster(in Probe probe);

    // Questions about the whole scene, and questions for the game's physics.
    public sealed unsafe partial class World
    {
        const int ProbeBatch = 32;

        /// <summary>
        /// Has <paramref name="isClear"/> answer every probe that the next update needs, or with
        /// <paramref name="only"/> the next refresh of that detector. Call it after moving things. What goes
        /// unanswered counts as blocked.
        /// </summary>
        public void CastProbes(ProbeCaster isClear, DetectorHandle only = default)
        {
            var probes = stackalloc Probe[ProbeBatch];
            var ids = stackalloc ulong[ProbeBatch];
            var answers = stackalloc uint[ProbeBatch];
            uint count;
            while (Check(nh_world_take_probes(Handle, only, probes, ProbeBatch, &count)) && count > 0)
            {
                for (var i = 0; i < count; i++)
                {
                    ids[i] = probes[i].Id;
                    answers[i] = isClear(probes[i]) ? 1u : 0u;
                }
                Check(nh_world_answer_probes(Handle, ids, answers, count));
            }
        }

        /// <summary>
        /// The enabled interactables in range of a point, best first. Shapes and sides count; facing, sight and offers
        /// do not.
        /// </summary>
        public InteractableHandle[] RankAround(Pos position, float range, float tieBand = float.PositiveInfinity,
            uint layers = uint.MaxValue)
        {
            var query = new PointQuery(position, range, tieBand);
            var ranked = new InteractableHandle[RankAround(query, Span<InteractableHandle>.Empty, layers)];
            RankAround(query, ranked, layers);
            return ranked;
        }
    }
}
