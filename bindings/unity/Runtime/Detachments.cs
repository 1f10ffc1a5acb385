#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>
    /// Takes an instance's object out from under what it is no longer part of: a gun from its rack, or a chest from the
    /// ship that it was built on. On a client it also puts one on the base that the server has given it.
    /// </summary>
    sealed class Detachments
    {
        readonly InteractionWorld world;
        readonly Queue<NearhandInteractable> due = new(), rebased = new();

        /// <summary>The keys of instances that the game has destroyed, each with what it was built on.</summary>
        readonly Queue<(ulong Key, NearhandInteractable Base)> destroyed = new();

        readonly HashSet<NearhandInteractable> builtOn = new();

        public Detachments(InteractionWorld world) => this.world = world;

        public void SetBuiltOn(NearhandInteractable instance, bool isOnBase) =>
            _ = isOnBase ? builtOn.Add(instance) : builtOn.Remove(instance);

        public void NoteDestroyed(ulong key, NearhandInteractable under) => destroyed.Enqueue((key, under));

        /// <summary>Notes what an event takes off something.</summary>
        public void Hear(in WorldEvent raw)
        {
            if (raw.Kind == EventKind.Separated && world.Find(raw.Interactable) is { World: not null } part)
            {
                part.BecomeInstance();
                due.Enqueue(part);
            }
            else if (raw.Kind == EventKind.PoseRestored && BaseChanged(raw.Interactable) is { } built)
            {
                (world.Unflushed.GetParent(built.Handle).IsNull ? due : rebased).Enqueue(built);
            }
            else if (raw.Kind is EventKind.ClaimTaken or EventKind.Consumed or EventKind.Despawned)
            {
                foreach (var instance in builtOn)
                {
                    if (instance.World != null && world.Unflushed.GetParent(instance.Handle).IsNull)
                        due.Enqueue(instance);
                }
            }
        }

        /// <summary>Moves the objects. Unity allows it only outside its messages.</summary>
        public void Carry()
        {
            while (due.TryDequeue(out var instance))
            {
                if (instance == null || instance.World == null) continue;
                builtOn.Remove(instance);
                if (instance.Source != null) world.Prefabs.Keep(instance.Source);
                instance.transform.SetParent(world.Root, true);
                world.Areas.Lodge(instance.transform, instance.Key);
            }
            while (rebased.TryDequeue(out var built))
            {
                if (built == null || built.World == null) continue;
                if (world.Find(world.Unflushed.GetParent(built.Handle)) is { } under)
                    built.transform.SetParent(under.transform, true);
            }
        }

        /// <summary>An instance that was destroyed with its base returns with it, whichever went first.</summary>
        public void AwaitBases()
        {
            while (destroyed.TryDequeue(out var gone))
                if (gone.Base == null) world.Unflushed.Reload(gone.Key);
        }

        /// <summary>The instance, if its object is not on the base that it has in the core.</summary>
        NearhandInteractable? BaseChanged(InteractableHandle handle) =>
            world.Find(handle) is { IsBuilt: true, World: not null } built
            && built.Base != world.Find(world.Unflushed.GetParent(handle)) ? built : null;
    }
}
