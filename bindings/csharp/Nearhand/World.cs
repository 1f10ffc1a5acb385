#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    /// <summary>
    /// Interactables, the detectors that look for them, and the events between them. One thread at a time may use a
    /// world, and separate worlds share nothing. Misuse throws <see cref="NearhandException"/>.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        /// <summary>
        /// The text cache starts again at this size, so a prompt that changes every frame does not grow it.
        /// </summary>
        const int MaxCachedTexts = 16384;

        readonly Dictionary<ulong, string> texts = new();
        readonly RecentTexts recentTexts = new();
        WorldHandle handle;

        /// <summary>An empty world. By default +Y is up and +Z is forward.</summary>
        public World(WorldDef? def = null)
        {
            noteFailure = NoteFailure;
            using var scratch = Scratch.Borrow();
            var raw = (def ?? new WorldDef()).Lend(scratch);
            WorldHandle created;
            Library.Check(nh_world_create(&raw, &created));
            handle = created;
        }

        /// <summary>Frees a world that was never disposed, also when its AppDomain unloads.</summary>
        ~World() => Free();

        /// <summary>The handle for <see cref="Interop.Native"/>.</summary>
        public WorldHandle Handle
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => IsDisposed ? ThrowDisposed() : handle;
        }

        /// <summary>Whether it has been freed.</summary>
        public bool IsDisposed => handle.Bits == 0;

        /// <summary>
        /// Frees the world and everything in it. A handler may do this; the remaining events are dropped.
        /// </summary>
        public void Dispose()
        {
            Free();
            GC.SuppressFinalize(this);
        }

        /// <summary>
        /// Advances time, ranks for each detector that refreshes itself, and raises the events. Pass zero while paused.
        /// </summary>
        public void Update(float deltaSeconds)
        {
            if (raised < polled) KeepWaitingTexts();
            Act(nh_world_update(Handle, deltaSeconds));
        }

        /// <summary>
        /// The text that an id names. Read an event's texts before the second update after it. Repeats make no garbage.
        /// </summary>
        public string Text(TextId id)
        {
            if (id.IsNull) return "";
            if (texts.TryGetValue(id.Bits, out var known)) return known;
            byte* bytes;
            Check(nh_world_text(Handle, id, &bytes, null));
            if (texts.Count >= MaxCachedTexts && !hasKeptTexts) texts.Clear();
            return texts[id.Bits] = Scratch.Read(bytes);
        }

        static WorldHandle ThrowDisposed() => throw new ObjectDisposedException(nameof(World));

        internal static T NotNull<T>(T? def) where T : class => def ?? throw new ArgumentNullException(nameof(def));

        static uint NotNegative(int count) =>
            count >= 0 ? (uint)count : throw new ArgumentOutOfRangeException(nameof(count));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static void SameLength(int first, int second)
        {
            if (first != second) ThrowUnequal(first, second);
        }

        static void ThrowUnequal(int first, int second) =>
            throw new ArgumentException($"The spans must be of one length, not {first} and {second}.");

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool Check(Status status)
        {
            // Keeps the finalizer away until the native call has returned.
            GC.KeepAlive(this);
            return Library.Check(status);
        }

        /// <summary>Checks a call that does something in the game, and raises its events.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool Act(Status status)
        {
            var happened = Check(status);
            DispatchEvents();
            return happened;
        }

        void Free()
        {
            if (!IsDisposed) nh_world_destroy(handle);
            (handle, polled) = (default, 0);
        }
    }
}
