using Nearhand;
using NUnit.Framework;

/// <summary>Item data, shops that buy, and locks that change.</summary>
public class TradeTests : Scene
{
    public TradeTests()
    {
        var wear = new VariableDef { Name = "wear" };
        world.DefineItem(new ItemDef { Name = "axe", MaxStack = 9, Variables = new[] { wear } });
        world.SetInventory(player, new InventoryDef { Cash = 50 });
    }

    [Test]
    public void StacksMergeOnlyWithEqualDataWhichTravelsWithThem()
    {
        var (crate, used) = (Ahead("crate", 1), default(Value?));
        world.SetContainer(crate, new ContainerDef());
        foreach (var wear in new[] { 4, 4, 5 })
            Assert.IsTrue(world.TryAddContentsWithData(crate, "axe", 1, new Field[] { new("wear", wear) }));
        world.Update(0);
        Assert.IsTrue(world.TryInteract(player) && world.TryTakeItems(player, 0));
        Assert.IsTrue(world.GetItems(player)[0].Count == 2 && world.GetItemVariable(player, 0, "wear") == 4);
        Assert.AreEqual("wear = 5", world.GetItemData(crate, 1)[0].ToString());

        world.SetItemVariable(player, 0, "wear", 6);
        world.Events.ItemUsed += e => used = world.GetPayload(e.Data).ValueOf("wear");
        Assert.IsTrue(world.TryUseItem(player) && used == 6);
        Assert.AreEqual("wear", world.GetItem("axe").Variables[0].Name);
    }

    [Test]
    public void ADropKeepsItsDataWhenItsDefIsSetAgain()
    {
        var drop = default(InteractableHandle);
        world.ItemsDropped += e => drop = e.Interactable;
        Assert.IsTrue(world.TryGiveItemsWithData(player, "axe", 1, new Field[] { new("wear", 3) }));
        Assert.IsTrue(world.TryDropItems(player) && world.GetItemVariable(drop, 0, "wear") == 3);
        world.SetGroundItem(drop, world.GetGroundItem(drop));
        Assert.AreEqual(3L, world.GetItemVariable(drop, 0, "wear")?.Integer);
    }

    [Test]
    public void AShopSellsByQuantityBuysAndServesTwo()
    {
        var (shop, other) = (Ahead("shop", 1), world.CreateDetector());
        world.SetInventory(other, new InventoryDef());
        world.SetShop(shop, new ShopDef
        {
            Stock = new[] { new ItemStack("axe", 5, price: 10) },
            Wanted = new[] { new ItemStack("axe", price: 4) },
            MaxCustomers = 2,
            HasBudget = true,
        });
        world.Update(0);
        Assert.IsTrue(world.TryInteract(player) && world.TryInteract(other));
        Assert.IsTrue(world.TryGiveItems(other, "axe") && !world.TrySellItems(other, 0));
        Assert.AreEqual(Reason.OverBudget, world.GetLastRefusal(other));
        Assert.IsTrue(world.TryBuyItems(player, 0, 3) && !world.TryBuyItems(player, 0, 3));
        Assert.IsTrue(world.TrySellItems(player, 0, 2));
        Assert.AreEqual((28L, 30L, 8L), (world.GetCash(player), world.GetTakings(shop), world.GetSpent(shop)));
    }

    [Test]
    public void AChangedCodeIsSaved()
    {
        var safe = world.Register(new InteractableDef { Key = 1, Position = new Pos(0, 0, 1) });
        world.SetLock(safe, new LockDef { Code = "0000", RetrySeconds = 0 });
        world.SetCode(safe, "1947");
        var saved = world.Save();
        world.Restart();
        Assert.AreEqual("0000", world.GetCode(safe));
        world.Restore(saved);
        world.Update(0);
        Assert.IsTrue(!world.TryEnterCode(player, "0000") && world.TryEnterCode(player, "1947"));
    }

    [Test]
    public void AKeyLocksAgain()
    {
        var door = Ahead("door", 1);
        world.SetLock(door, new LockDef { Locked = false, KeyTag = "key", KeyLocksAgain = true });
        world.SetTag(player, "key");
        world.Update(0);
        Assert.IsTrue(world.TryInteract(player, slot: 1) && world.IsLocked(door));
    }
}
