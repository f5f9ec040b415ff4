// A small RTS world that a test lays out and plays by hand.
#pragma once

#include <memory>

#include "games/rts/actions.hpp"
#include "games/rts/game.hpp"
#include "games/rts/rules/opening.hpp"
#include "games/rts/rules/serialization.hpp"
#include "games/rts/rules/tick.hpp"
#include "support/catch.hpp"

namespace tw::rts::test {

// Open dirt, all explored, with no units. The first seat's base ends at x = 33 in rows 31 to 33, so
// that 34,32 is beside it. Change the members, and then begin().
class Sandbox {
public:
    static constexpr Coord kDropOff{34, 32};

    explicit Sandbox(int seats = 1) : seats_(seats) {
        add_base({30, 34}, {1, 1});
        if (seats > 1) {
            add_base({70, 70}, {-1, -1});
        }
        set("explored=true");
        set("ruleset=classic");
        set("classic.start_workers=0");
    }

    void set(std::string_view assignment) { rules_.change(assignment); }

    void fill(Rect rect, TerrainKind terrain, int wood = 0) {
        rect.for_each([&](Coord square) {
            land.terrain[square] = terrain;
            land.wood[square] = static_cast<std::uint8_t>(wood);
        });
    }

    World& begin(Seed seed = 1) {
        const OpeningDraws draws(seed, seats_);
        world_ =
            std::make_unique<World>(read_rules(rules_.view(), seats_), land, draws, Watchers{});
        populate_world(*world_, land, draws, {});
        return *world_;
    }

    Id add(UnitKind kind, Coord square, int seat = 0) {
        return world_->add_unit(kind == UnitKind::Raider ? kRaiders : seat, kind, square).id;
    }

    const Unit& unit(Id id) const {
        REQUIRE(world_->find_unit(id) != nullptr);
        return *world_->find_unit(id);
    }

    bool is_dead(Id id) const { return world_->find_unit(id) == nullptr; }
    int banked(Resource resource) const { return world_->factions[0].bank[resource]; }

    std::uint64_t hash() const {
        return Archive::hash([&](Archive& archive) { archive_world(archive, *world_); });
    }

    Refusal attempt(const Order& order, int seat = 0) { return give_order(*world_, seat, order); }
    void order(const Order& order, int seat = 0) { REQUIRE(attempt(order, seat) == ""); }

    void wait(double seconds) {
        for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) {
            run_tick(*world_);
        }
    }

    // The match's clock, in seconds, when `is_done` first holds.
    template <typename Condition>
    double time_when(Condition is_done) {
        constexpr Time kPatience = 300 * kSecond;
        while (!is_done() && world_->now < kPatience) {
            run_tick(*world_);
        }
        REQUIRE(is_done());
        return static_cast<double>(world_->now) / kSecond;
    }

    Land land{80, 80};

private:
    void add_base(Coord inner_corner, Coord facing) {
        land.starts.push_back(inner_corner);
        for (const Coord square : base_squares(inner_corner, facing)) {
            land.terrain[square] = TerrainKind::Base;
        }
    }

    int seats_;
    Settings rules_ = rts_game().default_rules();
    std::unique_ptr<World> world_;
};

// Within three ticks.
inline Approx about(double seconds) {
    return Approx(seconds).margin(0.15).epsilon(0);
}

}  // namespace tw::rts::test
