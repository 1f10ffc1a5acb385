// Seats, hands, sockets and spawners through the C ABI.
#include "check.h"

static const char *const TAGS[] = {"fuse", "small"};
static const nh_interactable NEAREST = {0};

static void a_seat_is_left_by_the_first_clear_exit(nh_world world, nh_detector player) {
    nh_interactable bench = add_target(world, 1, NULL), crate = add_target(world, 9, NULL), found;
    const nh_vec3 exits[] = {{1, 0, 0}, {-1, 0, 0}};
    nh_seat_def def, back;
    nh_seat_status status;
    INIT(seat, def);
    back = def;
    CHECK(nh_seat_get(world, bench, &back) == NH_NONE);
    def.kind = 99;
    INVALID(nh_seat_set(world, bench, &def), "kind");
    def.kind = NH_SEAT_PASSENGER;
    def.exit_count = 2;
    INVALID(nh_seat_set(world, bench, &def), "exits");
    def.exits = exits;
    def.animation = "sit";
    def.offset.y = 0.5f;
    def.keeps_focus = 0;
    OK(nh_seat_set(world, bench, &def));
    OK(nh_seat_get(world, bench, &back));
    CHECK(back.kind == NH_SEAT_PASSENGER && back.exit_count == 2 && back.exits[1].x == -1 && !back.keeps_focus);
    SAME(back.animation, "sit");

    OK(nh_detector_mount(world, player, bench));
    OK(nh_detector_seat(world, player, &found));
    CHECK(found.bits == bench.bits && nh_interactable_mount(world, crate, bench) == NH_REFUSED);
    OK(nh_detector_dismount(world, player));
    for (nh_bool clear = 0; clear <= 1; clear++) {
        nh_probe probe;
        uint32_t count;
        OK(nh_world_take_probes(world, (nh_detector){0}, &probe, 1, &count));
        CHECK(count == 1 && probe.kind == NH_PROBE_EXIT && probe.from.y == 0.5 && probe.height == 1.8f);
        OK(nh_world_answer_probes(world, &probe.id, &clear, 1));
    }
    OK(nh_world_update(world, 0));
    OK(nh_seat_get_status(world, bench, &status));
    CHECK(status.detector.bits == 0 && status.exit.x == -1);

    OK(nh_interactable_mount(world, crate, bench));
    OK(nh_seat_eject(world, bench));
    CHECK(nh_seat_eject(world, bench) == NH_NONE);
    OK(nh_seat_remove(world, bench));
    CHECK(nh_seat_get_status(world, bench, &status) == NH_NONE);
}

// Gives the player hands, and returns a grabbable within their reach.
static nh_interactable equip(nh_world world, nh_detector player) {
    nh_interactable fuse = add_target(world, 0.5, NULL);
    nh_hands_def hands;
    nh_grabbable_def def, back;
    INIT(hands, hands);
    OK(nh_hands_set(world, player, &hands));
    hands.count = 0;
    OK(nh_hands_get(world, player, &hands));
    INIT(grabbable, def);
    back = def;
    def.tags = TAGS;
    def.tag_count = 2;
    def.max_speed = 5;
    OK(nh_grabbable_set(world, fuse, &def));
    OK(nh_grabbable_get(world, fuse, &back));
    CHECK(hands.count == 2 && back.max_speed == 5 && back.tag_count == 2 && strcmp(back.tags[1], "small") == 0);
    return fuse;
}

static void a_hand_carries_and_throws(nh_world world, nh_detector player) {
    nh_interactable fuse = equip(world, player), found;
    nh_hand_pose hand = {.detector = player, .hand = 1, .pose = {{0, 0, 0}, {0, 0, 0, 1}}};
    nh_grabbable_status status;
    nh_velocity velocity;
    nh_carried_pose carried;
    nh_pose pose;
    uint32_t total;
    OK(nh_hands_move(world, &hand, 1));
    OK(nh_hand_candidate(world, player, 1, &found));
    CHECK(found.bits == fuse.bits);
    OK(nh_hand_grab(world, player, 1, NEAREST));
    hand.pose.position.x = 3;
    OK(nh_hands_move(world, &hand, 1));
    OK(nh_hand_get_pose(world, player, 1, &pose));
    OK(nh_world_follow(world));
    OK(nh_world_carried_poses(world, &carried, 1, &total));
    CHECK(total == 1 && carried.kind == NH_CLAIM_HAND && carried.pose.position.x == 3 && pose.position.x == 3);
    OK(nh_world_update(world, 1));
    OK(nh_hand_throw_velocity(world, player, 1, &velocity));
    OK(nh_hand_let_go(world, player, 1));
    OK(nh_grabbable_get_status(world, fuse, &status));
    CHECK(velocity.linear.x == 3 && status.velocity.linear.x == 3 && nh_hand_item(world, player, 1, &found) == NH_NONE);

    OK(nh_hand_give(world, player, 0, fuse));
    OK(nh_detector_declare_teleport(world, player));
    velocity.linear.x = 100;
    OK(nh_hand_throw(world, player, 0, &velocity));
    OK(nh_grabbable_get_status(world, fuse, &status));
    CHECK(status.velocity.linear.x == 5);
    INVALID(nh_hands_move(world, NULL, 1), "poses");
    OK(nh_hands_remove(world, player));
    INVALID(nh_hand_grab(world, player, 0, fuse), "hand");
    OK(nh_grabbable_remove(world, fuse));
    CHECK(nh_grabbable_get_status(world, fuse, &status) == NH_NONE);
}

static void a_socket_captures_what_is_dropped_beside_it(nh_world world, nh_detector player) {
    nh_interactable fuse = equip(world, player), box = add_target(world, 0.2, NULL), found;
    nh_socket_def def, back;
    INIT(socket, def);
    back = def;
    def.tags = TAGS;
    def.tag_count = 1;
    def.capture_distance = 0.5f;
    OK(nh_socket_set(world, box, &def));
    OK(nh_socket_get(world, box, &back));
    CHECK(back.tag_count == 1 && strcmp(back.tags[0], "fuse") == 0 && back.capture_distance == 0.5f);
    OK(nh_hand_grab(world, player, 0, fuse));
    OK(nh_grabbable_capturing_socket(world, fuse, &found));
    CHECK(found.bits == box.bits);
    OK(nh_hand_throw(world, player, 0, NULL));
    OK(nh_socket_item(world, box, &found));
    CHECK(found.bits == fuse.bits);
    OK(nh_grabbable_free(world, fuse));
    OK(nh_socket_insert(world, box, fuse));
    OK(nh_socket_remove(world, box));
    CHECK(nh_grabbable_free(world, fuse) == NH_NONE);
}

static void a_spawner_refills_its_pool_when_told(nh_world world, nh_detector player) {
    nh_interactable spawner = add_target(world, 0, NULL), copies[2];
    nh_spawner_def def, back;
    nh_spawner_status status;
    nh_copy_origin origin;
    uint32_t total;
    INIT(spawner, def);
    back = def;
    CHECK(def.count == 12 && def.shape == NH_SPAWN_SHAPE_UPPER_DOME && def.radius == 5 && def.respawns);
    def.shape = 99;
    INVALID(nh_spawner_set(world, spawner, &def), "shape");
    def.shape = NH_SPAWN_SHAPE_RING;
    def.template_id = add_target(world, 50, "Tap");
    def.count = 2;
    def.radius = 1;
    def.respawns = 0;
    OK(nh_spawner_set(world, spawner, &def));
    OK(nh_spawner_get(world, spawner, &back));
    CHECK(memcmp(&def, &back, sizeof def) == 0);

    OK(nh_world_update(world, 0));
    OK(nh_spawner_copies(world, spawner, copies, 2, &total));
    nh_event event = next_event(world);
    CHECK(event.kind == NH_EVENT_SPAWNED && event.other.bits == spawner.bits && text_is(world, event.prompt, "Tap"));
    CHECK(total == 2 && focus_of(world, player) == copies[0].bits);
    OK(nh_interactable_copy_origin(world, copies[1], &origin));
    OK(nh_interactable_despawn(world, copies[1]));
    STALE(nh_interactable_despawn(world, copies[1]));
    for (uint32_t active = 1; active <= 2; active++) {
        OK(nh_world_update(world, 1));
        OK(nh_spawner_get_status(world, spawner, &status));
        CHECK(status.active == active && origin.slot == 1);
        OK(nh_spawner_refill(world, spawner));
    }
    OK(nh_spawner_remove(world, spawner));
    STALE(nh_interactable_despawn(world, copies[0]));
}

int main(void) {
    void (*const tests[])(nh_world, nh_detector) = {
        a_seat_is_left_by_the_first_clear_exit,
        a_hand_carries_and_throws,
        a_socket_captures_what_is_dropped_beside_it,
        a_spawner_refills_its_pool_when_told,
    };
    for (uint32_t index = 0; index < COUNT(tests); index++) {
        nh_world world = new_world();
        tests[index](world, add_detector(world));
        OK(nh_world_destroy(world));
    }
    return 0;
}
