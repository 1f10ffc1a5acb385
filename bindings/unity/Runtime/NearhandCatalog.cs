#nullable enable
using System;

namespace Nearhand.Unity
{
    /// <summary>Defines things for its whole world, ahead of the parts that name them.</summary>
    public abstract class NearhandCatalog : NearhandBehaviour
    {
        [NonSerialized] InteractionWorld? world;

        /// <inheritdoc/>
        public override void Invalidate()
        {
            if (world is { IsDisposed: false }) world.Queue(this);
        }

        internal abstract void Flush(InteractionWorld home);

        /// <summary>Unity's message.</summary>
        protected void OnEnable()
        {
            if (InteractionLoop.HasEnded || HomeScenes.IsInBorrowed(this)) return;
            world = InteractionWorld.Around(this);
            Invalidate();
        }
    }
}
