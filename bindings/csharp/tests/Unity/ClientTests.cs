using System;
using System.Collections.Generic;
using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

/// <summary>A client whose level differs from its server's, and one that has left its server.</summary>
public class ClientTests : NetworkStage
{
    NearhandContainer chest;
    NearhandDoor door;

    InteractionWorld Home => InteractionWorld.Default;

    [Test]
    public void EachDifferenceIsRaisedAndOnlyAFaultWarns()
    {
        var (far, near) = Build(root => Target("Gate", z: 9, parent: root));
        Add<NearhandDoor>(far);
        var (unstreamed, extra) = (Target("Well", z: 8, parent: far), Target("Statue", parent: near));
        (unstreamed.Key, extra.Key) = (5, 1UL << 63);
        var heard = new List<(ulong, NearhandInteractable, Reason)>();
        client.LevelDiffers += each => heard.Add((each.Key, each.Interactable, each.Reason));
        Join();
        Assert.AreEqual(new[] { (5UL, null, Reason.NotLoaded), (near.Key, near, Reason.OfferChanged) }, heard);
        Warned($"\"Gate\": the server's object with its key, {near.Key}, has other parts");

        Assert.IsTrue(client.Detector.TryInteract());
        Settle();
        Assert.AreEqual((1UL << 63, extra, Reason.Removed), heard.Skip(2).Single());
        Warned($"\"Statue\": the server has nothing with its key, {extra.Key}.");
    }

    [Test]
    public void ACutOffClientNeitherSavesNorOpensUntilItTakesOver()
    {
        PlayOnAServer();
        client.Disconnect();
        SceneManager.UnloadSceneAsync(SceneManager.Load("Assets/Pause.unity", () => { }, LoadSceneMode.Additive));
        Frames(3);
        Assert.IsTrue(Home.IsCutOff && !client.Detector.TryInteract());
        Assert.AreEqual(Reason.Disconnected, client.Detector.LastRefusal.Reason);
        foreach (var save in new Func<byte[]>[] { Home.Save, Home.SaveRest, () => Home.SaveScene("Assets/Town.unity") })
            StringAssert.Contains("take over", Assert.Throws<NearhandException>(() => save()).Message);
        Home.TakeOver();
        PlaysAlone(DoorState.OpenForward);
        LoadMenu();
        LoadTown();
        PlaysAlone(DoorState.OpenForward);
    }

    [Test]
    public void AGameThatStartsFromTheMenuHasNothingOfTheServers()
    {
        foreach (var (disconnects, restarts) in new[] { (true, true), (true, false), (false, false) })
        {
            PlayOnAServer();
            if (disconnects) client.Disconnect();
            LoadMenu();
            if (restarts) Home.Restart();
            LoadTown();
            Assert.AreEqual(0L, client.GetComponent<NearhandInventory>().Cash);
            PlaysAlone(DoorState.Shut);
        }
    }

    [Test]
    public void ALastingPlayerThatDisconnectsInTheMenuStartsAfresh()
    {
        PlayOnAServer();
        var (player, bag) = (client, client.GetComponent<NearhandInventory>());
        player.transform.SetParent(null, true);
        Target("Pockets", parent: player).Key = 9;
        Object.DontDestroyOnLoad(player.gameObject);
        LoadMenu();
        Assert.AreEqual(70L, bag.Cash);
        player.Disconnect();
        Engine.Frame();
        Assert.AreEqual((false, 0L), (Home.IsCutOff, bag.Cash));
    }

    [Test]
    public void ASaveLoadsBeforeOrAfterLeavingTheServersLevel()
    {
        LoadTown();
        door.State = DoorState.OpenBackward;
        var saved = Home.Save();
        for (var moment = 0; moment < 3; moment++)
        {
            PlayOnAServer();
            client.Disconnect();
            if (moment == 0) Home.Restore(saved);
            LoadMenu();
            if (moment == 1) Home.Restore(saved);
            LoadTown();
            if (moment == 2) Home.Restore(saved);
            PlaysAlone(DoorState.OpenBackward);
        }
    }

    [Test]
    public void AClientThatLeftForTheMenuJoinsAnotherServer()
    {
        PlayOnAServer();
        LoadMenu();
        PlayOnAServer();
        Assert.IsTrue(client.Detector.TryInteract());
        Settle();
        Assert.AreSame(chest, client.GetComponent<NearhandInventory>().Open);
    }

    void LoadMenu()
    {
        SceneManager.Load("Assets/Menu.unity", () => { });
        Frames(2);
    }

    void LoadTown()
    {
        SceneManager.Load("Assets/Town.unity", () => (client, chest, door) = Town(Node("Town").transform));
        Frames(2);
    }

    (NearhandConnection, NearhandContainer, NearhandDoor) Town(Component root)
    {
        var town = (Add<NearhandConnection>(Node("Ann", parent: root).AddComponent<NearhandInventory>()),
            Add<NearhandContainer>(Target("Chest", parent: root)), Add<NearhandDoor>(Target("Door", z: 9, parent: root)));
        SceneKeys.Assign(root.gameObject, "town");
        return town;
    }

    /// <summary>The client is the default world, which outlasts its scenes.</summary>
    void PlayOnAServer()
    {
        LoadTown();
        var (served, _, far) = Town(Node("Server").AddComponent<NearhandWorld>());
        server = served;
        (far.State, server.GetComponent<NearhandInventory>().Cash) = (DoorState.OpenForward, 70);
        Join();
        Assert.AreEqual((DoorState.OpenForward, false), (door.State, Home.IsCutOff));
    }

    void PlaysAlone(DoorState expected)
    {
        Frames(2);
        var bag = client.GetComponent<NearhandInventory>();
        Assert.AreEqual((false, expected), (Home.IsCutOff, door.State));
        Assert.IsTrue(client.Detector.TryInteract() && bag.Open == chest && bag.Close() && Home.Save().Length > 0);
    }
}
