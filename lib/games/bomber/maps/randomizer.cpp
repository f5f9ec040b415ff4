#include "games/bomber/maps/randomizer.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "games/bomber/rules/rules.hpp"
#include "json/parser.hpp"

namespace tw::bomber {
namespace {

constexpr std::string_view kUsualItemSet = "normal";
constexpr std::string_view kBlocksKey = "blocks";

// Any of the mix's items, each as likely as its count says.
Pickup drawn_item(const ItemMix& mix, Random& random) {
    Pickup drawn = Pickup::None;
    int seen = 0;
    for (const auto& [item, count] : mix.counts) {
        seen += count;
        drawn = random.below(seen) < count ? item : drawn;
    }
    return drawn;
}

void put(Arena& arena, const Orbit& orbit, Pickup item) {
    for (const Tile tile : orbit) {
        arena.items[tile] = item;
    }
}

void place_maybe_soft(Arena& arena, const ArenaSymmetries& symmetries, int chance, Random& random) {
    std::vector<BlockType> maybe(arena.blocks.size(), BlockType::Floor);
    for (const Tile tile : arena.hinted(Hint::MaybeSoft)) {
        maybe[tile] = BlockType::Soft;
    }
    for (const Orbit& orbit : symmetries.soft_orbits(maybe)) {
        const BlockType block = random.chance(chance) ? BlockType::Soft : BlockType::Floor;
        for (const Tile tile : orbit) {
            arena.blocks[tile] = block;
        }
    }
}

ItemMix read_item_mix(JsonView json) {
    ItemMix mix{json[kBlocksKey].integer(1, kMaxArenaTiles)};
    int total = 0;
    for (const auto& [name, item] : kPowerUps) {
        const std::optional<JsonView> count = json.find(name);
        if (count && count->integer(0, kMaxArenaTiles) > 0) {
            total += mix.counts.emplace_back(item, count->integer(0, kMaxArenaTiles)).second;
        }
    }
    if (total > mix.blocks) {
        json.refuse(fmt::format("{} cannot hide {}", count_of(mix.blocks, "block"),
                                count_of(total, "item")));
    }
    return mix;
}

}  // namespace

Random random_for(Seed seed, int round, int stream) {
    constexpr std::uint64_t kStreamsPerRound = kFirstBotStream + kMaxBombers;
    return Random(seed, 1 + static_cast<std::uint64_t>(round) * kStreamsPerRound + stream);
}

const ItemMix& usual_item_mix() {
    static const ItemMix mix = [] {
        const Json game = parse_json(data_file("bomber.json"));
        return read_item_mix(JsonView(game)["rules"]["item_sets"][kUsualItemSet]);
    }();
    return mix;
}

RandomizerRules read_randomizer_rules(JsonView rules) {
    const JsonView sets = rules["item_sets"];
    const std::string chosen = to_lower(rules["item_set"].text());
    const bool replaces = chosen != "map";
    if (replaces && !sets.find(chosen)) {
        std::vector<std::string> names = sets.keys();
        names.emplace_back("map");
        rules["item_set"].refuse(unknown_name("item set", chosen, names));
    }
    return {read_chance(rules["soft_chance"]),
            read_item_mix(sets[replaces ? chosen : kUsualItemSet]), replaces};
}

void hide_items(Arena& arena, std::vector<Orbit> soft, const ItemMix& mix, Random& random) {
    const std::int64_t blocks = count_tiles(soft);
    std::erase_if(soft, [&](const Orbit& orbit) {
        const bool hinted = arena.hint(orbit.front()) == Hint::Item;
        if (hinted) {
            put(arena, orbit, drawn_item(mix, random));
        }
        return hinted;
    });
    random.shuffle(std::span(soft));
    for (const auto& [item, count] : mix.counts) {
        // In tiles, times mix.blocks.
        std::int64_t missing = blocks * count;
        for (; missing > 0 && !soft.empty(); soft.pop_back()) {
            const int size = static_cast<int>(soft.back().size()) * mix.blocks;
            if (random.below(size) >= missing) {
                break;
            }
            put(arena, soft.back(), item);
            missing -= size;
        }
    }
}

Arena randomized(Arena arena, const RandomizerRules& rules, Random& random) {
    if (rules.replaces_items) {
        std::ranges::fill(arena.items, Pickup::None);
    }
    const bool needs_items = !arena.has_items();
    if (needs_items || !arena.hints.empty()) {
        const ArenaSymmetries symmetries(arena);
        place_maybe_soft(arena, symmetries, rules.soft_chance, random);
        if (needs_items) {
            hide_items(arena, symmetries.soft_orbits(arena.blocks), rules.items, random);
        }
    }
    return arena;
}

}  // namespace tw::bomber
