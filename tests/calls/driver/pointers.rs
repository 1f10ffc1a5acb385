//! Pointers to pass. Each covers its count, unless it is null or misaligned.

use std::fmt::Debug;
use std::ptr::null_mut;

use super::Driver;
use crate::c_calls::*;

const UNWRITTEN: u64 = 0xA5A5_A5A5_A5A5_A5A5;

/// All that one call's pointers lead to. Each block ends in a word that the call must not write.
#[derive(Default)]
pub struct Memory {
    blocks: Vec<Vec<u64>>,
    outputs: Vec<*const u8>,
    /// Of the call's arrays.
    pub length: u32,
}

impl Memory {
    fn block<T>(&mut self, count: usize) -> *mut T {
        self.blocks.push(vec![UNWRITTEN; (count * size_of::<T>()).div_ceil(8) + 1]);
        self.blocks.last_mut().unwrap().as_mut_ptr().cast()
    }

    pub fn check_bounds(&self, name: &str) {
        assert!(self.blocks.iter().all(|block| block.last() == Some(&UNWRITTEN)), "{name} wrote past an array");
    }

    /// What a call that succeeded wrote to one of its outputs, counted from zero.
    pub fn written<T: Copy>(&self, output: usize) -> T {
        self.written_list(output, 1)[0]
    }

    pub fn written_list<T: Copy>(&self, output: usize, count: u32) -> Vec<T> {
        (0..count as usize).map(|index| unsafe { self.outputs[output].cast::<T>().add(index).read() }).collect()
    }

    /// The bytes that a call lent through its first two outputs.
    pub fn lent_bytes(&self) -> Vec<u8> {
        unsafe { std::slice::from_raw_parts(self.written(0), self.written::<u32>(1) as usize) }.to_vec()
    }
}

impl Driver<'_> {
    fn spoil<T>(&mut self, pointer: *mut T) -> *mut T {
        match self.is_hostile() {
            true if align_of::<T>() > 1 && self.rng.bool() => pointer.wrapping_byte_add(1),
            true => null_mut(),
            false => pointer,
        }
    }

    pub(super) fn stored<T: Copy>(&mut self, values: &[T]) -> *mut T {
        let block = self.memory.block::<T>(values.len());
        unsafe { block.copy_from_nonoverlapping(values.as_ptr(), values.len()) };
        self.spoil(block)
    }

    pub(super) fn one<T: Copy + Debug>(&mut self, draw: impl FnMut(&mut Self) -> T) -> *mut T {
        self.several(1, draw)
    }

    pub(super) fn optional<T: Copy + Debug>(&mut self, draw: impl FnMut(&mut Self) -> T) -> *mut T {
        if self.rng.bool() { null_mut() } else { self.one(draw) }
    }

    pub(super) fn several<T: Copy + Debug>(&mut self, count: u32, mut draw: impl FnMut(&mut Self) -> T) -> *mut T {
        let values: Vec<_> = (0..count).map(|_| draw(self)).collect();
        if self.is_tracing {
            println!("  > {values:x?}");
        }
        self.stored(&values)
    }

    /// A call's first array, which decides their [`length`](Self::length).
    pub(super) fn array<T: Copy + Debug>(&mut self, draw: impl FnMut(&mut Self) -> T) -> *mut T {
        self.memory.length = self.any(&[0, 1, 1, 1, 2, 2, 3, 9]);
        self.beside(draw)
    }

    /// A further array of that length.
    pub(super) fn beside<T: Copy + Debug>(&mut self, draw: impl FnMut(&mut Self) -> T) -> *mut T {
        self.several(self.memory.length, draw)
    }

    pub(super) fn length(&self) -> u32 {
        self.memory.length
    }

    fn room_for<T>(&mut self, count: u32) -> *mut T {
        let block = self.memory.block::<T>(count as usize);
        self.memory.outputs.push(block.cast());
        self.spoil(block)
    }

    pub(super) fn out<T>(&mut self) -> *mut T {
        self.room_for(1)
    }

    /// An array to fill, whose capacity is then the [`length`](Self::length).
    pub(super) fn list<T>(&mut self) -> *mut T {
        self.memory.length = self.any(&[0, 1, 2, 8, 8, 8]);
        self.room_for(self.memory.length)
    }

    /// A def to read into.
    pub(super) fn blank<T: Copy>(&mut self, init: Init<T>) -> *mut T {
        self.sized(def(init))
    }

    /// A size that a def may claim. A larger one is refused unread.
    pub(super) fn size_of<T>(&mut self) -> u32 {
        let size = size_of::<T>() as u32;
        self.unless_hostile(&[size], &[0, 4, size - 8, size - 4, size - 1, size + 8, u32::MAX])
    }

    pub(super) fn sized<T: Copy>(&mut self, mut def: T) -> *mut T {
        unsafe { (&raw mut def).cast::<u32>().write(self.size_of::<T>()) };
        self.stored(&[def])
    }

    /// The bytes, or if hostile a damaged copy, which usually has a checksum to match.
    fn bytes(&mut self, mut bytes: Vec<u8>) -> *const u8 {
        if !self.is_fair && bytes.len() > 4 && self.is_hostile() {
            let at = self.rng.usize(..bytes.len() - 4);
            bytes[at] = [bytes[at] ^ 1 << self.rng.u8(..8), 0, 0x7F, 0xFF][self.rng.usize(..4)];
            bytes = if self.one_in(8) { bytes[..at].to_vec() } else { sealed(&bytes[..bytes.len() - 4]) };
        }
        self.memory.length = bytes.len() as u32;
        self.stored(&bytes)
    }

    pub(super) fn snapshot(&mut self) -> *const u8 {
        let chosen = self.rng.usize(..self.snapshots.len());
        self.bytes(self.snapshots[chosen].clone())
    }

    pub(super) fn message(&mut self) -> *const u8 {
        let message = match self.is_hostile() {
            true => self.site().inbox.back().cloned(),
            false => self.site().inbox.pop_front(),
        };
        self.bytes(message.unwrap_or_default())
    }
}
