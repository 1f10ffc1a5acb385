// Checks and a small scene, shared by the C and C++ tests. A failed check ends the program.
#ifndef NH_TESTS_CHECK_H
#define NH_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nearhand.h"

static inline void check_that(int holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", file, line, what, nh_last_error());
        exit(1);
    }
}

#define CHECK(condition) check_that((condition) ? 1 : 0, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == NH_OK)
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

// The call fails with `status`, and its message contains `words`.
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(nh_last_error(), words))
#define INVALID(call, words) FAILS(call, NH_ERROR_INVALID_ARGUMENT, words)
#define STALE(call) FAILS(call, NH_ERROR_STALE_HANDLE, "")

#define SAME(a, b) CHECK(strcmp(a, b) == 0)

// Fills `def`, which is an `nh_NAME_def`, with its defaults.
#define INIT(name, def) OK(nh_##name##_def_init(&def, sizeof def))

static inline nh_world new_world(void) {
    nh_world_def def;
    nh_world world;
    INIT(world, def);
    OK(nh_world_create(&def, &world));
    return world;
}

// A default interactable this far in front of the origin.
static inline nh_interactable_def target_def(double z) {
    nh_interactable_def def;
    INIT(interactable, def);
    def.position.z = z;
    return def;
}

static inline nh_interactable add_target(nh_world world, double z, const char *prompt) {
    nh_interactable_def def = target_def(z);
    nh_interactable target;
    def.prompt = prompt;
    OK(nh_interactable_register(world, &def, &target));
    return target;
}

static inline nh_detector_def detector_def(void) {
    nh_detector_def def;
    INIT(detector, def);
    return def;
}

// A default detector at the origin.
static inline nh_detector add_detector(nh_world world) {
    nh_detector_def def = detector_def();
    nh_detector detector;
    OK(nh_detector_create(world, &def, &detector));
    return detector;
}

// The focus's bits, which are zero for none.
static inline uint64_t focus_of(nh_world world, nh_detector detector) {
    nh_interactable focus;
    CHECK(nh_detector_focus(world, detector, &focus) >= 0);
    return focus.bits;
}

// The oldest event; its kind is zero if there is none.
static inline nh_event next_event(nh_world world) {
    nh_event event;
    uint32_t count;
    memset(&event, 0, sizeof event);
    OK(nh_world_poll_events(world, &event, 1, &count));
    return event;
}

static inline void drop_events(nh_world world) {
    while (next_event(world).kind != 0) {
    }
}

static inline int text_is(nh_world world, nh_text_id id, const char *expected) {
    const char *text;
    OK(nh_world_text(world, id, &text, NULL));
    return strcmp(text, expected) == 0;
}

#endif
