using System;
using System.Collections.Generic;
using Nearhand;
using NUnit.Framework;

public class EventTests : Scene
{
    [Test]
    public void ASwitchLosesTheOldFocusFirst()
    {
        Ahead("far", 2);
        world.Update(0);
        var near = Ahead("near", 1);
        world.Update(0);
        Heard("FocusGained far", "FocusLost far", "FocusGained near");
        Assert.AreEqual(near, world.GetFocus(player));
    }

    [Test]
    public void ARemovedFocusIsRefusedAndStillNamed()
    {
        var coin = Ahead("coin", 1);
        world.Update(0);
        world.Unregister(coin);
        Assert.IsFalse(world.TryInteract(player));
        Assert.AreEqual(Reason.Removed, world.GetLastRefusal(player));
        world.Update(0);
        Heard("FocusGained coin", "FocusLost coin");
    }

    [Test]
    public void AThrowingHandlerLosesNoEventAndSilencesNoOtherHandler()
    {
        var (calls, failure) = (0, new FormatException());
        world.FocusGained += _ => throw failure;
        world.FocusGained += _ => calls++;
        world.InRangeChanged += _ => calls++;
        Ahead("coin", 1);
        Assert.AreSame(failure, Assert.Throws<FormatException>(() => world.Update(0)));
        Assert.AreEqual(2, calls);
        Assert.IsTrue(world.TryInteract(player));
        Heard("FocusGained coin", "Interacted coin");
    }

    [Test]
    public void SeveralFailuresAreThrownTogetherOrHandedOver()
    {
        world.EventRaised += _ => throw new FormatException();
        Ahead("coin", 1);
        Assert.AreEqual(2, Assert.Throws<AggregateException>(() => world.Update(0)).InnerExceptions.Count);

        var failures = new List<Exception>();
        world.HandlerFailed = failures.Add;
        Assert.IsTrue(world.TryInteract(player));
        Assert.AreEqual(1, failures.Count);
    }

    [Test]
    public void ACommandInAHandlerRaisesItsEventsAfterThatHandler()
    {
        var order = new List<string>();
        world.FocusGained += _ => order.Add($"pressed {world.TryInteract(player)}");
        world.Interacted += _ => order.Add("interacted");
        Ahead("coin", 1);
        world.Update(0);
        Assert.AreEqual(new[] { "pressed True", "interacted" }, order);
    }

    [Test]
    public void UpdatesInAHandlerLeaveQueuedTextsReadable()
    {
        StopLogging();
        var ids = new List<string>();
        var coin = Ahead("coin", 1);
        world.CreateDetector();
        world.FocusGained += e =>
        {
            ids.Add(e.Detector == player ? "first" : world.Text(e.Id));
            if (e.Detector != player) return;
            world.Unregister(coin);
            for (var i = 0; i < 5; i++) world.Update(0);
        };
        world.Update(0);
        Assert.AreEqual(new[] { "first", "coin" }, ids);
    }

    [Test]
    public void EventsThatNobodyHearsDoNotHoldUpLaterOnes()
    {
        StopLogging();
        var (coin, uses) = (Ahead("coin", 1), 0);
        for (var i = 0; i < 100; i++) world.CreateDetector();
        world.Interacted += _ => uses++;
        Library.Check(Nearhand.Interop.Native.nh_world_update(world.Handle, 0));
        Assert.IsTrue(world.TryInteractWith(player, coin));
        Assert.AreEqual(1, uses);
    }

    [Test]
    public void AFailureHandlerThatThrowsLosesNoLaterEvent()
    {
        var (coin, calls) = (Ahead("coin", 1), 0);
        world.FocusGained += _ => throw new FormatException();
        world.InRangeChanged += _ => calls++;
        world.Triggered += _ => calls++;
        world.HandlerFailed = failure => throw failure;
        Assert.Throws<FormatException>(() => world.Update(0));
        world.Trigger(coin);
        Assert.AreEqual(2, calls);
    }

    [Test]
    public void AHandlerMayDisposeTheWorld()
    {
        world.FocusGained += _ => world.Dispose();
        Ahead("coin", 1);
        world.Update(0);
        Heard();
        Assert.Throws<ObjectDisposedException>(() => world.Update(0));
    }

    [Test]
    public void FramesWithMovesPromptsAndEventsMakeNoGarbage()
    {
        StopLogging();
        var (targets, letters) = (new[] { Ahead("a", 1), Ahead("b", 2) }, 0);
        var places = new Pos[2];
        ProbeCaster clear = (in Probe _) => true;
        world.SetDef(player, new DetectorDef { Sight = true });
        world.FocusGained += e => letters += world.Text(e.Prompt).Length;
        Garbage.IsNone(frame =>
        {
            (places[frame % 2], places[1 - frame % 2]) = (new Pos(0, 0, 1), new Pos(0, 0, 2));
            world.Move(targets, places);
            world.SetPrompt(targets[0], "a");
            world.CastProbes(clear);
            world.Update(0.01f);
            world.TryInteract(player);
        });
        Assert.AreEqual(Garbage.Frames, letters);
    }
}
