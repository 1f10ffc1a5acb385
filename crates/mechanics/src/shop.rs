//! Shops, which open like a container and sell one item at a time.

use std::collections::VecDeque;

use crate::bounded_list::List;
use crate::exclusive::check_exclusive;
use crate::inventory::{check_cash, inventory_of, receive, room_for};
use crate::item::{ItemStack, SavedStack, Stack, check_count, stack_of};
use crate::limits::{MAX_CASH, MAX_ITEM_SLOTS};
use crate::opening::offer_opening;
use nearhand_kernel::{
    ActionKind, Audience, ClaimKind, Cx, Error, EventKind, InteractableId, Kernel, Mechanic, NoCommand, ObjectId,
    OfferCx, Offers, Part, Persist, Reason, Result, Saved, check,
};

/// A shop. One character has it open at a time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShopDef<'a> {
    /// It closes beyond this distance, or beyond that from which it can be opened if that is more.
    pub keep_open: f32,
    /// Its lines: what it sells, how many it starts with, and the price of one. A line stays when it sells out.
    pub stock: Vec<ItemStack<'a>>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Shop {
    pub keep_open: f32,
    /// By line.
    prices: Vec<u64>,
}

#[derive(PartialEq)]
pub(crate) struct ShopState {
    /// Those of the def, and then any saved ones that it no longer has, which are not on sale.
    pub lines: Vec<Stack>,
    pub takings: u64,
}

/// The derived `clone_from` would allocate whenever a shop respawns.
impl Clone for ShopState {
    fn clone(&self) -> Self {
        Self { lines: self.lines.clone(), takings: self.takings }
    }

    fn clone_from(&mut self, source: &Self) {
        self.lines.clone_from(&source.lines);
        self.takings = source.takings;
    }
}

impl Persist for ShopState {
    /// Its lines and its takings.
    type Saved = (List<SavedStack>, u64);

    fn save(&self, _: &Kernel, _: ObjectId) -> Self::Saved {
        (List(self.lines.iter().map(SavedStack::new).collect()), self.takings)
    }

    /// The def says which lines there are. Each takes the count of the next saved line of its item.
    fn load((List(saved), takings): Self::Saved, kernel: &mut Kernel, object: ObjectId) -> Self {
        let mut saved = VecDeque::from(saved);
        let mut lines = kernel.part::<Shop>(object).expect("it has the part").start.lines.clone();
        for line in &mut lines {
            let same = saved.iter().position(|saved| *saved.item == *line.item.as_str());
            line.count = same.and_then(|index| saved.remove(index)).map_or(line.count, |saved| saved.count);
        }
        lines.extend(saved.iter().take(MAX_ITEM_SLOTS as usize - lines.len()).map(|line| line.load(kernel)));
        Self { lines, takings }
    }
}

impl Shop {
    pub(crate) fn priced<'a>(&self, state: &'a ShopState) -> Vec<ItemStack<'a>> {
        state.lines.iter().zip(&self.prices).map(|(line, &price)| ItemStack { price, ..line.view() }).collect()
    }
}

impl Mechanic for Shop {
    const NAME: &str = "shop";
    type State = ShopState;
    type Command = NoCommand;
    const AUDIENCE: Audience = Audience::Opener;
    const EVENT: Option<EventKind> = Some(EventKind::ContentsChanged);

    fn offer(_: &Part<Self>, cx: &OfferCx<'_>, offers: &mut Offers) {
        offer_opening(cx, ActionKind::Shop, offers);
    }

    fn check_saved((lines, takings): &Saved<Self>) -> Result {
        lines.0.iter().try_for_each(|line| line.check(0)).and(check_cash("takings", *takings))
    }
}

pub(crate) fn buy(cx: &mut Cx<'_>, line: u32) -> Result<(), Reason> {
    let shop = cx.part::<Shop>();
    let mut state = shop.state.clone();
    let (stock, &price) = state.lines.iter_mut().zip(&shop.def.prices).nth(line as usize).ok_or(Reason::EmptySlot)?;
    stock.count = stock.count.checked_sub(1).ok_or(Reason::SoldOut)?;
    let bought = Stack { item: stock.item.clone(), count: 1 };
    if inventory_of(cx.kernel, cx.actor)?.state.cash < price {
        return Err(Reason::TooExpensive);
    }
    room_for(&cx.kernel.reader(), cx.actor, &bought)?;
    state.takings = state.takings.checked_add(price).filter(|&sum| sum <= MAX_CASH).ok_or(Reason::Full)?;
    receive(cx, &bought, price);
    cx.set_state::<Shop>(state);
    Ok(())
}

/// Makes an interactable a shop, or changes its def. Each line that it had keeps its stock.
#[doc(alias = "World::set_shop")]
pub fn set_shop(kernel: &mut Kernel, id: InteractableId, def: &ShopDef<'_>) -> Result {
    check_exclusive::<Shop>(kernel, id)?;
    check::non_negative("keep_open", def.keep_open)?;
    check::count("lines of stock", def.stock.len(), MAX_ITEM_SLOTS)?;
    let line = |line: &ItemStack<'_>| check_cash("price", line.price).and(stack_of(kernel, line.item, line.count, 0));
    let lines = def.stock.iter().enumerate().map(|(index, one)| line(one).map_err(|error| error.at(index)));
    let start = ShopState { lines: lines.collect::<Result<_>>()?, takings: 0 };
    let prices = def.stock.iter().map(|line| line.price).collect();
    kernel.set_part(id, Shop { keep_open: def.keep_open, prices }, start)
}

/// The def of a shop. [`contents`](crate::contents) says what it has now.
#[doc(alias = "World::shop")]
pub fn shop(kernel: &Kernel, id: InteractableId) -> Result<Option<ShopDef<'_>>> {
    let shop = kernel.optional_part::<Shop>(id)?;
    Ok(shop.map(|Part { def, start, .. }| ShopDef { keep_open: def.keep_open, stock: def.priced(start) }))
}

/// Takes the shop off an interactable, if it has one.
#[doc(alias = "World::remove_shop")]
pub fn remove_shop(kernel: &mut Kernel, id: InteractableId) -> Result {
    if kernel.optional_part::<Shop>(id)?.is_some() {
        kernel.release_claim_on(id, ClaimKind::Container, Reason::Removed);
    }
    kernel.remove_part::<Shop>(id)
}

/// All that a shop has been paid.
#[doc(alias = "World::takings")]
pub fn takings(kernel: &Kernel, id: InteractableId) -> Result<u64> {
    Ok(kernel.required_part::<Shop>(id)?.state.takings)
}

/// Sets how many are left on one of a shop's lines.
#[doc(alias = "World::restock")]
pub fn restock(kernel: &mut Kernel, id: InteractableId, line: u32, count: u32) -> Result {
    let (mut state, lines) =
        kernel.required_part::<Shop>(id).map(|shop| (shop.state.clone(), shop.def.prices.len()))?;
    check_count("count", count, 0)?;
    let past_the_end = || Error::invalid("line", line, format_args!("under {lines}"));
    state.lines[..lines].get_mut(line as usize).ok_or_else(past_the_end)?.count = count;
    kernel.set_state::<Shop>(id, state)
}
