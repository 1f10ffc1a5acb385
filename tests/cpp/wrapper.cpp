// The C++ wrapper as an Unreal game would use it: after its macros, in centimetres with Z up, 1,000 km out.
#define check(condition) this is a macro
#define verify(condition) this is a macro
#define ensure(condition) this is a macro
#define TEXT(literal) this is a macro
#define PI this is a macro
#define min(a, b) this is a macro
#define max(a, b) this is a macro
#include "nearhand.hpp"
#if !defined(min) || !defined(max)
#error "the wrapper must leave the game's macros as they were"
#endif

#include "../c/check.h"

constexpr double far_out = 1000 * 1000 * 100.0;

static nh::Pos at(double x, double y = 0, double z = 0) { return {far_out + x, y - far_out, z}; }

struct Scene {
    nh::World world{z_up()};
    nh::Detector player;

    explicit Scene(bool sight = false) {
        nh::DetectorDef def;
        def.position = at(0);
        def.range = 300;
        def.level_facing = true;
        def.sight = sight;
        player = *world.add(def);
    }

    static nh::WorldDef z_up() {
        nh::WorldDef def;
        def.up = {0, 0, 1};
        def.forward = {1, 0, 0};
        return def;
    }

    nh::Interactable add(nh::Pos position, const char *prompt = "Use") {
        nh::InteractableDef def;
        def.position = position;
        def.prompt = prompt;
        const nh::Result<nh::Interactable> added = world.add(def);
        CHECK(added);
        return *added;
    }

    nh::Interactable focus_after_update() {
        CHECK(world.update(0.25f));
        return *world.focus(player);
    }
};

static void a_hundredth_of_a_centimetre_counts_far_from_the_origin() {
    Scene scene;
    const nh::Interactable door = scene.add(at(300.01));
    CHECK(scene.focus_after_update() == nh::Interactable{});
    CHECK(scene.world.move({door}, {at(300)}));
    CHECK(scene.focus_after_update() == door);
    const nh::Interactable nearer = scene.add(at(299.99));
    CHECK(scene.focus_after_update() == nearer && nearer != door);
}

static void level_facing_flattens_along_z() {
    Scene scene;
    scene.add(at(20, 90, 0));
    const nh::Interactable at_the_feet = scene.add(at(20, 0, -95));
    CHECK(scene.focus_after_update() == at_the_feet);
    CHECK(scene.world.update(scene.player, at(0), {-1, 0, 0}));
    CHECK(scene.focus_after_update() == nh::Interactable{});
}

static void a_status_is_true_only_when_it_worked() {
    Scene scene;
    const nh::Status nothing = scene.world.try_interact(scene.player);
    CHECK(!nothing && !nothing.is_error() && nothing == NH_NONE);
    const nh::Interactable door = scene.add(at(100));
    CHECK(scene.focus_after_update() == door && scene.world.try_interact(scene.player));

    nh::InteractableDef def;
    def.reach = -1;
    const auto refused = scene.world.add(def);
    CHECK(refused.is_error() && strstr(refused.message(), "reach") && refused->bits == 0);
    CHECK(strcmp(*scene.world.text({12345}), "") == 0);
}

static void an_event_loop_can_act_and_stop_early_without_losing_events() {
    Scene scene;
    scene.add(at(100), "Open");
    scene.focus_after_update();
    for (const nh::Event &event : scene.world.events()) {
        CHECK(event.kind == NH_EVENT_FOCUS_GAINED && strcmp(*scene.world.text(event.prompt), "Open") == 0);
        break;
    }
    std::vector<nh::EventKind> rest;
    for (const nh::Event &event : scene.world.events()) {
        if (rest.empty()) CHECK(scene.world.try_interact(scene.player));
        rest.push_back(event.kind);
    }
    CHECK(rest == std::vector<nh::EventKind>({NH_EVENT_IN_RANGE_CHANGED, NH_EVENT_INTERACTED}));
}

static void a_typed_event_has_the_fields_of_its_own_kind() {
    Scene scene;
    nh::World &world = scene.world;
    const nh::Interactable gate = scene.add(at(100));
    CHECK(world.door_set(gate, {}) && world.door_set_state(gate, NH_DOOR_STATE_OPEN_BACKWARD));
    CHECK(world.inventory_set(scene.player, {}) && world.inventory_set_cash(scene.player, NH_MAX_CASH));
    std::vector<nh::DoorState> swings;
    uint64_t cash = 0;
    for (const nh::Event &event : world.events()) {
        if (const auto door = nh::event_as<nh::DoorChangedEvent>(event)) swings.push_back(door->state);
        if (const auto inventory = nh::event_as<nh::InventoryChangedEvent>(event)) cash = inventory->cash;
    }
    CHECK(swings == std::vector<nh::DoorState>({NH_DOOR_STATE_OPEN_BACKWARD}) && cash == NH_MAX_CASH);
}

static void a_listing_fills_a_span_or_returns_the_whole_list() {
    Scene scene;
    const nh::Interactable third = scene.add(at(30)), first = scene.add(at(10)), second = scene.add(at(20));
    scene.focus_after_update();
    nh::Interactable best[2];
    CHECK(*scene.world.in_range(scene.player, best) == 3 && best[0] == first && best[1] == second);
    const nh::List<nh::Interactable> all = scene.world.in_range(scene.player);
    CHECK(all && all.size() == 3 && all[2] == third);
    const nh::List<nh::Interactable> none = scene.world.in_range(nh::Detector{});
    CHECK(none == NH_ERROR_STALE_HANDLE && none.begin() == none.end());
}

static void arrays_of_different_lengths_are_refused() {
    Scene scene;
    const std::vector<nh::Interactable> doors = {scene.add(at(100)), scene.add(at(200))};
    const nh::Status status = scene.world.move(doors, {at(900)});
    CHECK(status == NH_ERROR_INVALID_ARGUMENT && strstr(status.message(), "interactables and positions"));
    CHECK(scene.world.get_pose(doors[0])->position.x == at(100).x);
}

static void probes_are_cast_until_a_clear_target_is_found() {
    Scene scene(true);
    nh::Interactable last{};
    for (int x = 1; x <= 100; ++x) last = scene.add(at(x));
    CHECK(scene.world.cast_probes([&](const nh::Probe &probe) { return probe.interactable == last; }));
    CHECK(scene.focus_after_update() == last);
}

static void an_array_of_defs_sets_actions() {
    Scene scene;
    const nh::Interactable door = scene.add(at(100));
    nh::ActionDef actions[2];
    actions[1].name = "force";
    actions[1].slot = 1;
    actions[1].hold_seconds = 1;
    CHECK(scene.world.set_actions(door, actions));
    scene.focus_after_update();
    CHECK(scene.world.offers(scene.player).size() == 2 && scene.world.press(scene.player, 1));
    scene.focus_after_update();
    CHECK(scene.world.hold(scene.player)->progress == 0.25f);
    CHECK(strcmp(scene.world.get_action(door, 1)->name, "force") == 0);
}

static void a_save_is_lent_as_a_span_and_restores_from_a_container() {
    nh::World world;
    nh::InteractableDef def;
    def.key = 7;
    const nh::Interactable door = *world.add(def);
    world.set_enabled(door, false);
    const nh::Span<const uint8_t> lent = *world.save();
    const std::vector<uint8_t> file(lent.begin(), lent.end());
    world.set_enabled(door, true);
    CHECK(world.restore(file) && !world.get_def(door)->enabled);
}

static void a_world_is_destroyed_once_by_its_last_owner() {
    static_assert(!std::is_copy_constructible_v<nh::World> && !std::is_convertible_v<nh::Detector, nh::Interactable>);
    nh::WorldView replaced, kept;
    {
        nh::World first, second;
        replaced = first;
        kept = second;
        first = std::move(second);
        CHECK(first && !second && kept.update(0));
        CHECK(replaced.update(0) == NH_ERROR_STALE_HANDLE);
    }
    CHECK(kept.update(0) == NH_ERROR_STALE_HANDLE);
    CHECK(!(kept.events().begin() != kept.events().end()));
}

static void a_world_that_cannot_be_created_says_why() {
    nh::WorldDef def;
    def.up = {0, 0, 0};
    const nh::World world(def);
    CHECK(!world && strstr(world.status().message(), "up"));
}

static void the_resolver_needs_no_world() {
    const nh::Candidate candidates[] = {{7, 4, 1, 1}, {8, 1, 1, 1}};
    CHECK(nh::resolve_best(candidates, 9, 0)->handle == 8);
    const nh::PointTarget targets[] = {{at(20), 0, 0, 0, 0}, {at(10), 0, 0, 0, 0}};
    CHECK(nh::resolve_rank({at(0), 300, 0}, targets).items == std::vector<uint32_t>({1, 0}));
}

static void values_of_each_kind_reach_a_variable_through_a_payload() {
    Scene scene;
    const nh::Interactable sign = scene.add(at(100));
    const uint8_t blob[] = {0, 7};
    for (const nh::Value &value : {nh::value_of(true), nh::value_of(2.5), nh::value_of("hello"), nh::value_of(blob)}) {
        nh::VariableDef variable;
        variable.name = "content";
        variable.value.kind = value.kind;
        CHECK(scene.world.set_variables(sign, {variable}));
        nh::EffectDef effect;
        effect.name = effect.payload_field = "content";
        nh::ActionDef write;
        write.effects = &effect;
        write.effect_count = 1;
        CHECK(scene.world.set_actions(sign, {write}) && scene.world.update(0.0f));
        CHECK(scene.world.interact_with_payload(scene.player, {{"content", value}}));
        const nh::Value read = *scene.world.get_variable(sign, "content");
        CHECK(read.kind == value.kind && read.integer == value.integer && read.number == value.number);
        CHECK(read.byte_count == value.byte_count && (!value.text || strcmp(read.text, value.text) == 0));
    }
}

int main() {
    values_of_each_kind_reach_a_variable_through_a_payload();
    a_hundredth_of_a_centimetre_counts_far_from_the_origin();
    level_facing_flattens_along_z();
    a_status_is_true_only_when_it_worked();
    an_event_loop_can_act_and_stop_early_without_losing_events();
    a_typed_event_has_the_fields_of_its_own_kind();
    a_listing_fills_a_span_or_returns_the_whole_list();
    arrays_of_different_lengths_are_refused();
    probes_are_cast_until_a_clear_target_is_found();
    an_array_of_defs_sets_actions();
    a_save_is_lent_as_a_span_and_restores_from_a_container();
    a_world_is_destroyed_once_by_its_last_owner();
    a_world_that_cannot_be_created_says_why();
    the_resolver_needs_no_world();
    puts("The C++ wrapper passes.");
}
