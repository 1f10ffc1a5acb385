#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>
    /// What a condition and an effect share. After changing one, call its action's <c>Invalidate</c>.
    /// </summary>
    [Serializable]
    public abstract class ActionRule
    {
        [SerializeField, Tooltip("Of the variable, or of the kind of item.")]
        string name = "";

        [SerializeField, Tooltip("Whose. Auto is the actor for items and cash, and the target for the rest.")]
        Subject subject;

        [SerializeField, Tooltip("An interactable, or a detector that has a key.")]
        NearhandMember? other;

        [SerializeField, Tooltip("With no Other: the Key of an object in another scene.")]
        ulong otherKey;

        [SerializeField, Tooltip("What is compared, set or added, or how much is taken or given.")]
        ValueSetting value = 1;

        /// <summary>False in a new element of an inspector's list, which is all zeros.</summary>
        [SerializeField, HideInInspector] bool hasDefaults = true;

        private protected ActionRule() { }

        /// <summary>Of the variable, or of the kind of item.</summary>
        public string Name { get => name; set => name = value; }

        /// <summary>Whose. Auto is the actor for items and cash, and the target for the rest.</summary>
        public Subject Subject { get => subject; set => subject = value; }

        /// <summary>An interactable, or a detector that has a key. Assigning one makes it the subject.</summary>
        public NearhandMember? Other
        {
            get => other;
            set => (other, subject) = (value, value is null ? subject : Subject.Other);
        }

        /// <summary>With no <see cref="Other"/>: the key of the subject, which may be in another scene.</summary>
        public ulong OtherKey
        {
            get => otherKey;
            set => (otherKey, subject) = (value, value == 0 ? subject : Subject.Other);
        }

        /// <summary>What is compared, set or added, or how much is taken or given. Default 1.</summary>
        public ValueSetting Value { get => value; set => this.value = value; }

        internal abstract bool NamesVariable { get; }

        internal abstract bool NamesItem { get; }

        /// <summary>A key that no object has, so the core refuses the action as not loaded.</summary>
        static ulong Nobody => SceneKeys.Named("", "nobody");

        internal void FillDefaults()
        {
            if (!hasDefaults) (value, hasDefaults) = (1, true);
        }

        /// <summary>How to name the other object to the core. The action is invalidated when that changes.</summary>
        private protected (InteractableHandle Handle, ulong Key) FindOther(NearhandAction action)
        {
            if (subject != Subject.Other) return default;
            // One that has been destroyed still has its key. An empty field can be such an object too, in the editor.
            if (other is null || (other.Bits == 0 && other == null)) return (default, otherKey);
            var (host, target) = (action.Interactable, other as NearhandInteractable);
            // A part that was cloned without the rest of its prefab still refers to the template's.
            if (target is { IsTemplate: true } && !host.IsTemplate) return (default, Nobody);
            if (other != null && other.IsIn(host.World, action))
            {
                other!.SendVariables(host.World!.Unflushed);
                if (target is not null) return (target.Handle, 0);
            }
            return (default, other!.Key != 0 ? other.Key : Nobody);
        }
    }
}
