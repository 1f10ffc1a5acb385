#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Nearhand.Unity
{
    /// <summary>The kinds of action that only raise their event. The others come from parts.</summary>
    public enum PlainActionKind
    {
        /// <summary>The game does the rest.</summary>
        Use = (int)ActionKind.Use,

        /// <summary>The game opens the conversation.</summary>
        Talk = (int)ActionKind.Talk,

        /// <summary>The game opens the terminal.</summary>
        Hack = (int)ActionKind.Hack,
    }

    /// <summary>
    /// One thing that an interactable offers, in place of its plain Use. On each slot the first allowed action is
    /// offered, or else the first that is shown. A disabled one is not offered.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand Action")]
    public partial class NearhandAction : InteractablePart
    {
        // Reused, so that a respawn makes no garbage.
        static readonly HashSet<(string Name, int Slot)> names = new();
        static ActionDef[] defs = Array.Empty<ActionDef>();

        [Header("Names and texts")]
        [SerializeField, Tooltip("The prompt, for a localisation system.")]
        InteractionVerb verb;

        [SerializeField, Tooltip("Identifies it in events. Empty is \"action 1\", \"action 2\" and so on.")]
        string actionName = "";

        [SerializeField, Tooltip("Chooses the default verb.")]
        PlainActionKind kind;

        [SerializeField, Tooltip("What to show when the tags do not allow it, such as \"Locked\".")]
        string refusalText = "";

        [Header("Events")]
        [SerializeField, Tooltip("It was performed; for a hold, at the end.")]
        UnityEvent onPerformed = new();

        [NonSerialized] string? numberedName;

        /// <summary>It was performed; for a hold, at the end. Raised before <see cref="OnPerformed"/>.</summary>
        public event Action<InteractionEvent>? Performed;

        /// <summary>The prompt, for a localisation system.</summary>
        public InteractionVerb Verb { get => verb; set => Set(ref verb, value); }

        /// <summary>Identifies it in events: the assigned name, or else "action 1", "action 2" and so on.</summary>
        public string ActionName
        {
            get =>
                string.IsNullOrEmpty(actionName)
                    ? numberedName ??= $"action {++Interactable.UnnamedActions}"
                    : actionName;
            set => Set(ref actionName, value);
        }

        /// <summary>Use, Talk or Hack.</summary>
        public PlainActionKind Kind { get => kind; set => Set(ref kind, value); }

        /// <summary>What to show when the tags do not allow it.</summary>
        public string RefusalText { get => refusalText; set => refusalText = value; }

        /// <summary>Replaces the interactable's priority while this is its offer on the lowest slot.</summary>
        public int? Priority
        {
            get => overridesPriority ? priority : null;
            set
            {
                Set(ref overridesPriority, value.HasValue);
                Set(ref priority, value ?? 0);
            }
        }

        /// <summary>Replaces the distance by which it ranks while this is its offer on the lowest slot.</summary>
        public float? RankingDistance
        {
            get => overridesDistance ? rankingDistance : null;
            set
            {
                Set(ref overridesDistance, value.HasValue);
                Set(ref rankingDistance, value ?? 0);
            }
        }

        /// <summary>The inspector's counterpart of <see cref="Performed"/>.</summary>
        public UnityEvent OnPerformed => onPerformed;

        internal static NearhandAction? Find(NearhandInteractable target, string name, uint slot)
        {
            foreach (var part in target.Parts)
                if (part is NearhandAction action && action != null && action.slot == slot && action.ActionName == name)
                    return action;
            return null;
        }

        /// <inheritdoc/>
        protected override void Attach(World core) => SendAll(core);

        /// <inheritdoc/>
        protected override void Detach(World core) => SendAll(core);

        /// <inheritdoc/>
        protected override void OnEvent(in InteractionEvent happened)
        {
            if (happened.Kind != EventKind.Interacted
                || Find(Interactable, happened.ActionName, happened.Raw.Slot) != this) return;
            Raise(Performed, happened);
            Fire(onPerformed);
        }

        /// <inheritdoc/>
        protected override void CheckSettings()
        {
            if (requiredTags.Intersect(forbiddenTags).Any()) Warn("an action both requires and forbids the same tag.");
            if (labelOnly && holdSeconds > 0) Warn("an action that is only a label cannot be held.");
            if (verb.Table.Length > 0 && verb.Key.Length == 0) Warn("an action's verb has a table but no key.");
        }

        // The core takes the whole list. A disabled action stays in it, to keep its cooldown and its place.
        void SendAll(World core)
        {
            var (host, count) = (Interactable, 0);
            Buffers.Fit(ref defs, host.Parts.Count);
            names.Clear();
            foreach (var part in host.Parts)
            {
                if (part is not NearhandAction { Exists: true } action) continue;
                if (!names.Add((action.ActionName, action.slot)))
                    host.Warn("two actions on one slot have the same name, so events cannot tell them apart.");
                action.Describe(defs[count++] ??= new ActionDef());
            }
            core.SetActions(Handle, defs.AsSpan(0, count));
        }

        void Describe(ActionDef def)
        {
            CopySettings(def);
            (def.Name, def.Enabled, def.Kind) = (ActionName, enabled, (ActionKind)kind);
            (def.VerbTable, def.VerbKey) = (verb.Table, verb.Key);
        }
    }
}
