//! The engine's names for this crate's constant strings. Making one hashes it under a global lock.

use std::cell::RefCell;

use godot::prelude::*;

use crate::stage::is_main_thread;

thread_local! {
    static NAMES: RefCell<Vec<(&'static str, StringName)>> = const { RefCell::new(Vec::new()) };
}

/// Only the main thread keeps them, because it can let go of them before the engine does.
pub fn name(text: &'static str) -> StringName {
    if !is_main_thread() {
        return text.into();
    }
    NAMES.with_borrow_mut(|names| {
        let known = names.iter().position(|&(known, _)| std::ptr::eq(known, text));
        let index = known.unwrap_or_else(|| {
            names.push((text, text.into()));
            names.len() - 1
        });
        names[index].1.clone()
    })
}

pub fn forget_all() {
    NAMES.take();
}
