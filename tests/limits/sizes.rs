//! The limits on one number. The next value that its type can hold is refused.

use nearhand::ffi::*;
use nearhand::glam::DVec3;

use crate::c_calls::*;
use crate::cap::*;

/// The largest value costs no more than any other.
#[track_caller]
fn ends_at<T>(last: T, next: T, argument: &str, attempt: impl Fn(T) -> Status) {
    trial(|| attempt(last)).worked_within(50_000);
    trial(|| attempt(next)).was_refused(Status::ErrorInvalidArgument, argument);
}

#[test]
fn coordinates_reaches_and_shapes() {
    capped(32, || {
        let world = new_world();
        let (id, player) = (new_interactable(world), new_detector(world));
        let set = |def| unsafe { nh_interactable_set_def(world, id, &def) };
        for sign in [1.0, -1.0] {
            ends_at(MAX_COORDINATE, MAX_COORDINATE.next_up(), "position", |far| unsafe {
                nh_interactables_move(world, &id, &DVec3::splat(sign * far), 1)
            });
        }
        let (plain, longest) = (def(nh_interactable_def_init), MAX_COORDINATE as f32);
        ends_at(longest, longest.next_up(), "reach", |reach| set(nh_interactable_def { reach, ..plain }));
        ends_at(longest, longest.next_up(), "radius", |radius| {
            set(nh_interactable_def { shape: ShapeKind::Sphere as u32, radius, ..plain })
        });
        trial(|| nh_world_update(world, 0.0)).worked_within(50_000);
        assert_eq!(found(|out| unsafe { nh_detector_focus(world, player, out) }), Some(id));
    });
}

#[test]
fn durations_and_input_slots() {
    capped(32, || {
        let world = new_world();
        let (id, player) = (new_interactable(world), new_detector(world));
        let (plain, next) = (def(nh_action_def_init), MAX_SECONDS.next_up());
        let set = |def| unsafe { nh_interactable_set_actions(world, id, &def, 1) };
        ends_at(MAX_SLOTS - 1, MAX_SLOTS, "slot", |slot| set(nh_action_def { slot, ..plain }));
        ends_at(MAX_SECONDS, next, "cooldown", |cooldown_seconds| set(nh_action_def { cooldown_seconds, ..plain }));
        ends_at(MAX_SECONDS, next, "hold", |hold_seconds| set(nh_action_def { hold_seconds, ..plain }));
        ok(nh_world_update(world, 0.0));
        ok(nh_detector_try_interact(world, player));
        ends_at(MAX_SECONDS, next, "delta_seconds", |seconds| nh_world_update(world, seconds));
        assert!(std::iter::from_fn(|| poll_event(world)).any(|event| event.kind == nearhand::EventKind::Interacted));
    });
}

#[test]
fn items_and_cash() {
    capped(32, || {
        let world = new_world();
        let (id, player, name) = (new_interactable(world), new_detector(world), c"sand".as_ptr());
        let next = MAX_ITEM_COUNT + 1;
        ends_at(MAX_ITEM_COUNT, next, "max_stack", |max_stack| unsafe {
            nh_item_define(world, &nh_item_def { name, max_stack, ..def(nh_item_def_init) })
        });
        ends_at(MAX_ITEM_COUNT, next, "count", |count| unsafe {
            nh_ground_item_set(world, id, &nh_ground_item_def { item: name, count, ..def(nh_ground_item_def_init) })
        });
        ok(unsafe { nh_inventory_set(world, player, &def(nh_inventory_def_init)) });
        ends_at(MAX_ITEM_COUNT, next, "count", |count| unsafe { nh_inventory_give_items(world, player, name, count) });
        ends_at(MAX_CASH, MAX_CASH + 1, "cash", |cash| nh_inventory_set_cash(world, player, cash));
        let shop = new_interactable(world);
        ends_at(MAX_CASH, MAX_CASH + 1, "price", |price| unsafe {
            let line = nh_item_stack { item: name, count: MAX_ITEM_COUNT, reserved: 0, price };
            nh_shop_set(world, shop, &nh_shop_def { stock: &line, line_count: 1, ..def(nh_shop_def_init) })
        });
    });
}
