//! Opening snapshots of the first format.

use super::format_1::downgraded;
use super::observe::{assert_saves, seeds};
use super::town::{self, AREAS, Build, town};
use super::*;

#[test]
fn a_save_of_format_1_opens_whole_whether_or_not_its_level_is_loaded() {
    for mut rng in seeds(12) {
        let mut world = town(Build::Server, 4);
        (0..rng.u32(20..150)).for_each(|_| town::play(&mut world, 4, &mut rng));
        town::unload(&mut world, AREAS[rng.usize(..AREAS.len())]);
        let current = world.save().unwrap();
        for mut later in [town::empty(), world] {
            later.restore(&downgraded(&current)).unwrap();
            assert_eq!(downgraded(&later.save().unwrap()), downgraded(&current));
        }
    }
}

#[test]
fn a_save_of_format_1_with_a_bad_piece_is_refused() {
    let record = |pieces: &[u8]| {
        let content = (*b"NHSV", 1u32.to_le_bytes(), 0u8, &[(1u64.to_le_bytes(), pieces)][..], [0u8; 4]);
        let mut bytes = postcard::to_stdvec(&content).unwrap();
        reseal(&mut bytes);
        bytes
    };
    let (mut world, _) = scene();
    world.restore(&record(&[1, 1, 0, 16, 1, 0, 17, 1, 2, 24, 1, 9])).unwrap();
    let before = world.save().unwrap();
    let cases: [(&[u8], &str); 6] = [
        (&[17, 1, 2, 16, 1, 0], "out of order"),
        (&[17, 1, 2, 17, 1, 2], "repeated"),
        (&[17, 1, 2, 1, 1, 0], "out of order"),
        (&[6, 1, 0], "unknown piece 6"),
        (&[17, 1, 3], "key 1 is invalid"),
        (&[17, 2, 0], "cut short"),
    ];
    for (pieces, cause) in cases {
        let error = world.restore(&record(pieces)).unwrap_err();
        assert!(error.kind() == ErrorKind::BadData && error.to_string().contains(cause), "{error}");
        assert_saves(&world, &before);
    }
}
