#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>
    /// Gives the interactables and detectors at or under this object a world of their own. Optional: all others share
    /// <see cref="InteractionWorld.Default"/>.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand World"), DisallowMultipleComponent]
    public sealed class NearhandWorld : MonoBehaviour
    {
        [NonSerialized] InteractionWorld? world;
        [NonSerialized] bool isDestroyed;

        /// <summary>Starts when it is first needed, which can be before this component wakes.</summary>
        public InteractionWorld World =>
            isDestroyed ? InteractionWorld.Default : world is { IsDisposed: false } ? world : world = new(transform);

        void Awake()
        {
            foreach (var member in GetComponentsInChildren<NearhandMember>(true)) member.Rehome();
        }

        void OnDestroy()
        {
            isDestroyed = true;
            if (world is { IsDisposed: false }) InteractionLoop.Adopt(world.Close());
        }
    }
}
