//! Shops, which open like a container and sell one item at a time.

use super::inventory::check_cash;
use super::item::{Stack, check_count};
use super::rule::{Rule, Ruled};
use crate::limits::{MAX_CASH, MAX_ITEM_SLOTS};
use crate::world::offer::Plans;
use crate::{
    ActionKind, ClaimKind, DetectorId, Error, EventKind, InteractableId, ItemStack, Reason, Result, World, check,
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

impl Shop {
    pub(super) fn priced<'a>(&self, state: &'a ShopState) -> Vec<ItemStack<'a>> {
        state.lines.iter().zip(&self.prices).map(|(line, &price)| ItemStack { price, ..line.view() }).collect()
    }
}

impl Rule for Shop {
    type State = ShopState;
    const NAME: &str = "a shop";
    const EVENT: Option<EventKind> = Some(EventKind::ContentsChanged);

    fn offer(_: &Ruled<Self>, world: &World, detector: DetectorId, target: InteractableId, plans: &mut Plans) {
        world.offer_panel(detector, target, ActionKind::Shop, plans);
    }
}

impl World {
    /// Makes an interactable a shop, or changes its def. New prices alone leave the stock as it is.
    pub fn set_shop(&mut self, id: InteractableId, def: &ShopDef<'_>) -> Result {
        self.check_exclusive::<Shop>(id)?;
        check::non_negative("keep_open", def.keep_open)?;
        check::count("lines of stock", def.stock.len(), MAX_ITEM_SLOTS)?;
        let line = |line: &ItemStack<'_>| check_cash("price", line.price).and(self.stack_of(line.item, line.count, 0));
        let lines = def.stock.iter().enumerate().map(|(index, one)| line(one).map_err(|error| error.at(index)));
        let start = ShopState { lines: lines.collect::<Result<_>>()?, takings: 0 };
        let prices = def.stock.iter().map(|line| line.price).collect();
        self.set_rule(id, Shop { keep_open: def.keep_open, prices }, start);
        Ok(())
    }

    /// The def of a shop. [`contents`](Self::contents) says what it has now.
    pub fn shop(&self, id: InteractableId) -> Result<Option<ShopDef<'_>>> {
        let shop = self.optional_rule::<Shop>(id)?;
        Ok(shop.map(|Ruled { def, start, .. }| ShopDef { keep_open: def.keep_open, stock: def.priced(start) }))
    }

    /// Takes the shop off an interactable, if it has one.
    pub fn remove_shop(&mut self, id: InteractableId) -> Result {
        if self.optional_rule::<Shop>(id)?.is_some() {
            self.release_claim_on(id, ClaimKind::Container, Reason::Removed);
        }
        self.remove_rule::<Shop>(id)
    }

    /// All that a shop has been paid.
    pub fn takings(&self, id: InteractableId) -> Result<u64> {
        Ok(self.required_rule::<Shop>(id)?.state.takings)
    }

    /// Sets how many are left on one of a shop's lines.
    pub fn restock(&mut self, id: InteractableId, line: u32, count: u32) -> Result {
        let mut state = self.required_rule::<Shop>(id)?.state.clone();
        check_count("count", count, 0)?;
        let lines = state.lines.len();
        let past_the_end = || Error::invalid("line", line, format_args!("under {lines}"));
        state.lines.get_mut(line as usize).ok_or_else(past_the_end)?.count = count;
        self.set_state::<Shop>(DetectorId::NULL, id, state);
        Ok(())
    }

    pub(super) fn buy(&mut self, id: DetectorId, target: InteractableId, line: u32) -> Result<(), Reason> {
        let shop = self.rule::<Shop>(target).ok_or(Reason::NotOpen)?;
        let mut state = shop.state.clone();
        let (stock, &price) =
            state.lines.iter_mut().zip(&shop.def.prices).nth(line as usize).ok_or(Reason::EmptySlot)?;
        stock.count = stock.count.checked_sub(1).ok_or(Reason::SoldOut)?;
        let bought = Stack { item: stock.item.clone(), count: 1 };
        if self.carried(id)?.state.cash < price {
            return Err(Reason::TooExpensive);
        }
        self.room_for(id, &bought)?;
        state.takings = state.takings.checked_add(price).filter(|&sum| sum <= MAX_CASH).ok_or(Reason::Full)?;
        self.receive(id, target, &bought, price);
        self.set_state::<Shop>(id, target, state);
        Ok(())
    }
}
