//! Waiting costs nothing in a frame, and no chain overflows the stack.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use nearhand::kernel::{Kernel, Mechanic, NoCommand};

use super::*;

static TRIES: AtomicU32 = AtomicU32::new(0);

/// An instance that is made from key 1.
#[derive(Clone, PartialEq)]
struct Shadow;

impl Mechanic for Shadow {
    const NAME: &str = "shadow";
    type State = ();
    type Command = NoCommand;
    const MAKES_INSTANCES: bool = true;

    fn needs((): &()) -> Option<[u64; 3]> {
        Some([1, 0, 0])
    }

    fn instantiate(_: &mut Kernel, _: u64, (): ()) {
        TRIES.fetch_add(1, Relaxed);
    }
}

#[test]
fn an_instance_is_tried_again_only_when_what_it_needs_loads() -> Result {
    let mut world = mine();
    let key = world.kernel_mut().generate_key(&[]);
    let id = world.add(keyed(key, 1.0));
    world.set_part(id, Shadow, ()).and(world.restore(&world.save()?))?;
    for key in (1..50).rev() {
        assert_eq!(TRIES.load(Relaxed), 1);
        world.add(keyed(key, 1.0));
        world.step();
    }
    assert_eq!(TRIES.load(Relaxed), 2);
    Ok(())
}

#[test]
fn a_frame_does_no_work_for_a_town_that_is_waiting() -> Result {
    for mut rng in seeds(8) {
        let mut world = town::empty();
        world.restore(&played_town(&mut rng).save()?)?;
        town::load(&mut world, &[23], Build::Server);
        let [_, steady] = [(); 2].map(|()| {
            allocation_counter::measure(|| {
                for _ in 0..50 {
                    let passing = world.add(keyed(99, 1.0));
                    world.update(0.1).and(world.unregister(passing)).unwrap();
                    world.poll_events().for_each(drop);
                }
            })
        });
        // Trying a key again takes memory.
        assert_eq!(steady.count_total, 0);
    }
    Ok(())
}

/// Each copy is the spawner of the next. Returns the first spawner.
fn chain(world: &mut World, key: u64) -> Result<InteractableId> {
    dormant(world, 1);
    let first = world.add(keyed(key, 0.0));
    let mut last = first;
    for _ in 0..2000 {
        world.set_spawner(last, &SpawnerDef { template_key: 1, count: 1, ..default() })?;
        world.step();
        last = world.copies(last)?[0];
        world.set_parent(last, None, None)?;
    }
    Ok(first)
}

#[test]
fn a_long_chain_of_spawners_ends_in_any_way_on_a_small_stack() {
    let end = |key: u64, way: u32| -> Result {
        let mut world = mine();
        let empty = world.save()?;
        let first = chain(&mut world, key)?;
        match way {
            0 => world.unregister(first),
            1 => world.consume(first),
            2 => world.reset(first),
            _ => world.restore(&empty),
        }?;
        assert_eq!(world.interactables().len(), usize::from(way >= 2));
        assert_eq!(saved_keys(&world).len() > 2000, (key, way) == (2, 0));
        world.forget(key);
        assert_eq!(saved_keys(&world), []);
        Ok(())
    };
    // A restore leaves a spawner that has no key.
    let all =
        move || [(0, 3), (2, 4)].into_iter().try_for_each(|(key, ways)| (0..ways).try_for_each(|way| end(key, way)));
    std::thread::Builder::new().stack_size(256 << 10).spawn(all).unwrap().join().unwrap().unwrap();
}
