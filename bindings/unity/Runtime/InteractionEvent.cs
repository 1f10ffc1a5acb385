#nullable enable
using System;

namespace Nearhand.Unity
{
    /// <summary>Something that happened. Its texts are right even when the target has been destroyed.</summary>
    public readonly struct InteractionEvent
    {
        internal InteractionEvent(InteractionWorld world, in WorldEvent raw)
        {
            var core = world.Unflushed;
            Raw = raw;
            Detector = world.Find(raw.Detector);
            Interactable = world.Find(raw.Interactable);
            Other = world.Find(raw.Other);
            InteractableId = core.Text(raw.Id);
            Prompt = core.Text(raw.Prompt);
            Verb = new InteractionVerb(core.Text(raw.VerbTable), core.Text(raw.VerbKey));
            ActionName = core.Text(raw.Name);
            Message = raw.HasPayload ? "" : core.Text(raw.Message);
            Payload = raw.HasPayload ? core.GetPayload(raw.Message) : Array.Empty<Field>();
        }

        /// <summary>A scripted use of something that is in no world.</summary>
        internal InteractionEvent(NearhandInteractable target)
        {
            Raw = new WorldEvent { Kind = EventKind.Triggered };
            (Detector, Interactable, Other) = (null, target, null);
            (InteractableId, Prompt, Verb, ActionName) = (target.InteractableId, target.Prompt, target.Verb, "");
            (Message, Payload) = ("", Array.Empty<Field>());
        }

        /// <summary>What happened.</summary>
        public EventKind Kind => Raw.Kind;

        /// <summary>Who did it. Null for a script, or if the detector has been destroyed.</summary>
        public NearhandDetector? Detector { get; }

        /// <summary>What it happened to. Null if that has been destroyed.</summary>
        public NearhandInteractable? Interactable { get; }

        /// <summary>A second interactable, such as the source of a link.</summary>
        public NearhandInteractable? Other { get; }

        /// <summary>The target's id.</summary>
        public string InteractableId { get; }

        /// <summary>The text that the prompt showed.</summary>
        public string Prompt { get; }

        /// <summary>The same, for a localisation system.</summary>
        public InteractionVerb Verb { get; }

        /// <summary>The name of the action, of the link's action, or of the item, car or variable.</summary>
        public string ActionName { get; }

        /// <summary>Why the focus was lost, the press refused or the hold cancelled.</summary>
        public Reason Reason => Raw.Reason;

        /// <summary>The game's own text for a refusal, or empty.</summary>
        public string Message { get; }

        /// <summary>On the authority: what a press carried, or the data of an item that was used.</summary>
        public Field[] Payload { get; }

        /// <summary>How many items, for the kinds that count them.</summary>
        public long Amount => Raw.Amount;

        /// <summary>The event as the core reported it.</summary>
        public WorldEvent Raw { get; }

        /// <summary>Whether it is of this kind, or is a prediction's stand-in for one.</summary>
        internal bool Shows(EventKind change) =>
            Kind == change || (Kind == EventKind.PredictionChanged && (EventKind)Raw.Detail == change);

        internal bool Takes(ClaimKind claim) => Kind == EventKind.ClaimTaken && (ClaimKind)Raw.Detail == claim;

        internal bool Releases(ClaimKind claim) => Kind == EventKind.ClaimReleased && (ClaimKind)Raw.Detail == claim;
    }

    /// <summary>
    /// The events of every detector in every world. Handlers are forgotten when a new play session starts.
    /// </summary>
    public static class InteractionEvents
    {
        /// <summary>A detector has a new focus.</summary>
        public static event Action<InteractionEvent>? Focused;

        /// <summary>A detector lost its focus. On a switch this comes first.</summary>
        public static event Action<InteractionEvent>? Unfocused;

        /// <summary>A detector used something.</summary>
        public static event Action<InteractionEvent>? Interacted;

        /// <summary>Every event, of any kind.</summary>
        public static event Action<InteractionEvent>? Any;

        internal static void Clear() => (Focused, Unfocused, Interacted, Any) = (null, null, null, null);

        internal static void Announce(in InteractionEvent happened)
        {
            var handlers = happened.Kind switch
            {
                EventKind.FocusGained => Focused,
                EventKind.FocusLost => Unfocused,
                EventKind.Interacted => Interacted,
                _ => null,
            };
            NearhandBehaviour.Raise(handlers, happened);
            NearhandBehaviour.Raise(Any, happened);
        }
    }
}
