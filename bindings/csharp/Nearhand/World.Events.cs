#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    // Raising the library's events. They are polled in batches, because on Mono each native call costs 50 ns.
    public sealed unsafe partial class World
    {
        const int EventBatch = 32;

        readonly WorldEvent[] batch = new WorldEvent[EventBatch];
        readonly Action<Exception> noteFailure;
        List<Exception>? failures;
        TypedEvents? typed;
        uint raised, polled;
        bool isDispatching, hasKeptTexts;

        /// <summary>Every event, after the handlers of its own kind.</summary>
        public event Action<WorldEvent>? EventRaised;

        /// <summary>
        /// The same events with a struct for each kind. They are raised after that kind's flat handlers, and before
        /// <see cref="EventRaised"/>.
        /// </summary>
        public TypedEvents Events => typed ??= new TypedEvents();

        /// <summary>
        /// Receives what handlers throw. Without it, the call that raised the events delivers all of them and then
        /// throws that exception, or an <see cref="AggregateException"/> of several.
        /// </summary>
        public Action<Exception>? HandlerFailed { get; set; }

        /// <summary>
        /// Raises the queued events, oldest first. Updates and commands do this themselves. Inside a handler it does
        /// nothing, since the events follow when that handler returns.
        /// </summary>
        public void DispatchEvents()
        {
            if (!isDispatching && (raised < polled || Poll())) Dispatch();
        }

        bool Poll()
        {
            uint count;
            fixed (WorldEvent* events = &batch[0]) Check(nh_world_poll_events(Handle, events, EventBatch, &count));
            if (hasKeptTexts) keptPayloads.Clear();
            (raised, polled, hasKeptTexts) = (0, count, false);
            return count > 0;
        }

        void Dispatch()
        {
            List<Exception>? thrown;
            isDispatching = true;
            try
            {
                while (RaiseBatch() && !IsDisposed && Poll()) { }
            }
            finally
            {
                (isDispatching, thrown, failures) = (false, failures, null);
            }
            if (thrown == null) return;
            if (thrown.Count == 1) ExceptionDispatchInfo.Throw(thrown[0]);
            throw new AggregateException(thrown);
        }

        /// <summary>Returns whether the library may have more events by now.</summary>
        bool RaiseBatch()
        {
            // A batch is left unfinished if HandlerFailed throws.
            var mayHaveMore = raised > 0 || polled == EventBatch;
            while (raised < polled)
            {
                ref var next = ref batch[raised++];
                var handlers = HandlersOf(next.Kind);
                mayHaveMore |= handlers != null || EventRaised != null;
                Handlers.Invoke(handlers, next, noteFailure);
                if (typed != null && !IsDisposed) mayHaveMore |= typed.Raise(next, noteFailure);
                if (!IsDisposed) Handlers.Invoke(EventRaised, next, noteFailure);
            }
            return mayHaveMore;
        }

        /// <summary>The library lets go of a polled event's texts, and a handler may update the world.</summary>
        void KeepWaitingTexts()
        {
            if (hasKeptTexts) return;
            hasKeptTexts = true;
            for (var i = raised; i < polled; i++)
            {
                ref var waiting = ref batch[i];
                _ = (Text(waiting.Id), Text(waiting.Prompt), Text(waiting.VerbTable), Text(waiting.VerbKey),
                    Text(waiting.Name));
                if (waiting.HasPayload) keptPayloads[waiting.Message.Bits] = GetPayload(waiting.Message);
                else Text(waiting.Message);
            }
        }

        void NoteFailure(Exception failure)
        {
            if (HandlerFailed != null) HandlerFailed(failure);
            else (failures ??= new List<Exception>()).Add(failure);
        }
    }
}
