// A server and a client through the C++ wrapper: interest, budgets, lag and prediction.
#include <algorithm>

#include "nearhand.hpp"

#include "../c/check.h"

struct End {
    nh::World world;
    nh::Detector player;

    End() {
        nh::DetectorDef def;
        def.key = 1;
        player = *world.add(def);
    }

    nh::Interactable operator[](uint64_t key) const { return *world.find_interactable(key); }

    bool is_open(uint64_t key) const { return *world.door_get_state((*this)[key]) != NH_DOOR_STATE_SHUT; }

    template <class Typed> std::vector<Typed> take() {
        std::vector<Typed> found;
        for (const nh::Event &event : world.events()) {
            if (const auto typed = nh::event_as<Typed>(event)) found.push_back(*typed);
        }
        return found;
    }
};

struct Match {
    End server, client;
    size_t largest = 0;

    void add_door(uint64_t key, double z, nh::DoorState on_server = NH_DOOR_STATE_SHUT) {
        nh::InteractableDef def;
        def.key = key;
        def.position = {0, 0, z};
        for (End *end : {&server, &client}) CHECK(end->world.door_set(*end->world.add(def), {}));
        CHECK(server.world.door_set_state(server[key], on_server));
    }

    void join() {
        CHECK(server.world.serve(server.player) && client.world.connect(client.player));
        CHECK(client.world.set_prediction(client.player, true));
        settle();
    }

    void settle() {
        for (int round = 0; round < 4; ++round) {
            pass(client, server);
            pass(server, client);
        }
    }

    void pass(End &from, End &to) {
        while (const auto message = from.world.take_message(from.player)) {
            largest = std::max(largest, size_t(message->end() - message->begin()));
            CHECK(to.world.receive_message(to.player, *message));
        }
        CHECK(to.world.update(0.01f));
    }
};

static void an_interest_leaves_out_what_is_far_or_elsewhere_unless_it_is_always_relevant() {
    Match match;
    End &server = match.server, &client = match.client;
    for (const uint64_t key : {2u, 3u, 100u, 200u}) match.add_door(key, double(key), NH_DOOR_STATE_OPEN_FORWARD);
    CHECK(server.world.load_area(7, "cave") && server.world.set_area(server[3], 7));
    CHECK(server.world.set_interest(server.player, 20) && server.world.set_interest_areas(server.player, {8, 9}));
    CHECK(server.world.set_always_relevant(server[200], true));
    match.join();
    CHECK(client.is_open(2) && !client.is_open(3) && !client.is_open(100) && client.is_open(200));
    CHECK(server.world.clear_interest_areas(server.player));
    match.settle();
    CHECK(client.is_open(3) && !client.is_open(100));
    CHECK(*server.world.view_checksum(server.player) == *client.world.view_checksum(client.player));
}

static void a_budget_caps_each_message_and_drops_nothing() {
    Match match;
    for (uint64_t key = 2; key < 32; ++key) match.add_door(key, double(key), NH_DOOR_STATE_OPEN_FORWARD);
    INVALID(match.server.world.set_budget(match.server.player, 63, 0), "at least 64");
    CHECK(match.server.world.set_budget(match.server.player, NH_MIN_BUDGET_BYTES, 0));
    match.join();
    CHECK(match.largest <= 64);
    for (uint64_t key = 2; key < 32; ++key) CHECK(match.client.is_open(key));
}

static void the_lag_keeps_a_moving_target_in_reach() {
    Match match;
    End &server = match.server;
    match.add_door(2, 2.9);
    match.join();
    for (int step = 1; step <= 12; ++step) {
        CHECK(server.world.move({server[2]}, {nh::Pos{0, 0, 2.9 + 0.1 * step}}) && server.world.update(0.01f));
    }
    CHECK(server.world.explain(server.player, server[2])->reason == NH_REASON_NONE);
    CHECK(server.world.set_lag(server.player, 0));
    CHECK(server.world.explain(server.player, server[2])->reason == NH_REASON_OUT_OF_RANGE);
}

static void a_door_is_shown_open_until_the_server_refuses() {
    Match match;
    End &client = match.client;
    match.add_door(2, 1);
    match.join();
    CHECK(match.server.world.set_available(match.server[2], false));
    CHECK(client.world.last_request(client.player) == NH_NONE && client.world.try_interact(client.player));
    const uint64_t request = *client.world.last_request(client.player);
    const auto changes = client.take<nh::PredictionChangedEvent>();
    CHECK(changes.size() == 1 && changes[0].change == NH_EVENT_DOOR_CHANGED && changes[0].interactable == client[2]);
    CHECK(!client.is_open(2) && *client.world.door_get_shown_state(client[2]) == NH_DOOR_STATE_OPEN_FORWARD);
    match.settle();
    const auto answers = client.take<nh::AnsweredEvent>();
    CHECK(answers.size() == 1 && answers[0].request == request && answers[0].reason != NH_REASON_NONE);
    CHECK(*client.world.door_get_shown_state(client[2]) == NH_DOOR_STATE_SHUT);
}

static void a_slot_variables_and_a_hold_are_shown_before_the_server_hears() {
    Match match;
    nh::VariableDef variable;
    variable.name = "n";
    nh::EffectDef effects[3];
    effects[1].subject = NH_SUBJECT_ACTOR;
    effects[2].subject = NH_SUBJECT_WORLD;
    for (int i = 0; i < 3; ++i) {
        effects[i].name = "n";
        effects[i].value = nh::value_of(int64_t{i + 1});
    }
    nh::ActionDef actions[2];
    actions[0].effects = effects;
    actions[0].effect_count = 3;
    actions[1].slot = 1;
    actions[1].hold_seconds = 2;
    nh::InteractableDef def;
    def.key = 2;
    def.position = {0, 0, 1};
    for (End *end : {&match.server, &match.client}) {
        const nh::Interactable lamp = *end->world.add(def);
        CHECK(end->world.define_variable(variable) && end->world.set_variables(end->player, {variable}));
        CHECK(end->world.set_variables(lamp, {variable}) && end->world.set_actions(lamp, actions));
        CHECK(end->world.inventory_set(end->player, {}));
    }
    match.join();
    auto &[world, player] = match.client;
    const nh::Interactable lamp = match.client[2];
    CHECK(world.select_slot(player, 1) && *world.inventory_get_shown_slot(player) == 1);
    CHECK(world.try_interact(player) && world.get_variable(lamp, "n")->integer == 0);
    CHECK(world.get_shown_variable(lamp, "n")->integer == 1 && world.get_shown_variable(player, "n")->integer == 2);
    CHECK(world.get_shown_variable("n")->integer == 3);
    CHECK(world.press(player, 1) && world.update(0.5f));
    CHECK(world.hold(player) == NH_NONE && world.shown_hold(player)->progress == 0.25f);
}

static void a_level_that_differs_names_its_key() {
    Match match;
    const uint64_t key = uint64_t{1} << 63;
    match.add_door(key, 1);
    CHECK(match.server.world.door_remove(match.server[key]));
    match.join();
    const auto found = match.client.take<nh::LevelDiffersEvent>();
    CHECK(found.size() == 1 && found[0].key == key && found[0].reason == NH_REASON_OFFER_CHANGED);
    CHECK(found[0].interactable == match.client[key]);
}

static void a_client_that_is_cut_off_saves_once_it_takes_over() {
    Match match;
    auto &[world, player] = match.client;
    CHECK(match.server.world.set_interest(match.server.player, 20));
    match.join();
    CHECK(!world.is_cut_off() && world.disconnect(player) && world.is_cut_off());
    INVALID(world.save(), "take over");
    CHECK(world.take_over() && !world.is_cut_off() && world.save());
}

int main() {
    an_interest_leaves_out_what_is_far_or_elsewhere_unless_it_is_always_relevant();
    a_budget_caps_each_message_and_drops_nothing();
    the_lag_keeps_a_moving_target_in_reach();
    a_door_is_shown_open_until_the_server_refuses();
    a_slot_variables_and_a_hold_are_shown_before_the_server_hears();
    a_level_that_differs_names_its_key();
    a_client_that_is_cut_off_saves_once_it_takes_over();
    puts("The C++ wrapper's multiplayer passes.");
}
