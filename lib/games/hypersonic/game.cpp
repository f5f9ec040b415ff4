#include "games/hypersonic/game.hpp"

#include "core/rank.hpp"
#include "games/hypersonic/bots/controller.hpp"
#include "games/hypersonic/map.hpp"
#include "games/hypersonic/protocol.hpp"
#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kTurnsPerSecond = 4;

Json order_json(Order order) {
    Json json = Json::object({{"to", Json::array({kGrid.x(order.to), kGrid.y(order.to)})}});
    return order.bomb ? json.set("bomb", true) : json;
}

class HypersonicMatch final : public Match {
public:
    explicit HypersonicMatch(const MatchSetup& setup)
        : Match(setup),
          rules_(setup.rules),
          state_(opening_state(setup.map, rules_, static_cast<int>(setup.seats.size()))) {
        for (int seat = 0; seat < state_.seats; ++seat) {
            controllers_[seat] = make_controller(*setup.seats[seat], seat, setup.seed);
        }
        clear_orders();
    }

    void advance(std::int64_t tick_count) override {
        for (; tick_count > 0 && !finished(); --tick_count) {
            collect_orders();
            const Tiles items = state_.field.ground.items;
            play_turn();
            (state_.field.ground.items - items).for_each([this](Spot spot) {
                item_turns_[spot] = state_.turn;
            });
            outlook_.follow_turn();
            clear_orders();
        }
    }

    bool finished() const override { return rules_.end_of(state_) != End::Playing; }
    std::int64_t ticks() const override { return state_.turn; }
    std::int64_t turn_ticks() const override { return 1; }
    bool awaits(int seat) const override { return state_.players[seat].alive(); }
    void show(Frame& frame) override { show_state(state_, frame); }
    Json observe(int /*seat*/) override { return observation_of(state_, items_by_age()); }

    Json briefing(int /*seat*/) override {
        return Json::object({{"width", kWidth}, {"height", kHeight}});
    }

    Outcome outcome() const override {
        Outcome outcome{name_of(kEnds, rules_.end_of(state_)), {}};
        outcome.ranks_forfeits = true;
        for (int seat = 0; seat < state_.seats; ++seat) {
            const Player& player = state_.players[seat];
            outcome.standings.push_back(
                {rank_of(seat),
                 Json::object({{"boxes", player.boxes},
                               {"kills", player.kills},
                               {"suicides", int{player.killed_itself}},
                               {"bombs", player.dropped},
                               {"items", player.items},
                               {"survived", std::min(player.died_at, state_.turn)}})});
        }
        return outcome;
    }

private:
    // The contest counts a forfeit as a death in the turn that the bot failed to answer.
    int rank_of(int seat) const {
        const auto merit = [this](int other) {
            const Player& player = state_.players[other];
            const bool forfeited = forfeited_at(other) == player.died_at;
            return std::pair(std::int64_t{player.died_at} + int{forfeited}, player.boxes);
        };
        return rank_by(merit, seat, state_.seats);
    }

    // Oldest first, as the contest lists them.
    std::vector<Spot> items_by_age() const {
        std::vector<Spot> items;
        state_.field.ground.items.for_each([&](Spot spot) { items.push_back(spot); });
        std::ranges::stable_sort(items, {}, [this](Spot spot) { return item_turns_[spot]; });
        return items;
    }

    void clear_orders() {
        std::ranges::transform(state_.players, orders_.begin(),
                               [](const Player& player) { return Order{player.spot}; });
    }

    void collect_orders() {
        for (int seat = 0; seat < state_.seats; ++seat) {
            const Player& player = state_.players[seat];
            if (!controllers_[seat] || !player.alive()) {
                continue;
            }
            const Order order = controllers_[seat]->decide(outlook_);
            orders_[seat] = order;
            if (watchers().inputs != nullptr && (order.bomb || order.to != player.spot)) {
                watchers().inputs->push_back({state_.turn, seat, order_json(order)});
            }
        }
    }

    void play_turn() {
        if (watchers().events == nullptr && watchers().heat == nullptr) {
            state_.play(orders_);
            return;
        }
        const State before = state_;
        const Blast blast = state_.play(orders_);
        report_turn(before, blast, state_, watchers());
    }

    void perform(int seat, JsonView action) override {
        action.allow_only({"to", "bomb"});
        Order order = orders_[seat];
        if (const std::optional<JsonView> to = action.find("to")) {
            const std::vector<JsonView> place = to->items(2);
            const std::int64_t x = place[0].long_integer(-kMaxSafeInteger, kMaxSafeInteger);
            const std::int64_t y = place[1].long_integer(-kMaxSafeInteger, kMaxSafeInteger);
            order.to = step_towards(state_.field.ground, state_.players[seat].spot, x, y);
        }
        if (const std::optional<JsonView> bomb = action.find("bomb")) {
            order.bomb = bomb->boolean();
        }
        orders_[seat] = order;
    }

    void withdraw(int seat) override {
        Player& player = state_.players[seat];
        player.died_at = std::min(player.died_at, state_.turn);
    }

    void archive_state(Archive& archive) override {
        state_.archive(archive);
        outlook_.expire();
    }

    // These follow from the turns that were played, so the hash does without them.
    void archive_history(Archive& archive) {
        state_.ticking_turns = archive.loading() ? 0 : state_.ticking_turns;
        if (archive.wants("ticking_turns", state_.ticking_turns == 0)) {
            archive.number("ticking_turns", state_.ticking_turns, {0, state_.still_turns});
        }
        item_turns_ = archive.loading() ? BySpot<int>{} : item_turns_;
        if (archive.wants("item_turns", item_turns_ == BySpot<int>{})) {
            std::vector<Spot> items;
            state_.field.ground.items.for_each([&](Spot spot) { items.push_back(spot); });
            archive.each("item_turns", items, [&](Spot spot) {
                archive.number("turn", item_turns_[spot], {0, state_.turn});
            });
        }
    }

    // Orders that were given for the coming turn are kept with the bots.
    void archive_bots(Archive& archive) override {
        archive_history(archive);
        std::span<Order> orders(orders_.data(), state_.seats);
        archive.each("seats", orders, [&](Order& order) {
            const auto seat = &order - orders_.data();
            int tile = kGrid.tile(order.to);
            archive.number("to", tile, {0, kGrid.tile_count() - 1});
            archive.flag("bomb", order.bomb);
            order.to = kGrid.spot_of(tile);
            const Tiles here = Tiles::of(state_.players[seat].spot);
            archive.require(state_.field.ground.steps_from(here).contains(order.to),
                            "the player cannot step there");
        });
    }

    Rules rules_;
    State state_;
    Outlook outlook_{state_};
    BySeat<std::unique_ptr<Controller>> controllers_;
    BySeat<Order> orders_;
    BySpot<int> item_turns_{};  // When each loose item appeared.
};

class HypersonicGame final : public Game {
public:
    HypersonicGame()
        : Game({.name = "hypersonic",
                .summary = "CodinGame's bomb battle in turns; its bots run unchanged",
                .fewest_seats = 2,
                .most_seats = kMostPlayers,
                .maps = {std::string(kUsualMap)},
                .usual_bot = "normal",
                .pace = {1.0 / kTurnsPerSecond, 1, kTurnsPerSecond},
                .progress = "Boxes destroyed",
                .palette = kArenaPalette}) {}

    const Protocol& protocol() const override { return contest_protocol(); }

    void check_rules(JsonView rules) const override { static_cast<void>(Rules(rules)); }
    void check_bot(const Bot& bot) const override { make_controller(bot, 0, 0); }
    int seats_on(const Project& map) const override { return count_starts(map.areas.front()); }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        return hypersonic::generate_map(seed, {.name = map_named(name)});
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<HypersonicMatch>(setup);
    }
};

}  // namespace

const Game& hypersonic_game() {
    static const HypersonicGame game;
    return game;
}

}  // namespace tw::hypersonic
