//! Variables, conditions, effects and payloads to pass.

use std::ffi::c_char;

use nearhand::ffi::*;
use nearhand::*;

use super::Driver;
use super::args::{CODES, VARIABLES, WORDS};
use crate::c_calls::*;

impl Driver<'_> {
    /// Chooses the variable that the next name and value are for.
    pub(super) fn variable(&mut self) -> *const c_char {
        self.pins.variable = self.any(&[0, 0, 0, 1, 2, 3]);
        self.text(&[VARIABLES[self.pins.variable]])
    }

    fn integer_value(&mut self, choices: &[u64]) -> nh_value {
        nh_value { integer: self.wide(choices).cast_signed(), ..nh_value::default() }
    }

    /// Of the type of the variable that was chosen last.
    pub(super) fn value(&mut self) -> nh_value {
        let blank = nh_value { kind: self.integer(&[self.pins.variable as u32]), ..nh_value::default() };
        match self.pins.variable {
            0 => nh_value { kind: blank.kind, ..self.integer_value(&[0, 1, 1, 2]) },
            1 => nh_value { number: self.size().into(), ..blank },
            2 => nh_value { text: self.text(&WORDS), ..blank },
            _ => {
                let byte_count = self.any(&[0, 1, 3]);
                nh_value { bytes: self.several(byte_count, |a| a.rng.u8(..2)), byte_count, ..blank }
            }
        }
    }

    pub(super) fn field(&mut self) -> nh_field {
        nh_field { name: self.variable(), value: self.value() }
    }

    /// An argument, whose length follows.
    pub(super) fn fields(&mut self) -> *const nh_field {
        self.memory.length = self.any(&[0, 1, 1, 1, 2]);
        self.beside(Self::field)
    }

    pub(super) fn variable_def(&mut self) -> nh_variable_def {
        let name = self.variable();
        self.variable_named(name, &[0, 0, 3])
    }

    fn variable_named(&mut self, name: *const c_char, audiences: &[u32]) -> nh_variable_def {
        nh_variable_def {
            name,
            value: self.value(),
            audience: self.integer(audiences),
            has_min: self.flag(5),
            min: self.real(&[0.0]).into(),
            has_max: self.flag(5),
            max: self.real(&[if self.pins.variable < 2 { 3.0 } else { 40.0 }]).into(),
            ..def(nh_variable_def_init)
        }
    }

    /// Usually all of them, each with one of these audiences.
    pub(super) fn variable_defs(&mut self, audiences: &[u32]) -> (*const nh_variable_def, u32) {
        let (count, mut next) = (if self.is_building { 4 } else { self.any(&[0, 2, 4, 4, 4]) }, 0..);
        let defs = self.several(count, |a| {
            a.pins.variable = next.next().unwrap_or(0);
            let name = a.text(&[VARIABLES[a.pins.variable]]);
            a.variable_named(name, audiences)
        });
        (defs, count)
    }

    /// The same as an argument, whose length follows.
    pub(super) fn variables(&mut self, audiences: &[u32]) -> *const nh_variable_def {
        let (defs, count) = self.variable_defs(audiences);
        self.memory.length = count;
        defs
    }

    /// One of these, with the key that it needs.
    fn subject(&mut self, subjects: &[Subject]) -> (u32, u64) {
        let (subject, key) = (self.any(subjects), self.rng.u64(1..20));
        (self.integer(&[subject as u32]), self.wide(&[if subject == Subject::Other { key } else { 0 }]))
    }

    pub(super) fn condition_def(&mut self) -> nh_condition_def {
        use {CheckKind::*, Subject::*};
        let kind = self.any(&[
            Variable,
            Variable,
            Variable,
            Items,
            Cash,
            DoorOpen,
            Locked,
            SeatOccupied,
            SocketFilled,
            Enabled,
        ]);
        let (name, value, subjects): (_, _, &[_]) = match kind {
            Variable => (self.variable(), self.value(), &[Auto, Actor, World, Other, SelectedItem]),
            Items => (self.item(), self.integer_value(&[0, 1]), &[Auto, Other, SelectedItem]),
            Cash => (c"".as_ptr(), self.integer_value(&[0, 20]), &[Auto]),
            _ => (c"".as_ptr(), self.integer_value(&[0, 1]), &[Auto, Other]),
        };
        let (subject, other_key) = self.subject(subjects);
        nh_condition_def {
            kind: self.integer(&[kind as u32]),
            comparison: self.below(if value.kind < 2 { 7 } else { 3 }),
            hides: self.flag(2),
            message: self.text(&WORDS),
            subject,
            other_key,
            name,
            value,
            ..def(nh_condition_def_init)
        }
    }

    pub(super) fn effect_def(&mut self) -> nh_effect_def {
        use {EffectKind::*, Subject::*};
        let kind = if self.rng.bool() { self.rng.u32(..5) } else { self.rng.u32(..16) };
        let (kind, one) = (EffectKind::from_value(kind).unwrap(), self.integer_value(&[1, 2]));
        let holders = &[Auto, Auto, Actor, World, Other, SelectedItem];
        let (name, value, subjects): (_, _, &[_]) = match kind {
            Set => (self.variable(), self.value(), holders),
            Add => (self.text(&VARIABLES[..2]), self.integer_value(&[1, u64::MAX]), holders),
            Toggle => (self.text(&VARIABLES[..1]), one, holders),
            TakeItems | GiveItems => (self.item(), one, &[Auto, Auto, Other]),
            TakeCash | GiveCash => (c"".as_ptr(), one, &[Auto]),
            Consume => (c"".as_ptr(), one, &[Auto, Other, SelectedItem, SelectedItem]),
            SetCode => {
                (c"".as_ptr(), nh_value { kind: 2, text: self.text(&CODES), ..nh_value::default() }, &[Auto, Other])
            }
            _ => (c"".as_ptr(), one, &[Auto, Other, Other]),
        };
        let ((subject, other_key), template_key) = (self.subject(subjects), self.rng.u64(1..20));
        let has_payload = matches!(kind, Set | Add | GiveItems | TakeCash) && self.one_in(4);
        let field_count = u32::from(kind == GiveItems && name == super::args::ITEMS[1].as_ptr());
        nh_effect_def {
            kind: self.integer(&[kind as u32]),
            clamps: self.flag(3),
            payload_field: self.text(if has_payload { &VARIABLES[..2] } else { &[c""] }),
            item_data: self.several(field_count, Self::field),
            template_key: self.wide(&[template_key]),
            offset: self.offset(),
            message: self.text(&WORDS),
            field_count,
            subject,
            other_key,
            name,
            value,
            ..def(nh_effect_def_init)
        }
    }

    /// Often the one that some detector is waiting on.
    pub(super) fn request(&mut self) -> u64 {
        let Some(site) = self.sites.get(self.at) else { return 0 };
        let waiting = |id| found(|out| unsafe { nh_detector_pending_approval(site.world, id, out) });
        let numbers: Vec<_> = site.view.characters.iter().filter_map(|one| waiting(one.id)).chain([1]).collect();
        self.wide(&numbers)
    }
}
