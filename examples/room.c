// A character walks through a room, and presses E whenever there is something to use.
#include "example.h"

enum { LAMP = 1, COIN, CHEST, DOOR };

static nh_interactable add(nh_world world, uint64_t thing, const char *id, const char *prompt, nh_pos position) {
    nh_interactable_def def;
    must(nh_interactable_def_init(&def, sizeof def));
    def.position = position;
    def.id = id;
    def.prompt = prompt;
    def.user_data = def.key = thing;
    nh_interactable interactable;
    must(nh_interactable_register(world, &def, &interactable));
    return interactable;
}

// A variable says whether the lamp is on. Of its two actions, the first that is allowed is the one on offer.
static void wire(nh_world world, nh_interactable lamp) {
    nh_variable_def on;
    must(nh_variable_def_init(&on, sizeof on));
    on.name = "on";
    must(nh_interactable_set_variables(world, lamp, &on, 1));

    nh_condition_def is_on;
    must(nh_condition_def_init(&is_on, sizeof is_on));
    is_on.name = "on";
    nh_effect_def toggle;
    must(nh_effect_def_init(&toggle, sizeof toggle));
    toggle.kind = NH_EFFECT_TOGGLE;
    toggle.name = "on";

    nh_action_def turn_on;
    must(nh_action_def_init(&turn_on, sizeof turn_on));
    turn_on.effects = &toggle;
    turn_on.effect_count = 1;
    nh_action_def turn_off = turn_on;
    turn_off.prompt = "Turn off";
    turn_off.conditions = &is_on;
    turn_off.condition_count = 1;
    must(nh_interactable_set_actions(world, lamp, (nh_action_def[]){turn_off, turn_on}, 2));
}

// The door opens only for a character with the tag "key", and only after a hold.
static void lock(nh_world world, nh_interactable door) {
    const char *tags[] = {"key"};
    nh_action_def unlock;
    must(nh_action_def_init(&unlock, sizeof unlock));
    unlock.required_tags = tags;
    unlock.required_tag_count = 1;
    unlock.hold_seconds = 0.5f;
    unlock.single_use = 1;
    must(nh_interactable_set_actions(world, door, &unlock, 1));
}

// What using something does is the game's business.
static void use(nh_world world, const nh_event *event) {
    switch (event->interactable_user_data) {
    
    case COIN:
        must(nh_interactable_unregister(world, event->interactable));
        break;
    case CHEST:
        must(nh_detector_set_tag(world, event->detector, "key", 1));
        must(nh_interactable_set_enabled(world, event->interactable, 0));
        break;
    }
}

static void handle(nh_world world, const nh_event *event) {
    const char *id = text(world, event->id);
    const char *prompt = text(world, event->prompt);
    switch (event->kind) {
    case NH_EVENT_FOCUS_GAINED:
        printf("%-5s  [E] %s\n", id, prompt);
        must(nh_detector_try_interact(world, event->detector)); // A real game calls this from its input code.
        break;
    case NH_EVENT_PROMPT_CHANGED:
        printf("%-5s  [E] %s\n", id, prompt);
        break;
    case NH_EVENT_HOLD_PROGRESS:
        printf("%-5s      holding, %.0f%%\n", id, event->value * 100);
        break;
    case NH_EVENT_INTERACTED:
        printf("%-5s      used: %s\n", id, prompt);
        use(world, event);
        break;
    case NH_EVENT_VARIABLE_CHANGED:
        printf("%-5s      %s is now %d\n", id, text(world, event->name), (int)event->amount);
        break;
    case NH_EVENT_FOCUS_LOST:
        printf("%-5s      prompt hidden (%s)\n", id, nh_reason_key(event->reason));
        break;
    }
}

int main(void) {
    nh_world_def world_def;
    must(nh_world_def_init(&world_def, sizeof world_def));
    nh_world world;
    must(nh_world_create(&world_def, &world));

    wire(world, add(world, LAMP, "lamp", "Turn on", (nh_pos){-0.5, 0, 3}));
    add(world, COIN, "coin", "Pick up", (nh_pos){0.2, 0, 6});
    add(world, CHEST, "chest", "Take the key", (nh_pos){0.6, 0, 9});
    lock(world, add(world, DOOR, "door", "Unlock", (nh_pos){0, 0, 13}));

    nh_detector_def detector_def;
    must(nh_detector_def_init(&detector_def, sizeof detector_def));
    detector_def.range = 2;
    nh_detector player;
    must(nh_detector_create(world, &detector_def, &player));

    for (int frame = 0; frame < 100; frame++) {
        nh_pos position = {0, 0, frame * 0.125};
        nh_vec3 forward = {0, 0, 1};
        must(nh_detector_update(world, player, &position, &forward));
        must(nh_world_update(world, 0.125f));

        nh_event event;
        uint32_t count;
        while (must(nh_world_poll_events(world, &event, 1, &count)) == NH_OK && count == 1) {
            handle(world, &event);
        }
    }

    must(nh_world_destroy(world));
    return 0;
}
