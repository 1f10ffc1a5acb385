//! Having a container or a shop open: the claim, the key that closes it, and the reach that keeps it open.

use super::container::Container;
use super::ground_item::GroundItem;
use super::rule::KEY;
use super::shop::Shop;
use crate::world::eligibility::Pin;
use crate::world::offer::{Plan, Plans};
use crate::{ActionKind, Claim, ClaimKind, DetectorId, InteractableId, ItemStack, Outcome, Reason, Result, World};

/// The claims on open containers and shops, in the order in which their detectors were created.
#[derive(Default)]
pub(crate) struct Panels(Vec<Claim>);

pub(super) fn opened(world: &mut World, claim: Claim) {
    let order = |claim: &Claim| world.detectors[claim.detector].order;
    let place = world.mechanics.panels.0.partition_point(|other| order(other) < order(&claim));
    world.mechanics.panels.0.insert(place, claim);
    world.pin_panel(claim);
}

pub(super) fn closed(world: &mut World, claim: Claim) {
    world.mechanics.panels.0.retain(|other| *other != claim);
    world.detectors[claim.detector].pin.take_if(|pin| pin.target == claim.target);
}

/// Closes those that can no longer be used.
#[inline]
pub(super) fn update(world: &mut World) {
    let mut place = 0;
    while let Some(&claim) = world.mechanics.panels.0.get(place) {
        match world.check_panel(claim) {
            Ok(()) => place += 1,
            Err(reason) => _ = world.release_claim(claim, reason),
        }
    }
}

fn open(world: &mut World, detector: DetectorId, target: InteractableId, plan: &Plan) {
    close(world, detector, target, plan);
    world.take_claim(Claim::new(ClaimKind::Container, detector, target)).expect("the offer was not refused");
}

fn close(world: &mut World, detector: DetectorId, _: InteractableId, _: &Plan) {
    if let Some(claim) = world.panel_of(detector) {
        world.release_claim(claim, Reason::Released);
    }
}

impl World {
    /// The container, shop or body that a detector has open.
    pub fn open_container(&self, id: DetectorId) -> Result<Option<InteractableId>> {
        self.detectors.get(id).map(|_| self.panel_of(id).map(|claim| claim.target))
    }

    /// What is in each slot of a container, on each line of a shop, or left of a ground item. Empty for the rest.
    pub fn contents(&self, id: InteractableId) -> Result<Vec<ItemStack<'_>>> {
        let slots = self.optional_rule::<Container>(id)?.map(|container| container.state.view(container.def.slots));
        let lines = || self.rule::<Shop>(id).map(|shop| shop.def.priced(&shop.state));
        let lying = || self.rule::<GroundItem>(id).map(|item| vec![item.state.view()]);
        Ok(slots.or_else(lines).or_else(lying).unwrap_or_default())
    }

    /// Makes the key open a target under the verb `kind`, or close it for the detector that has it open.
    pub(super) fn offer_panel(
        &self,
        detector: DetectorId,
        target: InteractableId,
        kind: ActionKind,
        plans: &mut Plans,
    ) {
        match self.claim_on(target, ClaimKind::Container) {
            Some(claim) if claim.detector == detector => plans.set(self.key_plan(ActionKind::Close, close)),
            claim => match self.take_key(target, plans, kind, open) {
                Some(plan) if claim.is_some() => plan.refuse(Reason::Taken),
                _ => {}
            },
        }
    }

    pub(super) fn has_panel(&self, target: InteractableId) -> bool {
        self.rule::<Container>(target).is_some() || self.rule::<Shop>(target).is_some()
    }

    fn panel_of(&self, detector: DetectorId) -> Option<Claim> {
        self.claim_by(detector.into(), ClaimKind::Container, 0)
    }

    /// What the detector has open, unless `named` is something else.
    fn named_panel(&self, id: DetectorId, named: Option<InteractableId>) -> Result<Option<Claim>> {
        named.map(|target| self.targets.get(target)).transpose()?;
        Ok(self.panel_of(id).filter(|claim| named.is_none_or(|named| named == claim.target)))
    }

    /// Never less than the distance from which it can be opened.
    fn keep_open_distance(&self, Claim { detector, target, .. }: Claim) -> f32 {
        let container = self.rule::<Container>(target).map(|container| container.def.keep_open);
        let own = container.or_else(|| self.rule::<Shop>(target).map(|shop| shop.def.keep_open));
        own.unwrap_or(0.0).max(self.detectors[detector].def.range + self.targets[target].reach)
    }

    fn pin_panel(&mut self, claim: Claim) {
        let pin = Pin { target: claim.target, within: self.keep_open_distance(claim) };
        self.detectors[claim.detector].pin = Some(pin);
    }

    /// It stays open for as long as the key could close it.
    fn check_panel(&mut self, claim: Claim) -> Result<(), Reason> {
        self.pin_panel(claim);
        let mut plans = Plans::default();
        self.check_reach(claim.detector, claim.target, &mut plans, |_| true)?;
        match plans.on(KEY).filter(|plan| plan.offer.kind == ActionKind::Close).map(|plan| plan.offer.refusal) {
            Some(Reason::None) => Ok(()),
            refusal => Err(refusal.unwrap_or(Reason::NoOffer)),
        }
    }

    /// Runs a command on what the detector has open, which must be `named` if that is given.
    pub(super) fn at_panel(
        &mut self,
        id: DetectorId,
        named: Option<InteractableId>,
        act: impl FnOnce(&mut Self, InteractableId) -> Result<(), Reason>,
    ) -> Result<Outcome> {
        let claim = self.named_panel(id, named)?;
        self.attempt(id, named.or(claim.map(|claim| claim.target)).unwrap_or_default(), |world| {
            let claim = claim.ok_or(Reason::NotOpen)?;
            world.check_panel(claim)?;
            act(world, claim.target)
        })
    }

    pub(crate) fn take_items(
        &mut self,
        id: DetectorId,
        named: Option<InteractableId>,
        slot: u32,
        count: u32,
    ) -> Result<Outcome> {
        self.at_panel(id, named, |world, target| match world.rule::<Shop>(target) {
            Some(_) => world.buy(id, target, slot),
            None => world.take_from_container(id, target, slot, count),
        })
    }

    pub(crate) fn close_container(&mut self, id: DetectorId, named: Option<InteractableId>) -> Result<Outcome> {
        let Some(claim) = self.named_panel(id, named)? else { return Ok(Outcome::Nothing) };
        self.release_claim(claim, Reason::Released);
        Ok(self.conclude(id, claim.target, Ok(())))
    }
}
