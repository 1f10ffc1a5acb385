#nullable enable
using static Nearhand.Interop.Native;

namespace Nearhand
{
    public sealed unsafe partial class World
    {
        /// <summary>Whether the handle is live in this world.</summary>
        public bool Contains(DetectorHandle detector)
        {
            InteractableHandle focus;
            return nh_detector_focus(Handle, detector, &focus) >= 0;
        }

        /// <summary>Moves and turns one hand.</summary>
        public void MoveHand(DetectorHandle detector, int hand, Placement pose)
        {
            var moved = new HandPose(detector, pose, (uint)hand);
            Check(nh_hands_move(Handle, &moved, 1));
        }

        /// <summary>The first rule that keeps a target from being the focus, or who outranks it.</summary>
        public Explanation Explain(DetectorHandle detector, InteractableHandle target)
        {
            Explanation explanation;
            Check(nh_detector_explain(Handle, detector, target, &explanation, null));
            return explanation;
        }

        /// <summary>The same as a line for a developer, such as "0.40 out of range".</summary>
        public string ExplainInWords(DetectorHandle detector, InteractableHandle target)
        {
            Explanation explanation;
            byte* text;
            Check(nh_detector_explain(Handle, detector, target, &explanation, &text));
            return Scratch.Read(text);
        }
    }
}
