using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Application
    {
        public static event Action quitting;

        public static bool isPlaying { get; internal set; }

        public static void Quit() => quitting?.Invoke();
    }

    public class Time
    {
        public static float timeScale { get; set; } = 1;

        public static float captureDeltaTime { get; set; }

        public static float time { get; internal set; }

        public static float unscaledTime { get; internal set; }

        public static float deltaTime { get; internal set; }

        public static float unscaledDeltaTime { get; internal set; }

        public static int frameCount { get; internal set; }
    }

    public sealed class Resources
    {
        /// <summary>As in Unity, inactive ones too.</summary>
        public static T[] FindObjectsOfTypeAll<T>() where T : Object =>
            Engine.Objects.SelectMany(each => each.Components).OfType<T>().ToArray();
    }

    public sealed class WaitForFixedUpdate { }

    public class Debug
    {
        public static void LogWarning(object message, Object context) => Engine.Warnings.Add(message.ToString());

        public static void LogError(object message, Object context) => Engine.Errors.Add(message.ToString());

        public static void LogException(Exception exception) => Engine.Errors.Add(exception.ToString());
    }

    public enum KeyCode
    {
        Tab = 9, Space = 32, Alpha0 = 48, A = 97, D = 100, E = 101, F = 102, G = 103, S = 115, W = 119,
        F3 = 284, F5 = 286, F9 = 290, LeftShift = 304, Mouse0 = 323,
    }

    public class Input
    {
        static readonly HashSet<KeyCode> held = new(), before = new();

        public static Vector3 mousePosition { get; internal set; }

        public static bool GetKey(KeyCode key) => held.Contains(key);

        public static bool GetKeyDown(KeyCode key) => held.Contains(key) && !before.Contains(key);

        public static bool GetKeyUp(KeyCode key) => !held.Contains(key) && before.Contains(key);

        internal static void Set(KeyCode key, bool down) => _ = down ? held.Add(key) : held.Remove(key);

        internal static void EndFrame()
        {
            before.Clear();
            before.UnionWith(held);
        }

        internal static void Reset()
        {
            held.Clear();
            before.Clear();
        }
    }

    // A type of this name makes `Random` ambiguous beside `using System`, as it is in Unity.
    public static class Random { }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public delegate void UnityAction<T0>(T0 arg0);

    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

    [Serializable]
    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;

        public void Invoke() => listeners?.Invoke();
    }

    [Serializable]
    public class UnityEvent<T0>
    {
        UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;

        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }
}
