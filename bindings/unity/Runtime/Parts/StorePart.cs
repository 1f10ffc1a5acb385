#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Nearhand.Unity
{
    /// <summary>What containers and shops share: a character opens them and sees their contents.</summary>
    public abstract class StorePart : InteractablePart
    {
        [SerializeField, Min(0)]
        [Tooltip("It closes beyond this distance, or beyond that from which it opens if that is more.")]
        float keepOpen;

        [SerializeField, Tooltip("A character opened it.")]
        UnityEvent onOpened = new();

        [SerializeField, Tooltip("It was closed.")]
        UnityEvent onClosed = new();

        [NonSerialized] readonly List<NearhandDetector> openers = new();

        /// <summary>It closes beyond this distance, or beyond that from which it opens if that is more.</summary>
        public float KeepOpen { get => keepOpen; set => Set(ref keepOpen, value); }

        /// <summary>A character opened it.</summary>
        public UnityEvent OnOpened => onOpened;

        /// <summary>It was closed.</summary>
        public UnityEvent OnClosed => onClosed;

        /// <summary>Who has it open, if anyone. Of a shop's customers, the first.</summary>
        public NearhandDetector? Opener => openers.Find(static each => each != null);

        /// <summary>A new list of all who have it open, in the order in which they came.</summary>
        public List<NearhandDetector> Openers => openers.FindAll(static each => each != null);

        /// <summary>A copy of what is in each slot, or on each line, now.</summary>
        public ItemStack[] Contents => Live?.GetContents(Handle) ?? Array.Empty<ItemStack>();

        /// <summary>A variable of the items in a slot. Null on a client that may not know it.</summary>
        public Value? GetItemVariable(int slot, string name) => Live?.GetItemVariable(Handle, slot, name);

        /// <summary>A copy of each known variable of the items in a slot.</summary>
        public Field[] GetItemData(int slot) => Live?.GetItemData(Handle, slot) ?? Array.Empty<Field>();

        /// <inheritdoc/>
        protected override void OnEvent(in InteractionEvent happened)
        {
            var (opens, closes) = (happened.Takes(ClaimKind.Container), happened.Releases(ClaimKind.Container));
            if (!opens && !closes && happened.Kind != EventKind.ContentsChanged) return;
            if (!opens && !closes)
            {
                // Backwards and by index, since a handler can close it.
                for (var i = openers.Count - 1; i >= 0; i--)
                    if (i < openers.Count) Redraw(openers[i]);
                return;
            }
            openers.RemoveAll(static each => each == null);
            if (happened.Detector != null && opens) openers.Add(happened.Detector);
            if (happened.Detector != null && closes) openers.Remove(happened.Detector);
            Fire(opens ? onOpened : onClosed);
            Redraw(happened.Detector);
        }

        static void Redraw(NearhandDetector? viewer)
        {
            if (viewer != null && viewer.TryGetComponent(out NearhandInventory inventory)) inventory.RedrawPanel();
        }
    }
}
