using System;
using System.Collections.Generic;
using Nearhand;
using NUnit.Framework;

/// <summary>Variables, and the conditions and effects that use them.</summary>
public class VariableTests : Scene
{
    InteractableHandle Lantern()
    {
        var lantern = world.Register(new InteractableDef { Id = "lantern", Key = 1, Position = new Pos(0, 0, 1) });
        world.SetVariables(lantern, new[] { new VariableDef { Name = "on", Value = false } });
        var toggle = new EffectDef { Kind = EffectKind.Toggle, Name = "on" };
        world.SetActions(lantern, new ActionDef { Prompt = "Switch", Effects = new[] { toggle } });
        world.Update(0);
        return lantern;
    }

    [Test]
    public void APressTogglesAVariableAndARestoreAnnouncesIt()
    {
        var (lantern, saved, log) = (Lantern(), world.Save(), new List<string>());
        world.Events.VariableChanged += e => log.Add($"{world.Text(e.Variable)} {e.Raw.Amount}");
        world.TryInteract(player);
        Assert.IsTrue(world.GetVariable(lantern, "on") == true);
        world.Restore(saved);
        Assert.AreEqual(new[] { "on 1", "on 0" }, log);
    }

    [Test]
    public void EachKindOfValueSurvivesTheRoundTripOnEachHolder()
    {
        var values = new Value[] { long.MinValue, -0.25, "T\u00fcr", "", new byte[] { 0, 255 }, new byte[4096] };
        var chest = Ahead("chest", 1);
        foreach (var value in values)
        {
            var start = value.Kind switch
            {
                ValueKind.Text => "start",
                ValueKind.Bytes => Array.Empty<byte>(),
                ValueKind.Number => 1.5,
                _ => (Value)1,
            };
            var defs = new[] { new VariableDef { Name = "x", Value = start } };
            world.SetVariables(defs);
            world.SetVariables(chest, defs);
            world.SetVariables(player, defs);
            world.SetVariable("x", value);
            world.SetVariable(chest, "x", value);
            world.SetVariable(player, "x", value);
            Assert.AreEqual(new[] { value, value, value },
                new[] { world.GetVariable("x"), world.GetVariable(chest, "x"), world.GetVariables(player)[0].Value });
            Assert.AreEqual(start, world.GetVariableDef(chest, 0).Value);
        }
        Assert.IsNull(world.GetVariableDef(chest, 1));
    }

    [Test]
    public void BadInputThrowsAndChangesNothing()
    {
        world.DefineVariable(new VariableDef { Name = "fuel", Value = 2, HasMax = true, Max = 5 });
        Rejects(Status.ErrorInvalidArgument, "\"fuel\"", () => world.GetVariable("feul"));
        Rejects(Status.ErrorInvalidArgument, "at most 5", () => world.SetVariable("fuel", 6));
        Rejects(Status.ErrorInvalidArgument, "Integer", () => world.SetVariable("fuel", "full"));
        Assert.Throws<InvalidCastException>(() => _ = world.GetVariable("fuel").Value.Text);
        Assert.Throws<ArgumentNullException>(() => world.SetVariables(new VariableDef[1]));
        Assert.AreEqual(2L, world.GetVariable("fuel")?.Integer);
    }

    [Test]
    public void DeclaringOnlyQueuesItsEvents()
    {
        world.DefineVariable(new VariableDef { Name = "day", Value = 1 });
        world.DefineVariable(new VariableDef { Name = "day", Value = 2 });
        Heard();
        world.DispatchEvents();
        Heard("VariableChanged ");
    }

    [Test]
    public void RulesSurviveTheRoundTripAndRefuseInTheGamesWords()
    {
        var (lantern, moth) = (Lantern(), Ahead("moth", 0.5));
        world.DefineItem(new ItemDef { Name = "moth", Variables = new[] { new VariableDef { Name = "size" } } });
        world.SetInventory(player, new InventoryDef());
        var isLit = new ConditionDef { Other = lantern, Name = "on", Message = "Too dark" };
        var gain =
            new EffectDef { Kind = EffectKind.GiveItems, Name = "moth", ItemData = new Field[] { new("size", 3) } };
        world.SetActions(moth, new ActionDef { Conditions = new[] { isLit }, Effects = new[] { gain } });
        var copy = world.GetActions(moth)[0];
        Assert.AreEqual((1UL, (Value)1, "size = 3"),
            (copy.Conditions[0].OtherKey, copy.Conditions[0].Value, copy.Effects[0].ItemData[0].ToString()));
        world.SetActions(moth, copy);

        world.Update(0);
        Assert.IsFalse(world.TryInteract(player));
        Assert.AreEqual((Reason.Unmet, "Too dark", "Too dark"),
            (world.GetLastRefusal(player), world.GetLastRefusalMessage(player), world.GetOfferMessage(player)));
        world.SetVariable(lantern, "on", true);
        world.Update(0);
        Assert.IsTrue(world.TryInteract(player) && world.GetItemVariable(player, 0, "size") == 3);
    }

    [Test]
    public void AClientReadsNullForASecret()
    {
        using var client = new World();
        var remote = client.CreateDetector(new DetectorDef { Key = 1 });
        world.SetDef(player, new DetectorDef { Key = 1 });
        foreach (var each in new[] { world, client })
            each.DefineVariable(new VariableDef { Name = "answer", Value = "", Audience = Audience.Server });
        world.Serve(player);
        client.Connect(remote);
        Assert.IsTrue(client.GetVariable("answer") == null && world.GetVariable("answer") == "");
    }

    [Test]
    public void NumbersTogglesAndRepeatedRefusalsMakeNoGarbage()
    {
        StopLogging();
        var (lantern, total) = (Lantern(), 0L);
        var never = new ConditionDef { Kind = CheckKind.Cash, Message = "No money" };
        world.SetActions(lantern, world.GetActions(lantern)[0],
            new ActionDef { Slot = 1, Conditions = new[] { never } });
        world.DefineVariable(new VariableDef { Name = "heat", Value = 0.0 });
        Garbage.IsNone(frame =>
        {
            world.SetVariable("heat", frame * 0.5);
            world.Update(0.1f);
            world.TryInteract(player);
            total += world.GetVariable(lantern, "on").Value.Integer + world.GetOfferMessage(player, 1).Length;
        });
        Assert.AreEqual((1700L, 99.5), (total, world.GetVariable("heat").Value.Number));
    }
}
