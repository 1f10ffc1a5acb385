#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    // Being a server's client, and ceasing to be one.
    public sealed partial class InteractionWorld
    {
        /// <summary>It has connected, and the game has not restored anything since.</summary>
        bool hasServersState;

        bool mayHaveLeftLevel;

        internal event Action<LevelDifference>? LevelDiffers;

        /// <summary>
        /// Whether it was a client and still has that server's game. Containers then stay shut, and saving throws if it
        /// lacks any state. Connecting, <see cref="Restart"/>, restoring a whole save, <see cref="TakeOver"/> and
        /// unloading the level each end this.
        /// </summary>
        public bool IsCutOff => !IsDisposed && core.IsCutOff();

        /// <summary>
        /// Goes on alone from what it knows of the server's game. Containers that it was not looking into have their
        /// starting contents. Call it after disconnecting, and before unloading the level.
        /// </summary>
        public void TakeOver() => Core.TakeOver();

        internal void NoteConnected() => (hasServersState, mayHaveLeftLevel) = (true, false);

        /// <summary>Call once a scene's objects are destroyed, before those of the next wake.</summary>
        internal void NoteSceneUnloaded()
        {
            mayHaveLeftLevel = hasServersState;
            ForgetServerIfLeft();
        }

        /// <summary>The world outlasts its scenes, so the next game would otherwise begin cut off.</summary>
        void ForgetServerIfLeft()
        {
            if (!mayHaveLeftLevel || !IsCutOff) return;
            mayHaveLeftLevel = false;
            if (!HasLevel()) Restart();
        }

        /// <summary>Whether anything with a key is left, apart from the characters and what they take along.</summary>
        bool HasLevel()
        {
            foreach (var member in members.Values)
            {
                if (member is NearhandInteractable { IsTemplate: false, Trip: null } target && target != null
                    && target.World == this && target.Key != 0 && core.CharacterOf(target.Key) == null
                    && target.GetComponentInParent<NearhandDetector>(true) == null) return true;
            }
            return false;
        }

        void AnnounceDifference(in InteractionEvent happened)
        {
            var difference = new LevelDifference(happened);
            // What only the server has may be yet to stream in.
            if (difference.Reason != Reason.NotLoaded)
            {
                var problem = difference.Reason == Reason.Removed
                    ? $"the server has nothing with its key, {difference.Key}."
                    : $"the server's object with its key, {difference.Key}, has other parts or actions.";
                if (difference.Interactable != null) difference.Interactable.Warn(problem);
                else Debug.LogWarning($"Nearhand, on \"{happened.InteractableId}\": {problem}", null);
            }
            NearhandBehaviour.Raise(LevelDiffers, difference);
        }
    }
}
