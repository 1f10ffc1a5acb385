// A character throws a crate, fits a fuse, knocks down a target and sits on a bench.
#include "example.h"

static const float FRAME = 1.0f / 60;

static nh_interactable add(nh_world world, const char *id, nh_pos position, nh_bool active) {
    nh_interactable_def def;
    must(nh_interactable_def_init(&def, sizeof def));
    def.id = id;
    def.position = position;
    def.active = active;
    nh_interactable interactable;
    must(nh_interactable_register(world, &def, &interactable));
    return interactable;
}

static void report_claim(nh_world world, const nh_event *event) {
    const char *id = text(world, event->id);
    if (event->kind == NH_EVENT_CLAIM_TAKEN) {
        // A game makes the body kinematic here.
        const char *how[] = {[NH_CLAIM_HAND] = "grabbed", [NH_CLAIM_SOCKET] = "fitted", [NH_CLAIM_SEAT] = "sat on"};
        printf("%-6s  %s\n", id, how[event->detail]);
    } else if (event->detail == NH_CLAIM_HAND) {
        nh_grabbable_status item;
        must(nh_grabbable_get_status(world, event->interactable, &item));
        printf("%-6s  let go at %.1f m/s\n", id, item.velocity.linear.z);
    } else if (event->detail == NH_CLAIM_SEAT) {
        nh_seat_status seat;
        must(nh_seat_get_status(world, event->interactable, &seat));
        printf("%-6s  left at x = %.0f\n", id, seat.exit.x);
    }
}

// This room's physics is one wall, on the right.
static void cast_probes(nh_world world) {
    nh_probe probe;
    uint32_t count;
    while (must(nh_world_take_probes(world, (nh_detector){0}, &probe, 1, &count)) == NH_OK && count > 0) {
        nh_bool clear = probe.to.x + probe.radius < 1;
        must(nh_world_answer_probes(world, &probe.id, &clear, 1));
    }
}

static void frame(nh_world world) {
    cast_probes(world);
    must(nh_world_update(world, FRAME));
    nh_event event;
    uint32_t count;
    while (must(nh_world_poll_events(world, &event, 1, &count)) == NH_OK && count > 0) {
        if (event.kind == NH_EVENT_CLAIM_TAKEN || event.kind == NH_EVENT_CLAIM_RELEASED) {
            report_claim(world, &event);
        } else if (event.kind == NH_EVENT_SPAWNED || event.kind == NH_EVENT_DESPAWNED) {
            // A game keeps one object for each slot, and shows or hides it.
            const char *now = event.kind == NH_EVENT_SPAWNED ? "up" : "down";
            printf("%-6s  slot %u %s\n", text(world, event.id), event.slot, now);
        }
    }
}

static void move_hand(nh_world world, nh_detector player, double z) {
    nh_hand_pose right = {.detector = player, .hand = 0, .pose = {{0, 1, z}, {0, 0, 0, 1}}};
    must(nh_hands_move(world, &right, 1));
    frame(world);
}

static void throw_a_crate(nh_world world, nh_detector player) {
    nh_interactable crate = add(world, "crate", (nh_pos){0, 1, 0.5}, 1);
    nh_grabbable_def grabbable;
    must(nh_grabbable_def_init(&grabbable, sizeof grabbable));
    grabbable.throw_multiplier = 1.5f;
    must(nh_grabbable_set(world, crate, &grabbable));

    move_hand(world, player, 0);
    must(nh_hand_grab(world, player, 0, (nh_interactable){0}));
    for (int step = 1; step <= 15; step++) {
        move_hand(world, player, 4 * FRAME * step);
    }

    // A game gives these poses to its bodies after every update.
    nh_carried_pose carried[8];
    uint32_t total;
    must(nh_world_carried_poses(world, carried, 8, &total));
    printf("crate   carried to z = %.1f\n", carried[0].pose.position.z);

    must(nh_hand_let_go(world, player, 0));
    frame(world);
}

static void fit_a_fuse(nh_world world, nh_detector player) {
    const char *tags[] = {"fuse"};
    nh_interactable fuse = add(world, "fuse", (nh_pos){0, 1, 1.5}, 1);
    nh_grabbable_def grabbable;
    must(nh_grabbable_def_init(&grabbable, sizeof grabbable));
    grabbable.tags = tags;
    grabbable.tag_count = 1;
    must(nh_grabbable_set(world, fuse, &grabbable));

    nh_socket_def socket;
    must(nh_socket_def_init(&socket, sizeof socket));
    socket.tags = tags;
    socket.tag_count = 1;
    must(nh_socket_set(world, add(world, "box", (nh_pos){0, 1, 2}, 1), &socket));

    must(nh_hand_grab(world, player, 0, fuse));
    move_hand(world, player, 1.9);
    must(nh_hand_let_go(world, player, 0));
    frame(world);
}

static void knock_down_a_target(nh_world world) {
    nh_interactable range = add(world, "range", (nh_pos){0, 0, 20}, 1);
    nh_spawner_def dome;
    must(nh_spawner_def_init(&dome, sizeof dome));
    dome.template_id = add(world, "target", (nh_pos){0, 0, 0}, 0);
    dome.count = 3;
    dome.min_spacing = 1;
    dome.respawn_seconds = 0.5f;
    must(nh_spawner_set(world, range, &dome));
    frame(world);

    nh_interactable targets[3];
    uint32_t total;
    must(nh_spawner_copies(world, range, targets, 3, &total));
    must(nh_interactable_despawn(world, targets[1]));
    for (int step = 0; step < 60; step++) {
        frame(world);
    }
}

static void take_a_rest(nh_world world, nh_detector player) {
    nh_interactable bench = add(world, "bench", (nh_pos){0, 0, 0.5}, 1);
    const nh_vec3 exits[] = {{1, 0, 0}, {-1, 0, 0}};
    nh_seat_def seat;
    must(nh_seat_def_init(&seat, sizeof seat));
    seat.animation = "sitting";
    seat.exits = exits;
    seat.exit_count = 2;
    must(nh_seat_set(world, bench, &seat));

    frame(world);
    must(nh_detector_try_interact(world, player)); // Sit
    frame(world);
    must(nh_detector_try_interact(world, player)); // Stand up
    frame(world);
}

int main(void) {
    nh_world_def world_def;
    nh_world world;
    must(nh_world_def_init(&world_def, sizeof world_def));
    must(nh_world_create(&world_def, &world));

    nh_detector_def player_def;
    nh_detector player;
    must(nh_detector_def_init(&player_def, sizeof player_def));
    must(nh_detector_create(world, &player_def, &player));

    nh_hands_def hands;
    must(nh_hands_def_init(&hands, sizeof hands));
    must(nh_hands_set(world, player, &hands));

    throw_a_crate(world, player);
    fit_a_fuse(world, player);
    knock_down_a_target(world);
    take_a_rest(world, player);
    must(nh_world_destroy(world));
    return 0;
}
