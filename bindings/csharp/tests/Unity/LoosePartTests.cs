using System.Linq;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;

/// <summary>A child of an instance that a character takes away.</summary>
public class LoosePartTests : LevelStage
{
    NearhandInteractable rack;
    bool hasCatalog;

    public LoosePartTests() => furnish = path =>
    {
        if (rack == null)
        {
            rack = Asset<NearhandLock>("Rack").Interactable;
            Add<NearhandLock>(Target("Safety", parent: Add<NearhandGrabbable>(Target("Gun", parent: rack))));
            Target("Hook", parent: rack);
        }
        if (hasCatalog) Node("Prefabs").AddComponent<NearhandPrefabCatalog>().Prefabs = new[] { rack };
        if (path != A) return;
        var stall = Add<NearhandSpawner>(Target("Stall", z: 9));
        (stall.Prefab, stall.Count) = (rack, 1);
    };

    static NearhandLock Safety => One("Safety").GetComponent<NearhandLock>();

    static string Listed => string.Join(" ", World.List().Select(each => each.name).OrderBy(name => name));

    [Test]
    public void AGunTravelsAndIsNotMadeAgainWithItsRack() => WithEitherPlayer(() =>
    {
        Safety.IsLocked = false;
        Take("Gun");
        Go(B);
        Assert.IsTrue(hands.HeldBy() == One("Gun") && Listed == "Gun Safety");
        PutDownAt(20);
        Go(A);
        Assert.AreEqual((0, "Hook Rack Stall"), (Visible("Gun").Length, Listed));
        Go(B);
        World.Restore(World.Save());
        Frames(2);
        IsAt(20, 1, 0.6f, One("Gun"));
        Assert.IsTrue(!Safety.IsLocked && Listed == "Gun Safety" && Visible("Rack").Length == 0);
    });

    [Test]
    public void AGunOutlastsItsRackWhichComesBackWhole() => WithEitherPlayer(() =>
    {
        var gun = One("Gun");
        Take("Gun");
        One("Rack").Consume();
        Frames(3);
        Assert.IsTrue(hands.HeldBy() == gun && gun.gameObject.activeInHierarchy);
        Assert.AreEqual("Gun Gun Hook Rack Safety Safety Stall", Listed);
        One("Stall").Consume();
        Frames(2);
        Assert.IsTrue(gun == null && Visible("Gun").Length == 0);
    });

    [Test]
    public void ARackThatWasMadeWithoutItsGunComesBackWhole() => WithEitherPlayer(() =>
    {
        Take("Gun");
        Go(A);
        Assert.IsTrue(hands.HeldBy() == One("Gun"));
        One("Rack").Consume();
        Frames(3);
        Assert.AreEqual((2, "Gun Gun Hook Rack Safety Safety Stall"), (Visible("Safety").Length, Listed));
    });

    [Test]
    public void RestoresPutAGunBackOnItsRackAndIntoTheHand() => WithEitherPlayer(() =>
    {
        var onRack = World.Save();
        Take("Gun");
        var inHand = World.Save();
        foreach (var saved in new[] { onRack, inHand, inHand, onRack })
        {
            World.Restore(saved);
            Frames(2);
            var isOnRack = One("Gun").transform.IsChildOf(One("Rack").transform);
            Assert.AreEqual((saved == inHand, saved == onRack), (hands.HeldBy() == One("Gun"), isOnRack));
            Assert.AreEqual("Gun Hook Rack Safety Stall", Listed);
        }
    });

    [Test]
    public void ANewPlayMakesAGunFromItsSpawnerOrFromACatalog() => WithEitherPlayer(() =>
    {
        foreach (var first in new[] { A, B })
        {
            hasCatalog = first == B;
            NewPlay();
            Go(A);
            Take("Gun");
            var snapshot = World.Save();
            NewPlay();
            Go(first);
            World.Restore(snapshot);
            Frames(2);
            Assert.IsTrue(hands.HeldBy() == One("Gun"), first);
            PutDownAt(20);
            Go(C);
            Go(first);
            IsAt(20, 1, 0.6f, One("Gun"));
        }
    });

    [Test]
    public void ACarDrivesOffABuiltDock() => WithEitherPlayer(() =>
    {
        var dock = Asset<NearhandLock>("Dock").Interactable;
        var car = Add<NearhandVehicle>(Target("Car", parent: dock));
        Add<NearhandSeat>(Target("Seat", parent: car)).Kind = Nearhand.SeatKind.Driver;
        World.Instantiate(dock, new Vector3(9, 0, 0), Quaternion.identity);
        Assert.IsTrue(One("Seat").GetComponent<NearhandSeat>().TryMount(detector));
        Engine.Frame();
        Go(B);
        Assert.IsTrue(One("Car").GetComponent<NearhandVehicle>().Driver == detector && Listed == "Car Seat");
        Assert.IsTrue(One("Seat").GetComponent<NearhandSeat>().Eject());
        Engine.Frame();
        Go(A);
        Assert.AreEqual((1, 0), (Visible("Dock").Length, Visible("Car").Length));
        Go(B);
        Assert.AreEqual("Car Seat", Listed);
    });
}
