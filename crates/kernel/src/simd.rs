use fearless_simd::Level;

/// The widest instructions that may be used. Every level gives the same results.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SimdLimit {
    /// The best that the CPU has.
    #[default]
    Best,
    /// Only what every CPU of the target has, such as SSE2 or NEON.
    Baseline,
    /// At most SSE4.2 on x86.
    Sse42,
    /// At most AVX2 on x86.
    Avx2,
}

impl SimdLimit {
    /// Every limit, in the order of their values.
    pub const ALL: [Self; 4] = [Self::Best, Self::Baseline, Self::Sse42, Self::Avx2];

    /// The level for so many 32-bit items: one whose vectors they fill, if there is one.
    #[inline]
    pub(crate) fn level_for(self, items: usize) -> Level {
        match (self, items) {
            (Self::Best | Self::Avx2, ..8) => Self::Sse42,
            (Self::Best, ..16) => Self::Avx2,
            _ => self,
        }
        .level()
    }

    #[inline]
    pub(crate) fn level(self) -> Level {
        let best = Level::new();
        match self {
            Self::Baseline => Level::baseline(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => best.as_sse4_2().map_or(best, Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map_or(best, Level::Avx2),
            _ => best,
        }
    }
}

/// Runs code that is generic over [`fearless_simd::Simd`], with the baseline in place of SSE4.2. Each level is another
/// copy of that code, and few CPUs stop there.
macro_rules! dispatch {
    ($level:expr, $simd:pat => $code:expr) => {
        fearless_simd::dispatch!($crate::simd::without_sse42($level), $simd => $code)
    };
}
pub(crate) use dispatch;

#[inline(always)]
pub(crate) fn without_sse42(level: Level) -> Level {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => Level::baseline(),
        _ => level,
    }
}

/// Starts loading `items[index]` into the cache. Any index will do.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    prefetch_address(items.as_ptr().wrapping_add(index).cast());
}

/// The same for its first few cache lines.
#[inline(always)]
pub(crate) fn prefetch_lines<T>(items: &[T], index: usize, lines: usize) {
    (0..lines)
        .for_each(|line| prefetch_address(items.as_ptr().wrapping_add(index).cast::<u8>().wrapping_add(64 * line)));
}

/// The same for the start of one value.
#[inline(always)]
pub(crate) fn prefetch_at<T: ?Sized>(value: &T) {
    prefetch_address(std::ptr::from_ref(value).cast());
}

/// The same for all of one value.
#[inline(always)]
pub(crate) fn prefetch_whole<T>(value: &T) {
    let (start, size) = (std::ptr::from_ref(value).cast::<u8>(), size_of::<T>());
    (0..size).step_by(64).chain([size - 1]).for_each(|offset| prefetch_address(start.wrapping_add(offset)));
}

#[inline(always)]
#[allow(unsafe_code)]
fn prefetch_address(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults and has no visible effect, and every x86-64 CPU has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults and has no visible effect.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
