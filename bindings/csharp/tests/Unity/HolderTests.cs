using System;
using System.Collections.Generic;
using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>Variables on interactables, detectors and the world, and the view that shows them.</summary>
public class HolderTests : PuzzleStage
{
    readonly List<string> log = new();

    static InteractionWorld World => InteractionWorld.Default;

    [Test]
    public void EachHolderHearsOnlyOfItsOwnAlsoAfterARestore()
    {
        var (lever, shared) = (With(Target("Lever"), "n", 0), WorldWith(new VariableSetting("n", 0)));
        (With(detector, "n", 0).Key, lever.Key) = (1, 2);
        Action(lever, "Pull", new[] { Subject.Target, Subject.Actor, Subject.World }.Select(
            (subject, i) => new ActionEffect { Name = "n", Subject = subject, Value = i + 1 }).ToArray());
        lever.VariableChanged += change => log.Add($"lever {change.Value} {change.Detector == detector}");
        detector.VariableChanged += change => log.Add($"player {change.Value}");
        World.VariableChanged += change => log.Add($"world {change.Value}");
        lever.OnVariableChanged.AddListener(name => log.Add($"lever's {name}"));
        shared.OnVariableChanged.AddListener(name => log.Add($"world's {name}"));
        var saved = World.Save();
        Engine.Frame();
        detector.TryInteract();
        Logged("lever 1 True", "lever's n", "player 2", "world 3", "world's n");
        World.Restore(saved);
        log.Sort(StringComparer.Ordinal);
        Logged("lever 0 False", "lever's n", "player 0", "world 0", "world's n");
    }

    [Test]
    public void ScriptsReadAndWriteBeforeAndAfterItWakes()
    {
        var lamp = With(Prefab("Lamp"), "on", false);
        lamp.SetVariable("on", true);
        Assert.Throws<ArgumentException>(() => lamp.GetVariable("off"));
        lamp.transform.SetParent(null, true);
        Assert.IsTrue(lamp.World != null && lamp.GetVariable("on") == true);
        Assert.Throws<NearhandException>(() => lamp.SetVariable("on", 2));

        WorldWith(new VariableSetting("title", ""));
        With(detector, "heat", 0.5).SetVariable("heat", 2);
        World.SetVariable("title", "Dawn");
        Assert.IsTrue(detector.GetVariable("heat") == 2.0 && World.GetVariable("title") == "Dawn");
    }

    [Test]
    public void ABadDeclarationWarnsAndKeepsTheLast()
    {
        var lamp = With(Target("Lamp"), "on", true);
        Engine.Frame();
        lamp.Variables = new VariableSetting[] { new("on", false), new("on", 3) };
        Engine.Frame();
        Warned("\"Lamp\"");
        Is(1, lamp.GetVariable("on"));
    }

    [Test]
    public void AViewFiresAtTheStartAndThenOnlyForAChange()
    {
        var tank = With(Target("Tank"), "fuel", 2.5);
        var view = View(Node("Gauge", parent: tank).transform, "fuel");
        view.OnFlag.AddListener(isOn => log.Add($"{isOn}"));
        view.OnOppositeFlag.AddListener(isOff => log.Add($"{isOff}"));
        view.OnInteger.AddListener(whole => log.Add($"{whole}"));
        view.OnNumber.AddListener(number => log.Add($"{number}"));
        view.OnText.AddListener(log.Add);
        Frames(3);
        Logged("True", "False", "2", "2.5", "2.5");
        Time.timeScale = 0;
        tank.SetVariable("fuel", 7);
        tank.SetVariable("fuel", 0);
        Frames(3);
        Logged("False", "True", "0", "0", "0");

        view.enabled = false;
        tank.ResetState();
        Engine.Frame();
        Logged();
        view.enabled = true;
        Engine.Frame();
        Logged("True", "False", "2", "2.5", "2.5");
    }

    [Test]
    public void AViewMayDeactivateItsOwnObject()
    {
        var lamp = With(Target("Lamp"), "on", false);
        var flame = Node("Flame", parent: lamp);
        View(flame.transform, "on").OnFlag.AddListener(flame.SetActive);
        foreach (var isOn in new[] { false, true, false, true })
        {
            lamp.SetVariable("on", isOn);
            Engine.Frame();
            Assert.AreEqual(isOn, flame.activeSelf);
        }
    }

    [Test]
    public void AViewOfTheWorldShowsWhatWasRestoredBeforeItsSceneLoaded()
    {
        void Load() => SceneManager.Load("Assets/Town.unity", () =>
        {
            var view = View(Node("Sign").transform, "day");
            view.OfWorld = true;
            view.OnText.AddListener(log.Add);
            WorldWith(new("alarm", false), new("day", 1));
        });
        Load();
        Engine.Frame();
        World.SetVariable("day", 5);
        Engine.Frame();
        var saved = World.Save();
        Engine.Stop();
        Engine.Play(3);
        World.Restore(saved);
        Load();
        Engine.Frame();
        Logged("1", "5", "5");
    }

    [Test]
    public void AViewOfAMistypedNameWarns()
    {
        View(With(Target("Lamp"), "on", false), "no").OnText.AddListener(log.Add);
        Frames(2);
        Warned("\"no\"");
        Logged();
    }

    [Test]
    public void ARespawnedCopyStartsAfreshAndMakesNoGarbage()
    {
        StopLogging();
        var candle = With(Prefab("Candle"), "lit", false);
        candle.InteractableId = "candle";
        Action(candle, "Light", new ActionCondition { Name = "lit", Value = false }, Do(EffectKind.Set, "lit"));
        var spawner = Add<NearhandSpawner>(Target("Box", z: 50));
        (spawner.Prefab, spawner.Count, spawner.RespawnSeconds) = (candle, 1, 0);
        var (copy, unlit) = (default(NearhandInteractable), 0);
        spawner.Spawned += spawned => copy = spawned.Interactable;
        Frames(2);
        Garbage.IsNone(_ =>
        {
            if (copy.GetVariable("lit") == false) unlit++;
            copy.SetVariable("lit", true);
            copy.Consume();
            World.Update(1);
            World.Update(1);
        });
        Assert.AreEqual(Garbage.Frames, unlit);
    }

    [Test]
    public void ARefusedPromptMakesNoGarbage()
    {
        StopLogging();
        Action(With(Target("Lamp"), "on", false), "Dim", If("on", message: "It is off"));
        var letters = 0;
        Garbage.IsNone(_ =>
        {
            World.Update(0.1f);
            letters += detector.Offers[0].Text.Length;
        });
        Assert.AreEqual(9 * Garbage.Frames, letters);
    }

    NearhandWorldVariables WorldWith(params VariableSetting[] variables)
    {
        var shared = Node("Variables").AddComponent<NearhandWorldVariables>();
        shared.Variables = variables;
        return shared;
    }

    void Logged(params string[] expected)
    {
        Assert.AreEqual(expected, log.ToArray());
        log.Clear();
    }
}
