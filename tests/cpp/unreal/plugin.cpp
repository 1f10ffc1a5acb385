// Plays the Unreal plugin's own sources on the stand-in in engine.hpp.
#include <list>

#include "../../c/check.h"
#include "plugin_sources.hpp"

using Interactable = UNearhandInteractableComponent;
using Detector = UNearhandDetectorComponent;

static std::string utf8(const FString &text) { return TCHAR_TO_UTF8(*text); }

struct Level {
    UWorld world;
    UNearhandSubsystem subsystem;
    std::list<AActor> actors;
    Detector *player;
    std::string told;

    Level() {
        FSubsystemCollectionBase collection;
        world.Subsystem = &subsystem;
        subsystem.OuterWorld = &world;
        subsystem.Initialize(collection);
        player = &add<Detector>(0);
        player->OnFocusGained.AddLambda([this](Interactable *) { told += "gained "; });
        player->OnFocusLost.AddLambda([this](Interactable *target) { told += target ? "lost " : "lost-null "; });
        player->OnPromptChanged.AddLambda([this](Interactable *) { told += "changed "; });
        player->OnInteracted.AddLambda([this](Interactable *, const FString &name) { told += "used:" + utf8(name) + " "; });
        player->OnRefused.AddLambda([this](Interactable *, const FString &why) { told += utf8(why) + " "; });
        player->OnHoldCancelled.AddLambda([this](Interactable *, const FString &why) { told += utf8(why) + " "; });
    }
    ~Level() { subsystem.Deinitialize(); }

    template <class T> T &add(double x, AActor *owner = nullptr) {
        owner = owner ? owner : &actors.emplace_back();
        T &component = static_cast<T &>(*owner->Components.emplace_back(std::make_unique<T>()));
        component.ClassTag = &UObject::TagOf<T>;
        component.OuterWorld = &world;
        component.OwnerActor = owner;
        component.SetWorldLocation({x, 0, 0});
        if (component.bAutoActivate) component.Activate();
        return component;
    }

    void begin_play() {
        for (AActor &actor : actors)
            for (auto &component : actor.Components) component->BeginPlay();
        tick();
    }
    void tick(float seconds = 0.25f) { subsystem.Tick(seconds); }
    bool was_told(const char *expected) { return std::exchange(told, "") == expected; }
};

static void a_character_walks_up_sees_the_prompt_and_presses() {
    Level level;
    Interactable &door = level.add<Interactable>(1000);
    door.Prompt = FText::FromString(UTF8_TO_TCHAR("Öffnen"));
    Detector *user = nullptr;
    door.OnInteracted.AddLambda([&](Detector *detector, const FString &) { user = detector; });
    level.begin_play();
    CHECK(!level.player->GetFocus() && !level.player->TryInteract());
    CHECK(strstr(utf8(level.player->Explain(&door)).c_str(), "range"));

    level.player->SetWorldLocation({800, 0, 0});
    level.tick();
    CHECK(level.was_told("gained ") && utf8(level.player->GetOffers()[0].Prompt.ToString()) == "Öffnen");
    level.world.bPaused = true;
    CHECK(!level.player->TryInteract());
    level.world.bPaused = false;
    CHECK(level.player->TryInteract() && user == level.player);
}

static void a_wall_blocks_sight_unless_it_is_the_target_or_what_it_rests_on() {
    Level level;
    Interactable &chest = level.add<Interactable>(200);
    level.world.WallX = 100;
    level.begin_play();
    CHECK(!level.player->GetFocus());
    level.world.WallX = 199.5;
    level.tick();
    CHECK(level.player->GetFocus() == &chest);
    level.world.WallX = 100;
    level.world.WallOwner = chest.GetOwner();
    level.tick();
    CHECK(level.player->GetFocus() == &chest);
}

static void an_actor_attached_to_either_party_does_not_block_sight() {
    for (const bool is_held : {true, false}) {
        Level level;
        Interactable &chest = level.add<Interactable>(200);
        AActor weapon, scope;
        (is_held ? level.player->GetOwner() : chest.GetOwner())->AttachedActors = {&weapon};
        weapon.AttachedActors = {&scope};
        level.world.WallX = 100;
        level.world.WallOwner = &scope;
        level.begin_play();
        CHECK(level.player->GetFocus() == &chest);
    }
}

static void a_detector_destroyed_by_a_handler_still_takes_its_prompt_down() {
    Level level;
    level.add<Interactable>(100).OnInteracted.AddLambda([](Detector *user, const FString &) { user->DestroyComponent(); });
    level.begin_play();
    CHECK(level.player->TryInteract() && level.was_told("gained used: lost "));
}

static void a_used_pickup_stays_used_when_its_level_is_shown_again() {
    Level level;
    Interactable &coin = level.add<Interactable>(100), &door = level.add<Interactable>(200);
    coin.bSingleUse = true;
    level.begin_play();
    CHECK(level.player->TryInteract());
    for (Interactable *streamed : {&coin, &door}) {
        streamed->EndPlay(EEndPlayReason::RemovedFromWorld);
        streamed->BeginPlay();
    }
    level.tick();
    CHECK(!coin.IsEnabled() && level.player->GetFocus() == &door);
}

static void a_hold_outlasts_a_change_of_scale() {
    Level level;
    Interactable &valve = level.add<Interactable>(100);
    valve.Actions.AddDefaulted_GetRef().HoldSeconds = 0.5f;
    level.begin_play();
    CHECK(level.player->Press());
    for (const double scale : {1.1, 1.2}) {
        valve.SetWorldScale3D({scale, scale, scale});
        level.tick();
    }
    CHECK(level.was_told("gained used: "));
}

static void a_tagged_hold_is_refused_then_cancelled_then_completed() {
    Level level;
    FNearhandAction &pick = level.add<Interactable>(200).Actions.AddDefaulted_GetRef();
    pick.Name = TEXT("pick");
    pick.HoldSeconds = 0.5f;
    pick.RequiredTags.Add(TEXT("lockpick"));
    pick.RequiredTags.Add(TEXT("skill"));
    float progress = -1;
    level.player->OnHoldProgress.AddLambda([&](Interactable *, float value) { progress = value; });
    level.player->SetInteractionTag(TEXT("skill"));
    level.player->SetInteractionTag(TEXT("Skill"), false);
    level.begin_play();
    CHECK(level.player->GetOffers()[0].bRefused && !level.player->Press());
    CHECK(level.was_told("gained NH_REASON_MISSING_TAG "));
    level.player->Release();

    level.player->SetInteractionTag(TEXT("lockpick"));
    level.tick();
    CHECK(level.player->Press() && progress == 0);
    level.tick();
    level.player->Release();
    CHECK(progress == 0.5f && level.was_told("changed NH_REASON_RELEASED "));
    CHECK(level.player->Press());
    level.tick(0.5f);
    CHECK(level.was_told("used:pick "));
}

static void a_pickup_that_destroys_itself_is_taken_once() {
    Level level;
    Interactable &coin = level.add<Interactable>(100);
    int taken = 0;
    coin.OnInteracted.AddLambda([&](Detector *detector, const FString &) {
        taken += 1;
        coin.DestroyComponent();
        CHECK(!detector->TryInteract() && !detector->TryInteractWith(&coin));
    });
    level.begin_play();
    CHECK(level.player->TryInteract());
    level.told.clear();
    level.tick();
    CHECK(taken == 1 && level.was_told("lost-null ") && level.player->GetInRange().Num() == 0);
}

static void an_interactable_follows_its_position_scale_and_activation() {
    Level level;
    Interactable &crate = level.add<Interactable>(1000);
    crate.Shape = ENearhandShape::Box;
    level.begin_play();
    crate.SetWorldLocation({400, 0, 0});
    level.tick();
    CHECK(!level.player->GetFocus());
    crate.SetWorldScale3D({-4, 1, 1});
    level.tick();
    CHECK(level.player->GetFocus() == &crate);
    crate.Deactivate();
    level.tick();
    crate.Activate();
    level.tick();
    level.player->DestroyComponent();
    CHECK(level.was_told("gained lost gained lost ") && !level.player->Press());
}

static void a_new_language_changes_the_prompt_and_revives_nothing() {
    Level level;
    Interactable &coin = level.add<Interactable>(100), &door = level.add<Interactable>(200);
    coin.bSingleUse = true;
    level.begin_play();
    CHECK(level.player->TryInteract());
    *door.Prompt.Display = TEXT("Ouvrir");
    FTextLocalizationManager::Get().OnTextRevisionChangedEvent.Broadcast();
    level.tick();
    CHECK(!coin.IsEnabled() && utf8(level.player->GetOffers()[0].Prompt.ToString()) == "Ouvrir");
}

static void a_detector_aims_under_a_camera_and_ignores_its_own_actor() {
    Level level;
    AActor &pawn = level.actors.emplace_back();
    level.add<Interactable>(0, &pawn);
    Detector &eyes = level.add<Detector>(0, &pawn);
    eyes.AttachParent = &level.add<UCameraComponent>(0, &pawn);
    level.add<Interactable>(0).SetWorldLocation({100, 60, 0});
    Interactable &ahead = level.add<Interactable>(250);
    level.begin_play();
    CHECK(eyes.GetFocus() == &ahead && eyes.GetInRange().Num() == 2);
    CHECK(level.player->GetFocus() != &ahead && level.player->GetInRange().Num() == 3);
}

static void make_seat(UNearhandSubsystem *Subsystem, UNearhandInteractableComponent *Chair) {
    const nh::Vec3 Exits[] = {{80, 0, 0}, {-80, 0, 0}};
    nh::SeatDef Seat;
    Seat.exits = Exits;
    Seat.exit_count = 2;
    Seat.exit_radius = 34;
    Seat.exit_height = 176;
    Subsystem->GetNative().seat_set(Chair->GetHandle(), Seat);
}

static void a_seat_from_the_wrapper_is_left_by_an_exit_with_room() {
    Level level;
    Interactable &chair = level.add<Interactable>(100);
    level.world.WallX = 200;
    level.begin_play();
    make_seat(&level.subsystem, &chair);
    level.tick();
    CHECK(level.player->TryInteract());
    const nh::WorldView native = level.subsystem.GetNative();
    double stood_at = 0;
    level.subsystem.OnEvent.AddLambda([&](const nh::Event &event) {
        if (event.kind == NH_EVENT_CLAIM_RELEASED) stood_at = native.get_def(event.detector)->position.x;
    });
    CHECK(native.dismount(level.player->GetHandle()));
    level.tick();
    CHECK(stood_at == 20);
}

using Mechanics = UNearhandMechanics;

static void a_key_from_an_inventory_opens_a_door_through_blueprint_calls() {
    Level level;
    Interactable &door = level.add<Interactable>(100);
    level.begin_play();
    FNearhandItemDef key;
    key.Name = TEXT("brass key");
    key.Tags.Add(TEXT("cellar"));
    FNearhandLockDef lock;
    lock.KeyTag = TEXT("cellar");
    CHECK(Mechanics::DefineItem(&door, key) && Mechanics::SetDoor(&door, {}) && Mechanics::SetLock(&door, lock));
    level.tick();
    CHECK(!level.player->TryInteract() && Mechanics::IsLocked(&door));

    FNearhandInventoryDef inventory;
    inventory.Cash = 12;
    inventory.Items.Add({key.Name, 1, 0});
    CHECK(Mechanics::SetInventory(level.player, inventory) && Mechanics::GetCash(level.player) == 12);
    level.tick();
    CHECK(level.player->TryInteract() && Mechanics::GetDoorState(&door) == ENearhandDoorState::OpenForward);
}

static void a_def_has_its_defaults_in_centimetres() {
    Level level;
    Interactable &chair = level.add<Interactable>(100);
    level.begin_play();
    FNearhandSeatDef seat;
    seat.Exits.Add({80, 0, 0});
    seat.Exits.Add({-80, 0, 0});
    seat.Rotation = {0, 180, 0};
    CHECK(Mechanics::SetSeat(&chair, seat) && Mechanics::SetGrabbable(&chair, {}));
    const nh::SeatDef sent = *level.subsystem.GetNative().seat_get(chair.GetHandle());
    CHECK(sent.exit_height == 180 && sent.exit_count == 2 && sent.exits[1].x == -80 && sent.rotation.z == 1);
    const nh::GrabbableDef grabbable = *level.subsystem.GetNative().grabbable_get(chair.GetHandle());
    CHECK(grabbable.max_speed == 3000 && grabbable.max_spin == 50 && std::isinf(grabbable.break_distance));
    CHECK(Mechanics::TryMountDetector(level.player, &chair) && Mechanics::GetSeatOf(level.player) == &chair);
}

static void a_blueprint_call_on_nothing_warns_and_does_nothing() {
    Level level;
    Interactable &crate = level.add<Interactable>(50);
    level.begin_play();
    Interactable &not_in_play = level.add<Interactable>(50);
    CHECK(Mechanics::SetHands(level.player, {}) && Mechanics::SetGrabbable(&crate, {}));
    CHECK(!Mechanics::SetDoor(nullptr, {}) && !Mechanics::TryGrab(level.player, 0, &not_in_play));
    CHECK(LogNearhand.size() == 2 && !Mechanics::GetHeld(level.player, 0));
    CHECK(Mechanics::TryGrab(level.player, 0, nullptr) && Mechanics::GetHeld(level.player, 0) == &crate);
    LogNearhand.clear();
}

static void a_bad_property_logs_one_warning_that_names_the_component() {
    CHECK(LogNearhand.empty());
    Level level;
    Interactable &broken = level.add<Interactable>(100), &gated = level.add<Interactable>(100);
    broken.PathName = TEXT("Level.Broken");
    broken.Reach = -1;
    gated.Actions.AddDefaulted_GetRef().Slot = -1;
    level.begin_play();
    level.tick();
    CHECK(LogNearhand.size() == 2 && LogNearhand[0].find("Level.Broken: ") == 0 && !level.player->GetFocus());
    broken.Reach = 0;
    broken.ApplySettings();
    level.tick();
    CHECK(level.player->GetFocus() == &broken);
}

static uint64_t key_of_a_first_instance(bool is_seeded) {
    Level level;
    Interactable &chest = level.add<Interactable>(100);
    chest.StableKey = 5;
    level.begin_play();
    const nh::WorldView world = level.subsystem.GetNative();
    if (is_seeded) world.set_key_seed(7);
    const auto built = world.instantiate(chest.GetHandle(), {{0, 0, 0}, {0, 0, 0, 1}}, 0);
    CHECK(built.code == NH_OK);
    return world.get_def(built.value).value.key;
}

static void alike_worlds_make_different_keys_unless_they_are_given_one_seed() {
    CHECK(key_of_a_first_instance(false) != key_of_a_first_instance(false));
    CHECK(key_of_a_first_instance(true) == key_of_a_first_instance(true));
}

int main() {
    a_character_walks_up_sees_the_prompt_and_presses();
    a_wall_blocks_sight_unless_it_is_the_target_or_what_it_rests_on();
    an_actor_attached_to_either_party_does_not_block_sight();
    a_detector_destroyed_by_a_handler_still_takes_its_prompt_down();
    a_used_pickup_stays_used_when_its_level_is_shown_again();
    a_hold_outlasts_a_change_of_scale();
    a_tagged_hold_is_refused_then_cancelled_then_completed();
    a_pickup_that_destroys_itself_is_taken_once();
    an_interactable_follows_its_position_scale_and_activation();
    a_new_language_changes_the_prompt_and_revives_nothing();
    a_detector_aims_under_a_camera_and_ignores_its_own_actor();
    a_seat_from_the_wrapper_is_left_by_an_exit_with_room();
    a_key_from_an_inventory_opens_a_door_through_blueprint_calls();
    a_def_has_its_defaults_in_centimetres();
    a_blueprint_call_on_nothing_warns_and_does_nothing();
    a_bad_property_logs_one_warning_that_names_the_component();
    alike_worlds_make_different_keys_unless_they_are_given_one_seed();
    puts("The Unreal plugin passes on the stand-in.");
}
