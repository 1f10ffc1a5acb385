//! The variables of a stack of items, which its kind declares.

use crate::container::Container;
use crate::ground_item::GroundItem;
use crate::inventory::Inventory;
use crate::item::{Kinds, Stack, kind_named};
use crate::shop::Shop;
use crate::variable::{SavedValues, Variable, checked};
use nearhand_kernel::{Audience, Error, Field, Kernel, ObjectId, Result, Value};

/// Whoever carries a stack has it open too.
fn may_read_item(audience: Audience, may_read: &dyn Fn(Audience) -> bool) -> bool {
    may_read(audience) || (audience == Audience::Opener && may_read(Audience::Owner))
}

/// Leaves in a stack's data what a client may know, with the private starts that its own def may hide.
pub(crate) fn redact_item(kernel: &Kernel, item: &str, data: &mut SavedValues, may_read: &dyn Fn(Audience) -> bool) {
    let may_read = |audience| may_read_item(audience, may_read);
    data.redact(&may_read);
    kind_named(kernel, item).into_iter().for_each(|kind| data.add_private_starts(&kind.variables, &may_read));
}

/// What is in a slot of an inventory or a container, on a line of a shop, or left of a ground item.
fn stack_at(kernel: &Kernel, holder: ObjectId, slot: u32) -> Result<&Stack> {
    let carried = kernel.optional_part::<Inventory>(holder)?.and_then(|inventory| inventory.state.slots.get(slot));
    let stored = || kernel.part::<Container>(holder)?.state.get(slot);
    let on_sale = || kernel.part::<Shop>(holder).and_then(|shop| shop.def.line(&shop.state, slot)).map(|line| line.0);
    let lying = || kernel.part::<GroundItem>(holder).map(|item| &item.state).filter(|_| slot == 0);
    carried
        .or_else(stored)
        .or_else(on_sale)
        .or_else(lying)
        .ok_or_else(|| Error::invalid("slot", slot, "one that has items"))
}

fn read_if_known<'a>(kernel: &Kernel, holder: ObjectId, variable: &'a Variable, stack: &'a Stack) -> Option<Value<'a>> {
    may_read_item(variable.audience, &|audience| kernel.knows(audience, holder)).then(|| variable.read(&stack.data))
}

/// A variable of the items in a slot of an inventory, a container or a shop, or in slot 0 of a ground item. `None` on
/// a client that may not know it.
#[doc(alias = "World::item_variable")]
pub fn item_variable<'a>(
    kernel: &'a Kernel,
    holder: impl Into<ObjectId>,
    slot: u32,
    name: &str,
) -> Result<Option<Value<'a>>> {
    let holder = holder.into();
    let stack = stack_at(kernel, holder, slot)?;
    Ok(read_if_known(kernel, holder, Kinds::get(kernel).of(&stack.item).variables.named(name)?, stack))
}

/// Each variable of those items that this world knows the value of.
#[doc(alias = "World::item_data")]
pub fn item_data(kernel: &Kernel, holder: impl Into<ObjectId>, slot: u32) -> Result<Vec<Field<'_>>> {
    let holder = holder.into();
    let stack = stack_at(kernel, holder, slot)?;
    let field = |one| Some(Field { value: read_if_known(kernel, holder, one, stack)?, name: one.name.as_str() });
    Ok(Kinds::get(kernel).of(&stack.item).variables.0.iter().filter_map(field).collect())
}

/// Sets a variable of all the items in a slot of an inventory or a container, or in slot 0 of a ground item.
#[doc(alias = "World::set_item_variable")]
pub fn set_item_variable<'a>(
    kernel: &mut Kernel,
    holder: impl Into<ObjectId>,
    slot: u32,
    name: &str,
    value: impl Into<Value<'a>>,
) -> Result {
    let holder = holder.into();
    let mut stack = stack_at(kernel, holder, slot)?.clone();
    let variable = Kinds::get(kernel).of(&stack.item).variables.named(name)?;
    let value = checked(variable, &stack.data, value.into())?;
    variable.write(&mut stack.data, value);
    if let Some(mut state) = kernel.part::<Inventory>(holder).map(|inventory| inventory.state.clone()) {
        state.slots.0[slot as usize] = stack;
        kernel.set_state::<Inventory>(holder, state)
    } else if let Some(mut slots) = kernel.part::<Container>(holder).map(|container| container.state.clone()) {
        slots.0[slot as usize] = stack;
        kernel.set_state::<Container>(holder, slots)
    } else if kernel.part::<GroundItem>(holder).is_some() {
        kernel.set_state::<GroundItem>(holder, stack)
    } else {
        Err(Error::invalid("the holder", "a shop", "an inventory, a container or a ground item"))
    }
}
