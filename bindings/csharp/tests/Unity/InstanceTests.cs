using System;
using System.Linq;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;

/// <summary>What a game builds from prefabs.</summary>
public class InstanceTests : LevelStage
{
    NearhandInteractable chest;

    public InstanceTests() => furnish = _ =>
    {
        if (chest == null)
        {
            chest = Asset<NearhandGrabbable>("Chest").Interactable;
            Add<NearhandLock>(Target("Lid", y: 0.5f, z: 0, parent: chest));
        }
        Node("Prefabs").AddComponent<NearhandPrefabCatalog>().Prefabs = new[] { chest };
    };

    static NearhandLock Lid => One("Lid").GetComponent<NearhandLock>();

    [Test]
    public void AChestIsBuiltStreamedSavedAndDestroyed() => WithEitherPlayer(() =>
    {
        var before = World.Save();
        Assert.IsTrue(Build() == One("Chest") && Lid.IsLocked);
        Lid.IsLocked = false;
        Go(B);
        Assert.IsEmpty(Visible("Chest"));
        var built = World.Save();
        NewPlay();
        World.Restore(built);
        Go(A);
        IsAt(3, 0.5f, 4, Lid);
        Assert.IsTrue(!Lid.IsLocked && One("Chest").transform.forward.x > 0.99f);

        World.Restore(before);
        Frames(2);
        Assert.IsEmpty(Visible("Chest"));
        World.Restore(built);
        Frames(2);
        var keys = new[] { One("Chest").Key, One("Lid").Key };
        One("Chest").Consume();
        Frames(2);
        Assert.IsFalse(Engine.Objects.Any(each => each.name == "Chest" && each.scene.path == A));
        Assert.IsTrue(keys.All(key => Names(built, key) && !Names(World.Save(), key)));
    });

    [Test]
    public void AChestIsCarriedToAnotherScene() => WithEitherPlayer(() =>
    {
        Assert.IsTrue(hands.TryGive(Build()));
        Engine.Frame();
        Go(B);
        Assert.IsTrue(hands.HeldBy() == One("Chest") && hands.LetGo());
        Engine.Frame();
        Go(A);
        Assert.IsEmpty(Visible("Chest"));
        Go(B);
        Assert.IsTrue(Lid.IsLocked && Lid.gameObject.scene.path == B);
    });

    [Test]
    public void AHandlerGetsItsInstanceAtOnce() => WithEitherPlayer(() =>
    {
        var (plan, built) = (Target("Plan"), (NearhandInteractable)null);
        plan.Interacted += _ => built = Build();
        plan.Interact();
        Assert.IsTrue(built == One("Chest") && World.List().Contains(One("Lid")));
        Assert.AreEqual(3, World.List().Count);
    });

    [Test]
    public void TwoPrefabsOfOneNameNeedAKey() => WithEitherPlayer(() =>
    {
        var other = Asset<NearhandLock>("Chest").Interactable;
        Assert.Throws<ArgumentException>(() => World.Instantiate(other, default, Quaternion.identity));
        other.Key = 9;
        Assert.IsTrue(World.Instantiate(other, default, Quaternion.identity).GetComponent<NearhandLock>().IsLocked);
    });

    [Test]
    public void AlikeWorldsMakeDifferentKeysUnlessTheyAreGivenOneSeed()
    {
        ulong FirstKey(bool isSeeded)
        {
            NewPlay();
            Go(A);
            if (isSeeded) World.Core.SetKeySeed(7);
            return Build().Key;
        }
        Assert.AreEqual((false, true), (FirstKey(false) == FirstKey(false), FirstKey(true) == FirstKey(true)));
    }

    static bool Names(byte[] snapshot, ulong key) => snapshot.AsSpan().IndexOf(BitConverter.GetBytes(key)) >= 0;

    NearhandInteractable Build() => World.Instantiate(chest, new Vector3(3, 0, 4), Quaternion.Euler(0, 90, 0));
}
