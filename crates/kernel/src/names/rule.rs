//! The words of conditions and effects.

macro_rules! numbered {
    ($($name:ident)*) => {$(
        impl $name {
            /// The one with this value.
            pub fn from_value(value: u32) -> Option<Self> {
                bytemuck::checked::try_cast(value).ok()
            }
        }
    )*};
}

numbered!(ValueKind Subject CheckKind Comparison EffectKind);

/// The type of a value.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum ValueKind {
    /// A whole number of 64 bits. A flag is 0 or 1.
    #[default]
    Integer,
    /// A finite double.
    Number,
    /// UTF-8 without a NUL.
    Text,
    /// Any bytes.
    Bytes,
}

/// What a condition reads, or an effect changes.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum Subject {
    /// The other object if one is named, or else the actor for items and cash, or else the target.
    #[default]
    Auto,
    /// The interactable that has the action.
    Target,
    /// The character who presses.
    Actor,
    /// The world's own variables.
    World,
    /// Another object, named by its key or its handle.
    Other,
    /// One item in the actor's selected slot.
    SelectedItem,
}

/// What a condition compares with its value. A state that is on or off reads as 1 or 0.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum CheckKind {
    /// The named variable.
    #[default]
    Variable,
    /// How many of the named item are in an inventory or a container.
    Items,
    /// The cash in an inventory.
    Cash,
    /// Whether a door is open.
    DoorOpen,
    /// Whether a lock is locked.
    Locked,
    /// Whether a seat is occupied.
    SeatOccupied,
    /// Whether a socket has an item in it.
    SocketFilled,
    /// Whether an interactable is enabled.
    Enabled,
}

/// How what a condition reads must stand to its value. Texts and bytes are only equal or not.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum Comparison {
    /// At least for items and cash, and equal for the rest.
    #[default]
    Auto,
    /// The same.
    Equal,
    /// Not the same.
    NotEqual,
    /// Less than the value.
    Less,
    /// No more than the value.
    AtMost,
    /// More than the value.
    Greater,
    /// No less than the value.
    AtLeast,
}

/// What an effect does to its subject.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
pub enum EffectKind {
    /// Gives the named variable the value.
    #[default]
    Set,
    /// Adds the value, which may be negative, to the named variable.
    Add,
    /// Makes the named integer variable 1 if it is 0, and otherwise 0.
    Toggle,
    /// Takes that many of the named item out of an inventory or a container.
    TakeItems,
    /// Puts that many of the named item into an inventory or a container.
    GiveItems,
    /// Takes that much cash out of an inventory.
    TakeCash,
    /// Puts that much cash into an inventory.
    GiveCash,
    /// Opens a door, whatever its lock says.
    Open,
    /// Shuts a door.
    Shut,
    /// Locks a lock.
    Lock,
    /// Unlocks a lock.
    Unlock,
    /// Enables an interactable.
    Enable,
    /// Disables an interactable.
    Disable,
    /// Removes an interactable for good, or uses up one selected item.
    Consume,
    /// Makes an instance of a template where the subject is.
    Instantiate,
    /// Makes the value, a text, the code of a keypad.
    SetCode,
}
