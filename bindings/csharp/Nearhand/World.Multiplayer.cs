#nullable enable
using System;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    // A connection is named by the detector that it controls. The transport must be reliable and ordered.
    public sealed unsafe partial class World
    {
        byte[] outgoing = Array.Empty<byte>();

        /// <summary>
        /// The next message to send on the detector's connection. Call it after each update until it returns false. The
        /// next call reuses the memory.
        /// </summary>
        public bool TryTakeMessage(DetectorHandle detector, out ArraySegment<byte> message)
        {
            byte* bytes;
            uint length;
            message = ArraySegment<byte>.Empty;
            if (!Check(nh_detector_take_message(Handle, detector, &bytes, &length))) return false;
            if (outgoing.Length < length) outgoing = new byte[length + length / 2];
            new ReadOnlySpan<byte>(bytes, (int)length).CopyTo(outgoing);
            message = new ArraySegment<byte>(outgoing, 0, (int)length);
            return true;
        }

        /// <summary>
        /// Accepts a message that arrived on the detector's connection, and raises its events. Bytes that make no sense
        /// return false and never throw, so a client cannot stop a server.
        /// </summary>
        public bool ReceiveMessage(DetectorHandle detector, ReadOnlySpan<byte> message)
        {
            Status status;
            fixed (byte* bytes = message)
                status = nh_detector_receive_message(Handle, detector, bytes, (uint)message.Length);
            var isSound = status is not (Status.ErrorBadData or Status.ErrorNewerFormat or Status.ErrorLimit);
            Act(isSound ? status : Status.Ok);
            return isSound;
        }
    }
}
