//! Defs that carry their size, so that fields can be appended and an older caller still works.

use libc::c_char;

use super::pointers::{Lender, check, read};
use super::{Status, guard::guard};
use crate::{Error, Result};

/// A `repr(C)` struct whose first field is its size as a `u32`, and for which any bytes are valid.
pub(super) trait Def: Copy {
    /// The size of its oldest version.
    const OLDEST_SIZE: usize = size_of::<Self>();

    fn defaults() -> Self;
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
pub(super) unsafe fn read_def<D: Def>(def: *const D) -> Result<D> {
    let mut whole = D::defaults();
    unsafe { (&raw mut whole).cast::<u8>().copy_from_nonoverlapping(def.cast(), size_in(def)?) };
    Ok(whole)
}

/// The first def's size is the stride of the array.
pub(super) unsafe fn read_defs<D: Def>(defs: *const D, count: u32) -> Result<Vec<D>> {
    let stride = if count == 0 { 0 } else { unsafe { size_in(defs) }? };
    let read_one = |index| unsafe { read_def(defs.byte_add(index * stride)) }.map_err(|error| error.at(index));
    (0..count as usize).map(read_one).collect()
}

/// Overwrites a def that the caller has initialised, keeping its size.
pub(super) unsafe fn write_def<D: Def>(out: *mut D, value: D) -> Result {
    unsafe { size_in(out).map(|size| write_sized(out, value, size)) }
}

/// [`write_def`], or `NH_NONE` without a value.
pub(super) unsafe fn write_found<D: Def>(out: *mut D, value: Option<D>) -> Result<Status> {
    value.map_or(Ok(Status::None), |value| unsafe { write_def(out, value) }.map(Status::from))
}

/// [`write_found`] for a def that points to texts or arrays, which `convert` lends.
pub(super) unsafe fn write_lent<T, D: Def>(
    out: *mut D,
    value: Option<T>,
    convert: impl FnOnce(&T, &mut Option<Lender>) -> D,
) -> Result<Status> {
    unsafe { write_found(out, value.map(|value| convert(&value, &mut Some(Lender::default())))) }
}

/// Null without a lender. A def's defaults must not lend, since that would end the caller's previous loan.
pub(super) fn lend_text(text: &str, lender: &mut Option<Lender>) -> *const c_char {
    lender.as_mut().map_or(std::ptr::null(), |lender| lender.text(text))
}

pub(super) fn lend_texts(texts: &[&str], lender: &mut Option<Lender>) -> *const *const c_char {
    lender.as_mut().map_or(std::ptr::null(), |lender| lender.texts(texts))
}
