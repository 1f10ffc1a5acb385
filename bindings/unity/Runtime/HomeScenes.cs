#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Nearhand.Unity
{
    /// <summary>
    /// Fetches a scene's own object that is wanted elsewhere and has none in this play. Unity cannot load one object
    /// alone, so the scene is borrowed: it is loaded, gives up what has left it, and is unloaded before it starts.
    /// </summary>
    sealed class HomeScenes
    {
        /// <summary>These are no areas, and what wakes in them joins no world.</summary>
        static readonly List<Scene> borrowed = new();

        readonly InteractionWorld world;
        readonly Queue<(ulong Key, string Path)> wanted = new();
        readonly List<(ulong Key, Scene Scene)> awaited = new();
        readonly Queue<Scene> emptied = new();
        readonly HashSet<ulong> unobtainable = new();

        public HomeScenes(InteractionWorld world) => this.world = world;

        public static bool IsBorrowed(Scene scene) => borrowed.Contains(scene);

        public static bool IsInBorrowed(Component component) =>
            borrowed.Count > 0 && IsBorrowed(component.gameObject.scene);

        public static void Forget(Scene scene) => borrowed.Remove(scene);

        public static void ForgetAll() => borrowed.Clear();

        public void Ask(ulong key, string path)
        {
            if (path.Length > 0 && !unobtainable.Contains(key)) wanted.Enqueue((key, path));
        }

        /// <summary>Starts the loads and the unloads that are due.</summary>
        public void Review()
        {
            while (emptied.TryDequeue(out var scene))
                if (scene.isLoaded) SceneManager.UnloadSceneAsync(scene);
            while (wanted.TryDequeue(out var next))
            {
                var isHomeOpen = world.Areas.SceneOf(SceneKeys.AreaOf(next.Path)) != null;
                var mayFetch = world.FetchesFromScenes && world.Areas.AllowsMoves;
                if (!mayFetch || isHomeOpen || !IsMissing(next.Key)) continue;
                if (Borrow(next.Path) is { } scene) awaited.Add((next.Key, scene));
                else GiveUp(next.Key, $"\"{next.Path}\" is not in the build's list of scenes");
            }
        }

        /// <summary>Call when any scene has loaded and has its keys. None of its scripts has had Start yet.</summary>
        public void OnLoaded(Scene scene)
        {
            var asked = awaited.FindAll(each => each.Scene == scene);
            if (awaited.RemoveAll(each => each.Scene == scene) == 0) return;
            var keys = new HashSet<ulong>();
            foreach (var root in scene.GetRootGameObjects())
            {
                foreach (var target in root.transform.GetComponentsInChildren<NearhandInteractable>(true))
                {
                    keys.Add(target.Key);
                    if (target.Trip == null && IsMissing(target.Key))
                        world.Travellers.Fetch(target, SceneKeys.AreaOf(scene.path));
                }
            }
            foreach (var root in scene.GetRootGameObjects()) root.SetActive(false);
            emptied.Enqueue(scene);
            foreach (var (key, _) in asked)
                if (!keys.Contains(key)) GiveUp(key, $"\"{scene.path}\" no longer has it");
        }

        bool IsMissing(ulong key) =>
            world.Unflushed is var core && core.HasLeftItsArea(key) && !core.IsConsumed(key)
            && core.FindInteractable(key).IsNull && !world.Travellers.Has(key);

        Scene? Borrow(string path)
        {
            foreach (var each in awaited)
                if (each.Scene.path == path) return each.Scene;
            // The path comes from a save or a server, so it can name only a scene of the build.
            var index = SceneUtility.GetBuildIndexByScenePath(path);
            if (index < 0 || SceneManager.LoadSceneAsync(index, LoadSceneMode.Additive) == null) return null;
            var scene = SceneManager.GetSceneAt(SceneManager.sceneCount - 1);
            borrowed.Add(scene);
            return scene;
        }

        void GiveUp(ulong key, string why)
        {
            if (unobtainable.Add(key))
                Debug.LogWarning($"Nearhand cannot fetch the object with the key {key}: {why}.", null);
        }
    }
}
