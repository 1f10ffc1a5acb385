//! An interpreter for `script.txt`, which `README.md` describes.

use std::collections::HashMap;
use std::fmt::Write;
use std::str::FromStr;

use nearhand::glam::{DVec3, Vec3, dvec3};
use nearhand::*;

use super::workshop::Workshop;

const SCRIPT: &str = include_str!("script.txt");

/// The lines of either file, without comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split('#').next().unwrap().trim()).filter(|line| !line.is_empty())
}

pub struct Line<'a>(Vec<&'a str>);

impl<'a> Line<'a> {
    pub fn text(&self, index: usize) -> &'a str {
        if self.0[index] == "-" { "" } else { self.0[index] }
    }

    fn list(&self, index: usize) -> Vec<&'a str> {
        self.text(index).split_whitespace().collect()
    }

    pub fn number<T: FromStr>(&self, index: usize) -> T {
        self.0[index].parse().unwrap_or_else(|_| panic!("bad number in {:?}", self.0))
    }

    pub fn flag(&self, index: usize) -> bool {
        self.0[index] == "1"
    }

    fn position(&self) -> DVec3 {
        dvec3(self.number(2), self.number(3), self.number(4))
    }
}

pub struct Interpreter {
    pub world: World,
    /// With each command and the names of each event as comments.
    pub trace: String,
    pub snapshots: Vec<Vec<u8>>,
    keys: HashMap<InteractableId, u16>,
    workshop: Workshop,
}

impl Interpreter {
    pub fn whole_script(simd: SimdLimit) -> Self {
        Self::run(simd, lines(SCRIPT))
    }

    pub fn scene_alone() -> Self {
        Self::run(SimdLimit::Best, lines(SCRIPT).take_while(|line| !line.starts_with("tick")))
    }

    fn run(simd: SimdLimit, lines: impl Iterator<Item = &'static str>) -> Self {
        let world = World::new(&WorldDef { forward: Vec3::NEG_Z, simd, ..WorldDef::default() }).unwrap();
        let mut this =
            Self { world, trace: String::new(), snapshots: Vec::new(), keys: HashMap::new(), workshop: default() };
        for line in lines {
            let printed = this.obey(&Line(line.split(' ').collect())).unwrap_or_else(|error| panic!("{line}: {error}"));
            let printed = printed + &this.events();
            if !printed.is_empty() {
                write!(this.trace, "# {line}\n{printed}").unwrap();
            }
        }
        this
    }

    fn events(&mut self) -> String {
        let world = &mut self.world;
        self.keys.extend(world.interactables().iter().map(|&id| (id, world.interactable_def(id).unwrap().key as u16)));
        let mut printed = String::new();
        while let Some(event @ Event { kind, reason, action, detail, amount, .. }) = world.poll_event() {
            if kind == EventKind::Spawned {
                world.set_parent(event.interactable, None, None).unwrap();
            }
            let detector = world.detector_def(event.detector).map_or(0, |def| def.key);
            let [target, other] = [event.interactable, event.other].map(|id| self.keys.get(&id).unwrap_or(&0));
            let ([k, r, a], value) = ([kind as u32, reason as u32, action as u32], (event.value * 256.0) as i32);
            let numbers = format!("{k} {detector} {target} {other} {r} {a} {detail} {amount} {value}");
            writeln!(printed, "event {numbers:36} # {kind:?}, {action:?}, {reason:?}").unwrap();
        }
        printed
    }

    /// Returns what the command prints.
    fn obey(&mut self, line: &Line<'static>) -> Result<String> {
        let world = &mut self.world;
        let key = line.0.get(1).and_then(|word| word.parse().ok()).unwrap_or(0);
        let player = world.detector_with_key(key).unwrap_or_default();
        match line.text(0) {
            "tick" => world.update(line.number(1))?,
            "walk" => {
                world.move_detector(player, line.position(), Vec3::NEG_Z)?;
                world.move_hand(player, 0, Pose::at(line.position()))?;
            }
            "press" => _ = world.press(player, line.number(2))?,
            "release" => _ = world.release(player, line.number(2))?,
            "code" => _ = world.command(player, None, Command::EnterCode { code: line.text(2).into() })?,
            "take" => {
                _ = world.command(player, None, Command::TakeItems { slot: line.number(2), count: line.number(3) })?
            }
            "put" => {
                _ = world.command(player, None, Command::PutItems { slot: line.number(2), count: line.number(3) })?
            }
            "select" => _ = world.command(player, None, Command::SelectSlot { slot: line.number(2) })?,
            "use" => _ = world.command(player, None, Command::UseItem)?,
            "drop" => _ = world.command(player, None, Command::DropItems { count: line.number(2) })?,
            "letgo" => _ = world.let_go(player, 0)?,
            "tag" => world.set_tag(player, line.text(2), true)?,
            "enable" => world.set_enabled(world.interactable_with_key(key).unwrap(), line.flag(2))?,
            "list" => {
                let keys: String = world.in_range(player)?.iter().map(|id| format!(" {}", self.keys[id])).collect();
                return Ok(format!("list{keys}\n"));
            }
            "save" => {
                self.snapshots.push(world.save()?);
                let snapshot = self.snapshots.last().unwrap();
                return Ok(format!(
                    "save {} {}\n",
                    snapshot.len(),
                    u32::from_le_bytes(*snapshot.last_chunk().unwrap())
                ));
            }
            "restore" => world.restore(&self.snapshots[0])?,
            _ => match self.workshop.obey(world, key, line)? {
                Some(printed) => return Ok(printed),
                None => build(world, key, line)?,
            },
        }
        Ok(String::new())
    }
}

fn build(world: &mut World, key: u64, line: &Line<'_>) -> Result {
    let thing = world.interactable_with_key(key).unwrap_or_default();
    let second = line.0.get(2).and_then(|word| world.interactable_with_key(word.parse().ok()?));
    let stack = || ItemStack::new(line.text(2), line.number(3));
    match line.text(0) {
        "item" => {
            let (name, max_stack, cash_value) = (line.text(1), line.number(2), line.number(3));
            world.define_item(&ItemDef {
                name,
                max_stack,
                cash_value,
                used_up: line.flag(4),
                tags: line.list(5),
                variables: Vec::new(),
            })
        }
        "player" => {
            let id = world.create_detector(&DetectorDef { key, position: line.position(), range: 2.0, ..default() })?;
            world.set_hands(id, &HandsDef { count: 1 })?;
            world.set_inventory(id, &InventoryDef { slots: 4, cash: 50, ..default() })
        }
        "thing" => {
            let (position, priority, active) = (line.position(), line.number(5), line.flag(6));
            world.register(&InteractableDef { key, position, priority, active, ..default() }).map(drop)
        }
        "grid" => (0..line.number::<u64>(4).pow(2)).try_for_each(|index| {
            let (corner, size) = (dvec3(line.number(2), 0.0, line.number(3)), line.number::<u64>(4));
            let position = corner + dvec3((index % size) as f64, 0.0, -((index / size) as f64)) / 4.0;
            world.register(&InteractableDef { key: key + index, position, ..default() }).map(drop)
        }),
        "box" => {
            world.edit_interactable(thing, |def| def.shape = Shape::Box { half_extents: line.position().as_vec3() })
        }
        "parent" => world.set_parent(thing, second, None),
        "action" => {
            let (name, slot, hold_seconds) = (line.text(2), line.number(3), line.number(4));
            let (cooldown_seconds, single_use, required_tags) = (line.number(5), line.flag(6), line.list(7));
            let action =
                ActionDef { name, slot, hold_seconds, cooldown_seconds, single_use, required_tags, ..default() };
            world.set_actions(thing, &[action])
        }
        "link" => world.set_links(thing, &[Link { target: second.unwrap(), action: "" }]),
        "door" => world.set_door(thing, &default()),
        "vehicle" => world.set_vehicle(thing, &default()),
        "grabbable" => world.set_grabbable(thing, &default()),
        "socket" => world.set_socket(thing, &default()),
        "lock" => {
            let (key_tag, code, pick_seconds) = (line.text(2), line.text(3), line.number(4));
            world.set_lock(thing, &LockDef { key_tag, code, pick_seconds, ..default() })
        }
        "container" => world.set_container(thing, &ContainerDef { items: vec![stack()], ..default() }),
        "ground" => world.set_ground_item(thing, &GroundItemDef { item: line.text(2), count: line.number(3) }),
        "shop" => {
            world.set_shop(thing, &ShopDef { stock: vec![ItemStack { price: line.number(4), ..stack() }], ..default() })
        }
        "person" => {
            let (role, condition) = (PersonRole::from_value(line.number(2)), Condition::from_value(line.number(3)));
            world.set_person(thing, &PersonDef { role: role.unwrap(), condition: condition.unwrap(), ..default() })
        }
        "garage" => world.set_garage(thing, &GarageDef { cars: line.list(2), ..default() }),
        "seat" => {
            let kind = [SeatKind::Plain, SeatKind::Driver, SeatKind::Passenger][line.number::<usize>(2)];
            world.set_seat(thing, &SeatDef { kind, ..default() })
        }
        "spawner" => {
            let (count, radius, seed, respawn_seconds) =
                (line.number(3), line.number(4), line.number(5), line.number(6));
            world
                .set_spawner(thing, &SpawnerDef { template: second, count, radius, seed, respawn_seconds, ..default() })
        }
        unknown => panic!("unknown command {unknown}"),
    }
}

pub fn default<T: Default>() -> T {
    T::default()
}
