using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

/// <summary>What a game gets from scenes with no code of its own.</summary>
public class LevelTests : LevelStage
{
    public LevelTests() => furnish = path =>
    {
        if (path != A) return;
        Catalog();
        Apples(2);
        Add<Rigidbody>(Add<NearhandGrabbable>(Target("Crate", x: 5, y: 0.25f)));
        var battery = Box(new Vector3(-5, 1, 1), Vector3.one * 0.2f);
        battery.name = "Battery";
        Node("Mesh", parent: battery).AddComponent<MeshRenderer>();
        Target("Take", x: -5, y: 1, parent: battery);
    };

    [Test]
    public void ADroppedItemStaysInTheLevelWhereItFell() => WithEitherPlayer(() =>
    {
        Assert.IsTrue(detector.TryInteract() && inventory.TryDrop());
        var inA = World.Save();
        Go(B);
        var inB = World.Save();
        Assert.IsEmpty(Visible("apple"));
        Go(A);
        Assert.AreEqual(2, One("apple").GetComponent<NearhandGroundItem>().Count);
        Assert.AreEqual((0, 0), (Visible("Apples").Length, inventory.Items[0].Count));

        Go(B);
        World.Restore(inB);
        Frames(2);
        Assert.IsEmpty(Visible("apple"));
        Go(A);
        Assert.AreEqual(1, Visible("apple").Length);
        World.Restore(inA);
        Frames(2);
        Assert.AreEqual(A, One("apple").gameObject.scene.path);
    });

    [Test]
    public void AnItemKeepsItsPrefabInALevelWithNoCatalog() => WithEitherPlayer(() =>
    {
        Visible("Items")[0].GetComponent<NearhandItemCatalog>().Kinds =
            new ItemKind[] { new() { Name = "apple", MaxStack = 5, Prefab = Asset<MeshRenderer>("Red").gameObject } };
        Assert.IsTrue(detector.TryInteract());
        Go(B);
        Assert.IsTrue(inventory.TryDrop());
        Go(C);
        Assert.IsEmpty(Visible("Red(Clone)"));
        Go(B);
        Assert.AreEqual(2, One("Red(Clone)").GetComponent<NearhandGroundItem>().Count);
    });

    [Test]
    public void ALevelIsAsItWasLeft() => WithEitherPlayer(() =>
    {
        Assert.IsTrue(hands.TryGive(One("Crate")));
        WalkTo(10, 10);
        Assert.IsTrue(hands.LetGo());
        // The physics would do this.
        One("Crate").transform.position = new Vector3(10, 0.25f, 11);
        One("Take").Consume();
        Assert.IsEmpty(Visible("Mesh"));
        Object.Destroy(Engine.Objects.Single(each => each.name == "Battery"));
        Engine.Frame();
        Assert.AreEqual(A, One("Crate").gameObject.scene.path);
        Go(B);
        Assert.IsEmpty(Visible("Crate"));
        Go(A);
        IsAt(10, 0.25f, 11, One("Crate"));
        Assert.IsEmpty(Visible("Mesh"));

        World.Restart();
        Frames(2);
        IsAt(5, 0.25f, 1, One("Crate"));
        Assert.IsTrue(Visible("Mesh").Length == 1 && World.List().Contains(One("Take")));
    });

    [Test]
    public void ConsumingTakesNoSceneryAndNoOtherInteractableUnlessAsked()
    {
        BoxCollider Table() => Box(Vector3.zero, Vector3.one);
        var (visible, shared, group) = (Target("Coin", parent: Table()), Table(), Node("Group").transform);
        Add<MeshRenderer>(visible);
        Target("Drawer", parent: shared);
        foreach (var pickup in new[] { visible, Target("Note", parent: shared), Target("Spot", parent: group) })
        {
            pickup.Consume();
            Assert.IsTrue(!pickup.gameObject.activeSelf && pickup.transform.parent.gameObject.activeSelf);
        }
        var named = Target("Take", parent: group);
        named.WholeObject = group;
        named.Consume();
        Assert.IsFalse(group.gameObject.activeSelf);
    }

    [Test]
    public void AnItemDroppedInAJumpLiesOnTheFloor() => WithEitherPlayer(() =>
    {
        Assert.IsTrue(detector.TryInteract());
        Box(new Vector3(0, 1, 0), new Vector3(9, 0.1f, 9)).isTrigger = true;
        Add<Rigidbody>(Box(new Vector3(0, 0.5f, 0), new Vector3(9, 0.1f, 9)));
        WalkTo(0, 0, y: 2.5f);
        Assert.IsTrue(inventory.TryDrop());
        Assert.AreEqual(0, One("apple").transform.position.y, 1e-3);
        Go(B);
        Go(A);
        Assert.AreEqual(0, One("apple").transform.position.y, 1e-3);
    });

    [Test]
    public void ADropRestsOnItsColliderUnlessThePhysicsMovesItOrThereIsNoFloor()
    {
        var (parcel, ball) = (Asset<BoxCollider>("Parcel"), Asset<Rigidbody>("Ball"));
        Catalog().Kinds = new ItemKind[]
        {
            new() { Name = "parcel", Prefab = parcel.gameObject }, new() { Name = "ball", Prefab = ball.gameObject },
        };
        inventory = Add<NearhandInventory>(detector);
        detector.transform.position = Vector3.up * 3;
        Engine.Frame();
        var overNothing = HeightOfDropped("parcel");
        Assert.IsTrue(overNothing > 2);
        Box(Vector3.zero, new Vector3(9, 0.2f, 9));
        Assert.AreEqual(0.6, HeightOfDropped("parcel"), 1e-3);
        Assert.AreEqual(overNothing, HeightOfDropped("ball"));
    }

    [Test]
    public void In2DADropFallsOnlyIfItsCharacterDoes()
    {
        Catalog();
        var body = Add<Rigidbody2D>(detector);
        inventory = Add<NearhandInventory>(detector);
        Node("Ledge", y: -3.5f).AddComponent<BoxCollider2D>().size = new Vector2(9, 1);
        Engine.Frame();
        Assert.AreEqual(-3, HeightOfDropped("apple"), 1e-3);
        body.gravityScale = 0;
        Assert.AreEqual(0, HeightOfDropped("apple"), 1e-3);
    }

    [Test]
    public void APlayerKeepsItsInventoryAndTagsFromLevelToLevel() => WithEitherPlayer(() =>
    {
        detector.RemoveTag("novice");
        Engine.Frame();
        Go(B);
        Assert.IsEmpty(detector.Tags);
        Go(A);
        Assert.IsTrue(detector.TryInteract());
        detector.AddTag("thief");
        inventory.Cash = 30;
        Go(B);
        Assert.AreEqual((2, 30L, "thief"), (inventory.Items[0].Count, inventory.Cash, detector.Tags.Single()));

        var snapshot = World.Save();
        NewPlay();
        World.Restore(snapshot);
        Go(B);
        Assert.AreEqual((2, "thief"), (inventory.Items[0].Count, detector.Tags.Single()));
        World.Restart();
        Assert.AreEqual((0, "novice"), (inventory.Items[0].Count, detector.Tags.Single()));
    });

    [Test]
    public void ADropBelongsToTheChunkUnderTheCharacter()
    {
        NewPlay(keepsPlayer: true);
        var (first, second) = (Go(A), Stream(B, 100));
        Assert.IsTrue(detector.TryInteract());
        WalkTo(100, 0);
        Assert.IsTrue(inventory.TryDrop());
        SceneManager.Unload(first);
        Engine.Frame();
        Assert.IsTrue(One("apple").gameObject.scene == second);
        Stream(A, 0);
        SceneManager.Unload(second);
        Engine.Frame();
        Assert.IsEmpty(Visible("apple"));
        WalkTo(0, 0);
        Stream(B, 100);
        Assert.AreEqual(100, One("apple").transform.position.x, 1);
    }

    [Test]
    public void WalkingOverChunksWithACrateMakesNoGarbage()
    {
        NewPlay(keepsPlayer: true);
        Go(A);
        Stream(B, 100);
        Assert.IsTrue(hands.TryGive(One("Crate")));
        WalkTo(49, 20);
        Garbage.IsNone(_ =>
        {
            detector.transform.position += Vector3.right * 0.1f;
            World.Update(1f / 60);
        });
        Assert.AreEqual(SceneKeys.AreaOf(B), World.Core.GetArea(detector.Handle));
    }

    [Test]
    public void WhatTheGameKeepsFromAnUnloadingSceneStaysInPlay() => WithEitherPlayer(() =>
    {
        Object.DontDestroyOnLoad(One("Crate").gameObject);
        Go(B);
        Assert.IsTrue(hands.TryGive(One("Crate")));
    });

    [Test]
    public void ASceneAndACharacterAreSavedAndRestoredAlone() => WithEitherPlayer(() =>
    {
        var (untouched, poor) = (World.SaveScene(A), World.SaveCharacter(PlayerKey));
        Assert.IsTrue(detector.TryInteract() && inventory.TryDrop(1));
        var lever = Target("Lever", z: 30);
        Object.DontDestroyOnLoad(lever.gameObject);
        lever.Key = 5;
        var rest = World.SaveRest();
        lever.InteractionEnabled = false;
        Go(B);
        var played = World.SaveScene(A);
        World.ForgetScene(A);
        Go(A);
        Assert.AreEqual((1, 0, 1), (Visible("Apples").Length, Visible("apple").Length, inventory.Items[0].Count));

        World.Restore(played);
        World.Restore(poor);
        Frames(2);
        Assert.AreEqual((0, 1, 0), (Visible("Apples").Length, Visible("apple").Length, inventory.Items[0].Count));
        World.Restore(untouched);
        Frames(2);
        Assert.AreEqual((1, 0, false), (Visible("Apples").Length, Visible("apple").Length, lever.InteractionEnabled));
        World.Restore(rest);
        Assert.IsTrue(lever.InteractionEnabled);
    });

    float HeightOfDropped(string item)
    {
        Assert.IsTrue(inventory.TryGive(item) && inventory.TryDrop());
        return World.List().Last().transform.position.y;
    }
}
