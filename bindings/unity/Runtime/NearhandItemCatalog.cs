#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>A kind of item.</summary>
    [Serializable]
    public sealed partial class ItemKind
    {
        [SerializeField, Tooltip("What it looks like when it is dropped. The prefab needs no Nearhand component.")]
        GameObject? prefab;

        /// <summary>What it looks like when it is dropped. The prefab needs no Nearhand component.</summary>
        public GameObject? Prefab { get => prefab; set => prefab = value; }

        internal ItemDef ToDef()
        {
            var def = CopySettings(new ItemDef());
            // A new element of an inspector's list is all zeros.
            if (maxStack == 0) def.MaxStack = 1;
            return def;
        }
    }

    /// <summary>
    /// Defines kinds of item for its world. Dropped items become its children, and leave and return with its scene.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand Item Catalog")]
    public sealed class NearhandItemCatalog : NearhandBehaviour
    {
        [SerializeField, Tooltip("The kinds that inventories, containers, shops and ground items can name.")]
        ItemKind[] kinds = Array.Empty<ItemKind>();

        [NonSerialized] InteractionWorld? world;

        /// <summary>The kinds that inventories, containers, shops and ground items can name.</summary>
        public ItemKind[] Kinds { get => kinds; set => Set(ref kinds, value); }

        /// <inheritdoc/>
        public override void Invalidate()
        {
            if (world is { IsDisposed: false }) world.Queue(this);
        }

        internal ItemKind? KindNamed(string item) => Array.Find(kinds, kind => kind.Name == item);

        internal void Flush(InteractionWorld home)
        {
            foreach (var kind in kinds)
            {
                try
                {
                    home.Unflushed.DefineItem(kind.ToDef());
                }
                catch (Exception refusal) when (refusal is NearhandException or ArgumentException)
                {
                    Warn(refusal.Message);
                }
            }
            home.Items.Add(this);
        }

        void OnEnable()
        {
            if (InteractionLoop.HasEnded) return;
            world = InteractionWorld.Around(this);
            Invalidate();
        }
    }
}
