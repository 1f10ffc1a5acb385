//! Conditions and effects.
//!
//! An action's def lists these. Declare the variables of its target and of the world, and the kinds of item, first.

use libc::c_char;
use nearhand_macros::Def;

use super::{AnyCheckKind, AnyComparison, AnyEffectKind, AnySubject, Bool, InteractableId, Vec3, nh_field, nh_value};

/// Something that must be so for an action to be allowed. A client takes one that it may not read as met.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_condition_def {
    /// Set by `nh_condition_def_init`.
    pub struct_size: u32,
    /// What it reads.
    pub kind: AnyCheckKind,
    /// Whose.
    pub subject: AnySubject,
    /// How what it reads must stand to `value`.
    pub comparison: AnyComparison,
    /// The key of the other object, which may load later.
    #[nh(unit = opaque)]
    pub other_key: u64,
    /// Names the other object by its handle instead.
    pub other: InteractableId,
    /// Of the variable, or of the kind of item.
    pub name: *const c_char,
    /// What it is compared with.
    #[nh(default = 1)]
    pub value: nh_value,
    /// What to tell the player when it fails.
    pub message: *const c_char,
    /// Hides the action when it fails, instead of showing that as refused.
    pub hides: Bool,
    /// Zero.
    pub reserved: u32,
}

/// Something that an action does. One that could not apply shows as the action's refusal.
#[repr(C)]
#[derive(Clone, Copy, Debug, Def)]
pub struct nh_effect_def {
    /// Set by `nh_effect_def_init`.
    pub struct_size: u32,
    /// What it does.
    pub kind: AnyEffectKind,
    /// To what.
    pub subject: AnySubject,
    /// Stops a number at a bound of its variable, instead of refusing the action.
    pub clamps: Bool,
    /// The key of the other object, which may load later.
    #[nh(unit = opaque)]
    pub other_key: u64,
    /// Names the other object by its handle instead.
    pub other: InteractableId,
    /// Of the variable, or of the kind of item.
    pub name: *const c_char,
    /// What to set or add, or how much to take or give.
    #[nh(default = 1)]
    pub value: nh_value,
    /// The field of the press's payload that takes the place of `value`.
    pub payload_field: *const c_char,
    /// What to tell the player when it cannot apply.
    pub message: *const c_char,
    /// The variables of the items that it gives.
    #[nh(len = field_count, limit = MAX_VARIABLES)]
    pub item_data: *const nh_field,
    /// The length of `item_data`.
    pub field_count: u32,
    /// Where it puts an instance, in the subject's space.
    #[nh(unit = distance)]
    pub offset: Vec3,
    /// What it makes an instance of.
    #[nh(unit = opaque)]
    pub template_key: u64,
}
