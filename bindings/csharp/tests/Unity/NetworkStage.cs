using System;
using System.Linq;
using Nearhand.Unity;
using UnityEngine;

/// <summary>A stage with a server and a client, each in a world of its own.</summary>
public abstract class NetworkStage : PuzzleStage
{
    protected NearhandConnection server, client;

    /// <summary>Builds the same level at both ends, given each end's root, and does not connect them.</summary>
    protected (T Far, T Near) Build<T>(Func<Component, T> level)
    {
        var far = BuildEnd(level, out server);
        return (far, BuildEnd(level, out client));
    }

    protected void Join() => Connect(server, client);

    protected void WalkTo(float z)
    {
        server.transform.position = client.transform.position = new Vector3(0, 0, z);
        Settle();
        Settle();
    }

    protected NearhandInteractable[] OnClient(string id) =>
        client.Detector.World.List().Where(each => each.InteractableId == id).ToArray();

    T BuildEnd<T>(Func<Component, T> level, out NearhandConnection player)
    {
        var root = Node("Match").AddComponent<NearhandWorld>();
        Catalog(root);
        player = Add<NearhandConnection>(Node("Ann", parent: root).AddComponent<NearhandInventory>());
        var built = level(root);
        SceneKeys.Assign(root.gameObject, "match");
        return built;
    }
}
