using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Nearhand;
using NUnit.Framework;

/// <summary>Runs tests/golden/script.txt, whose README explains the commands, from the root of the checkout.</summary>
public class GoldenTests
{
    readonly World world = new(new WorldDef { Forward = new Vec3(0, 0, -1) });
    readonly Dictionary<InteractableHandle, ulong> keys = new() { [default] = 0 };
    readonly List<WorldEvent> events = new();
    readonly List<string> printed = new();
    readonly List<ConditionDef> conditions = new();
    readonly List<EffectDef> effects = new();
    string[] words;
    byte[] firstSnapshot;

    InteractableHandle Thing => ThingAt(1);

    DetectorHandle Player => world.FindDetector(Whole(1));

    Pos Place => new(Real(2), Real(3), Real(4));

    ItemStack[] Stack => new[] { new ItemStack(Text(2), Int(3), words.Length > 4 ? Int(4) : 0) };

    [TearDown]
    public void FreeTheWorld() => world.Dispose();

    [Test]
    public void TheScriptPrintsTheGoldenTrace()
    {
        world.EventRaised += events.Add;
        world.Spawned += e => world.SetParent(e.Interactable, default);
        foreach (var line in Lines("script.txt"))
        {
            words = line.Split(' ', StringSplitOptions.RemoveEmptyEntries);
            Obey();
            world.DispatchEvents();
            foreach (var live in world.ListInteractables()) keys[live] = world.GetKey(live) & 0xFFFF;
            printed.AddRange(events.Select(e =>
                $"event {e.Kind:D} {e.DetectorUserData} {keys.GetValueOrDefault(e.Interactable)} {keys[e.Other]} "
                + $"{e.Reason:D} {e.Action:D} {e.Detail} {e.Amount} {(int)(e.Value * 256)}"));
            events.Clear();
        }
        var trace = Lines("trace.txt");
        for (var i = 0; i < Math.Max(trace.Length, printed.Count); i++)
            Assert.AreEqual(trace.ElementAtOrDefault(i), printed.ElementAtOrDefault(i), $"at entry {i}");
    }

    static string[] Lines(string file) => File.ReadLines(Path.Combine("tests/golden", file))
        .Select(line => line.Split('#')[0].Trim()).Where(line => line.Length > 0).ToArray();

    string Text(int at) => words[at] == "-" ? "" : words[at];

    string[] Tags(int at) => words[at] == "-" ? null : new[] { words[at] };

    int Int(int at) => int.Parse(words[at]);

    uint Whole(int at) => uint.Parse(words[at]);

    float Real(int at) => float.Parse(words[at]);

    bool Flag(int at) => Int(at) != 0;

    Value ValueAt(int at) => words[at][0] == '$' ? words[at][1..] : (Value)Int(at);

    Field[] Fields(int at) => words[at] == "-" ? Array.Empty<Field>() : new Field[] { new(words[at], ValueAt(at + 1)) };

    InteractableHandle ThingAt(int at) => world.FindInteractable(Whole(at));

    void Obey()
    {
        switch (words[0])
        {
            case "tick": world.Update(Real(1)); break;
            case "press": world.Press(Player, Int(2)); break;
            case "release": world.Release(Player, Int(2)); break;
            case "code": world.TryEnterCode(Player, Text(2)); break;
            case "take": world.TryTakeItems(Player, Int(2), Int(3)); break;
            case "put": world.TryPutItems(Player, Int(2), Int(3)); break;
            case "select": world.TrySelectSlot(Player, Int(2)); break;
            case "use": world.TryUseItem(Player); break;
            case "drop": world.TryDropItems(Player, Int(2)); break;
            case "letgo": world.LetGo(Player, 0); break;
            case "tag": world.SetTag(Player, Text(2)); break;
            case "enable": world.SetEnabled(Thing, Flag(2)); break;
            case "restore": world.Restore(firstSnapshot); break;
            case "walk":
                world.MoveDetector(Player, Place, new Vec3(0, 0, -1));
                world.MoveHand(Player, 0, new Placement(Place, Rotation.Identity));
                break;
            case "list":
                var ranked = new InteractableHandle[world.GetInRange(Player, default)];
                world.GetInRange(Player, ranked);
                printed.Add("list" + string.Concat(ranked.Select(each => $" {keys[each]}")));
                break;
            case "save":
                var snapshot = world.Save();
                firstSnapshot ??= snapshot;
                printed.Add($"save {snapshot.Length} {BitConverter.ToUInt32(snapshot, snapshot.Length - 4)}");
                break;
            default: PlayWorkshop(); break;
        }
    }

    void PlayWorkshop()
    {
        switch (words[0])
        {
            case "ask": world.TryInteractWithPayload(Player, Fields(3), Int(2)); break;
            case "approve": world.TryApprove(world.GetPendingApproval(Player).Value); break;
            case "deny": world.Deny(world.GetPendingApproval(Player).Value, Text(2)); break;
            case "buy": world.TryBuyItems(Player, Int(2), Int(3)); break;
            case "sell": world.TrySellItems(Player, Int(2), Int(3)); break;
            case "give": world.TryGiveItemsWithData(Player, Text(2), Int(3), Fields(4)); break;
            case "why": printed.Add($"why {world.GetLastRefusalMessage(Player)}"); break;
            case "read":
                var read = Whole(1) == 0 ? world.GetVariable(Text(2))
                    : Player.IsNull ? world.GetVariable(Thing, Text(2)) : world.GetVariable(Player, Text(2));
                printed.Add($"read {read}");
                break;
            case "slot":
                var data = Text(3) == "" ? 0 : world.GetItemVariable(Player, Int(2), Text(3)).Value.Integer;
                printed.Add($"slot {world.GetItems(Player)[Int(2)].Count} {data}");
                break;
            default: BuildWorkshop(); break;
        }
    }

    void BuildWorkshop()
    {
        switch (words[0])
        {
            case "relock": world.SetLock(Thing, new() { KeyTag = Text(2), KeyLocksAgain = true }); break;
            case "tool":
                var variables = new VariableDef[] { new() { Name = Text(2) } };
                world.DefineItem(new() { Name = Text(1), MaxStack = 5, Variables = variables });
                break;
            case "variable":
                var defs = new VariableDef[]
                    { new() { Name = Text(2), Value = Int(3), HasMin = true, Min = 0, HasMax = true, Max = Int(4) } };
                if (Whole(1) == 0) world.SetVariables(defs);
                else if (Player.IsNull) world.SetVariables(Thing, defs);
                else world.SetVariables(Player, defs);
                break;
            case "condition":
                conditions.Add(new()
                {
                    Kind = (CheckKind)Int(1), Subject = (Subject)Int(2), OtherKey = Whole(3), Name = Text(4),
                    Comparison = (Comparison)Int(5), Value = Int(6), Message = Text(7),
                });
                break;
            case "effect":
                effects.Add(new()
                {
                    Kind = (EffectKind)Int(1), Subject = (Subject)Int(2), OtherKey = Whole(3), Name = Text(4),
                    Value = Int(5), PayloadField = Text(6), Message = Text(7),
                });
                break;
            case "rule":
                world.SetActions(Thing, new ActionDef
                {
                    Name = "rule", Slot = Whole(2), NeedsApproval = Flag(3), Conditions = conditions.ToArray(),
                    Effects = effects.ToArray(),
                });
                conditions.Clear();
                effects.Clear();
                break;
            case "market":
                var wanted = new[] { new ItemStack(Text(2), 1, Int(5)) };
                world.SetShop(Thing, new() { Stock = Stack, Wanted = wanted, MaxCustomers = 2 });
                break;
            default: AddObject(); break;
        }
    }

    void AddObject()
    {
        switch (words[0])
        {
            case "item":
                world.DefineItem(new()
                    { Name = Text(1), MaxStack = Whole(2), CashValue = Whole(3), UsedUp = Flag(4), Tags = Tags(5) });
                break;
            case "player":
                world.CreateDetector(new() { Key = Whole(1), UserData = Whole(1), Position = Place, Range = 2 });
                world.SetHands(Player, new() { Count = 1 });
                world.SetInventory(Player, new() { Slots = 4, Cash = 50 });
                break;
            case "thing":
                world.Register(new() { Key = Whole(1), Position = Place, Priority = Int(5), Active = Flag(6) });
                break;
            case "grid":
                for (uint i = 0, size = Whole(4); i < size * size; i++)
                {
                    var place = new Pos(Real(2) + i % size / 4.0, 0, Real(3) - i / size / 4.0);
                    world.Register(new() { Key = Whole(1) + i, Position = place });
                }
                break;
            default: AddPart(); break;
        }
    }

    void AddPart()
    {
        switch (words[0])
        {
            case "parent": world.SetParent(Thing, ThingAt(2)); break;
            case "link": world.SetLinks(Thing, (ThingAt(2), "")); break;
            case "door": world.SetDoor(Thing, new()); break;
            case "vehicle": world.SetVehicle(Thing, new()); break;
            case "grabbable": world.SetGrabbable(Thing, new()); break;
            case "socket": world.SetSocket(Thing, new()); break;
            case "lock": world.SetLock(Thing, new() { KeyTag = Text(2), Code = Text(3), PickSeconds = Real(4) }); break;
            case "container": world.SetContainer(Thing, new() { Items = Stack }); break;
            case "ground": world.SetGroundItem(Thing, new() { Item = Text(2), Count = Whole(3) }); break;
            case "shop": world.SetShop(Thing, new() { Stock = Stack }); break;
            case "garage": world.SetGarage(Thing, new() { Cars = Tags(2) }); break;
            case "seat": world.SetSeat(Thing, new() { Kind = (SeatKind)Int(2) }); break;
            case "person":
                world.SetPerson(Thing, new() { Role = (PersonRole)Int(2), Condition = (Condition)Int(3) });
                break;
            case "box":
                var def = world.GetDef(Thing);
                (def.Shape, def.HalfExtents) = (ShapeKind.Box, new Vec3(Real(2), Real(3), Real(4)));
                world.SetDef(Thing, def);
                break;
            case "action":
                world.SetActions(Thing, new ActionDef
                {
                    Name = Text(2), Slot = Whole(3), HoldSeconds = Real(4), CooldownSeconds = Real(5),
                    SingleUse = Flag(6), RequiredTags = Tags(7),
                });
                break;
            case "spawner":
                world.SetSpawner(Thing, new()
                {
                    TemplateId = ThingAt(2), Count = Whole(3), Radius = Real(4), Seed = Whole(5),
                    RespawnSeconds = Real(6),
                });
                break;
            default: throw new FormatException($"unknown command {words[0]}");
        }
    }
}
