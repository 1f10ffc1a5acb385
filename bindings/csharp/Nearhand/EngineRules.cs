#nullable enable
using System;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    /// <summary>The rules that every engine binding shares, and that need no world.</summary>
    public static unsafe class EngineRules
    {
        /// <summary>How far above a detector its eye is, given its body's bottom and top relative to it.</summary>
        public static float EyeHeight(float bottom, float top)
        {
            Library.CheckVersion();
            float height;
            Library.Check(nh_engine_eye_height(bottom, top, &height));
            return height;
        }

        /// <summary>The hash of a path with one more name at its end. The empty path's hash is zero.</summary>
        public static ulong ExtendPath(ulong hash, ReadOnlySpan<ushort> name)
        {
            Library.CheckVersion();
            ulong extended;
            fixed (ushort* units = name) Library.Check(nh_engine_extend_path(hash, units, (uint)name.Length, &extended));
            return extended;
        }

        /// <summary>The key for a path's hash.</summary>
        public static ulong PathKey(ulong hash)
        {
            Library.CheckVersion();
            ulong key;
            Library.Check(nh_engine_path_key(hash, &key));
            return key;
        }
    }
}
