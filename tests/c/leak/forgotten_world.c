// Leaks on purpose, to show that the check for leaks can fail.
#include "../check.h"

int main(void) {
    add_target(new_world(), 1, "Use");
    return 0;
}
