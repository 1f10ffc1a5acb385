//! How long texts live, and that frames do not allocate. `tests/limits` shows that they do not grow memory.

use crate::scene::*;

/// Gives the collector of texts cause to run in the next update.
fn churn(world: &mut World, target: InteractableId, round: u32) {
    (0..300).for_each(|count| world.set_prompt(target, &format!("{round}.{count}")).unwrap());
}

#[test]
fn a_text_stays_readable_until_the_second_update_after_its_event_is_polled() {
    let (mut world, _) = scene();
    let [chest, noise] = [InteractableDef { id: "chest", ..ahead(1.0) }, ahead(99.0)].map(|def| world.add(def));
    world.step();
    world.unregister(chest).unwrap();
    let update = |world: &mut World, round| {
        churn(world, noise, round);
        world.update(0.0).unwrap();
    };
    (0..10).for_each(|round| update(&mut world, round));
    let lost = world.events()[0];
    update(&mut world, 10);
    assert_eq!(world.text(lost.id), Ok("chest"));
    (11..20).for_each(|round| update(&mut world, round));
    assert_eq!(world.text(lost.id).unwrap_err().kind(), ErrorKind::StaleHandle, "and its id names no other text");
}

#[test]
fn a_snapshot_keeps_the_texts_that_it_will_report() {
    let (mut world, player) = scene_with(DetectorDef { auto_refresh: false, report_each: true, ..Default::default() });
    let named = [("focus", 1.0), ("listed", 2.0)].map(|(id, z)| world.add(InteractableDef { id, ..ahead(z) }));
    let noise = world.add(ahead(99.0));
    world.refresh(player).unwrap();
    named.into_iter().for_each(|target| world.unregister(target).unwrap());
    for round in 0..10 {
        churn(&mut world, noise, round);
        world.step();
    }
    world.refresh(player).unwrap();
    let events = world.events();
    assert_eq!([0, 1, 2].map(|index| world.text(events[index].id).unwrap()), ["focus", "focus", "listed"]);
}

/// Runs frames to warm up, then as many again.
fn after_warm_up(frames: u32, mut frame: impl FnMut(u32)) -> allocation_counter::AllocationInfo {
    (0..frames).for_each(&mut frame);
    allocation_counter::measure(|| (frames..2 * frames).for_each(frame))
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut world, holder) = scene();
    let many_slots: Vec<_> = (0..limits::MAX_SLOTS).map(|slot| ActionDef { slot, ..hold(1e6) }).collect();
    world.add_with(InteractableDef { priority: 9, ..ahead(0.1) }, &many_slots);
    world.step();
    assert_eq!(world.press(holder, 0), Ok(Outcome::Done));

    let home = |count: usize| dvec3((count % 15) as f64, 0.0, (count / 15) as f64);
    let shapes = [Shape::Point, Shape::Point, Shape::Box { half_extents: Vec3::splat(0.2) }];
    let targets: Vec<_> = (0..225)
        .map(|count| {
            world.add(InteractableDef { position: home(count), shape: shapes[count % 3], ..Default::default() })
        })
        .collect();
    let fancy = DetectorDef { sight: true, report_each: true, tie_band: 0.25, switch_margin: 0.1, ..all_round() };
    let walkers =
        [all_round(), fancy, DetectorDef { max_in_range: 1, aim_weight: 1.0, ..fancy }].map(|def| world.join(def));

    let (mut positions, mut events) = (vec![DVec3::ZERO; 50], 0);
    let usage = after_warm_up(600, |frame| {
        let (sin, cos) = (f64::from(frame % 100) * std::f64::consts::TAU / 100.0).sin_cos();
        let circle = dvec3(sin, 0.0, cos) * 5.0;
        positions.iter_mut().enumerate().for_each(|(count, position)| *position = home(100 + count) + circle);
        world.move_interactables(&targets[100..150], &positions).unwrap();
        world.move_detectors(&walkers, &[home(112) - circle; 3], &[Vec3::Z; 3]).unwrap();
        world.nearby(walkers[0]).unwrap();
        world.cast_probes(None, |probe| probe.interactable.index() % 4 != 0).unwrap();
        world.update(1.0 / 60.0).unwrap();
        world.try_interact(walkers[1]).unwrap();
        events += world.poll_events().count();
    });
    assert!(events > 5000 && world.hold(holder).unwrap().is_some());
    assert_eq!(usage.count_total, 0);
}

#[test]
fn a_prompt_that_is_worked_out_in_every_frame_and_a_number_that_changes_allocate_nothing() -> Result {
    let (mut world, player) = scene();
    let bench = world.add(ahead(1.0));
    world.define_item(&ItemDef { name: "iron", ..Default::default() })?;
    world.set_inventory(player, &InventoryDef { items: vec![ItemStack::new("iron", 3)], ..Default::default() })?;
    world.define_variable(ObjectId::World, &VariableDef::new("time", 0))?;
    let conditions = vec![ConditionDef {
        subject: Subject::World,
        name: "time",
        comparison: Comparison::AtLeast,
        ..Default::default()
    }];
    let effects = [EffectKind::TakeItems, EffectKind::GiveItems].map(|kind| EffectDef {
        kind,
        name: "iron",
        ..Default::default()
    });
    world.set_actions(bench, &[ActionDef { conditions, effects: effects.into(), ..Default::default() }])?;
    let usage = after_warm_up(9, |frame| {
        world.set_variable(ObjectId::World, "time", frame % 3).and(world.update(0.1)).unwrap();
        assert!(world.poll_events().count() > 0);
    });
    assert_eq!(usage.count_total, 0);
    Ok(())
}

#[test]
fn resolving_and_selecting_never_allocate() {
    let (records, points) = ([Candidate { enabled: 1, ..Default::default() }; 99], [PointTarget::default(); 99]);
    let usage = allocation_counter::measure(|| {
        assert!(resolve_best(&records, 9.0, 0.0).unwrap().is_some());
        assert_eq!(PointQuery { tie_band: 0.5, ..PointQuery::new(DVec3::Z, 3.0) }.select(&points), Ok(Some(0)));
    });
    assert_eq!(usage.count_total, 0);
}
