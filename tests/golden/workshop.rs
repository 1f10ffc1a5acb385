//! The script's commands for variables, rules, approval, item data and trade.

use std::mem::take;

use nearhand::*;

use super::script::{Line, default};

/// What the next `rule` takes.
#[derive(Default)]
pub struct Workshop {
    conditions: Vec<ConditionDef<'static>>,
    effects: Vec<EffectDef<'static>>,
}

impl Workshop {
    /// Returns what the command prints, or `None` if it is not one of these.
    pub fn obey(&mut self, world: &mut World, key: u64, line: &Line<'static>) -> Result<Option<String>> {
        let (thing, player) = (world.interactable_with_key(key), world.detector_with_key(key));
        let holder = thing.map(ObjectId::from).or(player.map(ObjectId::from)).unwrap_or(ObjectId::World);
        let (thing, player) = (thing.unwrap_or_default(), player.unwrap_or_default());
        match line.text(0) {
            "tool" => {
                let variables = vec![VariableDef::new(line.text(2), 0)];
                world.define_item(&ItemDef { name: line.text(1), max_stack: 5, variables, ..default() })?
            }
            "variable" => {
                let def = VariableDef::new(line.text(2), value(line, 3));
                world.set_variables(holder, &[VariableDef { min: Some(0.0), max: Some(line.number(4)), ..def }])?
            }
            "condition" => self.conditions.push(ConditionDef {
                kind: CheckKind::from_value(line.number(1)).unwrap(),
                subject: Subject::from_value(line.number(2)).unwrap(),
                other_key: line.number(3),
                name: line.text(4),
                comparison: Comparison::from_value(line.number(5)).unwrap(),
                value: value(line, 6),
                message: line.text(7),
                ..default()
            }),
            "effect" => self.effects.push(EffectDef {
                kind: EffectKind::from_value(line.number(1)).unwrap(),
                subject: Subject::from_value(line.number(2)).unwrap(),
                other_key: line.number(3),
                name: line.text(4),
                value: value(line, 5),
                payload_field: line.text(6),
                message: line.text(7),
                ..default()
            }),
            "rule" => {
                let (conditions, effects) = (take(&mut self.conditions), take(&mut self.effects));
                let (slot, needs_approval) = (line.number(2), line.flag(3));
                let action = ActionDef { name: "rule", slot, needs_approval, conditions, effects, ..default() };
                world.set_actions(thing, &[action])?
            }
            "market" => {
                let stock = vec![ItemStack { item: line.text(2), count: line.number(3), price: line.number(4) }];
                let wanted = vec![ItemStack { item: line.text(2), count: 1, price: line.number(5) }];
                world.set_shop(thing, &ShopDef { stock, wanted, max_customers: 2, ..default() })?
            }
            "relock" => {
                world.set_lock(thing, &LockDef { key_tag: line.text(2), key_locks_again: true, ..default() })?
            }
            "ask" => {
                let field = (!line.text(3).is_empty()).then(|| Field::new(line.text(3), value(line, 4)));
                _ = world.interact_with_payload(player, None, line.number(2), field.as_slice())?
            }
            "approve" => _ = world.approve(world.pending_approval(player)?.unwrap())?,
            "deny" => _ = world.deny(world.pending_approval(player)?.unwrap(), line.text(2))?,
            "buy" => {
                _ = world.command(player, None, Command::BuyItems { line: line.number(2), count: line.number(3) })?
            }
            "sell" => {
                _ = world.command(player, None, Command::SellItems { slot: line.number(2), count: line.number(3) })?
            }
            "give" => {
                let data = [Field::new(line.text(4), value(line, 5))];
                _ = world.give_items_with_data(player, line.text(2), line.number(3), &data)?
            }
            "read" => return Ok(Some(format!("read {}\n", integer(world.variable(holder, line.text(2))?)))),
            "slot" => {
                let count = world.inventory_items(player)?[line.number::<usize>(2)].count;
                let data = match line.text(3) {
                    "" => 0,
                    name => integer(world.item_variable(player, line.number(2), name)?),
                };
                return Ok(Some(format!("slot {count} {data}\n")));
            }
            "why" => return Ok(Some(format!("why {}\n", world.last_refusal_message(player)?))),
            _ => return Ok(None),
        }
        Ok(Some(String::new()))
    }
}

fn value<'a>(line: &Line<'a>, index: usize) -> Value<'a> {
    line.text(index).strip_prefix('$').map_or_else(|| Value::Integer(line.number(index)), Value::Text)
}

fn integer(value: Option<Value<'_>>) -> i64 {
    let Some(Value::Integer(integer)) = value else { panic!("{value:?} is not an integer") };
    integer
}
