#include "games/rts/bots/expert/enemy_memory.hpp"

#include "games/rts/bots/army_manager.hpp"
#include "games/rts/rules/serialization.hpp"

namespace tw::rts {
namespace {

// A unit that has vanished counts as dead if it could not have walked out of sight.
bool has_died(const SeatView& view, const Sighting& sighting) {
    const Time steps =
        (view.now() - sighting.seen_at) / view.rules().units[sighting.unit.kind].step_time + 1;
    return steps > 0 && steps <= kMaxRadius && std::ranges::all_of(kSideOffsets, [&](Coord side) {
               const Coord furthest = sighting.unit.at + side * static_cast<int>(steps);
               return view.sight().sees(view.layout().bounds().nearest_to(furthest));
           });
}

// A soldier counts wherever it has gone, but a worker is only of interest where it was.
bool is_outdated(const SeatView& view, const Sighting& sighting) {
    constexpr Time kMemorySpan = 60 * kSecond;
    return view.now() - sighting.seen_at > kMemorySpan ||
           (sighting.unit.kind == UnitKind::Soldier ? has_died(view, sighting)
                                                    : view.sight().sees(sighting.unit.at));
}

}  // namespace

// IEEE 754 fixes a square root to the last bit on every machine.
std::int64_t strength_of(const Rules& rules, UnitKind kind, int health) {
    const UnitRules& unit = rules.units[kind];
    const std::int64_t product = kPercent * kSecond * health * unit.damage / unit.attack_interval;
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(product)));
}

Coord enemy_home(const SeatView& view, Coord from) {
    const Coord guess = view.seats() > 1 ? opposite_of(view, view.own().start) : from;
    return nearest_objective(view, from).value_or(guess);
}

bool Sighting::is_threat(Time now) const {
    constexpr Time kFreshSpan = 3 * kSecond;
    return unit.kind != UnitKind::Worker && now - seen_at <= kFreshSpan;
}

void EnemyMemory::update(const SeatView& view, const TurnSummary& summary) {
    std::erase_if(sightings_, [&](const Sighting& sighting) {
        return std::ranges::count(summary.enemies, sighting.unit.id, &EnemyUnit::id) > 0 ||
               is_outdated(view, sighting);
    });
    for (const EnemyUnit& enemy : summary.enemies) {
        sightings_.push_back({enemy, view.now()});
    }
}

int EnemyMemory::soldiers() const {
    return static_cast<int>(std::ranges::count_if(sightings_, [](const Sighting& sighting) {
        return sighting.unit.kind == UnitKind::Soldier;
    }));
}

std::int64_t EnemyMemory::army_strength(const Rules& rules) const {
    std::int64_t total = 0;
    for (const auto& [unit, seen_at] : sightings_) {
        total += unit.kind == UnitKind::Soldier ? strength_of(rules, unit.kind, unit.health) : 0;
    }
    return total;
}

std::int64_t EnemyMemory::strength_near(const SeatView& view, Coord square, int radius) const {
    std::int64_t total = 0;
    for (const Sighting& sighting : sightings_) {
        if (sighting.is_threat(view.now()) && is_within(sighting.unit.at - square, radius)) {
            total += strength_of(view.rules(), sighting.unit.kind, sighting.unit.health);
        }
    }
    return total;
}

void EnemyMemory::archive(Archive& archive, const PlaneLayout& layout) {
    constexpr int kMost = 1'000'000;
    archive.list("sightings", sightings_, kMost, [&](Sighting& sighting) {
        archive.number("id", sighting.unit.id);
        archive.number("kind", sighting.unit.kind, {0, kUnitKinds.size() - 1});
        archive_square(archive, "at", sighting.unit.at, layout.bounds());
        archive.number("health", sighting.unit.health, {1, kMost});
        archive.number("seen_at", sighting.seen_at, {0, kNever});
    });
}

}  // namespace tw::rts
