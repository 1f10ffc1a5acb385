using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>What conditions and effects name, and what happens when that is wrong or absent.</summary>
public class ActionRuleTests : PuzzleStage
{
    static string NotLoaded => Reason.NotLoaded.Message();

    static string Undefined => Reason.Undefined.Message();

    static InteractionWorld World => InteractionWorld.Default;

    [Test]
    public void AMistypedConditionBarsItsDoorAndSparesTheOtherActions()
    {
        var door = Add<NearhandDoor>(With(Target("Door"), "powered", true));
        var open = Action(door, "Open", If("powerd"));
        Action(door, "Knock").Slot = 1;
        Shows(Undefined, "Knock");
        Warned("\"powerd\"");
        Assert.IsTrue(!detector.TryInteract() && door.State == DoorState.Shut && detector.TryInteract(1));

        Engine.Inspect(open, "conditions", new[] { If("powered") });
        Engine.Frame();
        Assert.IsTrue(detector.TryInteract() && door.State != DoorState.Shut);
    }

    [Test]
    public void BarringOneActionKeepsTheCooldownOfAnother()
    {
        var bell = Target("Bell");
        Action(bell, "Ring").CooldownSeconds = 9;
        var polish = Action(bell, "Polish");
        polish.Slot = 1;
        Engine.Frame();
        Assert.IsTrue(detector.TryInteract());
        polish.HoldSeconds = float.NaN;
        Engine.Frame();
        Warned("hold_seconds");
        Assert.AreEqual(new[] { Reason.CoolingDown, Reason.Undefined }, detector.Offers.Select(offer => offer.Refusal));
    }

    [Test]
    public void ANameThatTheCoreCannotTakeBarsTheWholeObject()
    {
        Action(Target("Safe"), "Open").ActionName = "a\0b";
        Shows(Undefined);
        Warned("all its actions");
    }

    [Test]
    public void AMissingSubjectOrPrefabOrAnothersMistypedVariableBarsTheAction()
    {
        var rules = new ActionRule[]
        {
            new ActionCondition { Kind = CheckKind.Enabled, Subject = Subject.Other },
            Do(EffectKind.Instantiate),
            If("runing", With(Target("Generator", z: 9), "running", true)),
        };
        foreach (var (rule, words) in rules.Zip(new[] { "other_key", "no prefab", "runing" }, (a, b) => (a, b)))
        {
            var lever = Action(Target("Lever"), "Pull", rule);
            Shows(Undefined);
            Warned(words);
            Object.DestroyImmediate(lever.gameObject);
        }
    }

    [Test]
    public void WhatIsDeclaredLaterInTheFrameGivesNoWarningAndStillLaterLiftsTheBar()
    {
        var alarm = new ActionCondition { Subject = Subject.World, Name = "alarm", Value = false };
        var tree = Action(Target("Tree"), "Pick", alarm, Do(EffectKind.GiveItems, "apple"));
        Add<NearhandInventory>(detector);
        World.List();
        Catalog();
        Node("Variables").AddComponent<NearhandWorldVariables>().Variables =
            new VariableSetting[] { new("alarm", false) };
        Shows("Pick");

        tree.Conditions = new[] { If("ripe") };
        Shows(Undefined);
        Warned("ripe");
        With(tree.Interactable, "ripe", true);
        Shows("Pick");
    }

    [Test]
    public void AnotherObjectCountsFromWhenItWakesUntilItIsDestroyed()
    {
        var generator = With(Prefab("Generator"), "running", true);
        generator.transform.position = Vector3.forward * 9;
        Action(Target("Lever"), "Pull", If("running", generator));
        Shows(NotLoaded);
        generator.transform.SetParent(null, true);
        Shows("Pull");
        Object.DestroyImmediate(generator.gameObject);
        detector.CurrentFocus.GetComponent<NearhandAction>().Invalidate();
        Shows(NotLoaded);
    }

    [Test]
    public void AnObjectInAnotherSceneIsFoundByItsKeyEachTimeThatItLoads()
    {
        NearhandInteractable generator = null;
        Scene Load() => SceneManager.Load("Assets/Cellar.unity",
            () => generator = With(Target("Generator", z: 9), "running", true), LoadSceneMode.Additive);
        var scene = Load();
        var lever = Target("Lever");
        Action(lever, "By reference", If("running", generator));
        Action(lever, "By key", new ActionCondition { Name = "running", OtherKey = generator.Key }).Slot = 1;
        Shows("By reference", "By key");
        SceneManager.Unload(scene);
        Shows(NotLoaded, NotLoaded);
        Load();
        Shows("By reference", "By key");
    }

    [Test]
    public void ADetectorIsFoundOnceItHasAKey()
    {
        var guard = With(Node("Guard", z: 20).AddComponent<NearhandDetector>(), "asleep", true);
        Action(Target("Safe"), "Rob", If("asleep", guard));
        Shows(NotLoaded);
        SceneKeys.Assign(guard.gameObject, "guard");
        Shows("Rob");
    }

    [Test]
    public void EachCopyOfAPrefabWorksItsOwnSibling()
    {
        var lamp = With(Prefab("Lamp"), "on", false);
        Action(Target("Switch", z: 0.5f, parent: lamp), "Switch", Do(EffectKind.Toggle, "on", other: lamp));
        var spawner = Add<NearhandSpawner>(Target("Spawner", x: 40));
        (spawner.Prefab, spawner.Count) = (lamp, 1);
        foreach (var x in new[] { 10, 20 }) World.Instantiate(lamp, new Vector3(x, 0, 0), Quaternion.identity);
        Frames(2);
        NearhandInteractable[] Lamps() =>
            World.List().Where(each => each.name == "Lamp").OrderBy(each => each.transform.position.x).ToArray();
        long[] States() => Lamps().Select(each => each.GetVariable("on").Value.Integer).ToArray();
        void Switch(int index)
        {
            var button = Lamps()[index].GetComponentsInChildren<NearhandAction>(true).Single().Interactable;
            detector.transform.position = button.transform.position - Vector3.forward * 0.2f;
            Engine.Frame();
            Assert.IsTrue(detector.TryInteractWith(button));
        }
        Switch(1);
        var saved = World.Save();
        Switch(2);
        Assert.AreEqual(new long[] { 0, 1, 1 }, States());
        spawner.enabled = false;
        World.Restore(saved);
        Frames(2);
        Switch(0);
        Assert.AreEqual(new long[] { 1, 1 }, States());
    }

    [Test]
    public void AnEffectBuildsAPrefabThatBuildsItselfAndASaveRemakesBoth()
    {
        void Load() => SceneManager.Load("Assets/Field.unity", () =>
        {
            var weed = Prefab("Weed");
            ActionEffect Sow() => new() { Kind = EffectKind.Instantiate, Prefab = weed, Offset = Vector3.forward * 10 };
            Action(weed, "Spread", Sow());
            Action(Target("Bed"), "Sow", Sow()).transform.rotation = Quaternion.Euler(0, 90, 0);
            detector = Node("Player").AddComponent<NearhandDetector>();
        });
        Load();
        foreach (var x in new[] { 0, 10 })
        {
            detector.transform.position = Vector3.right * x;
            Engine.Frame();
            Assert.IsTrue(detector.TryInteract());
        }
        var saved = World.Save();
        Engine.Stop();
        Engine.Play(3);
        World.Restore(saved);
        Load();
        Frames(2);
        var weeds =
            World.List().Where(each => each.name == "Weed").OrderBy(each => each.transform.position.x).ToArray();
        Assert.AreEqual(2, weeds.Length);
        IsAt(20, 0, 1, weeds[1]);
    }

    [Test]
    public void EffectsReachTheComponentsOfOtherObjects()
    {
        var (gate, crate, safe) =
            (Target("Gate", z: 9), Target("Crate", z: 9), Add<NearhandLock>(Target("Safe", z: 9)));
        safe.Code = "0000";
        var recode = new ActionEffect { Kind = EffectKind.SetCode, Other = safe.Interactable, PayloadField = "code" };
        Action(Target("Panel"), "Use", Do(EffectKind.Disable, other: gate), Do(EffectKind.Consume, other: crate),
            recode);
        Engine.Frame();
        Assert.IsTrue(!detector.TryInteract() && gate.InteractionEnabled);
        Assert.IsTrue(detector.TryInteractWithPayload(new Field[] { new("code", "1947") }));
        Assert.AreEqual((false, false, "1947"),
            (gate.InteractionEnabled, crate.gameObject.activeSelf, safe.CurrentCode));
        safe.CurrentCode = "12";
        Assert.AreEqual(("0000", "12"), (safe.Code, safe.CurrentCode));
    }
}
