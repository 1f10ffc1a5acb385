//! The three layers put together, under the names that the manual shows.

mod calls;
mod format_1;

use nearhand_kernel::Kernel;

use crate::{Result, WorldDef};

/// Interactables, the detectors that look for them, and the events between them. Worlds share nothing.
pub struct World {
    kernel: Kernel,
}

impl World {
    /// An empty world.
    pub fn new(def: &WorldDef) -> Result<Self> {
        let mut kernel = Kernel::new(def)?;
        nearhand_mechanics::install(&mut kernel)?;
        Ok(Self { kernel })
    }

    /// Puts every keyed object in the saved state, and queues the events that let the host show it, ending with
    /// [`EventKind::Restored`](crate::EventKind::Restored). State for a key that is not loaded, or for a mechanic that
    /// this world lacks, is kept until it is here.
    ///
    /// A snapshot from [`save_only`](Self::save_only) replaces only what belongs to its owner.
    ///
    /// Bytes that are truncated, corrupt or from a newer version are refused, and change nothing.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result {
        nearhand_sync::restore(&mut self.kernel, snapshot, format_1::PIECES)
    }

    /// The world as a [`Mechanic`](crate::kernel::Mechanic) sees it.
    #[inline]
    pub fn kernel(&self) -> &Kernel {
        &self.kernel
    }

    /// The same for changing.
    #[inline]
    pub fn kernel_mut(&mut self) -> &mut Kernel {
        &mut self.kernel
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kernel.fmt(formatter)
    }
}
