#nullable enable
using System;

namespace Nearhand.Unity
{
    // The world's own variables, and the news of everyone's.
    public sealed partial class InteractionWorld
    {
        /// <summary>One of the world's own variables changed.</summary>
        public event Action<VariableChange>? VariableChanged;

        /// <summary>For display: read <see cref="GetShownVariable"/> again for this name.</summary>
        public event Action<string>? ShownVariableChanged;

        internal event Action? VariablesDeclared;

        /// <summary>
        /// A variable that a <see cref="NearhandWorldVariables"/> has declared. Null on a client that may not know it.
        /// An unknown name throws.
        /// </summary>
        public Value? GetVariable(string name) => Core.GetVariable(name);

        /// <summary>The same for display: on a client, what its unanswered presses will make it.</summary>
        public Value? GetShownVariable(string name) => Core.GetShownVariable(name);

        /// <summary>Sets such a variable. An unknown name or a value that it cannot take throws.</summary>
        public void SetVariable(string name, Value value) => Core.SetVariable(name, value);

        internal void NoteDeclared()
        {
            RetryRefusedParts();
            VariablesDeclared?.Invoke();
        }

        /// <summary>A variable of a member or of the world. Null if a handler has since removed it.</summary>
        internal Value? Peek(NearhandMember? holder, string name)
        {
            try
            {
                return holder is null ? core.GetVariable(name) : holder.ReadVariable(core, name);
            }
            catch (NearhandException)
            {
                return null;
            }
        }

        /// <summary>Zero for the world.</summary>
        static ulong HolderIn(in WorldEvent raw) => raw.Interactable.IsNull ? raw.Detector.Bits : raw.Interactable.Bits;

        void AnnounceShownVariable(in InteractionEvent happened)
        {
            var holder = HolderIn(happened.Raw);
            if (holder != 0) Find(holder)?.AnnounceShownVariable(happened.ActionName);
            else NearhandBehaviour.Raise(ShownVariableChanged, happened.ActionName);
        }

        void AnnounceVariable(in InteractionEvent happened)
        {
            var holder = HolderIn(happened.Raw);
            if (holder != 0) Find(holder)?.AnnounceVariable(happened);
            else if (VariableChanged != null && Peek(null, happened.ActionName) is { } now)
                NearhandBehaviour.Raise(VariableChanged, new VariableChange(happened, now));
        }
    }
}
