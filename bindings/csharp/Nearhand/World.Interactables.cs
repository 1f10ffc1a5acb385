#nullable enable
using static Nearhand.Interop.Native;

namespace Nearhand
{
    public sealed unsafe partial class World
    {
        /// <summary>Whether the handle is live in this world.</summary>
        public bool Contains(InteractableHandle target)
        {
            Placement pose;
            return nh_interactable_get_pose(Handle, target, &pose) == Status.Ok;
        }

        /// <summary>What names it in saves and over the network, or zero.</summary>
        public ulong GetKey(InteractableHandle target) => ReadDef(target).key;

        /// <summary>Whether the game's own gate is open. A single use closes it.</summary>
        public bool IsEnabled(InteractableHandle target) => ReadDef(target).enabled != 0;

        /// <summary>Moves one interactable.</summary>
        public void Move(InteractableHandle target, Pos position) =>
            Check(nh_interactables_move(Handle, &target, &position, 1));

        Interop.nh_interactable_def ReadDef(InteractableHandle target)
        {
            var raw = new Interop.nh_interactable_def { struct_size = (uint)sizeof(Interop.nh_interactable_def) };
            Check(nh_interactable_get_def(Handle, target, &raw));
            return raw;
        }
    }
}
