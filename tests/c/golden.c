// Runs tests/golden/script.txt at every SIMD level and compares what happens with trace.txt. Run it from the
// root of the checkout.
#include "check.h"

enum { MAX_WORDS = 128, MAX_LINE = 1024, MAX_THINGS = 512, MAX_RULES = 8 };

static nh_world world;
static FILE *trace;
static char *words[MAX_WORDS];
static uint8_t *first_snapshot;
static uint32_t first_length;

// Every interactable seen so far, since an event can name one that is gone.
static nh_interactable seen[MAX_THINGS];
static unsigned seen_keys[MAX_THINGS], seen_count;

// What the next `rule` takes. Their texts point into copies of their lines.
static nh_condition_def conditions[MAX_RULES];
static nh_effect_def effects[MAX_RULES];
static uint32_t condition_count, effect_count;
static char rule_lines[MAX_RULES][MAX_LINE];

#define DEF(name) nh_##name##_def def; INIT(name, def)
// A command may be refused or find nothing. The trace shows which.
#define ACT(call) CHECK((call) >= 0)
#define IS(command) (strcmp(words[0], command) == 0)

// Reads the next line that is not blank, without its comment.
static int read_line(FILE *file, char *line) {
    while (fgets(line, MAX_LINE, file)) {
        size_t length = strcspn(line, "#\r\n");
        while (length > 0 && line[length - 1] == ' ') length--;
        line[length] = 0;
        if (length > 0) return 1;
    }
    return 0;
}

static void expect(const char *line) {
    char expected[MAX_LINE];
    if (!read_line(trace, expected)) strcpy(expected, "the end of the trace");
    if (strcmp(line, expected) != 0) {
        fprintf(stderr, "after `%s`, got:\n  %s\nexpected:\n  %s\n", words[0], line, expected);
        exit(1);
    }
}

static const char *text(int index) { return strcmp(words[index], "-") == 0 ? "" : words[index]; }
static uint32_t whole(int index) { return words[index] ? (uint32_t)atoi(words[index]) : 0; }
static float real(int index) { return (float)atof(words[index]); }

static nh_pos position(void) {
    nh_pos pos = {real(2), real(3), real(4)};
    return pos;
}

static nh_interactable thing(int index) {
    nh_interactable found;
    OK(nh_world_find_interactable(world, whole(index), &found));
    return found;
}

static unsigned key_of(nh_interactable target) {
    for (unsigned i = 0; i < seen_count; i++)
        if (seen[i].bits == target.bits) return seen_keys[i];
    return 0;
}

static void add_thing(uint32_t key, nh_pos at, int32_t priority, nh_bool active) {
    nh_interactable added;
    DEF(interactable);
    def.key = key, def.position = at, def.priority = priority, def.active = active;
    OK(nh_interactable_register(world, &def, &added));
}

static void add_player(void) {
    nh_detector player;
    {
        DEF(detector);
        def.key = def.user_data = whole(1), def.position = position(), def.range = 2;
        OK(nh_detector_create(world, &def, &player));
    }
    {
        DEF(hands);
        def.count = 1;
        OK(nh_hands_set(world, player, &def));
    }
    DEF(inventory);
    def.slots = 4, def.cash = 50;
    OK(nh_inventory_set(world, player, &def));
}

static void build(void) {
    nh_item_stack stack = {words[2], whole(3), 0, whole(4)};
    if (IS("item")) {
        const char *tag = text(5);
        DEF(item);
        def.name = text(1), def.max_stack = whole(2), def.cash_value = whole(3), def.used_up = whole(4);
        def.tags = &tag, def.tag_count = *tag != 0;
        OK(nh_item_define(world, &def));
    } else if (IS("player")) {
        add_player();
    } else if (IS("thing")) {
        add_thing(whole(1), position(), (int32_t)whole(5), whole(6));
    } else if (IS("grid")) {
        for (uint32_t i = 0, size = whole(4); i < size * size; i++) {
            nh_pos at = {real(2) + i % size / 4.0, 0, real(3) - i / size / 4.0};
            add_thing(whole(1) + i, at, 0, 1);
        }
    } else if (IS("box")) {
        nh_vec3 half_extents = {real(2), real(3), real(4)};
        DEF(interactable);
        OK(nh_interactable_get_def(world, thing(1), &def));
        def.shape = NH_SHAPE_BOX, def.half_extents = half_extents;
        OK(nh_interactable_set_def(world, thing(1), &def));
    } else if (IS("parent")) {
        OK(nh_interactable_set_parent(world, thing(1), thing(2), NULL));
    } else if (IS("action")) {
        const char *tag = text(7);
        DEF(action);
        def.name = text(2), def.slot = whole(3), def.hold_seconds = real(4), def.cooldown_seconds = real(5);
        def.single_use = whole(6), def.required_tags = &tag, def.required_tag_count = *tag != 0;
        OK(nh_interactable_set_actions(world, thing(1), &def, 1));
    } else if (IS("link")) {
        nh_interactable target = thing(2);
        const char *action = "";
        OK(nh_interactable_set_links(world, thing(1), &target, &action, 1));
    } else if (IS("door")) {
        DEF(door);
        OK(nh_door_set(world, thing(1), &def));
    } else if (IS("vehicle")) {
        DEF(vehicle);
        OK(nh_vehicle_set(world, thing(1), &def));
    } else if (IS("grabbable")) {
        DEF(grabbable);
        OK(nh_grabbable_set(world, thing(1), &def));
    } else if (IS("socket")) {
        DEF(socket);
        OK(nh_socket_set(world, thing(1), &def));
    } else if (IS("lock")) {
        DEF(lock);
        def.key_tag = text(2), def.code = text(3), def.pick_seconds = real(4);
        OK(nh_lock_set(world, thing(1), &def));
    } else if (IS("container")) {
        DEF(container);
        def.items = &stack, def.item_count = 1;
        OK(nh_container_set(world, thing(1), &def));
    } else if (IS("ground")) {
        DEF(ground_item);
        def.item = text(2), def.count = whole(3);
        OK(nh_ground_item_set(world, thing(1), &def));
    } else if (IS("shop")) {
        DEF(shop);
        def.stock = &stack, def.line_count = 1;
        OK(nh_shop_set(world, thing(1), &def));
    } else if (IS("person")) {
        DEF(person);
        def.role = whole(2), def.condition = whole(3);
        OK(nh_person_set(world, thing(1), &def));
    } else if (IS("garage")) {
        const char *car = text(2);
        DEF(garage);
        def.cars = &car, def.car_count = 1;
        OK(nh_garage_set(world, thing(1), &def));
    } else if (IS("seat")) {
        DEF(seat);
        def.kind = whole(2);
        OK(nh_seat_set(world, thing(1), &def));
    } else {
        CHECK(IS("spawner"));
        DEF(spawner);
        def.template_id = thing(2), def.count = whole(3), def.radius = real(4), def.seed = whole(5);
        def.respawn_seconds = real(6);
        OK(nh_spawner_set(world, thing(1), &def));
    }
}

static void walk(nh_detector player) {
    nh_hand_pose hand = {player, {position(), {0, 0, 0, 1}}, 0, 0};
    nh_vec3 forward = {0, 0, -1};
    OK(nh_detector_update(world, player, &hand.pose.position, &forward));
    OK(nh_hands_move(world, &hand, 1));
}

static void list(nh_detector player) {
    nh_interactable ranked[MAX_WORDS];
    uint32_t count;
    char line[MAX_LINE] = "list";
    OK(nh_detector_in_range(world, player, ranked, COUNT(ranked), &count));
    CHECK(count <= COUNT(ranked));
    for (uint32_t i = 0; i < count; i++) snprintf(line + strlen(line), 8, " %u", key_of(ranked[i]) & 0xFFFF);
    expect(line);
}

static void save(void) {
    const uint8_t *bytes;
    uint32_t length, checksum = 0;
    char line[MAX_LINE];
    OK(nh_world_save(world, &bytes, &length));
    for (uint32_t i = 1; i <= 4; i++) checksum = checksum << 8 | bytes[length - i];
    snprintf(line, sizeof line, "save %u %u", (unsigned)length, (unsigned)checksum);
    expect(line);
    if (!first_snapshot) first_snapshot = memcpy(malloc(first_length = length), bytes, length);
}

static nh_value value(int index) {
    nh_value read = {0};
    if (words[index][0] == '$') read.kind = NH_VALUE_TEXT, read.text = words[index] + 1;
    else read.integer = atoi(words[index]);
    return read;
}

static void keep_words(void) {
    CHECK(condition_count + effect_count < MAX_RULES);
    char *next = rule_lines[condition_count + effect_count];
    for (int i = 0; words[i]; i++) {
        words[i] = strcpy(next, words[i]);
        next += strlen(next) + 1;
    }
}

// Returns whether the command is one of these.
static int build_workshop(nh_detector player) {
    if (IS("tool")) {
        nh_variable_def variable;
        INIT(variable, variable);
        variable.name = text(2);
        DEF(item);
        def.name = text(1), def.max_stack = 5, def.variables = &variable, def.variable_count = 1;
        OK(nh_item_define(world, &def));
    } else if (IS("variable")) {
        DEF(variable);
        def.name = text(2), def.value = value(3), def.has_min = def.has_max = 1, def.min = 0, def.max = real(4);
        if (whole(1) == 0) OK(nh_world_set_variables(world, &def, 1));
        else if (player.bits) OK(nh_detector_set_variables(world, player, &def, 1));
        else OK(nh_interactable_set_variables(world, thing(1), &def, 1));
    } else if (IS("condition")) {
        keep_words();
        DEF(condition);
        def.kind = whole(1), def.subject = whole(2), def.other_key = whole(3), def.name = text(4);
        def.comparison = whole(5), def.value = value(6), def.message = text(7);
        conditions[condition_count++] = def;
    } else if (IS("effect")) {
        keep_words();
        DEF(effect);
        def.kind = whole(1), def.subject = whole(2), def.other_key = whole(3), def.name = text(4);
        def.value = value(5), def.payload_field = text(6), def.message = text(7);
        effects[effect_count++] = def;
    } else if (IS("rule")) {
        DEF(action);
        def.name = "rule", def.slot = whole(2), def.needs_approval = whole(3);
        def.conditions = conditions, def.condition_count = condition_count;
        def.effects = effects, def.effect_count = effect_count;
        OK(nh_interactable_set_actions(world, thing(1), &def, 1));
        condition_count = effect_count = 0;
    } else if (IS("market")) {
        nh_item_stack stock = {text(2), whole(3), 0, whole(4)}, wanted = {text(2), 1, 0, whole(5)};
        DEF(shop);
        def.stock = &stock, def.line_count = 1, def.wanted = &wanted, def.wanted_count = 1, def.max_customers = 2;
        OK(nh_shop_set(world, thing(1), &def));
    } else if (IS("relock")) {
        DEF(lock);
        def.key_tag = text(2), def.key_locks_again = 1;
        OK(nh_lock_set(world, thing(1), &def));
    } else {
        return 0;
    }
    return 1;
}

// The same.
static int play_workshop(nh_detector player) {
    char line[MAX_LINE] = "";
    nh_value read = {0};
    if (IS("ask")) {
        nh_interactable focus = {0};
        nh_field field = {text(3), value(4)};
        ACT(nh_detector_interact_with_payload(world, player, &field, *field.name != 0, whole(2), focus));
    } else if (IS("approve") || IS("deny")) {
        uint64_t request;
        OK(nh_detector_pending_approval(world, player, &request));
        ACT(IS("approve") ? nh_world_approve(world, request) : nh_world_deny(world, request, text(2)));
    } else if (IS("buy")) {
        ACT(nh_detector_buy_items(world, player, whole(2), whole(3)));
    } else if (IS("sell")) {
        ACT(nh_detector_sell_items(world, player, whole(2), whole(3)));
    } else if (IS("give")) {
        nh_field field = {text(4), value(5)};
        ACT(nh_inventory_give_items_with_data(world, player, text(2), whole(3), &field, 1));
    } else if (IS("read")) {
        if (whole(1) == 0) OK(nh_world_get_variable(world, text(2), &read));
        else if (player.bits) OK(nh_detector_get_variable(world, player, text(2), &read));
        else OK(nh_interactable_get_variable(world, thing(1), text(2), &read));
        snprintf(line, sizeof line, "read %d", (int)read.integer);
    } else if (IS("slot")) {
        nh_item_stack slots[4];
        uint32_t count;
        OK(nh_inventory_items(world, player, slots, COUNT(slots), &count));
        if (*text(3)) OK(nh_detector_get_item_variable(world, player, whole(2), text(3), &read));
        snprintf(line, sizeof line, "slot %u %d", (unsigned)slots[whole(2)].count, (int)read.integer);
    } else if (IS("why")) {
        const char *message;
        OK(nh_detector_last_refusal_message(world, player, &message));
        snprintf(line, sizeof line, "why %s", message);
    } else {
        return 0;
    }
    if (*line) expect(line);
    return 1;
}

static void obey(void) {
    nh_interactable focus = {0};
    nh_detector player;
    ACT(nh_world_find_detector(world, whole(1), &player));
    if (IS("tick")) OK(nh_world_update(world, real(1)));
    else if (IS("walk")) walk(player);
    else if (IS("press")) ACT(nh_detector_press(world, player, whole(2), focus));
    else if (IS("release")) ACT(nh_detector_release(world, player, whole(2)));
    else if (IS("code")) ACT(nh_detector_enter_code(world, player, focus, text(2)));
    else if (IS("take")) ACT(nh_detector_take_items(world, player, whole(2), whole(3)));
    else if (IS("put")) ACT(nh_detector_put_items(world, player, whole(2), whole(3)));
    else if (IS("select")) ACT(nh_detector_select_slot(world, player, whole(2)));
    else if (IS("use")) ACT(nh_detector_use_item(world, player));
    else if (IS("drop")) ACT(nh_detector_drop_items(world, player, whole(2)));
    else if (IS("letgo")) ACT(nh_hand_let_go(world, player, 0));
    else if (IS("tag")) OK(nh_detector_set_tag(world, player, text(2), 1));
    else if (IS("enable")) OK(nh_interactable_set_enabled(world, thing(1), whole(2)));
    else if (IS("list")) list(player);
    else if (IS("save")) save();
    else if (IS("restore")) OK(nh_world_restore(world, first_snapshot, first_length));
    else if (!build_workshop(player) && !play_workshop(player)) build();
}

static void note_keys(void) {
    nh_interactable live[MAX_THINGS];
    uint32_t count;
    DEF(interactable);
    OK(nh_world_interactables(world, live, COUNT(live), &count));
    CHECK(count <= COUNT(live));
    for (uint32_t i = 0; i < count; i++) {
        if (key_of(live[i]) != 0) continue;
        CHECK(seen_count < MAX_THINGS);
        OK(nh_interactable_get_def(world, live[i], &def));
        seen[seen_count] = live[i], seen_keys[seen_count++] = def.key & 0xFFFF;
    }
}

static void expect_events(void) {
    char line[MAX_LINE];
    for (nh_event e = next_event(world); e.kind != 0; e = next_event(world)) {
        if (e.kind == NH_EVENT_SPAWNED) {
            nh_interactable nothing = {0};
            OK(nh_interactable_set_parent(world, e.interactable, nothing, NULL));
        }
        snprintf(line, sizeof line, "event %u %u %u %u %u %u %u %d %d", (unsigned)e.kind,
                 (unsigned)e.detector_user_data, key_of(e.interactable), key_of(e.other), (unsigned)e.reason,
                 (unsigned)e.action, (unsigned)e.detail, (int)e.amount, (int)(e.value * 256));
        expect(line);
    }
}

static void run(nh_simd_limit simd) {
    char line[MAX_LINE];
    FILE *script = fopen("tests/golden/script.txt", "r");
    DEF(world);
    trace = fopen("tests/golden/trace.txt", "r");
    CHECK(script && trace);
    def.forward.z = -1, def.simd = simd;
    OK(nh_world_create(&def, &world));
    while (read_line(script, line)) {
        for (int i = 0; i < MAX_WORDS; i++) words[i] = strtok(i == 0 ? line : NULL, " ");
        obey();
        note_keys();
        expect_events();
    }
    CHECK(!read_line(trace, line));
    OK(nh_world_destroy(world));
    fclose(script), fclose(trace), free(first_snapshot);
    first_snapshot = NULL, seen_count = 0;
}

int main(void) {
    for (nh_simd_limit simd = NH_SIMD_LIMIT_BEST; simd <= NH_SIMD_LIMIT_AVX2; simd++) run(simd);
    return 0;
}
