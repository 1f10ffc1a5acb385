// The names, types and layouts that no ABI version may change; tests/abi.txt has the rest. It is also compiled as C++17.
#include <stddef.h>

// No struct may have implicit padding, which a binding could get wrong.
#if defined(__GNUC__) && __SIZEOF_POINTER__ == 8
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
#include "nearhand.h"
#pragma GCC diagnostic pop
#endif

#include <math.h>

#include "check.h"

// Compiles only if the function has exactly these parameters.
#define SIGNATURE(name, parameters)                                                                                    \
    {                                                                                                                  \
        nh_status(*volatile pointer) parameters = name;                                                                \
        (void)pointer;                                                                                                 \
    }

// Compiles only if the field has exactly this type.
#define FIELD(object, name, type)                                                                                      \
    {                                                                                                                  \
        type *volatile pointer = &(object).name;                                                                       \
        (void)pointer;                                                                                                 \
    }

static void functions_keep_their_signatures(void) {
    SIGNATURE(nh_resolve_best, (const nh_candidate *, uint32_t, float, float, nh_candidate *))
    SIGNATURE(nh_world_def_init, (nh_world_def *, uint32_t))
    SIGNATURE(nh_world_create, (const nh_world_def *, nh_world *))
    SIGNATURE(nh_world_destroy, (nh_world))
    SIGNATURE(nh_world_update, (nh_world, float))
    SIGNATURE(nh_world_poll_events, (nh_world, nh_event *, uint32_t, uint32_t *))
    SIGNATURE(nh_interactable_def_init, (nh_interactable_def *, uint32_t))
    SIGNATURE(nh_interactable_register, (nh_world, const nh_interactable_def *, nh_interactable *))
    SIGNATURE(nh_interactable_unregister, (nh_world, nh_interactable))
    SIGNATURE(nh_interactable_set_enabled, (nh_world, nh_interactable, uint32_t))
    SIGNATURE(nh_interactable_set_active, (nh_world, nh_interactable, uint32_t))
    SIGNATURE(nh_interactable_set_prompt, (nh_world, nh_interactable, const char *))
    SIGNATURE(nh_interactables_move, (nh_world, const nh_interactable *, const nh_pos *, uint32_t))
    SIGNATURE(nh_detector_def_init, (nh_detector_def *, uint32_t))
    SIGNATURE(nh_detector_create, (nh_world, const nh_detector_def *, nh_detector *))
    SIGNATURE(nh_detector_destroy, (nh_world, nh_detector))
    SIGNATURE(nh_detector_set_enabled, (nh_world, nh_detector, uint32_t))
    SIGNATURE(nh_detector_update, (nh_world, nh_detector, const nh_pos *, const nh_vec3 *))
    SIGNATURE(nh_detectors_update, (nh_world, const nh_detector *, const nh_pos *, const nh_vec3 *, uint32_t))
    SIGNATURE(nh_detector_focus, (nh_world, nh_detector, nh_interactable *))
    SIGNATURE(nh_detector_in_range, (nh_world, nh_detector, nh_interactable *, uint32_t, uint32_t *))
    SIGNATURE(nh_detector_try_interact, (nh_world, nh_detector))
    SIGNATURE(nh_detector_try_interact_with, (nh_world, nh_detector, nh_interactable))
}

static void structs_keep_their_layouts(void) {
    CHECK(sizeof(nh_world) == 8 && sizeof(nh_interactable) == 8 && sizeof(nh_detector) == 8);
    CHECK(sizeof(nh_pos) == 24 && offsetof(nh_pos, y) == 8 && offsetof(nh_pos, z) == 16);
    CHECK(sizeof(nh_vec3) == 12 && offsetof(nh_vec3, y) == 4 && offsetof(nh_vec3, z) == 8);
    CHECK(sizeof(nh_candidate) == 16 && offsetof(nh_candidate, distance_sqr) == 4);
    CHECK(offsetof(nh_candidate, facing_dot) == 8 && offsetof(nh_candidate, enabled) == 12);
    CHECK(sizeof(nh_event) == 128 && sizeof(nh_probe) == 112);

    nh_event event;
    FIELD(event, kind, uint32_t)
    FIELD(event, detector, nh_detector)
    FIELD(event, interactable, nh_interactable)
    FIELD(event, detector_user_data, uint64_t)
    FIELD(event, interactable_user_data, uint64_t)
    CHECK(NH_EVENT_FOCUS_LOST == 1 && NH_EVENT_FOCUS_GAINED == 2 && NH_EVENT_PROMPT_CHANGED == 3);
    CHECK(NH_EVENT_IN_RANGE_CHANGED == 4 && NH_EVENT_INTERACTED == 5);
}

static void defs_keep_their_fields_and_defaults(void) {
    nh_interactable_def target = target_def(0);
    FIELD(target, position, nh_pos)
    FIELD(target, reach, float)
    FIELD(target, priority, int32_t)
    FIELD(target, enabled, uint32_t)
    FIELD(target, prompt, const char *)
    FIELD(target, user_data, uint64_t)
    CHECK(offsetof(nh_interactable_def, struct_size) == 0 && target.struct_size == sizeof target);
    CHECK(target.reach == 0 && target.priority == 0 && target.enabled == 1 && !target.prompt && !target.user_data);

    nh_detector_def detector = detector_def();
    FIELD(detector, position, nh_pos)
    FIELD(detector, forward, nh_vec3)
    FIELD(detector, max_in_range, uint32_t)
    FIELD(detector, user_data, uint64_t)
    CHECK(offsetof(nh_detector_def, struct_size) == 0 && detector.struct_size == sizeof detector);
    CHECK(detector.range == 3 && detector.min_facing_dot == 0.5f && detector.tie_band == INFINITY);
    CHECK(detector.max_in_range == UINT32_MAX && detector.forward.z == 0 && detector.user_data == 0);
}

static void every_status_has_its_own_message(void) {
    CHECK(NH_OK == 0 && NH_NONE > 0 && NH_REFUSED > 0);
    CHECK(NH_ERROR_INVALID_ARGUMENT == -1 && NH_ERROR_STALE_HANDLE == -2);
    // The number below the last error is unknown, and has the message for that.
    const nh_status unknown = NH_ERROR_NEWER_FORMAT - 1;
    SAME(nh_status_message(unknown), nh_status_message(INT32_MIN));
    for (nh_status status = unknown; status <= NH_REFUSED; status++) {
        for (nh_status other = unknown; other < status; other++) {
            CHECK(strcmp(nh_status_message(status), nh_status_message(other)) != 0);
        }
    }
    CHECK(strcmp(nh_reason_key(NH_REASON_TAKEN), "NH_REASON_TAKEN") == 0 && *nh_reason_message(UINT32_MAX) == 0);
}

static void the_resolver_copies_the_winner(void) {
    nh_candidate records[] = {{7, 4, 1, 1}, {8, 1, 1, 0x100}, {9, 0, 1, 0}}, best;
    OK(nh_resolve_best(records, COUNT(records), 9, 0.5f, &best));
    CHECK(memcmp(&best, &records[1], sizeof best) == 0);
    CHECK(nh_resolve_best(NULL, 0, 9, 0.5f, &best) == NH_NONE);
}

int main(void) {
    functions_keep_their_signatures();
    structs_keep_their_layouts();
    defs_keep_their_fields_and_defaults();
    every_status_has_its_own_message();
    the_resolver_copies_the_winner();
    return 0;
}
