use nearhand_sync::Format1Piece::{self, Extended, State, Timer};

/// What each mechanic's numbered piece in a format 1 snapshot has become. Every field that one has gained is zero or empty,
/// but for the last of an instance, which marks it as being from this format.
pub(super) const PIECES: &[(u8, Format1Piece)] = &[
    (16, State("lock")),
    (17, State("door")),
    (18, State("person")),
    (19, Extended("container", &[0])),
    (20, Extended("shop", &[0; 4])),
    (21, Extended("ground item", &[0])),
    (22, Extended("inventory", &[0])),
    (23, State("garage")),
    (24, Timer("lock")),
    (25, Timer("garage")),
    (32, State("seat")),
    (33, State("grabbable")),
    (34, State("spawner")),
    (35, Extended("instance", &[0, 0, 0, 0, 0, 0, 1])),
];
