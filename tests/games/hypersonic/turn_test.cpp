// The order within a turn, which search bots depend on.

#include "support/catch.hpp"
#include "support/hypersonic.hpp"

using namespace tw;
using namespace tw::hypersonic;

namespace {

void play_first(State& state, Order order) {
    BySeat<Order> orders = all_stay(state);
    orders[0] = order;
    state.play(orders);
}

}  // namespace

TEST_CASE("a hypersonic bomb shows 8 after its turn, and explodes eight turns later") {
    State state = typed_state({"0.R", ".#", "+"});
    state.players[0].spot = at(1, 0);
    play_first(state, {at(0, 0), true});
    CHECK(state.field.bombs().front().timer == 8);
    for (int turn = 0; turn < 7; ++turn) {
        play_first(state, {at(0, 1)});
    }
    CHECK(state.field.bombs().front().timer == 1);
    CHECK(state.players[0].bombs == 0);

    // The bomb is not back in time to be dropped again.
    play_first(state, {at(0, 1), true});
    CHECK(state.field.bombs().empty());
    CHECK(state.players[0].bombs == 1);
    CHECK(state.players[0].boxes == 1);
    CHECK(state.field.contents.items == SpotSet::of(at(2, 0)));
}

TEST_CASE("a timer of 1 is too late to run from, and just right to run into") {
    State state = typed_state({"..01"});
    lay(state, at(0, 0), 1, 1);
    state.play({{{at(3, 0), true}, {at(2, 0)}}});
    CHECK(state.players[0].died_at == 1);
    CHECK(state.players[1].alive());
    CHECK(state.players[1].kills == 1);
    CHECK(state.field.bombs().empty());
    CHECK(usual_rules().end_of(state) == EndReason::LastStanding);
}

TEST_CASE("a blast stops on an item or a bomb, and all who hit a box are credited") {
    State state = typed_state({"....+...r.+", "", "", "", "0"});
    lay(state, at(0, 0), 0, 1, 9);
    lay(state, at(2, 0), 1, 5);
    lay(state, at(6, 0), 0, 1, 9);
    state.play(all_stay(state));
    CHECK(state.field.bombs().empty());
    CHECK(state.field.contents.items.empty());
    CHECK(state.field.contents.boxes == SpotSet::of(at(10, 0)));
    CHECK(state.players[0].boxes == 1);
    CHECK(state.players[1].boxes == 1);
    CHECK(state.players[0].killed_itself);
}

TEST_CASE("two players share a tile for their bombs, and an item") {
    State state = typed_state({"0r"});
    state.players[1].spot = at(0, 0);
    state.play({{{at(1, 0), true}, {at(1, 0), true}}});
    REQUIRE(state.field.bombs().size() == 2);
    CHECK(state.field.bombs().back().range == 3);
    CHECK(state.players[0].range == 4);
    CHECK(state.players[1].range == 4);
}

TEST_CASE("a destination is a shortest path, tried left, right, up and down") {
    const Contents open;
    CHECK(step_towards(open, at(2, 2), 0, 0) == at(1, 2));
    CHECK(step_towards(open, at(2, 2), 4, 0) == at(3, 2));
    CHECK(step_towards(open, at(2, 2), 2, -1000) == at(2, 1));
    CHECK(step_towards(open, at(2, 1), 1, 1) == at(2, 1));
    const Contents boxed = typed_state({"..+", ".#", "+"}).field.contents;
    CHECK(step_towards(boxed, at(0, 0), 12, 10) == at(1, 0));
    CHECK(step_towards(boxed, at(0, 1), 12, 10) == at(0, 1));
}

TEST_CASE("hypersonic ends after twenty still turns, or twenty without a box") {
    const auto length = [](State state, bool paces) {
        while (usual_rules().end_of(state) == EndReason::Playing) {
            play_first(state, {at(paces ? 1 - state.turn % 2 : 0, 0)});
        }
        return std::pair(state.turn, usual_rules().end_of(state));
    };
    CHECK(length(typed_state({"0..+"}), false) == std::pair(20, EndReason::Standstill));
    CHECK(length(typed_state({"0..."}), true) == std::pair(20, EndReason::NoBoxes));
    CHECK(length(typed_state({"0..+"}), true) == std::pair(200, EndReason::TurnLimit));
}
