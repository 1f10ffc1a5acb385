#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Something that an action does. Settings that its kind has no use for are ignored.</summary>
    [Serializable]
    public sealed partial class ActionEffect : ActionRule
    {
        [SerializeField, Tooltip("The variables of the items that it gives.")]
        FieldSetting[] itemData = Array.Empty<FieldSetting>();

        [SerializeField, Tooltip("What it makes an instance of.")]
        NearhandInteractable? prefab;

        [NonSerialized] EffectDef? def;

        /// <summary>The variables of the items that it gives.</summary>
        public FieldSetting[] ItemData { get => itemData; set => itemData = value; }

        /// <summary>What it makes an instance of. It needs no <see cref="NearhandPrefabCatalog"/>.</summary>
        public NearhandInteractable? Prefab { get => prefab; set => prefab = value; }

        internal override bool NamesVariable => kind is EffectKind.Set or EffectKind.Add or EffectKind.Toggle;

        internal override bool NamesItem => kind is EffectKind.TakeItems or EffectKind.GiveItems;

        internal bool TakesValue => NamesItem
            || kind is EffectKind.Set or EffectKind.Add or EffectKind.TakeCash or EffectKind.GiveCash
                or EffectKind.SetCode;

        /// <summary>The next call reuses the def.</summary>
        internal EffectDef ToDef(NearhandAction action)
        {
            CopySettings(def ??= new EffectDef());
            (def.Name, def.Subject, def.Value) = (Name, Subject, Value.ToValue());
            (def.Other, def.OtherKey) = FindOther(action);
            if (!TakesValue) def.PayloadField = "";
            var data = def.ItemData;
            Array.Resize(ref data, kind == EffectKind.GiveItems ? itemData.Length : 0);
            for (var i = 0; i < data.Length; i++) data[i] = itemData[i].ToField();
            def.ItemData = data;
            def.TemplateKey = kind == EffectKind.Instantiate ? TemplateKeyIn(action.Interactable.World!) : 0;
            return def;
        }

        ulong TemplateKeyIn(InteractionWorld home)
        {
            if (prefab == null) throw new ArgumentException("an effect that makes an instance has no prefab.");
            return home.Prefabs.KeyFor(prefab);
        }
    }
}
