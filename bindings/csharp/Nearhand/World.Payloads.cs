#nullable enable
using System;
using System.Collections.Generic;
using Nearhand.Interop;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    public partial struct WorldEvent
    {
        /// <summary>Whether <see cref="Message"/> is for <see cref="World.GetPayload"/>, and is not a text.</summary>
        public readonly bool HasPayload =>
            !Message.IsNull && Kind is EventKind.Interacted or EventKind.ApprovalRequested or EventKind.ItemUsed;
    }

    public sealed unsafe partial class World
    {
        /// <summary>Those of the events that were still to be raised when a handler updated the world.</summary>
        readonly Dictionary<ulong, Field[]> keptPayloads = new();

        /// <summary>
        /// The named values that an event's message stands for: the payload of a press, or the data of an item that was
        /// used. They can be read for as long as the event's texts.
        /// </summary>
        public Field[] GetPayload(TextId message)
        {
            if (message.IsNull) return Array.Empty<Field>();
            if (keptPayloads.TryGetValue(message.Bits, out var kept)) return (Field[])kept.Clone();
            using var scratch = Scratch.Borrow();
            uint count;
            Check(nh_world_payload(Handle, message, null, 0, &count));
            var fields = scratch.Allocate<nh_field>((int)count);
            Check(nh_world_payload(Handle, message, fields, count, &count));
            return Scratch.Read(fields, count);
        }
    }
}
