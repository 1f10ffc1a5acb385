// The rules that engine bindings share, through the C ABI.
#include <math.h>

#include "check.h"

static const nh_engine_space CENTIMETRES = {{0, 0, 1}, 100, 0};

static nh_interactable seat_the_player(nh_world world, nh_detector player) {
    nh_interactable bench = add_target(world, 1, NULL);
    const nh_vec3 exit = {80, 0, 0};
    nh_seat_def def;
    INIT(seat, def);
    def.exits = &exit;
    def.exit_count = 1;
    def.exit_radius = 30;
    def.exit_height = 180;
    OK(nh_seat_set(world, bench, &def));
    OK(nh_detector_mount(world, player, bench));
    return bench;
}

static void an_exit_probe_becomes_a_capsule_above_the_floor(nh_world world, nh_detector player) {
    nh_interactable bench = seat_the_player(world, player);
    nh_probe probe;
    nh_physics_query query;
    uint32_t count;
    CHECK(nh_engine_returns_to_entry(world, bench) == NH_NONE);
    OK(nh_detector_dismount(world, player));
    OK(nh_world_take_probes(world, (nh_detector){0}, &probe, 1, &count));
    OK(nh_engine_probe_query(world, &CENTIMETRES, &probe, 0, &query));
    CHECK(query.to.x == 80 && query.to.z == probe.to.z + 95 && query.height == 170 && !query.may_touch_target);
    INVALID(nh_engine_probe_query(world, &CENTIMETRES, &probe, NAN, &query), "above_feet");
    probe.kind = 99;
    INVALID(nh_engine_probe_query(world, &CENTIMETRES, &probe, 0, &query), "kind");
}

static void only_the_release_of_a_seat_has_a_landing(nh_world world, nh_detector player) {
    nh_event events[8];
    nh_pos exit;
    uint32_t count, landings = 0;
    OK(nh_seat_eject(world, seat_the_player(world, player)));
    OK(nh_world_poll_events(world, events, COUNT(events), &count));
    for (uint32_t index = 0; index < count; index++) {
        if (nh_engine_seat_landing(world, &events[index], &exit) != NH_OK) continue;
        CHECK(events[index].kind == NH_EVENT_CLAIM_RELEASED && exit.x == 80);
        landings++;
    }
    CHECK(count > 1 && landings == 1);
    events[0].action = 9999;
    INVALID(nh_engine_seat_landing(world, events, &exit), "action");
    events[0].reason = 9999;
    INVALID(nh_engine_seat_landing(world, events, &exit), "reason");
    events[0].kind = 9999;
    INVALID(nh_engine_seat_landing(world, events, &exit), "kind");
}

static void eyes_and_keys_need_no_world(void) {
    const uint16_t name[] = {'d', 'e', 't', 'e', 'c', 't', 'o', 'r'};
    uint64_t hash, key;
    float height;
    OK(nh_engine_eye_height(-5, 5, &height));
    CHECK(height == 4);
    OK(nh_engine_extend_path(0, NULL, 0, &hash));
    OK(nh_engine_extend_path(hash, name, COUNT(name), &hash));
    OK(nh_engine_path_key(hash, &key));
    CHECK(key == UINT64_C(8583066867422030543));
}

int main(void) {
    void (*const tests[])(nh_world, nh_detector) = {
        an_exit_probe_becomes_a_capsule_above_the_floor,
        only_the_release_of_a_seat_has_a_landing,
    };
    for (uint32_t index = 0; index < COUNT(tests); index++) {
        nh_world world = new_world();
        tests[index](world, add_detector(world));
        OK(nh_world_destroy(world));
    }
    eyes_and_keys_need_no_world();
    return 0;
}
