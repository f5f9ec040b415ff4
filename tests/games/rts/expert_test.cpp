// The fights that `expert` picks, on open ground far from both bases.

#include "games/rts/bots/expert/expert_bot.hpp"
#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

// Four soldiers of `expert` stand in a column, and the enemy's stand `gap` tiles to the east.
class Encounter {
public:
    Encounter(int enemies, int gap) : world_(sandbox_.begin()) {
        for (int row = 0; row < 4; ++row) {
            own_.push_back(sandbox_.add(UnitKind::Soldier, kHead + Coord{0, row}));
        }
        add_enemies(enemies, gap);
    }

    void add_enemies(int count, int gap) {
        for (int row = 0; row < count; ++row) {
            enemies_.push_back(sandbox_.add(UnitKind::Soldier, kHead + Coord{gap, row}, 1));
        }
    }

    void wound_enemies(int health) {
        for (const Id id : enemies_) {
            world_.find_unit(id)->health = health;
        }
    }

    // Plays one turn, and returns the job that it leaves the first soldier with.
    Job play_turn() {
        Orders orders;
        bot_.think(SeatView(world_, 0), orders);
        for (const Order& order : orders) {
            sandbox_.attempt(order);
        }
        return sandbox_.unit(own_.front()).job;
    }

private:
    static constexpr Coord kHead{55, 8};

    Sandbox sandbox_{2};
    World& world_;
    std::vector<Id> own_;
    std::vector<Id> enemies_;
    ExpertBot bot_{read_expert_profile(rts_game().bot("expert:party=0").settings.view())};
};

TEST_CASE("expert attacks a weaker force, and walks away from a stronger one") {
    CHECK(Encounter(2, 5).play_turn() == Job::Assault);
    CHECK(Encounter(6, 5).play_turn() == Job::Move);
}

TEST_CASE("expert counts wounded enemies for less") {
    Encounter encounter(6, 5);
    encounter.wound_enemies(2);
    CHECK(encounter.play_turn() == Job::Assault);
}

TEST_CASE("expert does not know of an enemy under fog") {
    // It would count the enemies at 10 tiles, but a soldier sees only 9.
    Encounter encounter(1, 5);
    encounter.add_enemies(6, 10);
    CHECK(encounter.play_turn() == Job::Assault);
    encounter.add_enemies(6, 8);
    CHECK(encounter.play_turn() == Job::Move);
}

}  // namespace
}  // namespace tw::rts::test
