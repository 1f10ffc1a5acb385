#nullable enable
using System;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds an interactable. Detectors see it at their next update.</summary>
        public InteractableHandle Register(InteractableDef def)
        {
            using var scratch = Scratch.Borrow();
            var raw = NotNull(def).Lend(scratch);
            InteractableHandle target;
            Check(nh_interactable_register(Handle, &raw, &target));
            return target;
        }

        /// <summary>Removes an interactable. Detectors report the loss at their next update.</summary>
        public void Unregister(InteractableHandle target) => Check(nh_interactable_unregister(Handle, target));

        /// <summary>Whether the handle is live in this world.</summary>
        public bool Contains(InteractableHandle target)
        {
            Placement pose;
            return nh_interactable_get_pose(Handle, target, &pose) == Status.Ok;
        }

        /// <summary>A copy of the interactable as it is now.</summary>
        public InteractableDef GetDef(InteractableHandle target) => new(ReadDef(target));

        /// <summary>
        /// Replaces everything that a def holds. The interactable keeps its handle and its registration order.
        /// </summary>
        public void SetDef(InteractableHandle target, InteractableDef def)
        {
            using var scratch = Scratch.Borrow();
            var raw = NotNull(def).Lend(scratch);
            Check(nh_interactable_set_def(Handle, target, &raw));
        }

        /// <summary>What names it in saves and over the network, or zero.</summary>
        public ulong GetKey(InteractableHandle target) => ReadDef(target).key;

        /// <summary>Whether the game's own gate is open. A single use closes it.</summary>
        public bool IsEnabled(InteractableHandle target) => ReadDef(target).enabled != 0;

        /// <summary>
        /// Opens or closes the game's own gate. A disabled interactable stays listed but cannot be focused or used.
        /// </summary>
        public void SetEnabled(InteractableHandle target, bool enabled) =>
            Check(nh_interactable_set_enabled(Handle, target, enabled));

        /// <summary>
        /// A second gate, for a condition that the game works out as it goes. It is neither saved nor replicated.
        /// </summary>
        public void SetAvailable(InteractableHandle target, bool available) =>
            Check(nh_interactable_set_available(Handle, target, available));

        /// <summary>
        /// Wakes an interactable or makes it dormant, as for a pool. It keeps its registration order.
        /// </summary>
        public void SetActive(InteractableHandle target, bool active) =>
            Check(nh_interactable_set_active(Handle, target, active));

        /// <summary>Changes the text to display. Setting the same text again is no change.</summary>
        public void SetPrompt(InteractableHandle target, string? prompt)
        {
            using var scratch = Scratch.Borrow();
            Check(nh_interactable_set_prompt(Handle, target, scratch.Lend(prompt)));
        }

        /// <summary>Moves one interactable.</summary>
        public void Move(InteractableHandle target, Pos position) =>
            Check(nh_interactables_move(Handle, &target, &position, 1));

        /// <summary>Moves interactables, and their children with them, in one call.</summary>
        public void Move(ReadOnlySpan<InteractableHandle> targets, ReadOnlySpan<Pos> positions)
        {
            fixed (InteractableHandle* handles = targets)
            fixed (Pos* places = positions)
                Check(nh_interactables_move(Handle, handles, places, SameLength(targets.Length, positions.Length)));
        }

        /// <summary>Moves and turns interactables, and their children with them, in one call.</summary>
        public void SetPoses(ReadOnlySpan<InteractableHandle> targets, ReadOnlySpan<Placement> poses)
        {
            fixed (InteractableHandle* handles = targets)
            fixed (Placement* places = poses)
                Check(nh_interactables_set_poses(Handle, handles, places, SameLength(targets.Length, poses.Length)));
        }

        /// <summary>Where an interactable is in the world.</summary>
        public Placement GetPose(InteractableHandle target)
        {
            Placement pose;
            Check(nh_interactable_get_pose(Handle, target, &pose));
            return pose;
        }

        /// <summary>
        /// Makes an interactable ride on <paramref name="parent"/>, or on nothing for the null handle. It goes to
        /// <paramref name="local"/> in the parent's space, or without that stays where it is.
        /// </summary>
        public void SetParent(InteractableHandle child, InteractableHandle parent, Placement? local = null)
        {
            var pose = local.GetValueOrDefault();
            Check(nh_interactable_set_parent(Handle, child, parent, local.HasValue ? &pose : null));
        }

        /// <summary>What an interactable rides on, or the null handle.</summary>
        public InteractableHandle GetParent(InteractableHandle child)
        {
            InteractableHandle parent;
            Check(nh_interactable_get_parent(Handle, child, &parent));
            return parent;
        }

        Interop.nh_interactable_def ReadDef(InteractableHandle target)
        {
            var raw = new Interop.nh_interactable_def { struct_size = (uint)sizeof(Interop.nh_interactable_def) };
            Check(nh_interactable_get_def(Handle, target, &raw));
            return raw;
        }
    }
}
