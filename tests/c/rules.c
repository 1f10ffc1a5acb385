// The context rules through the C ABI: every def comes back as it went in, and every command reaches its rule.
#include "check.h"

static nh_world world;
static nh_detector player;
static const nh_interactable focus = {0};

// Sets a part, removes it again, and leaves in `back` what the world said that it was in between.
#define ROUND_TRIP(name, owner, def, back)                                                                             \
    INIT(name, back);                                                                                                  \
    CHECK(nh_##name##_get(world, owner, &back) == NH_NONE);                                                            \
    INVALID(nh_##name##_set(world, owner, NULL), "def");                                                               \
    OK(nh_##name##_set(world, owner, &def));                                                                           \
    OK(nh_##name##_get(world, owner, &back));                                                                          \
    OK(nh_##name##_set(world, owner, &back));                                                                          \
    OK(nh_##name##_get(world, owner, &back));                                                                          \
    OK(nh_##name##_remove(world, owner));                                                                              \
    CHECK(nh_##name##_get(world, owner, &def) == NH_NONE)

// Makes a world with the player, the item "key" and the target that it returns.
static nh_interactable begin(void) {
    const char *tags[] = {"brass", "small"};
    nh_item_def item;
    world = new_world();
    player = add_detector(world);
    INIT(item, item);
    item.name = "key";
    item.max_stack = 3;
    item.used_up = 1;
    item.tags = tags;
    item.tag_count = 2;
    OK(nh_item_define(world, &item));
    return add_target(world, 1, "");
}

static nh_status press(void) {
    OK(nh_world_update(world, 0));
    return nh_detector_try_interact(world, player);
}

static uint32_t count_in_first_slot(nh_interactable target) {
    nh_item_stack first;
    uint32_t total;
    OK(nh_interactable_contents(world, target, &first, 1, &total));
    CHECK(total > 0);
    return first.count;
}

static void item_defs_come_back_as_they_went_in(void) {
    nh_interactable target = begin();
    nh_item_stack keys = {"key", 2, 0, 0}, priced = {"key", 4, 0, 5000000000u};
    nh_item_def item;
    nh_ground_item_def lying, lying_back;
    nh_container_def chest, chest_back;
    nh_shop_def shop, shop_back;
    nh_inventory_def bag, bag_back;

    INIT(item, item);
    CHECK(nh_item_get(world, "sword", &item) == NH_NONE);
    OK(nh_item_get(world, "key", &item));
    CHECK(item.max_stack == 3 && item.used_up && item.cash_value == 0 && item.tag_count == 2);
    SAME(item.tags[1], "small");

    INIT(ground_item, lying);
    lying.item = "key";
    lying.count = 7;
    ROUND_TRIP(ground_item, target, lying, lying_back);
    CHECK(lying_back.count == 7);
    SAME(lying_back.item, "key");

    INIT(container, chest);
    chest.slots = 5;
    chest.keep_open = 4;
    chest.items = &keys;
    chest.item_count = 1;
    ROUND_TRIP(container, target, chest, chest_back);
    CHECK(chest_back.slots == 5 && chest_back.keep_open == 4 && chest_back.items[0].count == 2);

    INIT(shop, shop);
    shop.stock = &priced;
    shop.line_count = 1;
    ROUND_TRIP(shop, target, shop, shop_back);
    CHECK(shop_back.line_count == 1 && shop_back.stock[0].price == priced.price);

    INIT(inventory, bag);
    bag.cash = 6000000000u;
    bag.drop_priority = -3;
    bag.items = &keys;
    bag.item_count = 1;
    ROUND_TRIP(inventory, player, bag, bag_back);
    CHECK(bag_back.cash == bag.cash && bag_back.drop_priority == -3 && bag_back.item_count == 1);
    SAME(bag_back.items[0].item, "key");
    OK(nh_world_destroy(world));
}

static void other_defs_come_back_as_they_went_in(void) {
    nh_interactable target = begin();
    const char *cars[] = {"van"};
    nh_lock_def lock, lock_back;
    nh_door_def door, door_back;
    nh_person_def person, person_back;
    nh_vehicle_def bike, bike_back;
    nh_garage_def garage, garage_back;

    INIT(lock, lock);
    lock.key_tag = "brass";
    lock.pick_tag = "pin";
    lock.pick_seconds = 2;
    lock.retry_seconds = 3;
    lock.locked = 0;
    ROUND_TRIP(lock, target, lock, lock_back);
    CHECK(!lock_back.locked && lock_back.pick_seconds == 2 && lock_back.retry_seconds == 3);
    SAME(lock_back.key_tag, "brass");
    SAME(lock_back.pick_tag, "pin");

    INIT(door, door);
    door.forward.x = 1;
    door.state = NH_DOOR_STATE_OPEN_BACKWARD;
    ROUND_TRIP(door, target, door, door_back);
    CHECK(door_back.forward.x == 1 && door_back.state == NH_DOOR_STATE_OPEN_BACKWARD);

    INIT(person, person);
    person.role = NH_PERSON_ROLE_CONTACT;
    person.condition = NH_CONDITION_DEAD;
    person.overrides_priority = 1;
    person.body_priority = 7;
    ROUND_TRIP(person, target, person, person_back);
    CHECK(memcmp(&person, &person_back, sizeof person) == 0);

    INIT(vehicle, bike);
    bike.two_wheeler = 1;
    bike.carjack_seconds = 2;
    ROUND_TRIP(vehicle, target, bike, bike_back);
    CHECK(memcmp(&bike, &bike_back, sizeof bike) == 0);

    INIT(garage, garage);
    garage.cars = cars;
    garage.car_count = 1;
    ROUND_TRIP(garage, target, garage, garage_back);
    SAME(garage_back.cars[0], "van");
    OK(nh_world_destroy(world));
}

static void a_keypad_door_opens_to_its_code(void) {
    nh_interactable target = begin();
    nh_lock_def lock;
    nh_door_def door;
    nh_door_state state;
    nh_bool locked;
    INIT(lock, lock);
    INIT(door, door);
    lock.code = "12";
    lock.retry_seconds = 0;
    OK(nh_lock_set(world, target, &lock));
    OK(nh_door_set(world, target, &door));
    OK(press());
    CHECK(nh_detector_enter_code(world, player, target, NULL) == NH_REFUSED);
    INVALID(nh_detector_enter_code(world, player, target, "\xff"), "UTF-8");
    OK(nh_detector_enter_code(world, player, focus, "12"));
    OK(press());
    OK(nh_door_get_state(world, target, &state));
    CHECK(state == NH_DOOR_STATE_OPEN_FORWARD);
    INVALID(nh_door_set_state(world, target, 3), "state");
    OK(nh_lock_set_locked(world, target, 2));
    OK(nh_lock_get_locked(world, target, &locked));
    CHECK(locked == 1);
    OK(nh_world_destroy(world));
}

static void items_go_between_a_container_and_an_inventory(void) {
    nh_interactable chest = begin(), open;
    nh_container_def def;
    nh_inventory_def bag;
    nh_item_stack slots[8];
    uint32_t total, selected;
    INIT(container, def);
    INIT(inventory, bag);
    OK(nh_container_set(world, chest, &def));
    OK(nh_inventory_set(world, player, &bag));
    OK(nh_container_add_contents(world, chest, "key", 3));
    CHECK(nh_container_remove_contents(world, chest, "key", 4) == NH_REFUSED);
    CHECK(nh_detector_open_container(world, player, &open) == NH_NONE);
    OK(press());
    OK(nh_detector_open_container(world, player, &open));
    OK(nh_detector_take_items(world, player, 0, UINT32_MAX));
    OK(nh_detector_put_items(world, player, 0, 1));
    CHECK(open.bits == chest.bits && count_in_first_slot(chest) == 1);
    OK(nh_detector_close_container(world, player));

    OK(nh_inventory_give_items(world, player, "key", 4));
    OK(nh_detector_select_slot(world, player, 1));
    OK(nh_detector_use_item(world, player));
    OK(nh_detector_drop_items(world, player, 1));
    CHECK(nh_inventory_remove_items(world, player, "key", 5) == NH_REFUSED);
    OK(nh_inventory_get_selected_slot(world, player, &selected));
    OK(nh_inventory_items(world, player, slots, COUNT(slots), &total));
    CHECK(selected == 1 && total == 8 && slots[0].count == 3 && slots[1].count == 1 && slots[2].count == 0);
    SAME(slots[2].item, "");
    INVALID(nh_inventory_give_items(world, player, NULL, 1), "defined item");
    def.item_count = 1;
    INVALID(nh_container_set(world, chest, &def), "items");
    OK(nh_world_destroy(world));
}

static void a_shop_takes_cash(void) {
    nh_interactable shop = begin();
    nh_item_stack line = {"key", 0, 0, 30};
    nh_shop_def def;
    nh_inventory_def bag;
    uint64_t cash, takings;
    INIT(shop, def);
    INIT(inventory, bag);
    def.stock = &line;
    def.line_count = 1;
    OK(nh_shop_set(world, shop, &def));
    OK(nh_inventory_set(world, player, &bag));
    OK(nh_inventory_set_cash(world, player, 50));
    INVALID(nh_inventory_set_cash(world, player, (uint64_t)NH_MAX_CASH + 1), "cash");
    OK(nh_shop_restock(world, shop, 0, 9));
    OK(press());
    OK(nh_detector_take_items(world, player, 0, 1));
    CHECK(nh_detector_take_items(world, player, 0, 1) == NH_REFUSED);
    OK(nh_inventory_get_cash(world, player, &cash));
    OK(nh_shop_get_takings(world, shop, &takings));
    CHECK(cash == 20 && takings == 30 && count_in_first_slot(shop) == 8);
    OK(nh_world_destroy(world));
}

static void an_npc_wakes_a_sleeper(void) {
    nh_interactable sleeper = begin();
    nh_person_def def;
    nh_condition condition;
    nh_bool is_npc;
    INIT(person, def);
    OK(nh_person_set(world, sleeper, &def));
    INVALID(nh_person_set_condition(world, sleeper, 4), "condition");
    OK(nh_person_set_condition(world, sleeper, NH_CONDITION_ASLEEP));
    OK(nh_person_get_condition(world, sleeper, &condition));
    CHECK(condition == NH_CONDITION_ASLEEP);
    OK(nh_detector_set_npc(world, player, 1));
    OK(press());
    OK(nh_detector_get_npc(world, player, &is_npc));
    OK(nh_person_get_condition(world, sleeper, &condition));
    CHECK(is_npc && condition == NH_CONDITION_STANDING);
    OK(nh_world_destroy(world));
}

static void vehicles_garages_and_presets_are_read_back(void) {
    nh_interactable car = begin(), bay = add_target(world, 9, "");
    nh_detector_def character = detector_def();
    nh_vehicle_def vehicle;
    nh_garage_def garage;
    nh_detector driver;
    nh_bool still;
    const char *stored;
    uint32_t total;
    int32_t priority;
    float reach;
    INIT(vehicle, vehicle);
    INIT(garage, garage);
    INVALID(nh_vehicle_get_still(world, car, &still), "a vehicle");
    OK(nh_vehicle_set(world, car, &vehicle));
    OK(nh_vehicle_get_still(world, car, &still));
    CHECK(still && nh_vehicle_get_driver(world, car, &driver) == NH_NONE);

    OK(nh_garage_set(world, bay, &garage));
    OK(nh_garage_store_car(world, bay, "van"));
    CHECK(nh_garage_store_car(world, bay, "bus") == NH_REFUSED);
    OK(nh_garage_cars(world, bay, &stored, 1, &total));
    CHECK(total == 1 && strcmp(stored, "van") == 0);

    INVALID(nh_preset_get(NH_PRESET_CAR + 1, &reach, &priority), "preset");
    OK(nh_preset_get(NH_PRESET_DOOR, &reach, &priority));
    character.user_data = 5;
    OK(nh_detector_def_apply_preset(&character));
    CHECK(reach == 1.25f && priority == 2 && character.range == 0 && character.user_data == 5);
    OK(nh_world_destroy(world));
}

int main(void) {
    item_defs_come_back_as_they_went_in();
    other_defs_come_back_as_they_went_in();
    a_keypad_door_opens_to_its_code();
    items_go_between_a_container_and_an_inventory();
    a_shop_takes_cash();
    an_npc_wakes_a_sleeper();
    vehicles_garages_and_presets_are_read_back();
    return 0;
}
