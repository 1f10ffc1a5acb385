#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Nearhand.Unity
{
    /// <summary>
    /// Can be picked up and thrown. Its rigidbody is kinematic meanwhile, and then gets its modes back.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand Grabbable"), DisallowMultipleComponent]
    public class NearhandGrabbable : InteractablePart
    {
        /// <summary>Reused, so that a respawn makes no garbage.</summary>
        static GrabbableDef? def;

        [SerializeField, Range(0, Constants.MaxSlots - 1), Tooltip("The input slot that grabs it.")]
        int slot;

        [SerializeField, Min(0), Tooltip("How near to its shape a hand must be.")]
        float grabDistance = 1;

        [SerializeField, Tooltip("What sockets filter by.")]
        string[] tags = Array.Empty<string>();

        [SerializeField]
        [Tooltip("It stays as it was relative to the hand when grabbed, whatever Offset and Angles are.")]
        bool keepsPose;

        [SerializeField, Tooltip("Where it goes, in the hand's space.")]
        Vector3 offset;

        [SerializeField, Tooltip("How it is turned, in the hand's space, in degrees.")]
        Vector3 angles;

        [SerializeField, Tooltip("Another character can take it out of a hand.")]
        bool canBeSnatched;

        [SerializeField, Min(0), Tooltip("Scales the velocity that it leaves the hand with.")]
        float throwMultiplier = 1;

        [SerializeField, Min(0), Tooltip("Caps the speed of any throw.")]
        float maxSpeed = 30;

        [SerializeField, Min(0), Tooltip("Caps the spin of any throw, in radians a second.")]
        float maxSpin = 50;

        [SerializeField, Min(0), Tooltip("The grip breaks when your code holds it back this far from the hand.")]
        float breakDistance = float.PositiveInfinity;

        [SerializeField, Tooltip("A hand took it.")]
        UnityEvent onGrabbed = new();

        [SerializeField, Tooltip("It left a hand.")]
        UnityEvent onReleased = new();

        /// <summary>The input slot that grabs it.</summary>
        public int Slot { get => slot; set => Set(ref slot, value); }

        /// <summary>How near to its shape a hand must be.</summary>
        public float GrabDistance { get => grabDistance; set => Set(ref grabDistance, value); }

        /// <summary>What sockets filter by.</summary>
        public string[] Tags { get => tags; set => Set(ref tags, value); }

        /// <summary>It stays as it was relative to the hand when grabbed, whatever Offset and Angles are.</summary>
        public bool KeepsPose { get => keepsPose; set => Set(ref keepsPose, value); }

        /// <summary>Where it goes, in the hand's space.</summary>
        public Vector3 Offset { get => offset; set => Set(ref offset, value); }

        /// <summary>How it is turned, in the hand's space, in degrees.</summary>
        public Vector3 Angles { get => angles; set => Set(ref angles, value); }

        /// <summary>Another character can take it out of a hand.</summary>
        public bool CanBeSnatched { get => canBeSnatched; set => Set(ref canBeSnatched, value); }

        /// <summary>Scales the velocity that it leaves the hand with.</summary>
        public float ThrowMultiplier { get => throwMultiplier; set => Set(ref throwMultiplier, value); }

        /// <summary>Caps the speed of any throw.</summary>
        public float MaxSpeed { get => maxSpeed; set => Set(ref maxSpeed, value); }

        /// <summary>Caps the spin of any throw, in radians a second.</summary>
        public float MaxSpin { get => maxSpin; set => Set(ref maxSpin, value); }

        /// <summary>The grip breaks when your code holds it back this far from the hand.</summary>
        public float BreakDistance { get => breakDistance; set => Set(ref breakDistance, value); }

        /// <summary>A hand took it.</summary>
        public UnityEvent OnGrabbed => onGrabbed;

        /// <summary>It left a hand.</summary>
        public UnityEvent OnReleased => onReleased;

        /// <summary>The character that holds it, if any.</summary>
        public NearhandDetector? Holder =>
            Live?.GetGrabbableStatus(Handle) is { } status ? Interactable.World!.Find(status.Detector) : null;

        /// <summary>The socket that holds it, if any.</summary>
        public NearhandSocket? Socket => SocketAt(Live?.GetGrabbableStatus(Handle)?.Socket);

        /// <summary>The socket that would capture it if it were let go now, for a highlight.</summary>
        public NearhandSocket? CapturingSocket => SocketAt(Live?.GetCapturingSocket(Handle));

        internal override bool Turns => true;

        /// <summary>Takes it out of any hand or socket, and returns whether it was in one.</summary>
        public bool Free() => Live?.FreeItem(Handle) ?? false;

        /// <inheritdoc/>
        protected override void Attach(World core)
        {
            def ??= new GrabbableDef();
            (def.Slot, def.GrabDistance, def.Tags) = ((uint)slot, grabDistance, tags);
            (def.KeepsPose, def.Offset) = (keepsPose, offset.ToVec3());
            def.Rotation = Quaternion.Euler(angles.x, angles.y, angles.z).ToRotation();
            (def.CanBeSnatched, def.BreakDistance) = (canBeSnatched, breakDistance);
            (def.ThrowMultiplier, def.MaxSpeed, def.MaxSpin) = (throwMultiplier, maxSpeed, maxSpin);
            core.SetGrabbable(Handle, def);
        }

        /// <inheritdoc/>
        protected override void Detach(World core) => core.RemoveGrabbable(Handle);

        /// <inheritdoc/>
        protected override void OnEvent(in InteractionEvent happened)
        {
            if (happened.Takes(ClaimKind.Hand)) Fire(onGrabbed);
            else if (happened.Releases(ClaimKind.Hand)) Fire(onReleased);
        }

        NearhandSocket? SocketAt(InteractableHandle? socket) =>
            socket is { } handle ? Interactable.World!.FindPart<NearhandSocket>(handle) : null;
    }
}
