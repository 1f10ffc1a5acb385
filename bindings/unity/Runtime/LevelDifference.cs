#nullable enable

namespace Nearhand.Unity
{
    /// <summary>A key at which a client's level is not its server's.</summary>
    public readonly struct LevelDifference
    {
        internal LevelDifference(in InteractionEvent happened) =>
            (Key, Interactable, Reason) = ((ulong)happened.Amount, happened.Interactable, happened.Reason);

        /// <summary>Where they differ.</summary>
        public ulong Key { get; }

        /// <summary>The client's object with that key, if it has one.</summary>
        public NearhandInteractable? Interactable { get; }

        /// <summary>
        /// Removed if only the client has it, NotLoaded if only the server does, and OfferChanged if its parts or
        /// actions differ.
        /// </summary>
        public Reason Reason { get; }
    }
}
