// Calls every function of the header that takes a world, with mixes of awkward values. None may crash or panic,
// and each must refuse a destroyed world. `cargo xtask test core` writes every_call.inc from the header.
#include <math.h>

#include "../check.h"

static nh_world world;
static uint64_t targets[5], detectors[4], seed = 1;

static uint32_t choose(uint32_t count) {
    seed = seed * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(seed >> 33) % count;
}

#define ONE_OF(array) (array)[choose(COUNT(array))]

static const double reals[] = {0, 1, -1, NAN, INFINITY, 1e30};
static const uint64_t integers[] = {0, 0, 1, 1, 2, 1u << 31, UINT64_MAX};

// While `lending`, a pointer leads to zeros and no count is larger than they are. Otherwise it is null.
static int lending;
static uint64_t zeros[8][256];
static uint32_t zeros_used;

static void *fresh_zeros(void) {
    return memset(zeros[zeros_used++ % COUNT(zeros)], 0, sizeof zeros[0]);
}

#define WORLD world
#define INTERACTABLE ((nh_interactable){ONE_OF(targets)})
#define DETECTOR ((nh_detector){ONE_OF(detectors)})
#define STRUCT(type) (*(type *)fresh_zeros())
#define POINTER (lending ? fresh_zeros() : NULL)
#define REAL ONE_OF(reals)
#define INTEGER (lending ? choose(3) : ONE_OF(integers))

static void build_scene(void) {
    world = new_world();
    targets[0] = add_target(world, 1, "Use").bits;
    targets[1] = add_target(world, 2, NULL).bits;
    detectors[0] = add_detector(world).bits;
    detectors[1] = add_detector(world).bits;
    targets[2] = targets[0], targets[3] = detectors[2] = UINT64_MAX;
    OK(nh_world_update(world, 0));
}

#define CALL(call)                                                                                                     \
    build_scene();                                                                                                     \
    for (int round = 0; round < 200; round++) {                                                                        \
        lending = round % 2;                                                                                           \
        check_that((call) != NH_ERROR_PANIC, #call, __FILE__, __LINE__);                                               \
    }                                                                                                                  \
    CHECK(nh_world_update(world, 0) != NH_ERROR_PANIC && nh_world_destroy(world) != NH_ERROR_PANIC);                   \
    check_that((call) == NH_ERROR_STALE_HANDLE, #call, __FILE__, __LINE__);

int main(void) {
#include "every_call.inc"
    return 0;
}
