#nullable enable
using static Nearhand.Interop.Native;

namespace Nearhand
{
    // The three C calls that press without a release, as two methods.
    public sealed unsafe partial class World
    {
        /// <summary>Presses a slot on the focus, with no need to release it, except to cancel a hold.</summary>
        /// <returns>Whether it happened, or its hold began. If not, see <see cref="GetLastRefusal"/>.</returns>
        public bool TryInteract(DetectorHandle detector, int slot = 0) =>
            Act(nh_detector_interact(Handle, detector, (uint)slot, default));

        /// <summary>The same on a chosen member of the detector's list.</summary>
        public bool TryInteractWith(DetectorHandle detector, InteractableHandle target, int slot = 0) =>
            // The call that takes a slot would read a null target as the focus. The other refuses it.
            Act(target.IsNull
                ? nh_detector_try_interact_with(Handle, detector, target)
                : nh_detector_interact(Handle, detector, (uint)slot, target));
    }
}
