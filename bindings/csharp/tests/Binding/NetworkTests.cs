using System;
using System.Collections.Generic;
using System.Linq;
using Nearhand;
using NUnit.Framework;

/// <summary>Interest, budgets, lag and prediction. The scene's world is the server.</summary>
public class NetworkTests : Scene
{
    readonly World client = new();
    readonly DetectorHandle served, own;
    readonly List<int> sizes = new();

    public NetworkTests()
    {
        world.DestroyDetector(player);
        (served, own) = Both(end => end.CreateDetector(new DetectorDef { Key = 1 }));
    }

    [TearDown]
    public void FreeTheClient() => client.Dispose();

    [Test]
    public void AnInterestLeavesOutWhatIsFarOrElsewhereUnlessItIsAlwaysRelevant()
    {
        var doors = new[] { Door(2, 2), Door(3, 100), Door(4, 200), Door(5, 3) };
        world.LoadArea(7, "cave");
        world.SetArea(doors[3].Far, 7);
        world.SetInterest(served, 20);
        world.SetInterestAreas(served, new ulong[] { 8 });
        world.SetAlwaysRelevant(doors[2].Far, true);
        foreach (var door in doors) world.SetDoorState(door.Far, DoorState.OpenForward);
        Join();
        Assert.AreEqual(new[] { true, false, true, false }, doors.Select(IsOpen));
        world.ClearInterestAreas(served);
        Settle();
        Assert.AreEqual(new[] { true, false, true, true }, doors.Select(IsOpen));
        Assert.AreEqual(world.GetViewChecksum(served), client.GetViewChecksum(own));
        Rejects(Status.ErrorInvalidArgument, "only a server", () => client.SetInterest(own, 5));
    }

    [Test]
    public void ABudgetCapsEachMessageAndDropsNothing()
    {
        var doors = Enumerable.Range(2, 30).Select(i => Door((ulong)i, i)).ToArray();
        foreach (var door in doors) world.SetDoorState(door.Far, DoorState.OpenForward);
        Rejects(Status.ErrorInvalidArgument, "at least 64", () => world.SetBudget(served, 63, 0));
        world.SetBudget(served, Constants.MinBudgetBytes, 0);
        Join();
        Assert.IsTrue(sizes.Count > 3 && sizes.Max() <= 64 && doors.All(IsOpen));
    }

    [Test]
    public void TheLagKeepsAMovingTargetInReach()
    {
        var (cart, _) = Door(2, 2.9);
        Join();
        for (var i = 1; i <= 12; i++)
        {
            world.Move(cart, new Pos(0, 0, 2.9 + 0.1 * i));
            world.Update(0.01f);
        }
        Assert.AreEqual(Reason.None, world.Explain(served, cart).Reason);
        world.SetLag(served, 0);
        Assert.AreEqual(Reason.OutOfRange, world.Explain(served, cart).Reason);
    }

    [Test]
    public void ADoorAndASlotAreShownUntilTheirAnswers()
    {
        var (far, near) = Door(2, 1);
        world.SetInventory(served, new InventoryDef());
        client.SetInventory(own, new InventoryDef());
        var (changes, answers) = (new List<EventKind>(), new List<(long?, bool)>());
        client.Events.PredictionChanged += e => changes.Add(e.Change);
        client.Events.Answered += e => answers.Add((e.Request, e.Reason == Reason.None));
        Join();
        world.SetAvailable(far, false);
        Assert.IsNull(client.GetLastRequest(own));
        Assert.IsTrue(client.TryInteract(own));
        var press = client.GetLastRequest(own);
        Assert.IsTrue(client.TrySelectSlot(own, 1));
        var selection = client.GetLastRequest(own);
        Assert.AreEqual(new[] { EventKind.DoorChanged, EventKind.InventoryChanged }, changes);
        Assert.AreEqual((DoorState.Shut, DoorState.OpenForward),
            (client.GetDoorState(near), client.GetDoorShownState(near)));
        Assert.AreEqual((0, 1), (client.GetSelectedSlot(own), client.GetShownSlot(own)));
        Settle();
        Assert.AreEqual(new[] { (press, false), (selection, true) }, answers);
        Assert.AreEqual((DoorState.Shut, 1), (client.GetDoorShownState(near), client.GetShownSlot(own)));
    }

    [Test]
    public void VariablesAndAHoldAreShownBeforeTheServerHears()
    {
        var (_, lamp) = Both(end =>
        {
            var made = end.Register(new InteractableDef { Key = 2, Position = new Pos(0, 0, 1) });
            var defs = new[] { new VariableDef { Name = "n", Value = 0 } };
            end.SetVariables(defs);
            end.SetVariables(made, defs);
            end.SetVariables(end.FindDetector(1), defs);
            var effects = new[] { Subject.Target, Subject.Actor, Subject.World }
                .Select((subject, i) => new EffectDef { Subject = subject, Name = "n", Value = i + 1 });
            end.SetActions(made, new ActionDef { Effects = effects.ToArray() },
                new ActionDef { Slot = 1, HoldSeconds = 2 });
            return made;
        });
        Join();
        Assert.IsTrue(client.TryInteract(own) && client.GetVariable(lamp, "n") == 0);
        Assert.IsTrue(client.GetShownVariable(lamp, "n") == 1 && client.GetShownVariable(own, "n") == 2);
        Assert.IsTrue(client.GetShownVariable("n") == 3);
        Assert.IsTrue(client.Press(own, 1));
        client.Update(0.5f);
        Assert.IsTrue(!client.TryGetHold(own, out _));
        Assert.IsTrue(client.TryGetShownHold(own, out var hold) && hold.Progress == 0.25f);
    }

    [Test]
    public void ALevelThatDiffersNamesItsKey()
    {
        var (far, near) = Door(1UL << 63, 1);
        world.RemoveDoor(far);
        var heard = new List<(ulong, InteractableHandle, Reason)>();
        client.Events.LevelDiffers += e => heard.Add((e.Key, e.Interactable, e.Reason));
        Join();
        Assert.AreEqual((1UL << 63, near, Reason.OfferChanged), heard.Single());
    }

    [Test]
    public void AClientThatIsCutOffSavesOnceItTakesOver()
    {
        var door = Door(2, 1);
        world.SetInterest(served, 20);
        world.SetDoorState(door.Far, DoorState.OpenForward);
        Join();
        Assert.IsFalse(client.IsCutOff());
        client.Disconnect(own);
        Assert.IsTrue(client.IsCutOff());
        Rejects(Status.ErrorInvalidArgument, "take over", () => client.Save());
        client.TakeOver();
        client.Restore(client.Save());
        Assert.IsTrue(!client.IsCutOff() && IsOpen(door));
    }

    (T Far, T Near) Both<T>(Func<World, T> build) => (build(world), build(client));

    (InteractableHandle Far, InteractableHandle Near) Door(ulong key, double z) => Both(end =>
    {
        var door = end.Register(new InteractableDef { Key = key, Position = new Pos(0, 0, z) });
        end.SetDoor(door, new DoorDef());
        return door;
    });

    bool IsOpen((InteractableHandle Far, InteractableHandle Near) door) =>
        client.GetDoorState(door.Near) != DoorState.Shut;

    void Join()
    {
        world.Serve(served);
        client.SetPrediction(own, true);
        client.Connect(own);
        Settle();
    }

    void Settle()
    {
        for (var i = 0; i < 4; i++)
        {
            while (client.TryTakeMessage(own, out var request)) Assert.IsTrue(world.ReceiveMessage(served, request));
            world.Update(0.01f);
            while (world.TryTakeMessage(served, out var message))
            {
                sizes.Add(message.Count);
                Assert.IsTrue(client.ReceiveMessage(own, message));
            }
            client.Update(0.01f);
        }
    }
}
