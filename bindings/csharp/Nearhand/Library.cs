#nullable enable
using System;
using System.Runtime.CompilerServices;
using Nearhand.Interop;

namespace Nearhand
{
    /// <summary>
    /// A mistake by the caller, with the library's own message. The call changed nothing, but a batch still applies its
    /// valid entries.
    /// </summary>
    public sealed class NearhandException : Exception
    {
        internal NearhandException(Status status, string message) : base(message) => Status = status;

        /// <summary>The class of the mistake.</summary>
        public Status Status { get; }
    }

    /// <summary>The native library.</summary>
    public static unsafe class Library
    {
        static bool isChecked;

        /// <summary>English text to show a player. Empty when there is nothing to say.</summary>
        public static string Message(this Reason reason) => ReasonTexts.Messages.Of(reason);

        /// <summary>A stable localisation key, such as <c>NH_REASON_TAKEN</c>.</summary>
        public static string Key(this Reason reason) => ReasonTexts.Keys.Of(reason);

        /// <summary>Throws if a call to <see cref="Native"/> on this thread has just failed.</summary>
        /// <returns>Whether the status is <see cref="Status.Ok"/>, as opposed to nothing or a refusal.</returns>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool Check(Status status) => status >= 0 ? status == Status.Ok : Fail(status);

        internal static void CheckVersion()
        {
            if (isChecked) return;
            uint loaded;
            try
            {
                loaded = Native.nh_abi_version();
            }
            catch (DllNotFoundException missing)
            {
                throw new DllNotFoundException(
                    "Nearhand's native library for this platform was not found. In Unity it belongs in the package's Plugins " +
                    "folder (`cargo xtask build unity`), and elsewhere beside the program (`cargo xtask build csharp`).", missing);
            }
            if (loaded != Constants.AbiVersion)
            {
                throw new InvalidOperationException(
                    $"This code needs version {Constants.AbiVersion} of Nearhand's ABI, but version {loaded} is loaded. " +
                    "After an upgrade, restart the editor: it never unloads a native library.");
            }
            isChecked = true;
        }

        static bool Fail(Status status) => throw new NearhandException(status, Scratch.Read(Native.nh_last_error()));

        static string Of(this string[] texts, Reason reason) => (uint)reason < texts.Length ? texts[(int)reason] : "";

        static class ReasonTexts
        {
            static readonly Reason[] all = (Reason[])Enum.GetValues(typeof(Reason));

            public static readonly string[] Messages =
                Array.ConvertAll(all, reason => Scratch.Read(Native.nh_reason_message(reason)));
            public static readonly string[] Keys =
                Array.ConvertAll(all, reason => Scratch.Read(Native.nh_reason_key(reason)));
        }
    }
}
