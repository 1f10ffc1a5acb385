use nearhand_sync::Format1Piece::{self, Extended, State, Timer};

/// What each mechanic's numbered piece in a format 1 snapshot has become.
pub(super) const PIECES: &[(u8, Format1Piece)] = &[
    (16, State("lock")),
    (17, State("door")),
    (18, State("person")),
    (19, State("container")),
    (20, State("shop")),
    (21, State("ground item")),
    (22, State("inventory")),
    (23, State("garage")),
    (24, Timer("lock")),
    (25, Timer("garage")),
    (32, State("seat")),
    (33, State("grabbable")),
    (34, State("spawner")),
    // Each field that it has gained is zero or empty.
    (35, Extended("instance", &[0; 6])),
];
