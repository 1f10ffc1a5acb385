//! The calls that need no world.

use crate::model::ROOM;
use crate::model::dice::{Dice, Layout};
use crate::model::rules::{Entry, distance_sqr, rank};
use crate::scene::*;

fn record(handle: u32, distance_sqr: f32) -> Candidate {
    Candidate { handle, distance_sqr, facing_dot: 1.0, enabled: 1 }
}

fn best(records: &[Candidate]) -> Option<u32> {
    resolve_best(records, 9.0, 0.5).unwrap().map(|best| best.handle)
}

#[test]
fn the_nearest_record_wins_and_the_earliest_wins_a_tie() {
    assert_eq!(best(&[record(9, 4.0), record(8, 1.0), record(7, 1.0)]), Some(8));
    assert_eq!(best(&[]), None);
}

#[test]
fn range_and_facing_are_inclusive() {
    assert_eq!(best(&[Candidate { facing_dot: 0.5, ..record(1, 9.0) }]), Some(1));
    assert_eq!(best(&[record(1, 9f32.next_up())]), None);
    assert_eq!(best(&[Candidate { facing_dot: 0.5f32.next_down(), ..record(1, 1.0) }]), None);
}

#[test]
fn a_disabled_record_or_one_with_a_nan_is_not_eligible() {
    let disabled = Candidate { enabled: 0, ..record(1, 1.0) };
    let no_facing = Candidate { facing_dot: f32::NAN, ..record(2, 1.0) };
    assert_eq!(best(&[disabled, no_facing, record(3, f32::NAN), record(4, 8.0)]), Some(4));
}

#[test]
fn a_negative_distance_counts_as_zero() {
    assert_eq!(best(&[record(1, 0.5), record(2, 0.0), record(3, -5.0)]), Some(2));
}

#[test]
fn a_nan_threshold_is_an_error_and_an_infinite_range_is_not() {
    for (range, facing) in [(f32::NAN, 0.0), (1.0, f32::NAN), (-1.0, 0.0)] {
        assert_eq!(resolve_best(&[], range, facing).unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
    assert_eq!(resolve_best(&[record(1, f32::MAX)], f32::INFINITY, 0.0), Ok(Some(record(1, f32::MAX))));
}

#[test]
fn the_flat_resolver_agrees_with_a_loop_at_every_length_and_simd_level() {
    const ODD: &[f32] = &[f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -0.0, -1.0, 1e-45, 0.5, 9.0];
    let mut dice = Dice::new(1, ROOM);
    for count in (0..70).cycle().take(3000).chain([255, 256, 1000, 70_001]) {
        let odd_share = dice.one_of(&[0.0, 0.05, 0.9]);
        let mut number = |most: i32| {
            if dice.chance(odd_share) { dice.one_of(ODD) } else { dice.rng.i32(1..most * 8) as f32 / 8.0 }
        };
        let records: Vec<_> = (0..count)
            .map(|handle| {
                let enabled = [0, 1, 256, 1 << 31][number(4) as usize % 4];
                Candidate { handle, distance_sqr: number(20), facing_dot: number(2) - 1.0, enabled }
            })
            .collect();
        let (range, facing) = (dice.one_of(&[0.0, 9.0, 9.0, f32::INFINITY]), dice.one_of(&[-1.0, 0.0, 0.5]));
        let eligible =
            records.iter().filter(|it| it.enabled != 0 && it.distance_sqr <= range && it.facing_dot >= facing);
        let expected = eligible.reduce(|a, b| if b.distance_sqr.max(0.0) < a.distance_sqr.max(0.0) { b } else { a });
        for simd in SimdLimit::ALL {
            let best = resolve_best_with(simd, &records, range, facing).unwrap();
            assert_eq!(best.map(|it| it.handle), expected.map(|it| it.handle), "{simd:?} on {records:?}");
        }
    }
}

#[test]
fn select_and_rank_agree_with_the_rule_applied_again_and_again() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed, Layout { snapped: seed % 2 == 0, centre: DVec3::splat(1e9), ..ROOM });
        let query = PointQuery { position: dice.place(), range: dice.size(9.0), tie_band: dice.tie_band() };
        let most = dice.one_of(&[4, 20, 20, 300]);
        let targets: Vec<_> = (0..dice.rng.usize(..most))
            .map(|_| {
                let InteractableDef { position, reach, priority, .. } = dice.thing();
                PointTarget { position, reach, priority, order: dice.rng.u32(..3), reserved: 0 }
            })
            .collect();
        let entries = targets.iter().enumerate().filter_map(|(index, target)| {
            let (tie, limit) = (distance_sqr(target.position - query.position), query.range + target.reach);
            let (id, order) = (InteractableId { bits: index as u64 }, target.order as usize * most + index);
            (tie <= limit * limit).then_some(Entry { id, priority: target.priority, distance: tie.sqrt(), tie, order })
        });
        let expected: Vec<_> = rank(entries.collect(), query.tie_band).map(|id| id.bits as usize).collect();
        assert_eq!(query.rank(&targets).unwrap(), expected, "seed {seed}");
        assert_eq!(query.select(&targets).unwrap(), expected.first().copied(), "seed {seed}");
    }
}

#[test]
fn a_long_list_ranks_exactly_however_its_distances_and_priorities_are_spread() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (distances, priorities) in [(1, -2..3), (100, 0..1), (100, -2..3), (100_000, 0..1), (100_000, -2..0)] {
        let target = |_| PointTarget {
            position: DVec3::Z * (1.0 + f64::from(rng.u32(..distances)) / 1024.0),
            priority: rng.i32(priorities.clone()),
            order: rng.u32(..),
            ..Default::default()
        };
        let targets: Vec<_> = (0..200).map(target).collect();
        let mut expected: Vec<_> = (0..targets.len()).collect();
        expected.sort_by_key(|&at| (-targets[at].priority, targets[at].position.z.to_bits(), targets[at].order));
        assert_eq!(PointQuery::new(DVec3::ZERO, f32::INFINITY).rank(&targets), Ok(expected), "{distances} distances");
    }
}
