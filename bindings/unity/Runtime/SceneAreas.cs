#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Nearhand.Unity
{
    /// <summary>The open scenes, as a world's areas. A scene that was never saved has no path, and is none.</summary>
    sealed class SceneAreas
    {
        readonly InteractionWorld world;
        readonly List<(Scene Scene, ulong Area)> open = new();

        public SceneAreas(InteractionWorld world)
        {
            this.world = world;
            for (var i = 0; i < SceneManager.sceneCount; i++)
                if (SceneManager.GetSceneAt(i) is { isLoaded: true } scene) Open(scene);
        }

        public int Count => open.Count;

        public ulong First => open.Count > 0 ? open[0].Area : 0;

        /// <summary>Whether objects can change scenes. Under a Nearhand World, all are in its scene.</summary>
        public bool AllowsMoves => open.Count > 0 && world.Root is null;

        /// <summary>Zero if the scene is not an open area.</summary>
        public ulong Of(Scene scene)
        {
            foreach (var each in open)
                if (each.Scene == scene) return each.Area;
            return 0;
        }

        public Scene? SceneOf(ulong area)
        {
            foreach (var each in open)
                if (each.Area == area) return each.Scene;
            return null;
        }

        public void Open(Scene scene)
        {
            if (string.IsNullOrEmpty(scene.path) || Of(scene) != 0 || HomeScenes.IsBorrowed(scene)) return;
            open.Add((scene, SceneKeys.AreaOf(scene.path)));
            world.Unflushed.LoadArea(Of(scene), scene.path);
            foreach (var member in world.Members())
                if (member is NearhandDetector || member.gameObject.scene == scene) member.Invalidate();
        }

        /// <summary>
        /// Call before the first of a scene's members goes to sleep, which would end the claims that should travel.
        /// </summary>
        public void Close(Scene scene)
        {
            var (area, members) = (Of(scene), world.Members());
            if (open.RemoveAll(each => each.Scene == scene) == 0) return;
            foreach (var member in members)
            {
                if (member is not NearhandDetector) continue;
                if (member.gameObject.scene == scene) member.Leave();
                else member.Invalidate();
            }
            // A scene can be open more than once.
            if (SceneOf(area) == null)
            {
                foreach (var member in members)
                    if (member is NearhandInteractable target) target.Outlive(scene, area);
                world.Unflushed.UnloadArea(area);
            }
        }

        /// <summary>Puts an instance's object where it lasts as long as its owner does.</summary>
        public void Lodge(Transform body, ulong key)
        {
            if (world.Root is { } root)
            {
                if (!body.IsChildOf(root)) body.SetParent(root, true);
                return;
            }
            MoveTo(body, SceneOf(world.Unflushed.AreaOf(key) ?? 0));
        }

        /// <summary>Moves an object to a scene, or with null out of them all. Unity moves only root objects.</summary>
        public static void MoveTo(Transform body, Scene? scene)
        {
            if (body.gameObject.scene == (scene ?? InteractionLoop.LastingScene)) return;
            if (body.parent != null) body.SetParent(null, true);
            if (scene is { } destination) SceneManager.MoveGameObjectToScene(body.gameObject, destination);
            else Object.DontDestroyOnLoad(body.gameObject);
        }
    }
}
