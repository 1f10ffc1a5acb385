#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Nearhand
{
    /// <summary>Raises events so that one faulty handler cannot silence the others.</summary>
    public static class Handlers
    {
        // Splitting a delegate allocates, so it is done once for each.
        static readonly ConditionalWeakTable<Delegate, Delegate[]> lists = new();
        static readonly ConditionalWeakTable<Delegate, Delegate[]>.CreateValueCallback split =
            all => all.GetInvocationList();

        /// <summary>
        /// Calls each handler in order, and passes what any of them throws to <paramref name="onFailure"/>.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Invoke<T>(Action<T>? handlers, in T argument, Action<Exception> onFailure)
        {
            if (handlers != null) InvokeEach(handlers, argument, onFailure);
        }

        static void InvokeEach<T>(Action<T> handlers, in T argument, Action<Exception> onFailure)
        {
            foreach (var handler in lists.GetValue(handlers, split))
            {
                try
                {
                    ((Action<T>)handler)(argument);
                }
                catch (Exception failure)
                {
                    onFailure(failure);
                }
            }
        }
    }
}
