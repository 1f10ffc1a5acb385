#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Items that are picked up as far as they fit. After the last, the interactable is consumed.</summary>
    [AddComponentMenu("Nearhand/Nearhand Ground Item"), DisallowMultipleComponent]
    public partial class NearhandGroundItem : InteractablePart
    {
        /// <summary>How many are left.</summary>
        public int Count => Live?.GetContents(Handle)[0].Count ?? 0;

        /// <inheritdoc/>
        protected override void Attach(World core) => core.SetGroundItem(Handle, CopySettings(new GroundItemDef()));

        /// <inheritdoc/>
        protected override void Detach(World core) => core.RemoveGroundItem(Handle);
    }
}
