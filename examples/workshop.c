// A lantern, a generator, a lever, a bench and a safe, all made of data. None has any code for saving or for the
// network, and the same story plays alone and then on a server with two clients, one of which joins late.
#include <string.h>

#include "example.h"

enum { LANTERN = 1, GENERATOR, DOOR, LEVER, BENCH, SAFE, ANN = 100, BOB };

#define DEF(type, name) nh_##type##_def name; must(nh_##type##_def_init(&name, sizeof name))

// The level

static nh_interactable add(nh_world world, uint64_t key, const char *id) {
    DEF(interactable, def);
    def.key = key;
    def.id = id;
    def.position.x = 10.0 * (double)key;
    nh_interactable added;
    must(nh_interactable_register(world, &def, &added));
    return added;
}

static nh_variable_def counter(const char *name, int64_t start, double max) {
    DEF(variable, def);
    def.name = name;
    def.value.integer = start;
    def.has_min = def.has_max = 1;
    def.max = max;
    return def;
}

static nh_effect_def effect(nh_effect_kind kind, const char *name, int64_t value, const char *message) {
    DEF(effect, def);
    def.kind = kind;
    def.name = name;
    def.value.integer = value;
    def.message = message;
    return def;
}

static nh_action_def action(const char *name, const nh_effect_def *effects, uint32_t count) {
    DEF(action, def);
    def.name = def.prompt = name;
    def.effects = effects;
    def.effect_count = count;
    return def;
}

static void add_lantern(nh_world world) {
    nh_interactable lantern = add(world, LANTERN, "lantern");
    nh_variable_def lit = counter("lit", 0, 1);
    must(nh_interactable_set_variables(world, lantern, &lit, 1));
    nh_effect_def toggle = effect(NH_EFFECT_TOGGLE, "lit", 0, NULL);
    nh_action_def flick = action("flick", &toggle, 1);
    must(nh_interactable_set_actions(world, lantern, &flick, 1));
}

static void add_generator(nh_world world) {
    nh_interactable generator = add(world, GENERATOR, "generator");
    nh_variable_def fuel = counter("fuel", 0, 2);
    must(nh_interactable_set_variables(world, generator, &fuel, 1));
    nh_effect_def pour[] = {
        effect(NH_EFFECT_TAKE_ITEMS, "can", 1, "You need a can of fuel"),
        effect(NH_EFFECT_ADD, "fuel", 2, "The tank is full"),
    };
    nh_action_def refuel = action("refuel", pour, 2);
    must(nh_interactable_set_actions(world, generator, &refuel, 1));
}

// The generator runs while it has fuel, and opening the door burns some.
static void add_door_and_lever(nh_world world) {
    DEF(door, door);
    must(nh_door_set(world, add(world, DOOR, "door"), &door));

    DEF(condition, running);
    running.other_key = GENERATOR;
    running.name = "fuel";
    running.comparison = NH_COMPARISON_GREATER;
    running.value.integer = 0;
    running.message = "There is no power";
    nh_effect_def work[] = {effect(NH_EFFECT_OPEN, NULL, 0, NULL), effect(NH_EFFECT_ADD, "fuel", -1, NULL)};
    work[0].other_key = DOOR;
    work[1].other_key = GENERATOR;
    nh_action_def pull = action("pull", work, 2);
    pull.conditions = &running;
    pull.condition_count = 1;
    must(nh_interactable_set_actions(world, add(world, LEVER, "lever"), &pull, 1));
}

static void add_bench(nh_world world) {
    nh_field sturdy = {"durability", {.integer = 3}};
    nh_effect_def make[] = {
        effect(NH_EFFECT_TAKE_ITEMS, "iron", 2, "You need two bars of iron"),
        effect(NH_EFFECT_GIVE_ITEMS, "crowbar", 1, NULL),
    };
    make[1].item_data = &sturdy;
    make[1].field_count = 1;
    nh_effect_def wear = effect(NH_EFFECT_ADD, "durability", -1, "Hold a tool that is not worn out");
    wear.subject = NH_SUBJECT_SELECTED_ITEM;
    nh_action_def actions[] = {action("craft", make, 2), action("hammer", &wear, 1)};
    actions[1].slot = 1;
    must(nh_interactable_set_actions(world, add(world, BENCH, "bench"), actions, 2));
}

static void add_safe(nh_world world) {
    nh_effect_def pay = effect(NH_EFFECT_GIVE_CASH, NULL, 500, NULL);
    nh_action_def open = action("open", &pay, 1);
    open.needs_approval = open.single_use = 1;
    must(nh_interactable_set_actions(world, add(world, SAFE, "safe"), &open, 1));
}

static nh_world build_level(void) {
    DEF(world, def);
    nh_world world;
    must(nh_world_create(&def, &world));

    DEF(item, item);
    item.max_stack = 10;
    item.name = "can";
    must(nh_item_define(world, &item));
    item.name = "iron";
    must(nh_item_define(world, &item));
    nh_variable_def durability = counter("durability", 0, 100);
    item.name = "crowbar";
    item.variables = &durability;
    item.variable_count = 1;
    must(nh_item_define(world, &item));

    for (uint64_t key = ANN; key <= BOB; key++) {
        DEF(detector, character);
        character.key = key;
        nh_detector detector;
        must(nh_detector_create(world, &character, &detector));
        nh_item_stack belongings[] = {{"iron", 2, 0, 0}, {"can", 1, 0, 0}};
        DEF(inventory, inventory);
        inventory.items = belongings;
        inventory.item_count = 2;
        must(nh_inventory_set(world, detector, &inventory));
    }
    add_lantern(world);
    add_generator(world);
    add_door_and_lever(world);
    add_bench(world);
    add_safe(world);
    return world;
}

// The one rule that data cannot say. A real game would ask its accounts service, and might answer frames later.
static void decide(nh_world world, const nh_event *event) {
    nh_field word;
    uint32_t count;
    must(nh_world_payload(world, event->message, &word, 1, &count));
    if (count == 1 && word.value.kind == NH_VALUE_TEXT && strcmp(word.value.text, "please") == 0) {
        must(nh_world_approve(world, (uint64_t)event->amount));
    } else {
        must(nh_world_deny(world, (uint64_t)event->amount, "The safe expects better manners"));
    }
}

// The host, which knows nothing of the level

// Alone, all three are one world. A player who has not joined has none.
static nh_world server, worlds[2];

static nh_detector player(nh_world world, uint64_t key) {
    nh_detector found;
    must(nh_world_find_detector(world, key, &found));
    return found;
}

static nh_interactable thing(nh_world world, uint64_t key) {
    nh_interactable found;
    must(nh_world_find_interactable(world, key, &found));
    return found;
}

static int is_client(uint64_t key) { return worlds[key - ANN].bits != 0 && worlds[key - ANN].bits != server.bits; }

static void pass(nh_world from, nh_world to, uint64_t key) {
    const uint8_t *bytes;
    uint32_t length;
    while (must(nh_detector_take_message(from, player(from, key), &bytes, &length)) == NH_OK) {
        must(nh_detector_receive_message(to, player(to, key), bytes, length));
    }
}

static void update(nh_world world) {
    must(nh_world_update(world, 1.0f / 60));
    nh_event event;
    uint32_t count;
    while (must(nh_world_poll_events(world, &event, 1, &count)) == NH_OK && count == 1) {
        if (event.kind == NH_EVENT_APPROVAL_REQUESTED) decide(world, &event);
    }
}

static void frame(void) {
    for (uint64_t key = ANN; key <= BOB; key++) {
        if (is_client(key)) pass(worlds[key - ANN], server, key);
    }
    update(server);
    for (uint64_t key = ANN; key <= BOB; key++) {
        if (!is_client(key)) continue;
        pass(server, worlds[key - ANN], key);
        update(worlds[key - ANN]);
    }
}

static void join(uint64_t key, int is_online) {
    nh_world world = worlds[key - ANN] = is_online ? build_level() : server;
    if (!is_online) return;
    must(nh_detector_serve(server, player(server, key), 0.5f));
    must(nh_detector_connect(world, player(world, key)));
    frame();
}

// The story

static void expect(const char *what, int64_t found, int64_t wanted) {
    printf("    %s: %ld\n", what, (long)found);
    if (found != wanted) exit(1);
}

static void walk_to(uint64_t key, uint64_t target) {
    nh_pos position = {10.0 * (double)target, 0, -1};
    nh_vec3 forward = {0, 0, 1};
    must(nh_detector_update(server, player(server, key), &position, &forward));
    must(nh_detector_update(worlds[key - ANN], player(worlds[key - ANN], key), &position, &forward));
    frame();
}

static void press(uint64_t key, uint32_t slot, const char *word) {
    nh_world world = worlds[key - ANN];
    nh_field payload = {"word", {.kind = NH_VALUE_TEXT, .text = word}};
    must(nh_detector_interact_with_payload(world, player(world, key), &payload, word != NULL, slot, (nh_interactable){0}));
}

static void expect_outcome(uint64_t key, const char *doing, nh_reason wanted) {
    nh_world world = worlds[key - ANN];
    nh_reason reason;
    const char *message;
    must(nh_detector_last_refusal(world, player(world, key), &reason));
    must(nh_detector_last_refusal_message(world, player(world, key), &message));
    if (!*message) message = reason == NH_REASON_NONE ? "done" : nh_reason_message(reason);
    printf("  %s %s: %s\n", key == ANN ? "Ann" : "Bob", doing, message);
    if (reason != wanted) exit(1);
}

static void use(uint64_t key, uint64_t target, uint32_t slot, const char *word, const char *doing, nh_reason wanted) {
    walk_to(key, target);
    press(key, slot, word);
    frame();
    expect_outcome(key, doing, wanted);
}

static int64_t variable(nh_world world, uint64_t key, const char *name) {
    nh_value value;
    must(nh_interactable_get_variable(world, thing(world, key), name, &value));
    return value.integer;
}

static int64_t durability(void) {
    nh_value value;
    must(nh_detector_get_item_variable(worlds[0], player(worlds[0], ANN), 0, "durability", &value));
    return value.integer;
}

// The game quits and starts again from its save, and its players come back.
static void restart(int is_online) {
    const uint8_t *bytes;
    uint32_t length;
    nh_world old = server;
    server = build_level();
    must(nh_world_save(old, &bytes, &length));
    must(nh_world_restore(server, bytes, length));
    must(nh_world_destroy(old));
    if (is_online) must(nh_world_destroy(worlds[0]));
    join(ANN, is_online);
    printf("  The game restarts from a save of %u bytes\n", length);
}

static void play(int is_online) {
    puts(is_online ? "With two clients" : "Alone");
    server = build_level();
    worlds[1].bits = 0;
    join(ANN, is_online);
    use(ANN, LANTERN, 0, NULL, "lights the lantern", NH_REASON_NONE);
    use(ANN, LEVER, 0, NULL, "pulls the lever", NH_REASON_UNMET);
    use(ANN, GENERATOR, 0, NULL, "fuels the generator", NH_REASON_NONE);
    use(ANN, BENCH, 0, NULL, "makes a crowbar", NH_REASON_NONE);
    use(ANN, BENCH, 0, NULL, "makes another", NH_REASON_TOO_FEW);
    use(ANN, BENCH, 1, NULL, "hammers with it", NH_REASON_NONE);

    restart(is_online);
    expect("her crowbar's durability", durability(), 2);
    join(BOB, is_online);
    puts("  Bob joins");
    expect("the lantern, as he sees it", variable(worlds[1], LANTERN, "lit"), 1);
    use(BOB, GENERATOR, 0, NULL, "fuels the generator", NH_REASON_OUT_OF_BOUNDS);
    use(BOB, LEVER, 0, NULL, "pulls the lever", NH_REASON_NONE);
    nh_door_state door;
    must(nh_door_get_state(worlds[0], thing(worlds[0], DOOR), &door));
    expect("the door is open, as Ann sees it", door != NH_DOOR_STATE_SHUT, 1);
    expect("fuel", variable(worlds[0], GENERATOR, "fuel"), 1);

    walk_to(ANN, LANTERN);
    walk_to(BOB, LANTERN);
    press(ANN, 0, NULL);
    press(BOB, 0, NULL);
    frame();
    expect_outcome(ANN, "puts the lantern out", NH_REASON_NONE);
    expect_outcome(BOB, "does so in the same frame", NH_REASON_OFFER_CHANGED);
    expect("the lantern", variable(worlds[1], LANTERN, "lit"), 0);

    use(BOB, SAFE, 0, "now", "orders the safe open", NH_REASON_DENIED);
    use(ANN, SAFE, 0, "please", "asks nicely", NH_REASON_NONE);
    uint64_t cash;
    must(nh_inventory_get_cash(worlds[0], player(worlds[0], ANN), &cash));
    expect("her cash", (int64_t)cash, 500);

    for (int i = 0; i < 2 && is_online; i++) must(nh_world_destroy(worlds[i]));
    must(nh_world_destroy(server));
}

int main(void) {
    play(0);
    play(1);
    return 0;
}
