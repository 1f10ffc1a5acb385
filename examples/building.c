// A player builds a chest and fills it. It streams out and in, goes through a save, and is torn down.
#include <string.h>

#include "example.h"

enum { PLAYER = 1, CHEST_TEMPLATE = 2 };
enum { CAMP = 1 };

// A game makes and removes its visuals here. Returns the chest, if one appeared.
static nh_interactable frame(nh_world world) {
    must(nh_world_update(world, 1.0f / 60));
    nh_interactable appeared = {0};
    nh_event event;
    uint32_t count;
    while (must(nh_world_poll_events(world, &event, 1, &count)) == NH_OK && count > 0) {
        if (event.kind == NH_EVENT_INSTANTIATED) {
            nh_pose pose;
            must(nh_interactable_get_pose(world, event.interactable, &pose));
            printf("  a %s appears at z = %.0f\n", text(world, event.id), pose.position.z);
            appeared = event.interactable;
        } else if (event.kind == NH_EVENT_UNLOADED || event.kind == NH_EVENT_CONSUMED) {
            printf("  the %s %s\n", text(world, event.id), event.kind == NH_EVENT_UNLOADED ? "unloads" : "is gone");
        }
    }
    return appeared;
}

static void expect_planks(nh_world world, nh_interactable chest, uint32_t planks) {
    nh_item_stack first;
    uint32_t slots;
    must(nh_interactable_contents(world, chest, &first, 1, &slots));
    printf("  it has %u planks\n", first.count);
    if (first.count != planks) exit(1);
}

// All that the game sets up at every start. What was built is in the save.
static nh_world start_game(nh_detector *player, nh_interactable *chest_template) {
    nh_world_def world_def;
    must(nh_world_def_init(&world_def, sizeof world_def));
    nh_world world;
    must(nh_world_create(&world_def, &world));

    nh_item_def plank;
    must(nh_item_def_init(&plank, sizeof plank));
    plank.name = "plank";
    plank.max_stack = 20;
    must(nh_item_define(world, &plank));

    nh_detector_def detector;
    must(nh_detector_def_init(&detector, sizeof detector));
    detector.key = PLAYER;
    must(nh_detector_create(world, &detector, player));
    nh_inventory_def inventory;
    must(nh_inventory_def_init(&inventory, sizeof inventory));
    must(nh_inventory_set(world, *player, &inventory));

    nh_interactable_def chest;
    must(nh_interactable_def_init(&chest, sizeof chest));
    chest.id = "chest";
    chest.key = CHEST_TEMPLATE;
    chest.active = 0;
    must(nh_interactable_register(world, &chest, chest_template));
    nh_container_def container;
    must(nh_container_def_init(&container, sizeof container));
    must(nh_container_set(world, *chest_template, &container));

    must(nh_world_load_area(world, CAMP, "camp"));
    must(nh_detector_set_area(world, *player, CAMP));
    return world;
}

static uint32_t size_of_save(nh_world world) {
    const uint8_t *bytes;
    uint32_t length;
    must(nh_world_save_area(world, CAMP, &bytes, &length));
    return length;
}

int main(void) {
    nh_detector player;
    nh_interactable chest_template, chest;
    nh_world world = start_game(&player, &chest_template);

    puts("build");
    nh_pose ahead = {{0, 0, 2}, {0, 0, 0, 1}};
    must(nh_interactable_instantiate(world, chest_template, &ahead, CAMP, &chest));
    frame(world);

    puts("fill");
    must(nh_inventory_give_items(world, player, "plank", 12));
    must(nh_detector_try_interact(world, player));
    must(nh_detector_put_items(world, player, 0, 12));
    expect_planks(world, chest, 12);

    puts("stream the camp out and in");
    must(nh_world_unload_area(world, CAMP));
    frame(world);
    must(nh_world_load_area(world, CAMP, "camp"));
    expect_planks(world, frame(world), 12);

    puts("save, and load in a new world");
    const uint8_t *lent;
    uint32_t length;
    must(nh_world_save(world, &lent, &length));
    uint8_t *snapshot = malloc(length);
    if (!snapshot) return 1;
    memcpy(snapshot, lent, length);
    must(nh_world_destroy(world));
    world = start_game(&player, &chest_template);
    must(nh_world_restore(world, snapshot, length));
    free(snapshot);
    chest = frame(world);
    expect_planks(world, chest, 12);

    puts("destroy");
    uint32_t with_chest = size_of_save(world);
    must(nh_interactable_consume(world, chest));
    frame(world);
    uint32_t without = size_of_save(world);
    printf("  the camp's save goes from %u bytes to %u\n", with_chest, without);
    must(nh_world_destroy(world));
    return without >= with_chest;
}
