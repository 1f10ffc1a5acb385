//! The grid's one promise: whatever has happened to it, a search finds all that it touches, each once.

use glam::{DVec3, Vec3};
use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{Anchor, Cone, Grid, Hits, Neighbourhood, Query, Sheets};
use crate::SimdLimit;
use crate::geometry::{cosine, flatten};
use crate::simd::dispatch;

struct Dice(TestRng);

impl Dice {
    fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.next_u32() as usize % options.len()]
    }

    fn within(&mut self, half_size: DVec3) -> DVec3 {
        (DVec3::new(self.unit(), self.unit(), self.unit()) * 2.0 - 1.0) * half_size
    }
}

struct Ball {
    position: DVec3,
    velocity: DVec3,
    radius: f32,
    anchor: Option<Anchor>,
}

impl Ball {
    /// Judges the cone by the centre and by the point farthest along its axis.
    fn touches(&self, Query { centre, radius, cone, .. }: Query) -> bool {
        let (offset, axis) = (self.position - *centre, cone.axis.as_dvec3());
        let in_cone =
            |point| cosine(axis, flatten(point, cone.flatten.unwrap_or_default().as_dvec3())) >= cone.min_cosine;
        self.anchor.is_some()
            && offset.length() <= f64::from(radius) + f64::from(self.radius)
            && (in_cone(offset) || in_cone(offset + axis * f64::from(self.radius)))
    }

    fn live(&mut self, entry: u32, grid: &mut Grid, toggle: bool) {
        self.position += self.velocity;
        match &mut self.anchor {
            None if toggle => {
                self.anchor = Some(grid.insert(entry, entry as usize % 2 * 3, self.position, self.radius))
            }
            Some(anchor) if toggle => {
                grid.remove(entry, anchor);
                self.anchor = None;
            }
            Some(anchor) if !grid.covers(anchor, self.position) => {
                let transfer = grid.follow(entry, anchor, self.position, self.velocity.as_vec3(), self.radius);
                grid.transfer(transfer);
            }
            _ => {}
        }
    }
}

/// Plays one random scene. Returns how many entries had to be found, and how many were.
fn play(seed: u8) -> (usize, usize) {
    let dice = &mut Dice(TestRng::from_seed(RngAlgorithm::XorShift, &[seed + 1; 16]));
    let simd = SimdLimit::ALL[usize::from(seed) % SimdLimit::ALL.len()].level();
    let (middle, side) =
        (dice.within(DVec3::ONE) * dice.one_of(&[0.0, 1e4, 1e11]), dice.one_of(&[4.0, 16.0, 16.0, 300.0]));
    let half_size = DVec3::new(side, dice.one_of(&[0.0, 1.0, side]), side);
    let (mut grid, mut hits) = (
        Grid::new(dice.one_of(&[1.0 / 1024.0, 1.0, 8.0, 8.0, 64.0]), dice.one_of(&[0.0, 3.0]), Sheets::of(&[0, 3])),
        Hits::default(),
    );
    let mut balls = [(); 200].map(|()| Ball {
        position: middle + dice.within(half_size),
        velocity: dice.within(DVec3::ONE) * if dice.unit() < 0.1 { dice.one_of(&[0.05, 0.05, 1.0, 9.0]) } else { 0.0 },
        radius: if dice.unit() < 0.05 { dice.one_of(&[0.5, 5.0, 100.0]) } else { 0.0 },
        anchor: None,
    });
    let mut searchers = [0.0, 0.5, 3.0, 3.0, 3.0, 3.0, 20.0, 200.0, f32::INFINITY].map(|radius| {
        (middle + dice.within(half_size), radius, dice.within(DVec3::splat(0.1)), Neighbourhood::default())
    });

    let (mut needed, mut found) = (0, 0);
    for pass in 0..50 {
        for (ball, entry) in balls.iter_mut().zip(0..) {
            ball.live(entry, &mut grid, pass == 0 || dice.unit() < 0.003);
            if pass % 2 == 1 {
                ball.live(entry, &mut grid, false);
            }
            if pass % 3 == 0 && entry == 100 {
                for (centre, radius, _, around) in &mut searchers {
                    let query = Query { centre, radius: *radius, cone: &Cone::EVERYWHERE, sheets: Sheets::of(&[0, 3]) };
                    dispatch!(simd, simd => grid.add_hits_near(simd, around, query, false, &mut hits));
                }
            }
        }
        for (centre, radius, velocity, around) in &mut searchers {
            let level = dice.one_of(&[Vec3::ZERO, Vec3::Y]);
            let axis = flatten(dice.within(DVec3::ONE), level.as_dvec3()).normalize().as_vec3();
            let cone = &Cone {
                axis,
                min_cosine: dice.one_of(&[-1.0, -0.5, 0.0, 0.5, 0.99]),
                flatten: (level != Vec3::ZERO).then_some(level),
                tube: None,
            };
            *centre += *velocity;
            let query = Query { centre, radius: *radius, cone, sheets: Sheets::of(&[0, 3]) };
            hits.clear();
            if !dispatch!(simd, simd => grid.add_hits_near(simd, around, query, true, &mut hits)) {
                grid.add_hits(simd, query, &mut hits);
            }
            let mut times_found = balls.each_ref().map(|_| 0);
            hits.entries().iter().for_each(|&entry| times_found[entry as usize] += 1);
            for (ball, times) in balls.iter().zip(times_found) {
                let least = usize::from(ball.touches(query));
                assert!((least..=1).contains(&times), "seed {seed}, pass {pass}: found {times} times");
                (needed, found) = (needed + least, found + times);
            }
        }
        grid.end_pass();
    }
    (needed, found)
}

#[test]
fn a_search_finds_all_that_it_touches_once_and_not_much_else() {
    let (needed, found) = (0..32).map(play).fold((0, 0), |sum, scene| (sum.0 + scene.0, sum.1 + scene.1));
    assert!(needed > 100_000 && found < 2 * needed, "{found} found, {needed} needed");
}
