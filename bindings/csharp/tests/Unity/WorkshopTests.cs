using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>A lantern, a generator, a lever and a bench, made of components alone.</summary>
public class WorkshopTests : PuzzleStage
{
    const float Lantern = 0, Generator = 10, Lever = 20, Bench = 30;

    [Test]
    public void ItPlaysAloneWithASaveInTheMiddle()
    {
        var shop = Load();
        Use(shop.Ann, Lantern);
        Assert.AreEqual("No power", PromptAt(shop.Ann, Lever));
        Assert.AreEqual("Needs fuel", PromptAt(shop.Ann, Generator, slot: 1));
        Use(shop.Ann, Generator);
        Use(shop.Ann, Generator, slot: 1);
        Use(shop.Ann, Bench);
        Use(shop.Ann, Bench, slot: 1);
        var saved = shop.Ann.World.Save();

        foreach (var isBeforeTheScene in new[] { true, false })
        {
            Engine.Stop();
            Engine.Play(3);
            if (isBeforeTheScene) InteractionWorld.Default.Restore(saved);
            shop = Load();
            Assert.AreEqual(isBeforeTheScene, shop.Light.enabled);
            if (!isBeforeTheScene) shop.Ann.World.Restore(saved);
            Use(shop.Ann, Lever);
            Assert.IsTrue(shop.Light.enabled && shop.Door.State != DoorState.Shut);
            Is(1, Durability(shop.Ann));
            Use(shop.Ann, Bench, slot: 1);
            Assert.AreEqual("Worn out", PromptAt(shop.Ann, Bench, slot: 1));
        }
        shop.Ann.World.Restart();
        Assert.AreEqual(("No power", false), (PromptAt(shop.Ann, Lever), shop.Light.enabled));
    }

    [Test]
    public void ItPlaysWithTwoClientsALateJoinAndASave()
    {
        var (server, hers, his) = (Build(true), Build(true), Build(true));
        Join(server.Ann, hers.Ann);
        Use(hers.Ann, Lantern, server.Ann);
        Use(hers.Ann, Generator, server.Ann);
        Use(hers.Ann, Bench, server.Ann);
        var saved = server.Ann.World.Save();
        Assert.IsFalse(his.Light.enabled);

        Join(server.Bob, his.Bob);
        Assert.IsTrue(server.Light.enabled && hers.Light.enabled && his.Light.enabled);
        Assert.AreEqual("No power", PromptAt(his.Bob, Lever));
        Use(his.Bob, Generator, server.Bob, slot: 1);
        Use(hers.Ann, Lever, server.Ann);
        Use(hers.Ann, Bench, server.Ann, slot: 1);
        Use(his.Bob, Lantern, server.Bob);
        Assert.IsTrue(new[] { server, hers, his }.All(each =>
            each.Door.State != DoorState.Shut && !each.Light.enabled));
        Is(1, Durability(hers.Ann));

        server.Ann.World.Restore(saved);
        Settle();
        Assert.IsTrue(new[] { server, hers, his }.All(each => each.Door.State == DoorState.Shut && each.Light.enabled));
        Is(2, Durability(hers.Ann));
        Assert.AreEqual("No power", PromptAt(his.Bob, Lever));
    }

    [Test]
    public void TwoPlayersWhoLightTheLanternAtOnceDoNotUndoEachOther()
    {
        var (server, hers, his) = (Build(true), Build(true), Build(true));
        Join(server.Ann, hers.Ann);
        Join(server.Bob, his.Bob);
        Assert.IsTrue(hers.Ann.TryInteract() && his.Bob.TryInteract());
        Settle();
        Assert.IsTrue(server.Light.enabled && hers.Light.enabled && his.Light.enabled);
    }

    static Value? Durability(NearhandDetector player) =>
        player.GetComponent<NearhandInventory>().GetItemVariable(0, "durability");

    static string PromptAt(NearhandDetector player, float x, int slot = 0)
    {
        player.transform.position = new Vector3(x, 0, 0);
        Engine.Frame();
        return player.Offers.Single(offer => offer.Slot == slot).Text;
    }

    void Join(NearhandDetector onServer, NearhandDetector onClient) =>
        Connect(onServer.GetComponent<NearhandConnection>(), onClient.GetComponent<NearhandConnection>());

    void Use(NearhandDetector player, float x, NearhandDetector onServer = null, int slot = 0)
    {
        if (onServer != null) onServer.transform.position = new Vector3(x, 0, 0);
        var prompt = PromptAt(player, x, slot);
        Assert.IsTrue(player.TryInteract(slot), prompt);
        Settle();
    }

    Workshop Load()
    {
        Workshop shop = null;
        SceneManager.Load("Assets/Workshop.unity", () => shop = Build(false));
        Engine.Frame();
        return shop;
    }

    /// <summary>Inactive until it is whole, so that its components wake in any order, as a scene's do.</summary>
    Workshop Build(bool hasOwnWorld)
    {
        var root = Node("Workshop").transform;
        root.gameObject.SetActive(false);
        if (hasOwnWorld) Add<NearhandWorld>(root);
        NearhandInteractable Station(string name, float x) => Target(name, x, parent: root);

        var lantern = With(Station("Lantern", Lantern), "on", false);
        Action(lantern, "Switch", Do(EffectKind.Toggle, "on"));
        var light = Add<Light>(lantern);
        View(lantern, "on").OnFlag.AddListener(isOn => light.enabled = isOn);

        var (door, lever) = (Add<NearhandDoor>(Station("Door", 50)), Station("Lever", Lever));
        var generator = Station("Generator", Generator);
        generator.Variables = new VariableSetting[] { new("fuel", 0) { HasMin = true }, new("running", false) };
        Action(lever, "Pull", If("running", generator, "No power"), Do(EffectKind.Open, other: door.Interactable));
        Action(generator, "Refuel", Do(EffectKind.TakeItems, "can"), Do(EffectKind.Add, "fuel", 2));
        var burn = new ActionEffect { Kind = EffectKind.Add, Name = "fuel", Value = -1, Message = "Needs fuel" };
        Action(generator, "Start", burn, Do(EffectKind.Set, "running")).Slot = 1;

        var bench = Station("Bench", Bench);
        var craft = Do(EffectKind.GiveItems, "axe");
        craft.ItemData = new FieldSetting[] { new("durability", 2) };
        Action(bench, "Craft", Do(EffectKind.TakeItems, "iron", 2), craft);
        var wear = Do(EffectKind.Add, "durability", -1);
        (wear.Subject, wear.Message) = (Subject.SelectedItem, "Worn out");
        Action(bench, "Chop", wear).Slot = 1;

        Add<NearhandItemCatalog>(root).Kinds = new ItemKind[]
        {
            new() { Name = "can" },
            new() { Name = "iron", MaxStack = 9 },
            new() { Name = "axe", Variables = new VariableSetting[] { new("durability", 9) { HasMin = true } } },
        };
        var players = new[] { "Ann", "Bob" }.Select(name => Node(name, parent: root).AddComponent<NearhandConnection>())
            .Select(Add<NearhandInventory>).ToArray();
        players[0].StartingItems = new ItemStack[] { new("iron", 2), new("can") };
        if (hasOwnWorld) SceneKeys.Assign(root.gameObject, "workshop");
        root.gameObject.SetActive(true);
        return new Workshop { Ann = players[0].Detector, Bob = players[1].Detector, Light = light, Door = door };
    }

    sealed class Workshop
    {
        public NearhandDetector Ann, Bob;
        public Light Light;
        public NearhandDoor Door;
    }
}
