use serde::{Deserialize, Serialize};

/// The sense in which someone has something.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ClaimKind {
    /// The host set the target aside for one detector. Everyone else is told that it is taken.
    #[default]
    Reservation,
    /// A detector is in an exclusive hold on the target. The hold's own events report it.
    Hold,
    /// A detector has the target open.
    Container,
    /// The target is in a detector's hand; the place is the hand.
    Hand,
    /// The target is in another interactable's socket.
    Socket,
    /// A detector or an interactable occupies the target.
    Seat,
}

impl ClaimKind {
    pub(crate) const COUNT: usize = Self::Seat as usize + 1;
}
