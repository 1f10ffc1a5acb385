//! Turning the caller's pointers into references. Each is checked for null and alignment, and otherwise trusted.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString};
use std::mem::MaybeUninit;

use libc::c_char;

use super::Status;
use crate::{Error, Result};

#[inline(always)]
pub(super) fn check<T>(name: &str, pointer: *const T, count: u32) -> Result {
    if pointer.is_null() || !pointer.is_aligned() || count as usize > isize::MAX as usize / size_of::<T>() {
        return Err(bad_pointer(name, pointer.cast()));
    }
    Ok(())
}

#[cold]
#[inline(never)]
fn bad_pointer(name: &str, pointer: *const ()) -> Error {
    Error::invalid(name, pointer, "a pointer that is aligned and not null")
}

#[inline(always)]
pub(super) unsafe fn read<T: Copy>(name: &str, pointer: *const T) -> Result<T> {
    check(name, pointer, 1).map(|()| unsafe { pointer.read() })
}

/// Null is `None`.
pub(super) unsafe fn read_optional<T: Copy>(name: &str, pointer: *const T) -> Result<Option<T>> {
    (!pointer.is_null()).then(|| unsafe { read(name, pointer) }).transpose()
}

/// An empty array may be null.
#[inline(always)]
pub(super) unsafe fn slice<'a, T>(name: &str, pointer: *const T, count: u32) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(name, pointer, count).map(|()| unsafe { std::slice::from_raw_parts(pointer, count as usize) })
}

/// Null is the empty text.
pub(super) unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    if pointer.is_null() {
        return Ok("");
    }
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().map_err(|error| {
        let index = error.valid_up_to();
        Error::invalid(&format!("byte {index} of {name}"), text.to_bytes()[index], "valid UTF-8")
    })
}

/// Where a result goes. Check it before acting, so that an error changes nothing.
pub(super) struct Out<'a, T>(&'a mut MaybeUninit<T>);

impl<T> Out<'_, T> {
    #[inline(always)]
    pub unsafe fn new(name: &str, pointer: *mut T) -> Result<Self> {
        check(name, pointer, 1).map(|()| Self(unsafe { &mut *pointer.cast() }))
    }

    #[inline(always)]
    pub fn set(self, value: T) -> Status {
        self.0.write(value);
        Status::Ok
    }

    /// Without a value it writes zeros and returns `NH_NONE`.
    #[inline(always)]
    pub fn set_or_none(self, value: Option<T>) -> Status
    where
        T: Default,
    {
        let status = if value.is_some() { Status::Ok } else { Status::None };
        self.set(value.unwrap_or_default());
        status
    }
}

/// Where a list goes, with its length.
pub(super) struct OutList<'a, T> {
    items: &'a mut [MaybeUninit<T>],
    length: Out<'a, u32>,
}

impl<T> OutList<'_, T> {
    /// With no capacity, `items` may be null.
    #[inline(always)]
    pub unsafe fn new(items: *mut T, capacity: u32, length: *mut u32) -> Result<Self> {
        let items = if capacity == 0 {
            &mut []
        } else {
            check("out", items, capacity)?;
            unsafe { std::slice::from_raw_parts_mut(items.cast(), capacity as usize) }
        };
        Ok(Self { items, length: unsafe { Out::new("the pointer for the count", length) }? })
    }

    /// Copies what fits and reports the whole list's length.
    #[inline(always)]
    pub fn copy(mut self, list: impl IntoIterator<Item = T>) -> Status {
        let mut list = list.into_iter();
        let total = self.fill(&mut list) + list.count();
        self.length.set(total as u32)
    }

    /// Takes what fits and reports how many that was.
    #[inline(always)]
    pub fn take(mut self, mut list: impl Iterator<Item = T>) -> Status {
        let count = self.fill(&mut list);
        self.length.set(count as u32)
    }

    #[inline(always)]
    fn fill(&mut self, list: &mut impl Iterator<Item = T>) -> usize {
        self.items.iter_mut().zip(list).fold(0, |count, (slot, item)| {
            slot.write(item);
            count + 1
        })
    }
}

/// Checks where bytes go, then lends those that `make` returns. Without any it returns `NH_NONE`.
pub(super) unsafe fn lend_bytes(
    out_bytes: *mut *const u8,
    out_length: *mut u32,
    make: impl FnOnce() -> Result<Option<Vec<u8>>>,
) -> Result<Status> {
    let (pointer, length) = unsafe { (Out::new("out_bytes", out_bytes)?, Out::new("out_length", out_length)?) };
    let bytes = make()?;
    length.set(bytes.as_ref().map_or(0, Vec::len) as u32);
    Ok(pointer.set_or_none(bytes.map(|bytes| Lender::default().array(bytes))))
}

thread_local! {
    static LENT: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// Copies of texts and arrays for the caller to read. They last until this thread's next call that lends.
#[derive(Default)]
pub(super) struct Lender {
    copies: Vec<Box<dyn Any>>,
    /// By the address of its source, the copy of each long text. A list can name one thousands of times.
    long_texts: hashbrown::HashMap<usize, *const c_char>,
}

impl Lender {
    pub fn text(&mut self, text: &str) -> *const c_char {
        let source = (text.len() > 256).then(|| text.as_ptr().addr());
        if let Some(&copy) = source.and_then(|source| self.long_texts.get(&source))
            && unsafe { CStr::from_ptr(copy) }.to_bytes() == text.as_bytes()
        {
            return copy;
        }
        let copy = self.array(CString::new(text).expect("stored texts have no NUL").into_bytes_with_nul()).cast();
        if let Some(source) = source {
            self.long_texts.insert(source, copy);
        }
        copy
    }

    pub fn array<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let pointer = items.as_ptr();
        self.copies.push(Box::new(items));
        pointer
    }
}

impl Drop for Lender {
    fn drop(&mut self) {
        // While a thread is exiting there is nowhere to keep them, and leaking is the only safe choice.
        if LENT.try_with(|lent| std::mem::swap(&mut *lent.borrow_mut(), &mut self.copies)).is_err() {
            std::mem::forget(std::mem::take(&mut self.copies));
        }
    }
}
