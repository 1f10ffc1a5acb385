using System.Collections.Generic;
using Nearhand;
using NUnit.Framework;

/// <summary>Payloads, and presses that wait for the host.</summary>
public class ApprovalTests : Scene
{
    readonly InteractableHandle safe;

    public ApprovalTests()
    {
        safe = Ahead("safe", 1);
        world.SetVariables(safe, new[] { new VariableDef { Name = "gold" } });
        var deposit = new EffectDef { Kind = EffectKind.Add, Name = "gold", PayloadField = "amount" };
        world.SetActions(safe, new ActionDef { NeedsApproval = true, Effects = new[] { deposit } });
        world.Update(0);
    }

    long Gold => world.GetVariable(safe, "gold").Value.Integer;

    [Test]
    public void AHandlerAnswersAtOnceFromThePayload()
    {
        world.Events.ApprovalRequested += e =>
        {
            if (world.GetPayload(e.Payload).ValueOf("word") == "swordfish") world.TryApprove(e.Request);
            else world.Deny(e.Request, "Wrong word");
        };
        world.TryInteractWithPayload(player, new Field[] { new("word", "trout"), new("amount", 5) });
        Assert.AreEqual((0L, Reason.Denied, "Wrong word"),
            (Gold, world.GetLastRefusal(player), world.GetLastRefusalMessage(player)));
        world.TryInteractWithPayload(player, new Field[] { new("word", "swordfish"), new("amount", 5) });
        Assert.AreEqual(5L, Gold);
    }

    [Test]
    public void ALaterAnswerCountsOnlyInTime()
    {
        foreach (var (wait, isInTime) in new[] { (9f, true), (11f, false) })
        {
            Assert.IsTrue(Deposit(player, 2));
            var request = world.GetPendingApproval(player).Value;
            world.Update(wait);
            Assert.AreEqual((isInTime, 2L), (world.TryApprove(request), Gold));
        }
        Assert.AreEqual(Reason.TimedOut, world.GetLastRefusal(player));
    }

    [Test]
    public void AnOversizedPayloadThrows()
    {
        var payload = new Field[] { new("amount", new byte[Constants.MaxPayloadBytes]) };
        Rejects(Status.ErrorLimit, "payload", () => world.TryInteractWithPayload(player, payload));
        Assert.IsNull(world.GetPendingApproval(player));
    }

    [Test]
    public void UpdatesInAHandlerLeaveQueuedPayloadsAndMessagesReadable()
    {
        StopLogging();
        var (other, read) = (world.CreateDetector(), new List<string>());
        world.Update(0);
        Assert.IsTrue(Deposit(player, 7) && Deposit(other, 8));
        world.Interacted += e => read.Add(world.GetPayload(e.Message)[0].ToString());
        world.Refused += e => read.Add(world.Text(e.Message));
        world.VariableChanged += e =>
        {
            if (e.Interactable.IsNull)
            {
                world.TryApprove(world.GetPendingApproval(player).Value);
                world.Deny(world.GetPendingApproval(other).Value, "Closed");
                return;
            }
            world.DestroyDetector(other);
            for (var i = 0; i < 5; i++) world.Update(0);
        };
        world.DefineVariable(new VariableDef { Name = "bell" });
        world.SetVariable("bell", 1);
        Assert.AreEqual(new[] { "amount = 7", "Closed" }, read);
    }

    bool Deposit(DetectorHandle who, int amount) =>
        world.TryInteractWithPayload(who, new Field[] { new("amount", amount) });
}
