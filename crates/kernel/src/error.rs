use std::fmt::{Arguments, Debug, Display};

/// The result of a call that can be misused.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A mistake by the caller. The call changed nothing, except that a batch still applies its valid entries.
///
/// A game rule that says no is not an error: see [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` fits in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A value is out of its range, or contradicts another.
    InvalidArgument,
    /// A handle was removed, never issued, or belongs to another world.
    StaleHandle,
    /// One of the [`limits`](crate::limits) was reached.
    Limit,
    /// Too many events are waiting to be polled.
    EventsNotPolled,
    /// A snapshot or a message is truncated, corrupt or not what it should be.
    BadData,
    /// A snapshot or a message comes from a newer version of the library.
    NewerFormat,
}

impl Error {
    /// The class of the error. Its `Display` text names the argument and its value.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// An error of any class.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self::formatted(kind, format_args!("{message}"))
    }

    #[inline(never)]
    fn formatted(kind: ErrorKind, message: Arguments<'_>) -> Self {
        Self(Box::new(Details { kind, message: std::fmt::format(message) }))
    }

    /// A bad argument, in the words that the library uses. For a binding's own settings.
    #[cold]
    #[inline(never)]
    pub fn invalid(name: &str, value: impl Debug, expected: impl Display) -> Self {
        Self::formatted(ErrorKind::InvalidArgument, format_args!("{name} is {value:?} but must be {expected}"))
    }

    /// A handle that is not live.
    #[cold]
    #[inline(never)]
    pub fn stale(name: &str, bits: u64) -> Self {
        let message = format_args!("{name} {bits:#x} was removed, never issued, or belongs to another world");
        Self::formatted(ErrorKind::StaleHandle, message)
    }

    /// Too many of `what`, which is plural.
    #[cold]
    #[inline(never)]
    pub fn limit(what: &str, limit: u32) -> Self {
        Self::formatted(ErrorKind::Limit, format_args!("too many {what}: the limit is {limit}"))
    }

    /// Says which entry of an array was at fault.
    #[cold]
    #[inline(never)]
    pub fn at(self, index: usize) -> Self {
        self.within("entry", index)
    }

    /// The same, with a word for the entries.
    #[cold]
    #[inline(never)]
    pub fn within(self, what: &str, index: usize) -> Self {
        Self::formatted(self.kind(), format_args!("{what} {index}: {self}"))
    }
}

/// Applies every entry of a batch that can be applied, and returns the first error.
#[inline(always)]
pub fn apply_all<T>(entries: impl IntoIterator<Item = T>, mut apply: impl FnMut(T) -> Result) -> Result {
    let mut first = Ok(());
    for (index, entry) in entries.into_iter().enumerate() {
        if let Err(error) = apply(entry)
            && first.is_ok()
        {
            first = Err(error.at(index));
        }
    }
    first
}
