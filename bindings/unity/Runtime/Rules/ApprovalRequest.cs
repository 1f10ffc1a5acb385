#nullable enable
namespace Nearhand.Unity
{
    /// <summary>On the authority, a press that waits for an answer. Answer at once, or keep it for later.</summary>
    public sealed class ApprovalRequest
    {
        readonly InteractionWorld world;

        internal ApprovalRequest(InteractionWorld world, in InteractionEvent asked) =>
            (this.world, Press) = (world, asked);

        /// <summary>Who pressed what, and with which payload.</summary>
        public InteractionEvent Press { get; }

        /// <summary>False once it has been answered, has timed out or has been cancelled.</summary>
        public bool IsPending =>
            !world.IsDisposed && world.Unflushed.Contains(Press.Raw.Detector)
            && world.Unflushed.GetPendingApproval(Press.Raw.Detector) == Press.Amount;

        /// <summary>Allows it.</summary>
        /// <returns>Whether it was carried out. It must still be pending, in reach and allowed.</returns>
        public bool TryApprove() => !world.IsDisposed && world.Core.TryApprove(Press.Amount);

        /// <summary>Refuses it, with a text for the player. Returns whether it was still pending.</summary>
        public bool Deny(string message = "") => !world.IsDisposed && world.Core.Deny(Press.Amount, message);
    }
}
