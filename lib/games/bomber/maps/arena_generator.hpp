// Seeded arenas. Soft blocks and items follow every symmetry of the plan, so no seat is favoured.
#pragma once

#include <optional>
#include <string>

#include "games/bomber/maps/symmetry.hpp"

namespace tw::bomber {

constexpr int kLatestArenaGenerator = 1;
constexpr int kSmallestArenaSide = 5;

enum class ArenaTemplate : std::uint8_t { Classic, Brackets, Duel };

constexpr auto kArenaTemplates =
    enum_names(ArenaTemplate::Classic, ArenaTemplate::Duel, {"classic", "brackets", "duel"});

// Whatever is not given takes the template's or the plan's own value.
struct ArenaOptions {
    std::optional<int> width;
    std::optional<int> height;
    std::optional<int> players;
    std::optional<int> soft_percent;  // Of the places that the plan has for soft blocks.
    std::optional<std::string> name;
};

// All checks happen on construction; after that, any seed gives an arena.
class ArenaGenerator {
public:
    ArenaGenerator(ArenaTemplate arena_template, const ArenaOptions& options);

    // From the user's own plan, such as a typed map. Items are added unless it has some.
    ArenaGenerator(Project plan, const ArenaOptions& options, const Warn& warn);

    Project generate(Seed seed) const;

    // The arena of that project, which is far quicker to make.
    Arena generate_arena(Seed seed) const;

private:
    void prepare(const ArenaOptions& options, int usual_soft_percent);

    Project blank_;  // What every arena is written into.
    Arena plan_;
    std::vector<Orbit> soft_orbits_;
    int soft_percent_ = 0;
    Json recorded_options_;
};

// The generator of a battle's built-in map. Fails with a hint if there is none of that name.
const ArenaGenerator& built_in_arenas(std::string_view name);

}  // namespace tw::bomber
