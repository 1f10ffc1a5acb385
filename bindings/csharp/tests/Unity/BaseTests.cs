using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;

/// <summary>An instance that is built on another object.</summary>
public class BaseTests : LevelStage
{
    NearhandInteractable chest;

    public BaseTests() => furnish = path =>
    {
        if (chest == null) chest = Add<NearhandGrabbable>(Asset<NearhandLock>("Chest")).Interactable;
        Node("Prefabs").AddComponent<NearhandPrefabCatalog>().Prefabs = new[] { chest };
        if (path != A) return;
        var ship = Add<NearhandVehicle>(Target("Ship", x: -9, z: 0));
        Add<NearhandSeat>(Target("Helm", x: -9, z: 0, parent: ship)).Kind = SeatKind.Driver;
    };

    static NearhandSeat Helm => One("Helm").GetComponent<NearhandSeat>();

    [Test]
    public void AChestRidesOnItsShipThroughSavesAndSceneChanges() => WithEitherPlayer(() =>
    {
        Build();
        SailTo(40, A);
        var saved = World.Save();
        Go(B);
        Assert.IsEmpty(Visible("Chest"));
        Go(A);
        IsAboard(40);
        SailTo(-20, A);
        IsAboard(-20);
        World.Restore(saved);
        Frames(2);
        IsAboard(40);
        NewPlay();
        World.Restore(saved);
        Go(A);
        IsAboard(40);
    });

    [Test]
    public void AChestSailsToAnotherScene() => WithEitherPlayer(() =>
    {
        Build();
        SailTo(40, B);
        IsAboard(40);
        Go(A);
        Assert.IsEmpty(Visible("Chest"));
        Go(B);
        Engine.Frame();
        IsAboard(40);
    });

    [Test]
    public void AChestReturnsWithAShipThatTheGameDestroyed() => WithEitherPlayer(() =>
    {
        Build();
        SailTo(40, A);
        Object.Destroy(One("Ship").gameObject);
        Frames(3);
        Assert.IsEmpty(Visible("Chest"));
        Go(A);
        IsAboard(40);
    });

    [Test]
    public void AChestThatIsCarriedOffOrLosesItsShipStaysWhereItIs() => WithEitherPlayer(() =>
    {
        foreach (var isSunk in new[] { false, true })
        {
            Build();
            if (isSunk) One("Ship").Consume();
            else Take("Chest");
            if (!isSunk) PutDownAt(20);
            Frames(2);
            var place = One("Chest").transform.position;
            Assert.IsNull(One("Chest").transform.parent);
            Go(A);
            IsAt(place.x, place.y, place.z, One("Chest"));
            One("Chest").Consume();
        }
    });

    static void IsAboard(float x)
    {
        IsAt(x + 3, 1, 0, One("Chest"));
        Assert.IsTrue(One("Chest").transform.parent == One("Ship").transform);
        Assert.IsTrue(One("Chest").transform.forward.x > 0.99f && !One("Chest").GetComponent<NearhandLock>().IsLocked);
    }

    /// <summary>On the ship's bow, which <see cref="SailTo"/> turns from Z to X.</summary>
    void Build()
    {
        var built = World.Instantiate(chest, new Vector3(-9, 1, 3), Quaternion.identity);
        built.transform.SetParent(One("Ship").transform, true);
        built.GetComponent<NearhandLock>().IsLocked = false;
        Engine.Frame();
    }

    void SailTo(float x, string path)
    {
        Assert.IsTrue(Helm.TryMount(detector));
        Engine.Frame();
        if (path != A) Go(path);
        var ship = One("Ship").transform;
        (ship.position, ship.rotation) = (new Vector3(x, 0, 0), Quaternion.Euler(0, 90, 0));
        Frames(2);
        Assert.IsTrue(Helm.Eject());
        Engine.Frame();
    }
}
