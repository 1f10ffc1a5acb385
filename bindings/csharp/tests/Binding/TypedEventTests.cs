using System;
using System.Collections.Generic;
using Nearhand;
using NUnit.Framework;

public class TypedEventTests : Scene
{
    [Test]
    public void EachKindNamesItsOwnFields()
    {
        var log = new List<string>();
        world.Events.DoorChanged += e => log.Add($"door {e.State}");
        world.Events.InventoryChanged += e => log.Add($"cash {e.Cash}");
        world.Events.LockChanged += e => log.Add($"{world.Text(e.Raw.Id)} locked {e.Locked}");

        var gate = Ahead("gate", 1);
        world.SetDoor(gate, new DoorDef());
        world.SetLock(gate, new LockDef());
        world.SetInventory(player, new InventoryDef());
        world.SetDoorState(gate, DoorState.OpenBackward);
        world.SetCash(player, Constants.MaxCash);
        world.SetLocked(gate, false);
        Assert.AreEqual(new[] { "door OpenBackward", $"cash {Constants.MaxCash}", "gate locked False" }, log);
    }

    [Test]
    public void AFlatEventConvertsOnlyToItsOwnKind()
    {
        var claims = new List<ClaimKind>();
        world.EventRaised += e =>
        {
            if (e.Is(out ClaimReleasedEvent released)) claims.Add(released.Kind);
        };
        var crate = Ahead("crate", 1);
        world.SetGrabbable(crate, new GrabbableDef());
        world.SetHands(player, new HandsDef());
        world.TryGive(player, 1, crate);
        Assert.IsEmpty(claims);
        world.LetGo(player, 1);
        Assert.AreEqual(new[] { ClaimKind.Hand }, claims);
    }

    [Test]
    public void TypedHandlersRunBetweenTheFlatOnesAndSilenceNone()
    {
        var order = new List<string>();
        world.EventRaised += _ => order.Add("any");
        world.Events.Triggered += _ => throw new FormatException();
        world.Events.Triggered += _ => order.Add("typed");
        world.Triggered += _ => order.Add("flat");
        Assert.Throws<FormatException>(() => world.Trigger(Ahead("lever", 1)));
        Assert.AreEqual(new[] { "flat", "typed", "any" }, order);
    }

    [Test]
    public void WhatATypedHandlerCausesIsRaisedByTheSameCallWithNoGarbage()
    {
        StopLogging();
        var uses = 0;
        var lever = Ahead("lever", 1);
        world.Events.Triggered += _ => world.TryInteract(player);
        world.Events.Interacted += _ => uses++;
        world.Update(0);
        Garbage.IsNone(_ => world.Trigger(lever));
        Assert.AreEqual(Garbage.Frames, uses);
    }
}
