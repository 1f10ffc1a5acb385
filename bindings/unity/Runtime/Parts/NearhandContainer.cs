#nullable enable
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>
    /// A crate, a locker if the interactable has a side, a person's pockets, or under a vehicle its trunk.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand Container"), DisallowMultipleComponent]
    public partial class NearhandContainer : StorePart
    {
        /// <summary>Puts items in from a script: all of them, or none.</summary>
        public bool TryAdd(string item, int count = 1) => Live?.TryAddContents(Handle, item, count) ?? false;

        /// <summary>Takes items out from a script: all of them, or none.</summary>
        public bool TryRemove(string item, int count = 1) => Live?.TryRemoveContents(Handle, item, count) ?? false;

        /// <inheritdoc/>
        protected override void Attach(World core) =>
            core.SetContainer(Handle, CopySettings(new ContainerDef { KeepOpen = KeepOpen }));

        /// <inheritdoc/>
        protected override void Detach(World core) => core.RemoveContainer(Handle);
    }
}
