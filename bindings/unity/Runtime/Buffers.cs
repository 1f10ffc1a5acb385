#nullable enable

namespace Nearhand.Unity
{
    /// <summary>Arrays that are reused from frame to frame.</summary>
    static class Buffers
    {
        /// <summary>
        /// Replaces a buffer that is shorter than <paramref name="length"/>, and says whether it did.
        /// </summary>
        public static bool Fit<T>(ref T[] buffer, int length)
        {
            if (buffer.Length >= length) return false;
            buffer = new T[2 * length];
            return true;
        }

        /// <summary>
        /// Replaces a buffer that a physics query has filled, and says whether it did. The query may have dropped the
        /// one hit that matters, so it must be run again.
        /// </summary>
        public static bool WasFull<T>(ref T[] buffer, int count) => Fit(ref buffer, count + 1);
    }
}
