#nullable enable
namespace Nearhand.Unity
{
    /// <summary>One line of a prompt: what a target offers a detector on one input slot.</summary>
    public readonly struct InteractionOffer
    {
        internal InteractionOffer(World core, DetectorHandle detector, in Offer raw, NearhandInteractable target)
        {
            Raw = raw;
            var (prompt, table, key) = raw.Prompt.IsNull && raw.VerbKey.IsNull
                ? core.GetVerb(raw.Kind)
                : (core.Text(raw.Prompt), core.Text(raw.VerbTable), core.Text(raw.VerbKey));
            (Prompt, Verb) = (prompt, new InteractionVerb(table, key));
            Name = core.Text(raw.Name);
            Action = NearhandAction.Find(target, Name, raw.Slot);
            var byTags = raw.Refusal is Reason.MissingTag or Reason.ForbiddenTag;
            Message = raw.Refusal == Reason.None ? ""
                : byTags && Action != null ? Action.RefusalText ?? ""
                : core.GetOfferMessage(detector, (int)raw.Slot, target.Handle);
            RefusalText = Message.Length > 0 ? Message : raw.Refusal.Message();
        }

        /// <summary>The input slot that performs it.</summary>
        public int Slot => (int)Raw.Slot;

        /// <summary>What it does. A target with no text of its own shows the built-in verb.</summary>
        public string Prompt { get; }

        /// <summary>The same, for a localisation system.</summary>
        public InteractionVerb Verb { get; }

        /// <summary>The name of the action, of the item to pick up, or of the car to take out.</summary>
        public string Name { get; }

        /// <summary>Why it is shown but not allowed, if so.</summary>
        public Reason Refusal => Raw.Refusal;

        /// <summary>The game's own text for that, from the action or one of its rules, or empty.</summary>
        public string Message { get; }

        /// <summary>That text, or else the reason in words, or empty.</summary>
        public string RefusalText { get; }

        /// <summary>
        /// What to show with no localisation: the refusal if there is one, or else the prompt or the verb's key.
        /// </summary>
        public string Text => RefusalText.Length > 0 ? RefusalText : Prompt.Length > 0 ? Prompt : Verb.Key;

        /// <summary>The component that defines it, if one does.</summary>
        public NearhandAction? Action { get; }

        /// <summary>The offer as the core reported it.</summary>
        public Offer Raw { get; }
    }
}
