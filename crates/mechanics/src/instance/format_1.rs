//! Copies from a save of format 1, whose host may have arranged their template differently then.

use serde::{Deserialize, Serialize};

use super::sources::{Identity, list_family};
use super::{Instances, family_of};
use nearhand_kernel::{Error, InteractableId, Kernel, Pose, Result};

/// What a saved instance still has from format 1.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Legacy {
    #[default]
    None,
    /// It has not been made since, so its keys are in the order of that time.
    Order,
    /// It was disabled as a descendant, which did not return the copy to its pool.
    Spared,
}

/// How format 1 saved the copies of a template.
pub(super) struct Order {
    /// For each source, the place of its key in a save.
    places: Vec<usize>,
    /// The template's pose in the space of what was first then.
    top: Pose,
}

/// A copy from format 1, as its template is now.
pub(super) struct Rearranged {
    pub identities: Vec<Identity>,
    /// If a former descendant is now the copy itself, its pose in the space of the former copy.
    pub new_top: Option<Pose>,
    /// That descendant had been consumed. It needs a stand-in, or the rest would go with it.
    pub is_stand_in: bool,
}

/// `None` unless the host has given the template an order.
pub(super) fn rearrange(kernel: &Kernel, template: InteractableId, saved: &[Identity]) -> Option<Rearranged> {
    let Order { places, top } = kernel.system::<Instances>()?.format_1_orders.get(&template)?;
    let new_top = (places[0] != 0).then_some(*top);
    let at = |&place: &usize| Identity {
        was_top: place == 0 && new_top.is_some(),
        ..saved.get(place).copied().unwrap_or_default()
    };
    let mut identities: Vec<_> = places.iter().map(at).chain(saved.iter().skip(places.len()).copied()).collect();
    let is_stand_in = new_top.is_some() && kernel.is_consumed(identities[0].key);
    if is_stand_in {
        let consumed = std::mem::take(&mut identities[0]);
        identities.push(consumed);
    }
    Some(Rearranged { identities, new_top, is_stand_in })
}

/// Whether a copy stays out of its pool although it is disabled.
pub(crate) fn is_spared(kernel: &Kernel, copy: InteractableId) -> bool {
    family_of(kernel, copy).is_some_and(|family| family.is_spared)
}

/// Lets a disabled copy stay until it has been enabled.
pub(super) fn spare(kernel: &mut Kernel, copy: InteractableId) {
    let is_disabled = !kernel.interactable(copy).is_enabled();
    if let Some(family) = kernel.system_mut::<Instances>().families.get_mut(&copy) {
        family.is_spared = is_disabled;
    }
}

/// An interactable has been switched on or off.
pub(super) fn review(kernel: &mut Kernel, id: InteractableId) {
    if is_spared(kernel, id) {
        spare(kernel, id);
    }
}

/// Says how a spawner's template was arranged when format 1 was written, for a host that has since rearranged it.
///
/// `order` has the template and each of its descendants once: first what was the template then, and after that the
/// rest, generation by generation. `top` is the template's pose in the space of that first one.
#[doc(alias = "World::set_format_1_order")]
pub fn set_format_1_order(
    kernel: &mut Kernel,
    template: InteractableId,
    order: &[InteractableId],
    top: Pose,
) -> Result {
    kernel.check_live(template)?;
    let (top, mut sources) = (top.checked()?, Vec::new());
    list_family(kernel, template, &mut sources);
    let places: Option<Vec<_>> = sources.iter().map(|source| order.iter().position(|&id| id == source.id)).collect();
    let Some(places) = places.filter(|places| places.len() == order.len()) else {
        return Err(Error::invalid("order", order.len(), "the template and each of its descendants, once"));
    };
    kernel.system_mut::<Instances>().format_1_orders.insert(template, Order { places, top });
    Ok(())
}
