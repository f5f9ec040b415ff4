#include "registry/modules.hpp"

// One row for each module: the namespace in which its module.cpp defines make_module(). Help lists
// things in this order, and formats are tried in it, so `csv` must come before `typed`.
// clang-format off
#define TILEWRIGHT_MODULES(ROW) \
    ROW(unread)     \
    ROW(tiles)      \
    ROW(tiled)      \
    ROW(uvtt)       \
    ROW(protogames) \
    ROW(movingai)   \
    ROW(number_grid) \
    ROW(csv)        \
    ROW(typed)      \
    ROW(playtest)   \
    ROW(bomber)     \
    ROW(hypersonic) \
    ROW(island)     \
    ROW(rts)        \
    ROW(nodeworld)  \
    ROW(world)      \
    ROW(script)     \
    ROW(like)

#define TILEWRIGHT_DECLARE(name) namespace tw::name { cli::Module make_module(); }
#define TILEWRIGHT_MAKE(name) tw::name::make_module(),
// clang-format on

TILEWRIGHT_MODULES(TILEWRIGHT_DECLARE)

std::vector<tw::cli::Module> tw::built_in_modules() {
    return {TILEWRIGHT_MODULES(TILEWRIGHT_MAKE)};
}
