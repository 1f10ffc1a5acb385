// Defs can be read back and come in older sizes, and lists and texts cross the boundary whole.
#include <stddef.h>

#include "check.h"

// The bytes beyond an older def hold rubbish, which the library must neither read nor overwrite.
static int is_rubbish_from(const void *def, size_t start, size_t end) {
    while (start < end && ((const unsigned char *)def)[start] == 0xff) {
        start++;
    }
    return start == end;
}

static void an_older_caller_gets_defaults_for_the_fields_that_it_lacks(void) {
    nh_world_def world_def;
    nh_interactable_def target;
    nh_detector_def detector;
    // A struct's size is a multiple of its alignment, also where pointers take four bytes.
    const uint32_t target_size = (offsetof(nh_interactable_def, id) + 7) / 8 * 8;
    const uint32_t detector_size = offsetof(nh_detector_def, key);
    OK(nh_world_def_init(memset(&world_def, 0xff, sizeof world_def), sizeof(uint32_t)));
    OK(nh_interactable_def_init(memset(&target, 0xff, sizeof target), target_size));
    OK(nh_detector_def_init(memset(&detector, 0xff, sizeof detector), detector_size));

    nh_world world;
    nh_interactable lever;
    nh_detector player;
    target.position.z = 1;
    OK(nh_world_create(&world_def, &world));
    OK(nh_interactable_register(world, &target, &lever));
    OK(nh_detector_create(world, &detector, &player));
    OK(nh_world_update(world, 0));
    CHECK(focus_of(world, player) == lever.bits);

    OK(nh_world_get_def(world, &world_def));
    OK(nh_interactable_get_def(world, lever, &target));
    OK(nh_detector_get_def(world, player, &detector));
    CHECK(target.struct_size == target_size && is_rubbish_from(&target, target_size, sizeof target));
    CHECK(detector.struct_size == detector_size && is_rubbish_from(&detector, detector_size, sizeof detector));
    CHECK(is_rubbish_from(&world_def, sizeof(uint32_t), sizeof world_def));
    INVALID(nh_detector_def_init(&detector, detector_size - 8), "struct_size");
    OK(nh_world_destroy(world));
}

static void a_detector_reads_back_as_it_was_set(nh_world world) {
    nh_detector_def set = detector_def(), read = set;
    set.forward = (nh_vec3){1, 2, 3}, set.position = (nh_pos){4, 5, 6}, set.eye_offset = (nh_vec3){15, 16, 17};
    set.range = 7, set.min_facing_dot = 0.25f, set.tie_band = 8, set.max_in_range = 9, set.user_data = 10;
    set.key = 11, set.layers = 12, set.switch_margin = 13, set.exit_margin = 14, set.aim_weight = 0.75f;
    set.level_facing = set.sight = set.report_each = 1;
    set.auto_refresh = set.enabled = 0;
    nh_detector detector = add_detector(world), found;
    OK(nh_detector_set_def(world, detector, &set));
    OK(nh_detector_get_def(world, detector, &read));
    CHECK(memcmp(&set, &read, sizeof set) == 0);
    OK(nh_world_find_detector(world, 11, &found));
    CHECK(found.bits == detector.bits);
    OK(nh_detector_destroy(world, detector));
    CHECK(nh_world_find_detector(world, 11, &found) == NH_NONE && found.bits == 0);
}

static void an_interactable_reads_back_as_it_was_set(nh_world world) {
    char prompt[] = "开门";
    nh_interactable_def set = target_def(1), read = target_def(0);
    set.reach = 2, set.priority = -3, set.user_data = 4, set.key = 5, set.layers = 6, set.single_use = 1;
    set.enabled = set.active = 0;
    set.shape = NH_SHAPE_CAPSULE, set.radius = 7, set.half_extents.y = 8, set.shape_offset.z = 9;
    set.rotation = (nh_rotation){0, 1, 0, 0}, set.shape_rotation = (nh_rotation){1, 0, 0, 0};
    set.side.x = 10, set.side_min_dot = 0.5f, set.owner = add_detector(world);
    set.prompt = prompt, set.id = "id", set.verb_table = "table", set.verb_key = "key";
    nh_interactable target;
    OK(nh_interactable_register(world, &set, &target));
    prompt[0] = 0;

    OK(nh_interactable_get_def(world, target, &read));
    OK(nh_interactable_set_def(world, target, &read));
    OK(nh_interactable_get_def(world, target, &read));
    CHECK(!strcmp(read.prompt, "开门") && !strcmp(read.id, "id"));
    CHECK(!strcmp(read.verb_table, "table") && !strcmp(read.verb_key, "key"));
    read.prompt = set.prompt, read.id = set.id, read.verb_table = set.verb_table, read.verb_key = set.verb_key;
    CHECK(memcmp(&set, &read, sizeof set) == 0);
    OK(nh_detector_destroy(world, set.owner));
}

static void actions_and_links_read_back_as_they_were_set(nh_world world) {
    const char *tags[] = {"key", "calm"}, *name;
    nh_action_def set[2], read;
    INIT(action, read);
    set[0] = set[1] = read;
    set[1].name = "pick", set[1].slot = 3, set[1].hold_seconds = 4, set[1].overrides_priority = 1, set[1].priority = 5;
    set[1].required_tags = tags, set[1].required_tag_count = 2;
    nh_interactable target = add_target(world, 50, NULL), linked;
    OK(nh_interactable_set_actions(world, target, set, 2));
    OK(nh_interactable_get_action(world, target, 1, &read));
    CHECK(!strcmp(read.name, "pick") && read.slot == 3 && read.hold_seconds == 4 && read.priority == 5);
    CHECK(read.required_tag_count == 2 && !strcmp(read.required_tags[1], "calm") && !read.overrides_distance);
    CHECK(nh_interactable_get_action(world, target, 2, &read) == NH_NONE);

    OK(nh_interactable_set_links(world, target, &target, tags, 1));
    OK(nh_interactable_get_link(world, target, 0, &linked, &name));
    CHECK(linked.bits == target.bits && !strcmp(name, "key"));
}

static void a_short_array_gets_what_fits_and_the_rest_is_counted_or_kept(nh_world world) {
    nh_detector player = add_detector(world);
    nh_interactable targets[] = {add_target(world, 1, NULL), add_target(world, 2, NULL), add_target(world, 3, NULL)};
    nh_interactable listed[3] = {{0}};
    nh_event events[2];
    uint32_t count;
    OK(nh_world_update(world, 0));
    OK(nh_detector_in_range(world, player, listed, 2, &count));
    CHECK(count == 3 && listed[1].bits == targets[1].bits && listed[2].bits == 0);
    OK(nh_world_poll_events(world, NULL, 0, &count));
    OK(nh_world_poll_events(world, events, 1, &count));
    CHECK(count == 1 && events[0].kind == NH_EVENT_FOCUS_GAINED);
    OK(nh_world_poll_events(world, events, 2, &count));
    CHECK(count == 1 && events[0].kind == NH_EVENT_IN_RANGE_CHANGED);
}

int main(void) {
    an_older_caller_gets_defaults_for_the_fields_that_it_lacks();
    nh_world world = new_world();
    a_detector_reads_back_as_it_was_set(world);
    an_interactable_reads_back_as_it_was_set(world);
    actions_and_links_read_back_as_they_were_set(world);
    a_short_array_gets_what_fits_and_the_rest_is_counted_or_kept(world);
    OK(nh_world_destroy(world));
    return 0;
}
