//! Defs that carry their size, so that fields can be appended and an older caller still works.

use glam::Vec3;
use libc::c_char;

use super::pointers::{Lender, check, read, slice, text};
use super::{Status, guard::guard};
pub(super) use crate::kernel::check::{count as check_count, known};
use crate::{Error, Result};

/// A `repr(C)` struct whose first field is its size as a `u32`, and for which any bytes are valid. Derive it.
pub(super) trait Def: Copy {
    type Rust<'a>: Default;
    /// The size of its oldest version.
    const OLDEST_SIZE: usize;
    /// Whether it points to texts or arrays.
    const LENDS: bool;

    /// Without a lender its pointers are null.
    fn from_rust(def: &Self::Rust<'_>, lender: &mut Option<Lender>) -> Self;

    unsafe fn to_rust<'a>(self) -> Result<Self::Rust<'a>>;

    /// These must not lend, since that would end the caller's previous loan.
    fn defaults() -> Self {
        Self::from_rust(&Default::default(), &mut None)
    }
}

fn checked_size<D: Def>(size: u32) -> Result<usize> {
    let size = size as usize;
    if (D::OLDEST_SIZE..=size_of::<D>()).contains(&size) && size.is_multiple_of(align_of::<D>()) {
        return Ok(size);
    }
    let expected =
        format_args!("{}: fill the def with its _init function, and check the library's version", size_of::<D>());
    Err(Error::invalid("struct_size", size, expected))
}

unsafe fn size_in<D: Def>(def: *const D) -> Result<usize> {
    check("def", def, 1)?;
    checked_size::<D>(unsafe { read("def", def.cast::<u32>()) }?)
}

unsafe fn write_sized<D: Def>(out: *mut D, value: D, size: usize) {
    unsafe {
        out.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), size);
        out.cast::<u32>().write(size as u32);
    }
}

pub(super) unsafe fn init<D: Def>(def: *mut D, size: u32) -> Status {
    guard(|| {
        check("def", def, 1).and(checked_size::<D>(size)).map(|size| unsafe { write_sized(def, D::defaults(), size) })
    })
}

/// Fields that the caller's version lacks have their defaults.
pub(super) unsafe fn read_raw<D: Def>(def: *const D) -> Result<D> {
    let mut whole = D::defaults();
    unsafe { (&raw mut whole).cast::<u8>().copy_from_nonoverlapping(def.cast(), size_in(def)?) };
    Ok(whole)
}

pub(super) unsafe fn read_def<'a, D: Def>(def: *const D) -> Result<D::Rust<'a>> {
    unsafe { read_raw(def)?.to_rust() }
}

/// The first def's size is the stride of the array.
pub(super) unsafe fn read_defs<'a, D: Def>(defs: *const D, count: u32) -> Result<Vec<D::Rust<'a>>> {
    let stride = if count == 0 { 0 } else { unsafe { size_in(defs) }? };
    let read_one = |index| unsafe { read_def(defs.byte_add(index * stride)) }.map_err(|error| error.at(index));
    (0..count as usize).map(read_one).collect()
}

/// The same for an array in a def. More than `limit` are refused unread.
pub(super) unsafe fn read_def_array<'a, D: Def>(
    name: &str,
    defs: *const D,
    count: u32,
    limit: u32,
) -> Result<Vec<D::Rust<'a>>> {
    check_count(name, count as usize, limit)?;
    unsafe { read_defs(defs, count) }.map_err(|error| Error::new(error.kind(), format_args!("in {name}: {error}")))
}

/// Null without a lender.
pub(super) fn lend_defs<D: Def + 'static>(defs: &[D::Rust<'_>], lender: &mut Option<Lender>) -> *const D {
    let mut lent: Vec<_> = defs.iter().map(|def| D::from_rust(def, lender)).collect();
    lent.iter_mut().for_each(|def| unsafe { write_sized(def, *def, size_of::<D>()) });
    lender.as_mut().map_or(std::ptr::null(), |lender| lender.array(lent))
}

/// Overwrites a def that the caller has initialised, keeping its size.
pub(super) unsafe fn write_raw<D: Def>(out: *mut D, value: D) -> Result {
    unsafe { size_in(out).map(|size| write_sized(out, value, size)) }
}

/// [`write_raw`], lending any texts and arrays.
pub(super) unsafe fn write_def<D: Def>(out: *mut D, value: &D::Rust<'_>) -> Result {
    unsafe { write_raw(out, D::from_rust(value, &mut D::LENDS.then(Lender::default))) }
}

/// [`write_def`], or `NH_NONE` without a value.
pub(super) unsafe fn write_found<D: Def>(out: *mut D, value: Option<D::Rust<'_>>) -> Result<Status> {
    value.map_or(Ok(Status::None), |value| unsafe { write_def(out, &value) }.map(Status::from))
}

/// What a def can have an array of.
pub(super) trait Element: Sized + 'static {
    type Rust<'a>;
    /// How a Rust def holds them.
    type List<'a>;

    fn lend(element: &Self::Rust<'_>, lender: &mut Lender) -> Self;

    unsafe fn read<'a>(name: &str, elements: &'a [Self]) -> Result<Self::List<'a>>;
}

impl Element for *const c_char {
    type Rust<'a> = &'a str;
    type List<'a> = Vec<&'a str>;

    fn lend(text: &&str, lender: &mut Lender) -> Self {
        lender.text(text)
    }

    unsafe fn read<'a>(name: &str, texts: &'a [Self]) -> Result<Self::List<'a>> {
        let read = |(index, &one)| unsafe { text(name, one) }.map_err(|error| error.at(index));
        texts.iter().enumerate().map(read).collect()
    }
}

impl Element for Vec3 {
    type Rust<'a> = Self;
    type List<'a> = &'a [Self];

    fn lend(vector: &Self, _lender: &mut Lender) -> Self {
        *vector
    }

    unsafe fn read<'a>(_name: &str, vectors: &'a [Self]) -> Result<Self::List<'a>> {
        Ok(vectors)
    }
}

/// More than `limit` are refused unread.
pub(super) unsafe fn read_array<'a, E: Element>(
    name: &str,
    elements: *const E,
    count: u32,
    limit: u32,
) -> Result<E::List<'a>> {
    check_count(name, count as usize, limit)?;
    unsafe { E::read(name, slice(name, elements, count)?) }
}

/// Null without a lender.
pub(super) fn lend_array<E: Element>(elements: &[E::Rust<'_>], lender: &mut Option<Lender>) -> *const E {
    let Some(lender) = lender else { return std::ptr::null() };
    let lent = elements.iter().map(|element| E::lend(element, lender)).collect();
    lender.array(lent)
}

/// The bindings take a default from `#[nh(default)]`, and the library from the Rust def.
#[cfg(test)]
#[track_caller]
pub(super) fn assert_default<T: PartialEq + std::fmt::Debug>(field: &str, actual: T, declared: T) {
    assert_eq!(actual, declared, "the Rust def and `#[nh(default)]` disagree about `{field}`");
}
