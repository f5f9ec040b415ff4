#include "games/bomber/maps/arena_generator.hpp"

#include <algorithm>

#include "board/typed_map.hpp"
#include "core/data.hpp"
#include "games/bomber/maps/randomizer.hpp"
#include "grid/paths.hpp"

namespace tw::bomber {
namespace {

constexpr int kPercent = 100;
constexpr int kUsualSoftPercent = 80;
constexpr int kClassicWidth = 15;
constexpr int kClassicHeight = 13;
constexpr int kDuelWidth = 11;
constexpr int kDuelHeight = 9;

bool starts_can_meet(const Arena& arena) {
    const auto grid = build_grid(rectangle_layout(TileShape::Square, arena.width, arena.height));
    const std::vector<Tile> reached = region_of(*grid, arena.starts.front(), [&](Tile tile) {
        return arena.blocks[tile] != BlockType::Hard;
    });
    return std::ranges::all_of(arena.starts,
                               [&](Tile start) { return std::ranges::count(reached, start) > 0; });
}

// Removes from `orbits`, in order, those that still fit in `wanted` tiles, and returns them.
std::vector<Orbit> take_orbits(std::vector<Orbit>& orbits, int wanted) {
    // One tile at the very centre would leave an odd number that no other orbit can fill.
    const auto singles = std::ranges::count(orbits, 1, &Orbit::size);
    const bool skip_single = singles == 1 && wanted % 2 == 0;
    std::vector<Orbit> taken;
    taken.reserve(orbits.size());
    for (Orbit& orbit : orbits) {
        if (std::ssize(orbit) <= wanted && !(skip_single && orbit.size() == 1)) {
            wanted -= static_cast<int>(orbit.size());
            taken.push_back(std::exchange(orbit, {}));
        }
    }
    std::erase_if(orbits, [](const Orbit& orbit) { return orbit.size() == 0; });
    return taken;
}

}  // namespace

ArenaGenerator::ArenaGenerator(ArenaTemplate arena_template, const ArenaOptions& options)
    : blank_{.name = std::string(name_of(kArenaTemplates, arena_template))},
      recorded_options_(Json::object({{"template", blank_.name}})) {
    const bool duel = arena_template == ArenaTemplate::Duel;
    if (arena_template == ArenaTemplate::Brackets) {
        plan_ = read_arena(read_typed_map(data_file("arenas/brackets.txt")));
    } else {
        plan_ = pillar_arena(options.width.value_or(duel ? kDuelWidth : kClassicWidth),
                             options.height.value_or(duel ? kDuelHeight : kClassicHeight),
                             BlockType::Soft);
    }
    blank_.areas.emplace_back(rectangle_layout(TileShape::Square, plan_.width, plan_.height));
    if (options.width || options.height) {
        blank_.name += fmt::format(" {}x{}", plan_.width, plan_.height);
    }
    ArenaOptions filled = options;
    if (duel) {
        const Json kit = Json::object({{"start_bombs", 2}, {"start_reach", 3}});
        blank_.rules = Json::object({{"bomber", kit}});
        filled.players = options.players.value_or(2);
    }
    prepare(filled, duel ? 0 : kUsualSoftPercent);
}

ArenaGenerator::ArenaGenerator(Project plan, const ArenaOptions& options, const Warn& warn)
    : blank_(std::move(plan)), plan_(read_arena(blank_)) {
    recorded_options_ = Json::object({{"from", blank_.name}});
    if (plan_.starts.size() < 2) {
        fail("an arena needs at least the starts 1 and 2; put those digits on the floor");
    }
    if (!ArenaSymmetries(plan_).treats_alike(plan_.starts)) {
        warn("no mirror or turn carries each start onto the others, so seats may be unequal");
    }
    if (!starts_can_meet(plan_)) {
        warn("hard blocks keep some starts apart, so those bombers can never meet");
    }
    prepare(options, kPercent);
}

void ArenaGenerator::prepare(const ArenaOptions& options, int usual_soft_percent) {
    if (options.width.value_or(plan_.width) != plan_.width ||
        options.height.value_or(plan_.height) != plan_.height) {
        fail("{} is {} by {} and cannot be resized", quote(blank_.name), plan_.width, plan_.height);
    }
    const int players = options.players.value_or(static_cast<int>(plan_.starts.size()));
    if (players > std::ssize(plan_.starts)) {
        fail("{} has only {}", quote(blank_.name), count_of(std::ssize(plan_.starts), "start"));
    }
    soft_orbits_ = ArenaSymmetries(plan_).soft_orbits(plan_.blocks);
    soft_percent_ = options.soft_percent.value_or(usual_soft_percent);
    plan_.starts.resize(players);
    blank_.name = options.name.value_or(blank_.name);
    blank_.switch_palette(kArenaPalette);
    recorded_options_.set("width", plan_.width).set("height", plan_.height);
    recorded_options_.set("players", players).set("soft", soft_percent_);
}

Arena ArenaGenerator::generate_arena(Seed seed) const {
    Random random(seed);
    std::vector<Orbit> cleared = soft_orbits_;
    random.shuffle(std::span(cleared));
    std::vector<Orbit> soft = take_orbits(cleared, count_tiles(cleared) * soft_percent_ / kPercent);
    Arena arena = plan_;
    for (const Orbit& orbit : cleared) {
        for (const Tile tile : orbit) {
            const bool hides_something = arena.hint(tile) != Hint::None;
            arena.blocks[tile] = hides_something ? BlockType::Soft : BlockType::Floor;
        }
        if (arena.hint(orbit.front()) == Hint::Item) {
            soft.push_back(orbit);
        }
    }
    if (!arena.has_items()) {
        hide_items(arena, std::move(soft), usual_item_mix(), random);
    }
    return arena;
}

Project ArenaGenerator::generate(Seed seed) const {
    Project project = blank_;
    write_arena(generate_arena(seed), project.areas.front());
    project.origin.push_back({"arena", kLatestArenaGenerator, seed, recorded_options_});
    return project;
}

const ArenaGenerator& built_in_arenas(std::string_view name) {
    // These are in the order of ArenaTemplate.
    static const std::array generators = {ArenaGenerator(ArenaTemplate::Classic, {}),
                                          ArenaGenerator(ArenaTemplate::Brackets, {}),
                                          ArenaGenerator(ArenaTemplate::Duel, {})};
    return generators[static_cast<int>(require_named(kArenaTemplates, name, "map").value)];
}

}  // namespace tw::bomber
