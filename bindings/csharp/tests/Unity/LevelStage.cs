using System;
using System.Linq;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

/// <summary>Levels with a floor, and a player that is either in each of them or kept from one to the next.</summary>
public abstract class LevelStage : PartStage
{
    protected const string A = "Assets/A.unity", B = "Assets/B.unity", C = "Assets/C.unity";
    protected const ulong PlayerKey = 77;

    protected NearhandInventory inventory;
    protected NearhandHands hands;

    /// <summary>What each level has besides its floor and its player.</summary>
    protected Action<string> furnish;

    bool playerIsKept;

    protected static InteractionWorld World => InteractionWorld.Default;

    /// <summary>The active objects of this name, whatever the core knows of them.</summary>
    protected static GameObject[] Visible(string name) =>
        Engine.Objects.Where(each => each.activeInHierarchy && each.name == name).ToArray();

    protected static NearhandInteractable One(string name) =>
        Visible(name).Single().GetComponent<NearhandInteractable>();

    /// <summary>Runs a test once with each kind of player, in a new play that starts in level A.</summary>
    protected void WithEitherPlayer(Action test)
    {
        foreach (var isKept in new[] { false, true })
        {
            NewPlay(isKept);
            Go(A);
            test();
        }
    }

    protected void NewPlay(bool? keepsPlayer = null)
    {
        Engine.Stop();
        Engine.Play(Engine.Shuffled(Enumerable.Range(0, 100))[0]);
        playerIsKept = keepsPlayer ?? playerIsKept;
        if (playerIsKept) Object.DontDestroyOnLoad(Player());
        foreach (var path in new[] { A, B, C }) SceneManager.InBuild.Add((path, () => BuildAside(path)));
    }

    protected Scene Go(string path)
    {
        var scene = SceneManager.Load(path, () => BuildLevel(path));
        Engine.Frame();
        return scene;
    }

    /// <summary>Loads a level beside the others, as a chunk that is centred on <paramref name="x"/>.</summary>
    protected Scene Stream(string path, float x)
    {
        var scene = SceneManager.Load(path, () =>
        {
            Floor(x);
            furnish(path);
        }, LoadSceneMode.Additive);
        Engine.Frame();
        return scene;
    }

    protected void WalkTo(float x, float z, float y = 1)
    {
        detector.transform.position = new Vector3(x, y, z);
        hands.DeclareTeleport();
        Engine.Frame();
    }

    protected void Take(string name)
    {
        Assert.IsTrue(hands.TryGive(One(name)));
        Engine.Frame();
    }

    protected void PutDownAt(float x)
    {
        WalkTo(x, 0);
        Assert.IsTrue(hands.Throw(Vector3.zero));
        Engine.Frame();
    }

    protected T Asset<T>(string name) where T : Component
    {
        var prefab = Prefab(name);
        Object.DontDestroyOnLoad(prefab.transform.parent.gameObject);
        return Add<T>(prefab);
    }

    void BuildLevel(string path)
    {
        Floor(0);
        if (!playerIsKept) Player();
        furnish(path);
    }

    /// <summary>For a load that the test did not ask for, whose player is not the test's.</summary>
    void BuildAside(string path)
    {
        var player = (detector, inventory, hands);
        BuildLevel(path);
        (detector, inventory, hands) = player;
    }

    void Floor(float x) => Box(new Vector3(x, -0.5f, 0), new Vector3(100, 1, 100));

    GameObject Player()
    {
        var player = Node("Player", y: 1);
        player.SetActive(false);
        player.AddComponent<CharacterController>();
        detector = player.AddComponent<NearhandDetector>();
        detector.Key = PlayerKey;
        Engine.Inspect(detector, "tags", new System.Collections.Generic.List<string> { "novice" });
        (inventory, hands) = (Add<NearhandInventory>(detector), Add<NearhandHands>(detector));
        player.SetActive(true);
        return player;
    }
}
