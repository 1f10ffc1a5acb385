//! A game that never stops changing must not grow.

use std::collections::VecDeque;

use nearhand::glam::{DVec3, Vec3};
use nearhand::*;

use crate::cap::capped;

const PLAYER: u64 = 1;
const SPAWNER: u64 = 2;
const SIGNS: usize = 12;

/// The player walks down an endless road. Signs with names of their own stream in ahead and out behind, and the
/// nearest has a new prompt in every frame. Passers-by come and go, targets respawn, and an apple is dropped and
/// picked up again.
struct Road {
    world: World,
    player: DetectorId,
    spawner: InteractableId,
    signs: VecDeque<InteractableId>,
    passer_by: Option<DetectorId>,
    /// How many prompts changed, targets spawned and apples were picked up.
    seen: [u32; 3],
}

impl Road {
    fn new() -> Result<Self> {
        let mut world = World::new(&WorldDef::default())?;
        let player = DetectorDef { key: PLAYER, min_facing_dot: -1.0, report_each: true, ..Default::default() };
        let player = world.create_detector(&player)?;
        world.define_item(&ItemDef { name: "apple", ..Default::default() })?;
        world.set_inventory(player, &InventoryDef::default())?;
        world.give_items(player, "apple", 1)?;
        let template = Some(world.register(&InteractableDef { active: false, ..Default::default() })?);
        let spawner = world.register(&InteractableDef { key: SPAWNER, ..Default::default() })?;
        world.set_spawner(spawner, &SpawnerDef { template, count: 2, ..Default::default() })?;
        Ok(Self { world, player, spawner, signs: VecDeque::new(), passer_by: None, seen: [0; 3] })
    }

    /// What both ends of a connection do.
    fn stream(&mut self, frame: u32) -> Result {
        let Self { world, signs, player, .. } = self;
        let (name, here) = (format!("{frame:0100}"), DVec3::Z * f64::from(frame) / 4.0);
        world.move_detector(*player, here, Vec3::Z)?;
        let (key, position) = (10 + u64::from(frame), here + DVec3::Z * 2.0);
        let priority = -(frame as i32);
        signs.push_back(world.register(&InteractableDef {
            key,
            position,
            priority,
            id: &name,
            ..Default::default()
        })?);
        if frame.is_multiple_of(4) {
            let action = ActionDef { name: &name, slot: 1, ..Default::default() };
            world.set_actions(signs[signs.len() - 1], &[ActionDef::default(), action])?;
        }
        if signs.len() > SIGNS && frame.is_multiple_of(4) {
            signs.drain(..4).try_for_each(|sign| world.unregister(sign))?;
        }
        world.set_prompt(signs[0], &format!("{name} m to go"))
    }

    /// What only the server does.
    fn play(&mut self, frame: u32) -> Result {
        let Self { world, signs, player, .. } = self;
        match frame % 16 {
            1 => {
                let position = world.detector_def(*player)?.position;
                let passer_by = world.create_detector(&DetectorDef { position, ..Default::default() })?;
                world.set_tag(passer_by, &format!("{frame:0100}"), true)?;
                world.reserve(passer_by, signs[signs.len() - 1])?;
                self.passer_by.replace(passer_by).map_or(Ok(()), |earlier| world.destroy_detector(earlier))?;
            }
            3 => _ = world.despawn(world.copies(self.spawner)?[0])?,
            5 => _ = world.command(*player, None, Command::DropItems { count: 1 })?,
            6 => _ = world.try_interact(*player)?,
            _ => {}
        }
        Ok(())
    }

    fn update(&mut self) -> Result {
        self.world.update(1.0 / 60.0)?;
        for event in self.world.poll_events() {
            let counted = [EventKind::PromptChanged, EventKind::Spawned, EventKind::ItemsGained];
            counted.iter().zip(&mut self.seen).for_each(|(&kind, count)| *count += u32::from(event.kind == kind));
        }
        Ok(())
    }

    fn send_to(&mut self, other: &mut Self) -> Result {
        while let Some(message) = self.world.take_message(self.player)? {
            other.world.receive_message(other.player, &message)?;
        }
        Ok(())
    }
}

fn memory_stays_flat_for(frames: u32) -> Result {
    const WARM_UP: u32 = 4000;
    let (mut server, mut client) = (Road::new()?, Road::new()?);
    server.world.serve(server.player, 0.5)?;
    client.world.connect(client.player)?;
    let mut run = |frame| {
        server.stream(frame).and(client.stream(frame))?;
        server.play(frame).and(server.update())?;
        server.send_to(&mut client).and(client.update()).and(client.send_to(&mut server))
    };
    (0..WARM_UP).try_for_each(&mut run)?;
    let usage = allocation_counter::measure(|| (WARM_UP..WARM_UP + frames).try_for_each(run).unwrap());
    println!(
        "{frames} frames: at most {} bytes more than before, and {} at the end",
        usage.bytes_max, usage.bytes_current
    );
    assert!(usage.bytes_max < 50_000, "{usage:?}");
    for Road { seen: [prompts, spawns, apples], .. } in [server, client] {
        assert!(prompts > frames / 2 && spawns > frames / 16 && apples > frames / 16, "{prompts} {spawns} {apples}");
    }
    Ok(())
}

#[test]
fn memory_stays_flat_through_frames_of_churn() {
    capped(32, || memory_stays_flat_for(12_000).unwrap());
}

#[test]
#[ignore = "long: `cargo xtask test endurance` runs it"]
fn memory_stays_flat_through_a_million_frames_of_churn() {
    capped(32, || memory_stays_flat_for(1_000_000).unwrap());
}
