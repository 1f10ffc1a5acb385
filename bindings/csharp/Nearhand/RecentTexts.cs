#nullable enable
using System;
using System.Text;

namespace Nearhand
{
    /// <summary>
    /// The texts that calls have lately lent, so that one which is read every frame makes no garbage.
    /// </summary>
    sealed unsafe class RecentTexts
    {
        readonly (byte[]? Bytes, string Text)[] entries = new (byte[]?, string)[16];
        int oldest;

        public string Read(byte* text)
        {
            var length = 0;
            while (text != null && text[length] != 0) length++;
            if (length == 0) return "";
            var bytes = new ReadOnlySpan<byte>(text, length);
            foreach (var entry in entries)
                if (bytes.SequenceEqual(entry.Bytes)) return entry.Text;
            var decoded = Encoding.UTF8.GetString(bytes);
            entries[oldest] = (bytes.ToArray(), decoded);
            oldest = (oldest + 1) % entries.Length;
            return decoded;
        }
    }
}
