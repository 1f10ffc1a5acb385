//! No wording is an identity, in a save or a message.

use super::*;

const LANGUAGES: [[&str; 4]; 2] = [["Take", "Pull", "Ring", "Pull"], ["Prendre", "Tirer", "Sonner", "Hisser"]];

/// Four actions that each work once. The same dice give the same slots and names.
fn add_rewards(world: &mut World, language: usize, rng: &mut fastrand::Rng) -> InteractableId {
    let reward = |(prompt, name)| {
        let (name, is_spent) = (if rng.bool() { name } else { "" }, rng.bool());
        let cooldown_seconds = if is_spent { 0.0 } else { 60.0 };
        ActionDef { name, prompt, slot: rng.u32(0..2), single_use: is_spent, cooldown_seconds, ..default() }
    };
    let actions = Vec::from_iter(LANGUAGES[language].into_iter().zip(["a", "b", "c", "d"]).map(reward));
    world.add_with(keyed(1, 1.0), &actions)
}

/// How many presses on each slot work.
fn uses_left(world: &mut World) -> [usize; 2] {
    [0, 1].map(|slot| {
        let mut press = || {
            world.step();
            world.command(character(world, ANN), None, Command::Interact { slot }).unwrap()
        };
        (0..5).filter(|_| press() == Outcome::Done).count()
    })
}

#[test]
fn a_save_means_the_same_in_another_language() {
    for mut rng in seeds(40) {
        let [(mut english, ann), (mut french, _)] = [(); 2].map(|()| scene_with(player(ANN)));
        add_rewards(&mut english, 0, &mut rng.clone());
        add_rewards(&mut french, 1, &mut rng);
        for _ in 0..rng.u32(1..4) {
            english.step();
            english.command(ann, None, Command::Interact { slot: rng.u32(0..2) }).unwrap();
        }
        french.restore(&english.save().unwrap()).unwrap();
        assert_saves(&french, &english.save().unwrap());
        assert_eq!(uses_left(&mut french), uses_left(&mut english));
    }
}

#[test]
fn a_client_in_another_language_plays_as_the_server_would() {
    for rng in seeds(20) {
        let worlds = std::cell::Cell::new(0);
        let mut game = Game::new(|world| _ = add_rewards(world, worlds.replace(1), &mut rng.clone()));
        let (mut alone, _) = scene_with(player(ANN));
        add_rewards(&mut alone, 0, &mut rng.clone());
        let mut worked = 0;
        for _ in 0..5 {
            game.press(0);
            worked += of_kind(&game.frame(0.0)[0], Interacted).len();
        }
        assert_eq!(worked, uses_left(&mut alone)[0]);
    }
}

#[test]
fn a_named_action_stays_spent_on_another_slot_and_while_it_is_left_out() -> Result {
    let (mut world, ann) = scene_with(player(ANN));
    let reward = ActionDef { single_use: true, ..action("reward") };
    let id = world.add_with(keyed(1, 1.0), std::slice::from_ref(&reward));
    world.step();
    world.try_interact(ann)?;
    world.set_actions(id, &[ActionDef { single_use: true, ..action("other") }])?;
    world.set_actions(id, &[ActionDef { slot: 1, ..reward }])?;
    assert_eq!(uses_left(&mut world), [0, 0]);
    Ok(())
}

#[test]
fn an_entry_of_format_1_that_a_prompt_names_waits_through_saves_for_that_prompt() -> Result {
    let spent = postcard::to_stdvec(&(2u8, postcard::to_stdvec(&("Take", 0u32, 0u64)).unwrap())).unwrap();
    let content = (*b"NHSV", 1u32.to_le_bytes(), 0u8, &[(1u64.to_le_bytes(), spent)][..], [0u8; 4]);
    let mut snapshot = postcard::to_stdvec(&content).unwrap();
    reseal(&mut snapshot);
    for (prompt, left) in [("Prendre", 1), ("Take", 0), ("Prendre", 0)] {
        let (mut world, _) = scene_with(player(ANN));
        world.add_with(keyed(1, 1.0), &[ActionDef { prompt, single_use: true, ..default() }]);
        world.restore(&snapshot)?;
        snapshot = world.save()?;
        assert_eq!(uses_left(&mut world), [left, 0]);
    }
    Ok(())
}

#[test]
fn a_templates_unkeyed_children_keep_their_places_when_another_leaves() -> Result {
    let mut world = mine();
    let template = dormant(&mut world, 1);
    let children = [2, 0, 0].map(|key| chest_template(&mut world, key));
    for (priority, child) in (1..).zip(children) {
        world
            .set_parent(child, Some(template), None)
            .and(world.edit_interactable(child, |def| def.priority = priority))?;
    }
    world.instantiate(template, pose_at(1.0), 0)?;
    let priority = |world: &World, id| world.interactable_def(id).unwrap().priority as u32;
    made(&world)[1..].iter().try_for_each(|&id| world.add_contents(id, "gold", priority(&world, id)).map(drop))?;
    for (parent, count) in [(None, 3), (Some(template), 4)] {
        world.set_parent(children[0], parent, None).and(world.restore(&world.save()?))?;
        assert_eq!(made(&world).len(), count);
        assert!(made(&world).iter().all(|&id| gold_in(&world, id) == priority(&world, id)));
    }
    Ok(())
}
