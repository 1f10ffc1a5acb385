// Bad input returns a status and a message, and changes nothing.
#include <math.h>

#include "check.h"

static nh_world world;
static nh_interactable lever;
static nh_detector player;
static const nh_pos origin = {0, 0, 0};
static const nh_vec3 forward = {0, 0, 1};

static void null_pointers(void) {
    nh_interactable_def target = target_def(0.5);
    nh_detector_def detector = detector_def();
    nh_interactable out;
    uint32_t count;
    INVALID(nh_world_def_init(NULL, sizeof(nh_world_def)), "def");
    INVALID(nh_interactable_register(world, NULL, &out), "def");
    INVALID(nh_interactable_register(world, &target, NULL), "out");
    INVALID(nh_detector_create(world, &detector, NULL), "out");
    INVALID(nh_interactables_move(world, NULL, &origin, 1), "interactables");
    INVALID(nh_interactables_move(world, &lever, NULL, 1), "positions");
    INVALID(nh_detector_update(world, player, NULL, &forward), "position");
    INVALID(nh_detector_update(world, player, &origin, NULL), "forward");
    INVALID(nh_detector_focus(world, player, NULL), "out_focus");
    INVALID(nh_detector_in_range(world, player, NULL, 1, &count), "out");
    INVALID(nh_detector_in_range(world, player, &out, 1, NULL), "count");
    INVALID(nh_resolve_best(NULL, 1, 1, 0, NULL), "candidates");
    OK(nh_interactables_move(world, NULL, NULL, 0));

    nh_event event;
    OK(nh_interactable_trigger(world, lever));
    INVALID(nh_world_poll_events(world, &event, 1, NULL), "count");
    CHECK(next_event(world).kind == NH_EVENT_TRIGGERED);
}

static void positions_that_are_not_finite_or_too_far(void) {
    const double values[] = {NAN, INFINITY, -INFINITY, 2 * NH_MAX_COORDINATE};
    for (uint32_t i = 0; i < 3 * COUNT(values); i++) {
        double value = values[i / 3];
        nh_pos bad = {i % 3 == 0 ? value : 0, i % 3 == 1 ? value : 0, i % 3 == 2 ? value : 0};
        nh_interactable_def target = target_def(0);
        nh_detector_def detector = detector_def();
        nh_interactable new_target;
        nh_detector new_detector;
        target.position = detector.position = bad;
        INVALID(nh_interactable_register(world, &target, &new_target), "position");
        INVALID(nh_detector_create(world, &detector, &new_detector), "position");
        INVALID(nh_interactables_move(world, &lever, &bad, 1), "position");
        INVALID(nh_detector_update(world, player, &bad, &(nh_vec3){0, 0, -1}), "position");
        INVALID(nh_world_shift_origin(world, &bad), "offset");
    }
    INVALID(nh_world_shift_origin(world, &(nh_pos){0, 0, NH_MAX_COORDINATE}), "shifted");
}

// Each def would visibly change the scene if any of it were applied.
#define BAD_TARGET(assignments, words)                                                                                 \
    {                                                                                                                  \
        nh_interactable_def def = target_def(-0.5);                                                                    \
        nh_interactable out;                                                                                           \
        assignments;                                                                                                   \
        INVALID(nh_interactable_register(world, &def, &out), words);                                                   \
        INVALID(nh_interactable_set_def(world, lever, &def), words);                                                   \
    }
#define BAD_DETECTOR(assignments, words)                                                                               \
    {                                                                                                                  \
        nh_detector_def def = detector_def();                                                                          \
        nh_detector out;                                                                                               \
        def.enabled = 0;                                                                                               \
        assignments;                                                                                                   \
        INVALID(nh_detector_create(world, &def, &out), words);                                                         \
        INVALID(nh_detector_set_def(world, player, &def), words);                                                      \
    }

static void negative_and_nan_numbers(void) {
    const float values[] = {-1.5f, NAN, -INFINITY};
    for (uint32_t i = 0; i < COUNT(values); i++) {
        float bad = values[i];
        BAD_TARGET(def.reach = bad, "reach")
        BAD_TARGET(def.side_min_dot = bad, "side_min_dot")
        BAD_TARGET((def.shape = NH_SHAPE_SPHERE, def.radius = bad), "radius")
        BAD_TARGET((def.shape = NH_SHAPE_BOX, def.half_extents.y = bad), "half_extents")
        BAD_DETECTOR(def.range = bad, "range")
        BAD_DETECTOR(def.min_facing_dot = bad, "min_facing_dot")
        BAD_DETECTOR(def.tie_band = bad, "tie_band")
        BAD_DETECTOR(def.switch_margin = bad, "switch_margin")
        BAD_DETECTOR(def.exit_margin = bad, "exit_margin")
        BAD_DETECTOR(def.aim_weight = bad, "aim_weight")
        INVALID(nh_world_update(world, bad), "delta_seconds");
    }
    BAD_TARGET(def.reach = -1.5f, "reach is -1.5")
    BAD_TARGET(def.reach = INFINITY, "reach")
    BAD_TARGET(def.shape = 4, "shape is 4")
    BAD_TARGET(def.shape_offset.x = NAN, "shape_offset")
    BAD_TARGET(def.rotation.w = 0, "rotation")
    BAD_TARGET(def.key = 7, "key is 7")
    BAD_DETECTOR(def.key = 7, "key is 7")
    BAD_DETECTOR(def.forward.x = NAN, "forward")
    BAD_DETECTOR(def.eye_offset.y = INFINITY, "eye_offset")
    BAD_DETECTOR((def.range = INFINITY, def.aim_weight = 1), "range")
    INVALID(nh_world_update(world, INFINITY), "delta_seconds");
    INVALID(nh_detector_press(world, player, NH_MAX_SLOTS, lever), "slot");
}

static void a_zero_forward(void) {
    INVALID(nh_detector_update(world, player, &(nh_pos){9, 9, 9}, &(nh_vec3){0, 0, 0}), "forward");
    INVALID(nh_detector_update(world, player, &(nh_pos){9, 9, 9}, &(nh_vec3){0, INFINITY, 0}), "forward");
    OK(nh_detector_update(world, player, &origin, &(nh_vec3){0, 0, 1e-44f}));
    OK(nh_detector_update(world, player, &origin, &(nh_vec3){0, 0, 3e38f}));
}

static void invalid_or_overlong_text(void) {
    const char *invalid[] = {"ok\xff", "ok\xc3", "ok\xc0\x80", "ok\xed\xa0\x80"};
    for (uint32_t i = 0; i < COUNT(invalid); i++) {
        INVALID(nh_interactable_set_prompt(world, lever, invalid[i]), "byte 2 of prompt");
        INVALID(nh_detector_set_tag(world, player, invalid[i], 1), "UTF-8");
        BAD_TARGET(def.verb_key = invalid[i], "verb_key")
    }
    static char long_text[NH_MAX_TEXT_BYTES + 2];
    memset(long_text, 'a', NH_MAX_TEXT_BYTES);
    OK(nh_interactable_unregister(world, add_target(world, 9, long_text)));
    long_text[NH_MAX_TEXT_BYTES] = 'a';
    FAILS(nh_interactable_set_prompt(world, lever, long_text), NH_ERROR_LIMIT, "prompt");
}

static void defs_that_were_not_initialised(void) {
    nh_world_def world_def = {0};
    nh_action_def action = {0};
    nh_world out_world;
    INVALID(nh_world_create(&world_def, &out_world), "_init");
    INVALID(nh_interactable_set_actions(world, lever, &action, 1), "_init");
    BAD_TARGET(memset(&def, 0, sizeof def), "_init")
    BAD_TARGET(memset(&def, 0xff, sizeof def), "struct_size")
    BAD_DETECTOR(memset(&def, 0, sizeof def), "_init")
    BAD_DETECTOR(def.struct_size += 8, "version")
}

static void refuses_handle(uint64_t bits) {
    nh_interactable target = {bits}, out;
    nh_detector detector = {bits};
    if (bits != lever.bits) {
        STALE(nh_interactable_unregister(world, target));
        STALE(nh_interactable_set_enabled(world, target, 0));
        STALE(nh_interactables_move(world, &target, &origin, 1));
        STALE(nh_detector_try_interact_with(world, player, target));
    }
    if (bits != player.bits) {
        STALE(nh_detector_destroy(world, detector));
        STALE(nh_detector_update(world, detector, &origin, &forward));
        STALE(nh_detector_focus(world, detector, &out));
        STALE(nh_detector_try_interact(world, detector));
    }
    if (bits != world.bits) {
        STALE(nh_world_update((nh_world){bits}, 0));
        STALE(nh_world_destroy((nh_world){bits}));
    }
}

static void stale_and_made_up_handles(void) {
    const uint64_t live[] = {world.bits, lever.bits, player.bits};
    for (uint32_t i = 0; i < COUNT(live); i++) {
        refuses_handle(live[i]);
        for (int bit = 0; bit < 64; bit++) {
            refuses_handle(live[i] ^ (UINT64_C(1) << bit));
        }
    }
    refuses_handle(0);
    refuses_handle(UINT64_MAX);

    nh_interactable removed = add_target(world, 9, NULL);
    OK(nh_interactable_unregister(world, removed));
    nh_interactable successor = add_target(world, 9, NULL);
    refuses_handle(removed.bits);
    OK(nh_interactable_unregister(world, successor));

    const char *text;
    STALE(nh_world_text(world, (nh_text_id){UINT64_MAX}, &text, NULL));
}

static void handles_of_other_worlds_live_or_destroyed(void) {
    nh_world other = new_world();
    nh_interactable foreign = add_target(other, 1, NULL);
    nh_detector stranger = add_detector(other);
    refuses_handle(foreign.bits);
    refuses_handle(stranger.bits);

    OK(nh_world_destroy(other));
    nh_world successor = new_world();
    add_target(successor, 1, NULL);
    add_detector(successor);
    refuses_handle(other.bits);
    STALE(nh_interactable_unregister(successor, foreign));
    STALE(nh_detector_destroy(successor, stranger));
    OK(nh_world_destroy(successor));
}

static void a_batch_applies_its_valid_entries_and_returns_the_first_error(void) {
    nh_interactable other = add_target(world, 9, NULL);
    nh_interactable targets[] = {other, {1}, lever, other};
    nh_pos positions[] = {{0, 0, 20}, {0, 0, 0}, {NAN, 0, 0}, {0, 0, 30}};
    FAILS(nh_interactables_move(world, targets, positions, 4), NH_ERROR_STALE_HANDLE, "entry 1");
    nh_pose pose;
    OK(nh_interactable_get_pose(world, other, &pose));
    CHECK(pose.position.z == 30);
    OK(nh_interactable_unregister(world, other));

    nh_detector detectors[] = {player, add_detector(world)};
    nh_vec3 forwards[] = {{0, 0, 0}, {1, 0, 0}};
    INVALID(nh_detectors_update(world, detectors, positions, forwards, 2), "entry 0");
    nh_detector_def def = detector_def();
    OK(nh_detector_get_def(world, detectors[1], &def));
    CHECK(def.forward.x == 1);
    OK(nh_detector_destroy(world, detectors[1]));
}

static void too_many_worlds(void) {
    static nh_world worlds[NH_MAX_WORLDS];
    nh_world_def def;
    INIT(world, def);
    for (int i = 1; i < NH_MAX_WORLDS; i++) {
        worlds[i] = new_world();
    }
    FAILS(nh_world_create(&def, &worlds[0]), NH_ERROR_LIMIT, "worlds");
    for (int i = 1; i < NH_MAX_WORLDS; i++) {
        OK(nh_world_destroy(worlds[i]));
    }
}

static void a_cycle_or_too_long_a_chain_of_parents(void) {
    nh_interactable chain[NH_MAX_PARENT_DEPTH];
    for (uint32_t i = 0; i < COUNT(chain); i++) {
        chain[i] = add_target(world, 9, NULL);
        OK(nh_interactable_set_parent(world, chain[i], i ? chain[i - 1] : (nh_interactable){0}, NULL));
    }
    INVALID(nh_interactable_set_parent(world, chain[0], chain[5], NULL), "parent");
    FAILS(nh_interactable_set_parent(world, chain[0], lever, NULL), NH_ERROR_LIMIT, "parents");
    for (uint32_t i = 0; i < COUNT(chain); i++) {
        OK(nh_interactable_unregister(world, chain[i]));
    }
}

static void check_that_nothing_changed(void) {
    uint32_t targets, detectors;
    OK(nh_world_update(world, 0));
    OK(nh_world_interactables(world, NULL, 0, &targets));
    OK(nh_world_detectors(world, NULL, 0, &detectors));
    CHECK(targets == 2 && detectors == 1 && focus_of(world, player) == lever.bits && next_event(world).kind == 0);
}

int main(void) {
    void (*const cases[])(void) = {
        null_pointers,
        positions_that_are_not_finite_or_too_far,
        negative_and_nan_numbers,
        a_zero_forward,
        invalid_or_overlong_text,
        defs_that_were_not_initialised,
        stale_and_made_up_handles,
        handles_of_other_worlds_live_or_destroyed,
        a_batch_applies_its_valid_entries_and_returns_the_first_error,
        too_many_worlds,
        a_cycle_or_too_long_a_chain_of_parents,
    };
    world = new_world();
    player = add_detector(world);
    lever = add_target(world, 1, "Pull");
    // Two freed slots keep the handles of the live targets more than one bit apart.
    nh_interactable spacers[] = {add_target(world, 9, NULL), add_target(world, 9, NULL)}, keyed;
    nh_interactable_def def = target_def(9);
    def.key = 7;
    OK(nh_interactable_register(world, &def, &keyed));
    OK(nh_interactable_unregister(world, spacers[0]));
    OK(nh_interactable_unregister(world, spacers[1]));
    OK(nh_world_update(world, 0));
    drop_events(world);

    for (uint32_t i = 0; i < COUNT(cases); i++) {
        cases[i]();
        check_that_nothing_changed();
    }
    OK(nh_world_destroy(world));
    return 0;
}
