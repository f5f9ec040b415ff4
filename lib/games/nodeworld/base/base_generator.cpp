#include "games/nodeworld/base/base_generator.hpp"

#include "games/nodeworld/base/placement.hpp"

namespace tw::nodeworld {
namespace {

// Defences choose first, and large buildings before small ones.
constexpr std::array kTurretKinds = {BuildingKind::Scattergun, BuildingKind::AntiAircraft};
constexpr std::array kOuterKinds = {BuildingKind::Dwelling,   BuildingKind::Extractor,
                                    BuildingKind::Harvester,  BuildingKind::ResearchLab,
                                    BuildingKind::University, BuildingKind::AerospaceDepot,
                                    BuildingKind::Barracks};

class BaseGenerator {
public:
    BaseGenerator(const Rules& rules, BaseLevels levels, Seed seed)
        : rules_(rules), level_(levels.capital), random_(seed) {
        base_.side = rules.base.side_at(levels.base);
    }

    Base generate() {
        place(BuildingKind::Capital, level_);
        place_in_rounds(kTurretKinds);
        // Walls are expensive, and few players have them all.
        const int most_walls = rules_.limit(BuildingKind::ShieldWall, level_);
        for (int walls = random_.between(most_walls / 2, most_walls * 3 / 4); walls > 0; --walls) {
            place(BuildingKind::ShieldWall, lagging_level());
        }
        place_in_rounds(kOuterKinds);
        return with_guards(base_, draw_garrison(), rules_);
    }

private:
    // The capital's level or the one below it, at random.
    int lagging_level() { return std::max(1, level_ - random_.below(2)); }

    void place(BuildingKind kind, int level) {
        if (const std::optional<Rect> footprint = choose_placement(base_, kind, rules_, &random_)) {
            base_.buildings.push_back({kind, *footprint, level});
        }
    }

    // Places one of each kind in each round, so that all are there even if room runs out.
    void place_in_rounds(std::span<const BuildingKind> kinds) {
        const auto limit = [&](BuildingKind kind) { return rules_.limit(kind, level_); };
        const int rounds = limit(std::ranges::max(kinds, {}, limit));
        for (int round = 0; round < rounds; ++round) {
            for (const BuildingKind kind : kinds) {
                if (round < limit(kind)) {
                    place(kind, lagging_level());
                }
            }
        }
    }

    // Draws about half a full garrison: some heavy units, if the base can train them, and marines.
    Army draw_garrison() {
        const int most = rules_.base.defenders_per_level * level_;
        const int room = random_.between(most / 3, most * 2 / 3);
        Army garrison;
        for (const UnitKind unit : {UnitKind::Tank, UnitKind::Gunship}) {
            const UnitRules& heavy = rules_.units[unit];
            const Building* trainer = base_.find(heavy.trainer());
            if (trainer != nullptr && trainer->level >= heavy.level) {
                garrison[unit] = random_.between(0, room / 2 / heavy.housing);
            }
        }
        garrison[UnitKind::Marine] =
            (room - rules_.housing(garrison)) / rules_.units[UnitKind::Marine].housing;
        return garrison;
    }

    const Rules& rules_;
    int level_;
    Random random_;
    Base base_;
};

}  // namespace

BaseLevels base_levels(const Rules& rules, std::optional<int> base, std::optional<int> capital) {
    const BaseRules& limits = rules.base;
    BaseLevels levels{base.value_or(1), capital.value_or(limits.capital_needed(base.value_or(1)))};
    while (!base && levels.base < limits.top_level &&
           limits.capital_needed(levels.base + 1) <= capital.value_or(0)) {
        ++levels.base;
    }
    if (levels.base > limits.top_level) {
        fail("a base has levels 1 to {}, not {}", limits.top_level, levels.base);
    }
    if (levels.capital > limits.top_building_level) {
        fail("a capital has levels 1 to {}, not {}", limits.top_building_level, levels.capital);
    }
    if (levels.capital < limits.capital_needed(levels.base)) {
        fail("a base of level {} needs a capital of level {} or more", levels.base,
             limits.capital_needed(levels.base));
    }
    return levels;
}

Base generate_base(const Rules& rules, BaseLevels levels, Seed seed) {
    return BaseGenerator(rules, levels, seed).generate();
}

}  // namespace tw::nodeworld
