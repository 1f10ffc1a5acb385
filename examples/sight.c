// A key lies behind a wall, and a lever stands farther off but in view. The game's physics tells them apart.
#include "example.h"

// Stands in for a ray cast. The wall runs along x = 0.25.
static int wall_between(nh_pos from, nh_pos to) {
    return (from.x < 0.25) != (to.x < 0.25);
}

static void update(nh_world world) {
    const nh_detector every_detector = {0};
    nh_probe probes[16];
    uint64_t ids[16];
    nh_bool clear[16];
    uint32_t count;
    do {
        must(nh_world_take_probes(world, every_detector, probes, 16, &count));
        for (uint32_t i = 0; i < count; i++) {
            ids[i] = probes[i].id;
            clear[i] = !wall_between(probes[i].from, probes[i].to);
        }
        must(nh_world_answer_probes(world, ids, clear, count));
    } while (count > 0);
    must(nh_world_update(world, 1.0f / 60));
}

int main(void) {
    nh_world_def world_def;
    must(nh_world_def_init(&world_def, sizeof world_def));
    nh_world world;
    must(nh_world_create(&world_def, &world));

    const char *names[] = {"key", "lever", "chest"};
    const nh_pos positions[] = {{0.5, 0, 1}, {0, 0, 1.5}, {0, 0, 3.4}};
    nh_interactable things[3];
    for (int i = 0; i < 3; i++) {
        nh_interactable_def def;
        must(nh_interactable_def_init(&def, sizeof def));
        def.position = positions[i];
        must(nh_interactable_register(world, &def, &things[i]));
    }

    nh_detector_def def;
    must(nh_detector_def_init(&def, sizeof def));
    def.sight = 1;
    nh_detector player;
    must(nh_detector_create(world, &def, &player));

    update(world);
    for (int i = 0; i < 3; i++) {
        nh_explanation explanation;
        const char *why;
        must(nh_detector_explain(world, player, things[i], &explanation, &why));
        printf("%-5s  %s\n", names[i], why);
    }
    must(nh_world_destroy(world));
    return 0;
}
