// A server and two clients. Both players reach for one coin, then one opens a door, and the server saves the game.
// The "network" is a function call; a real game sends the same bytes over a reliable, ordered channel.
#include "example.h"

// Keys name things in every world and in every save.
enum { COIN = 1, DOOR, ANN = 101, BOB };

static const char *name_of(uint64_t player) {
    return player == ANN ? "Ann" : "Bob";
}

static nh_interactable add(nh_world world, uint64_t key, const char *id, double z) {
    nh_interactable_def def;
    must(nh_interactable_def_init(&def, sizeof def));
    def.key = key;
    def.id = id;
    def.position.z = z;
    nh_interactable interactable;
    must(nh_interactable_register(world, &def, &interactable));
    return interactable;
}

static void add_player(nh_world world, uint64_t key) {
    nh_detector_def def;
    must(nh_detector_def_init(&def, sizeof def));
    def.key = key;
    def.user_data = key;
    nh_detector detector;
    must(nh_detector_create(world, &def, &detector));
    nh_inventory_def pockets;
    must(nh_inventory_def_init(&pockets, sizeof pockets));
    must(nh_inventory_set(world, detector, &pockets));
}

// The server and each client build the same level.
static nh_world load_level(void) {
    nh_world_def def;
    nh_world world;
    must(nh_world_def_init(&def, sizeof def));
    must(nh_world_create(&def, &world));

    nh_item_def kind;
    must(nh_item_def_init(&kind, sizeof kind));
    kind.name = "coin";
    must(nh_item_define(world, &kind));
    nh_ground_item_def coin;
    must(nh_ground_item_def_init(&coin, sizeof coin));
    coin.item = "coin";
    must(nh_ground_item_set(world, add(world, COIN, "coin", 1), &coin));
    nh_door_def door;
    must(nh_door_def_init(&door, sizeof door));
    must(nh_door_set(world, add(world, DOOR, "door", 2), &door));

    add_player(world, ANN);
    add_player(world, BOB);
    return world;
}

static nh_detector player(nh_world world, uint64_t key) {
    nh_detector detector;
    must(nh_world_find_detector(world, key, &detector));
    return detector;
}

// Carries what one end of a player's connection has to say to the other.
static void carry(nh_world from, nh_world to, uint64_t key) {
    const uint8_t *bytes;
    uint32_t length;
    while (must(nh_detector_take_message(from, player(from, key), &bytes, &length)) == NH_OK) {
        must(nh_detector_receive_message(to, player(to, key), bytes, length));
    }
}

// The same code serves a server, a client and a single-player game.
static void update(nh_world world, const char *where) {
    must(nh_world_update(world, 1.0f / 60));
    nh_event event;
    uint32_t count;
    while (must(nh_world_poll_events(world, &event, 1, &count)) == NH_OK && count > 0) {
        const char *id = text(world, event.id);
        if (event.kind == NH_EVENT_INTERACTED) {
            printf("  %-6s %s: %s %s\n", where, name_of(event.detector_user_data), text(world, event.prompt), id);
        } else if (event.kind == NH_EVENT_CONSUMED) {
            printf("  %-6s the %s disappears\n", where, id);
        } else if (event.kind == NH_EVENT_DOOR_CHANGED) {
            printf("  %-6s the %s swings\n", where, id);
        } else if (event.kind == NH_EVENT_ANSWERED && event.reason != NH_REASON_NONE) {
            printf("  %-6s the server says: %s\n", where, nh_reason_message(event.reason));
        }
    }
}

static void frame(nh_world server, nh_world ann, nh_world bob) {
    carry(ann, server, ANN);
    carry(bob, server, BOB);
    update(server, "server");
    carry(server, ann, ANN);
    carry(server, bob, BOB);
    update(ann, "Ann");
    update(bob, "Bob");
}

static int agrees(nh_world server, nh_world client, uint64_t key) {
    uint32_t on_server, on_client;
    must(nh_detector_view_checksum(server, player(server, key), &on_server));
    must(nh_detector_view_checksum(client, player(client, key), &on_client));
    return on_server == on_client;
}

int main(void) {
    nh_world server = load_level(), ann = load_level(), bob = load_level();
    must(nh_detector_serve(server, player(server, ANN), 0.5f));
    must(nh_detector_serve(server, player(server, BOB), 0.5f));
    must(nh_detector_connect(ann, player(ann, ANN)));
    must(nh_detector_connect(bob, player(bob, BOB)));
    frame(server, ann, bob);

    puts("Both press E on the coin.");
    must(nh_detector_try_interact(ann, player(ann, ANN)));
    must(nh_detector_try_interact(bob, player(bob, BOB)));
    frame(server, ann, bob);

    puts("Bob presses E on the door.");
    must(nh_detector_try_interact(bob, player(bob, BOB)));
    frame(server, ann, bob);

    const uint8_t *snapshot;
    uint32_t length;
    must(nh_world_save(server, &snapshot, &length));
    printf("The server saves %u bytes, and loads them into a new level.\n", (unsigned)length);
    nh_world later = load_level();
    must(nh_world_restore(later, snapshot, length));
    update(later, "loaded");

    int all_agree = agrees(server, ann, ANN) && agrees(server, bob, BOB) && agrees(later, ann, ANN);
    puts(all_agree ? "All agree." : "They disagree.");
    nh_world worlds[] = {server, ann, bob, later};
    for (int index = 0; index < 4; index++) {
        must(nh_world_destroy(worlds[index]));
    }
    return all_agree ? 0 : 1;
}
