using System.Collections.Generic;
using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;

public class InterestTests : NetworkStage
{
    [Test]
    public void AFarDoorIsStaleUntilThePlayerComesNearOrItIsAlwaysRelevant()
    {
        var (far, near) = Build(root => new[] { Door(root, 100), Door(root, 200), Door(root, 300) });
        // One prefab serves both ends.
        server.InterestRadius = client.InterestRadius = 20;
        far[1].Interactable.AlwaysRelevant = true;
        Join();
        foreach (var door in far) door.State = DoorState.OpenForward;
        Settle();
        Assert.AreEqual(new[] { false, true, false }, near.Select(IsOpen));
        WalkTo(95);
        Assert.AreEqual(new[] { true, true, false }, near.Select(IsOpen));
        server.InterestRadius = client.InterestRadius = 0;
        Settle();
        Assert.AreEqual(new[] { true, true, true }, near.Select(IsOpen));
    }

    [Test]
    public void AFarCharacterIsHeardOfOnceItIsAlwaysRelevant()
    {
        var (far, near) = Build(root =>
            With(Node("Boss", z: 100, parent: root).AddComponent<NearhandDetector>(), "rage", 0));
        server.InterestRadius = 20;
        Join();
        far.SetVariable("rage", 5);
        Settle();
        Is(0, near.GetVariable("rage"));
        far.AlwaysRelevant = true;
        Settle();
        Is(5, near.GetVariable("rage"));
    }

    [Test]
    public void AClientIsToldOnlyOfItsScenes()
    {
        (NearhandDoor Far, NearhandDoor Near) doors = default;
        SceneManager.Load("Assets/Town.unity", () => doors = Build(root => Door(root, 2)));
        server.InterestScenes = new[] { "Assets/Cave.unity" };
        Join();
        foreach (var scenes in new[] { new[] { "Assets/Town.unity" }, new string[0] })
        {
            var before = doors.Far.State;
            server.InterestScenes = new[] { "Assets/Cave.unity" };
            Settle();
            doors.Far.State = IsOpen(doors.Far) ? DoorState.Shut : DoorState.OpenForward;
            Settle();
            Assert.AreEqual(before, doors.Near.State);
            server.InterestScenes = scenes;
            Settle();
            Assert.AreEqual(doors.Far.State, doors.Near.State);
        }
    }

    [Test]
    public void InstancesDropsAndCopiesLoseTheirObjectsAndGetThemBackUnconsumed()
    {
        SceneManager.Load("Assets/Arena.unity", () => { });
        var (chest, berry) = (Prefab("Chest"), Prefab("Berry"));
        Add<NearhandDoor>(Target("Lid", parent: chest));
        Build(root =>
        {
            Add<NearhandPrefabCatalog>(root).Prefabs = new[] { chest };
            var bush = Add<NearhandSpawner>(Target("Bush", z: 5, parent: root));
            (bush.Prefab, bush.Count) = (berry, 2);
            return bush;
        });
        var (ours, theirs, kinds) = (server.Detector.World, client.Detector.World, new List<EventKind>());
        theirs.Core.EventRaised += happened => kinds.Add(happened.Kind);
        server.InterestRadius = 20;
        Join();
        var built = ours.Instantiate(chest, new Vector3(7, 0, 0), Quaternion.identity);
        ours.Instantiate(chest, new Vector3(9, 0, 0), Quaternion.identity).transform.SetParent(built.transform, true);
        var bag = server.GetComponent<NearhandInventory>();
        Assert.IsTrue(bag.TryGive("apple", 3) && bag.TryDrop());
        var ids = new[] { "Chest", "Lid", "apple", "Berry" };
        foreach (var lid in new[] { DoorState.Shut, DoorState.OpenForward, DoorState.Shut })
        {
            foreach (var door in built.GetComponentsInChildren<NearhandDoor>(true)) door.State = lid;
            WalkTo(0);
            Assert.AreEqual(new[] { 2, 2, 1, 2 }, ids.Select(id => OnClient(id).Length));
            Assert.AreEqual(new[] { lid, lid },
                OnClient("Lid").Select(each => each.GetComponent<NearhandDoor>().State));
            Assert.AreEqual(3, OnClient("apple")[0].GetComponent<NearhandGroundItem>().Count);
            IsAt(7, 0, 0, OnClient("Chest").OrderBy(each => each.transform.position.x).First());
            Assert.AreEqual(ours.Core.GetViewChecksum(server.Detector.Handle),
                theirs.Core.GetViewChecksum(client.Detector.Handle));
            var objects = ids.SelectMany(OnClient).Select(each => (each, each.Key, each.name)).ToArray();
            Assert.IsTrue(objects.All(one => one.each.gameObject.activeInHierarchy));

            WalkTo(100);
            Assert.IsEmpty(ids.SelectMany(OnClient));
            foreach (var (each, key, name) in objects)
            {
                Assert.IsTrue(name == "Berry" ? !each.gameObject.activeSelf : each == null, name);
                Assert.IsFalse(theirs.Core.IsConsumed(key), name);
            }
        }
        Assert.IsTrue(kinds.Contains(EventKind.Unloaded) && !kinds.Contains(EventKind.Consumed));
    }

    [Test]
    public void APrefabThatIsAlwaysRelevantHasAnObjectAtAnyDistance()
    {
        var beacon = Prefab("Beacon");
        beacon.AlwaysRelevant = true;
        Build(root => Add<NearhandPrefabCatalog>(root).Prefabs = new[] { beacon });
        server.InterestRadius = 20;
        Join();
        server.Detector.World.Instantiate(beacon, new Vector3(500, 0, 0), Quaternion.identity);
        Settle();
        IsAt(500, 0, 0, OnClient("Beacon").Single());
    }

    [Test]
    public void ABudgetStreamsAJoinNearestFirst()
    {
        var (far, near) = Build(root => Enumerable.Range(1, 60).Select(i => Door(root, 610 - 10 * i)).ToArray());
        foreach (var door in far) door.State = DoorState.OpenForward;
        (server.MaxMessageBytes, server.MaxUpdateBytes) = (64, 128);
        var sent = new List<byte[]>();
        client.Connect(message => { });
        server.Serve(message => sent.Add(message.ToArray()));
        var wasPartial = false;
        for (var frame = 0; frame < 60; frame++)
        {
            Engine.Frame();
            Assert.IsTrue(sent.Sum(bytes => bytes.Length) <= 128);
            Assert.IsTrue(sent.All(bytes => bytes.Length <= 64 && client.Receive(bytes)));
            sent.Clear();
            wasPartial |= IsOpen(near[59]) && !IsOpen(near[0]);
        }
        Assert.IsTrue(wasPartial && near.All(IsOpen));
    }

    [Test]
    public void ARefusedBudgetWarnsAndLeavesTheInterestInForce()
    {
        var (far, near) = Build(root => Door(root, 100));
        (server.InterestRadius, server.MaxMessageBytes, far.State) = (20, 10, DoorState.OpenForward);
        Join();
        Warned("at least 64");
        Assert.IsFalse(IsOpen(near));
    }

    [Test]
    public void TheLagDecidesWhetherAPressReachesWhatHasJustMovedOn()
    {
        foreach (var (lag, expected) in new[] { (0.3f, Reason.None), (0, Reason.OutOfRange) })
        {
            var (cart, _) = Build(root => Target("Cart", z: 2.9f, parent: root));
            var answers = new List<Reason>();
            client.Answered += answer => answers.Add(answer.Reason);
            Join();
            server.LagSeconds = lag;
            for (var i = 0; i < 12; i++)
            {
                cart.transform.position += new Vector3(0, 0, 0.1f);
                if (i == 11) Assert.IsTrue(client.Detector.TryInteract());
                Engine.Frame(0.01f);
            }
            Settle();
            Assert.AreEqual(expected, answers.Single());
        }
    }

    static bool IsOpen(NearhandDoor door) => door.State != DoorState.Shut;

    NearhandDoor Door(Component root, float z) => Add<NearhandDoor>(Target("Door", z: z, parent: root));
}
