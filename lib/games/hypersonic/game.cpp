#include "games/hypersonic/game.hpp"

#include "core/rank.hpp"
#include "games/hypersonic/arrays.hpp"
#include "games/hypersonic/bots/controller.hpp"
#include "games/hypersonic/map.hpp"
#include "games/hypersonic/protocol.hpp"
#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {
namespace {

constexpr int kTurnsPerSecond = 4;

Json order_json(Order order) {
    Json json = Json::object({{"to", Json::array({kGrid.x(order.to), kGrid.y(order.to)})}});
    return write_optional(json, "bomb", order.bomb);
}

class HypersonicMatch final : public Match, private ArrayPlay {
public:
    explicit HypersonicMatch(const MatchSetup& setup)
        : Match(setup),
          rules_(setup.rules),
          seed_(setup.seed),
          opening_(initial_state(setup.map, rules_, seat_count())),
          state_(opening_) {
        clear_orders();
    }

    HypersonicMatch(const HypersonicMatch& other)
        : Match(other),
          rules_(other.rules_),
          seed_(other.seed_),
          opening_(other.opening_),
          state_(other.state_),
          orders_(other.orders_),
          item_turns_(other.item_turns_) {}

    std::unique_ptr<Match> clone() override { return std::make_unique<HypersonicMatch>(*this); }
    ArrayPlay* arrays() override { return this; }

    // An observation tells no scores, but they follow from playing the turn that led to it.
    void adopt(JsonView observation, std::int64_t tick) override {
        if (tick > rules_.max_turns) {
            fail("turn {} is beyond the rule max_turns, which is {}", tick, rules_.max_turns);
        }
        const State seen = read_observation(observation, seat_count(), static_cast<int>(tick));
        if (tick == ticks() + 1) {
            orders_ = orders_between(state_, seen);
            play_turn();
        }
        if (tick != ticks() || observation_of(state_, loose_items(state_)) !=
                                   observation_of(seen, loose_items(seen))) {
            start_from(seen);
        }
    }

    void advance(std::int64_t tick_count) override {
        for (auto seat = static_cast<int>(controllers_.size()); seat < state_.seats; ++seat) {
            controllers_.push_back(make_controller(bot_in(seat), seat, seed_));
        }
        for (; tick_count > 0 && !finished(); --tick_count) {
            ask_bots([this](int seat) { return take_bot_order(seat); }, order_json,
                     [](int /*seat*/, Order /*order*/) {});
            play_turn();
        }
    }

    bool finished() const override { return rules_.end_of(state_) != EndReason::Playing; }
    std::int64_t ticks() const override { return state_.turn; }
    std::int64_t turn_ticks() const override { return 1; }
    bool is_awaited(int seat) const override { return state_.players[seat].alive(); }
    void show(Frame& frame) override { show_state(state_, frame); }
    Json make_observation(int /*seat*/) override { return observation_of(state_, items_by_age()); }

    Json make_briefing(int /*seat*/) override {
        return Json::object({{"width", kWidth}, {"height", kHeight}});
    }

    Outcome outcome() const override {
        Outcome outcome{name_of(kEnds, rules_.end_of(state_)), {}};
        outcome.ranks_forfeits = true;
        for (int seat = 0; seat < state_.seats; ++seat) {
            const PlayerState& player = state_.players[seat];
            outcome.standings.push_back(
                {rank(seat), Json::object({{"boxes", player.boxes},
                                           {"kills", player.kills},
                                           {"suicides", int{player.killed_itself}},
                                           {"bombs", player.dropped},
                                           {"items", player.items},
                                           {"survived", std::min(player.died_at, state_.turn)}})});
        }
        return outcome;
    }

private:
    std::int64_t current_score(int seat) const override { return state_.players[seat].boxes; }
    ArrayShape shape() const override { return array_shape(); }
    int team(int seat) const override { return seat; }

    void write_planes(std::span<const int> seats, std::span<std::uint8_t> planes) const override {
        write_state_planes(state_, rules_, seats, planes);
    }

    void write_mask(int seat, std::span<std::uint8_t> mask) const override {
        write_action_mask(state_, seat, mask);
    }

    Json action_json(int seat, int action) const override {
        return order_json(numbered_order(state_, seat, action));
    }

    void choose(int seat, int action) override {
        orders_[seat] = numbered_order(state_, seat, action);
    }

    void reset(Seed seed, std::string_view built_in_map) override {
        seed_ = seed;
        controllers_.clear();
        start_from(built_in_map.empty() ? opening_ : generated_state(seed, rules_, seat_count()));
    }

    void start_from(const State& state) {
        state_ = state;
        item_turns_ = {};
        bot_view_.invalidate();
        clear_orders();
    }

    // The contest counts a forfeit as a death in the turn that the bot failed to answer.
    int rank(int seat) const override {
        const auto merit = [this](int other) {
            const PlayerState& player = state_.players[other];
            const bool forfeited = forfeited_at(other) == player.died_at;
            return std::pair(std::int64_t{player.died_at} + int{forfeited}, player.boxes);
        };
        return rank_by(merit, seat, state_.seats);
    }

    static std::vector<Spot> loose_items(const State& state) {
        return state.field.contents.items.in_reading_order();
    }

    // The contest lists the items oldest first.
    std::vector<Spot> items_by_age() const {
        std::vector<Spot> items = loose_items(state_);
        std::ranges::stable_sort(items, {}, [this](Spot spot) { return item_turns_[spot]; });
        return items;
    }

    void clear_orders() {
        std::ranges::transform(state_.players, orders_.begin(),
                               [](const PlayerState& player) { return Order{player.spot}; });
    }

    // Stores the order of the seat's built-in bot, and returns it if it is to be logged. Passing it
    // through a std::optional instead would stall the processor, at a twentieth of a match's time.
    const Order* take_bot_order(int seat) {
        const PlayerState& player = state_.players[seat];
        if (!controllers_[seat] || !player.alive()) {
            return nullptr;
        }
        const Order& order = orders_[seat] = controllers_[seat]->decide(bot_view_);
        return watchers().inputs != nullptr && (order.bomb || order.to != player.spot) ? &order
                                                                                       : nullptr;
    }

    void play_turn() {
        const SpotSet items = state_.field.contents.items;
        if (watchers().events == nullptr && watchers().heat == nullptr) {
            state_.play(orders_);
        } else {
            const State before = state_;
            const Blast blast = state_.play(orders_);
            record_turn(before, blast, state_, watchers());
        }
        (state_.field.contents.items - items).for_each([this](Spot spot) {
            item_turns_[spot] = state_.turn;
        });
        bot_view_.advance();
        clear_orders();
    }

    void perform(int seat, JsonView action) override {
        action.allow_only({"to", "bomb"});
        Order order = orders_[seat];
        if (const std::optional<JsonView> to = action.find("to")) {
            const std::vector<JsonView> place = to->items(2);
            const std::int64_t x = place[0].long_integer(-kMaxSafeInteger, kMaxSafeInteger);
            const std::int64_t y = place[1].long_integer(-kMaxSafeInteger, kMaxSafeInteger);
            order.to = step_towards(state_.field.contents, state_.players[seat].spot, x, y);
        }
        read_optional(action, "bomb", order.bomb);
        orders_[seat] = order;
    }

    void withdraw(int seat) override {
        PlayerState& player = state_.players[seat];
        player.died_at = std::min(player.died_at, state_.turn);
    }

    void archive_state(Archive& archive) override {
        state_.archive(archive);
        bot_view_.invalidate();
    }

    // These follow from the turns that were played, so the hash does without them.
    void archive_history(Archive& archive) {
        state_.ticking_turns = archive.loading() ? 0 : state_.ticking_turns;
        if (archive.wants("ticking_turns", state_.ticking_turns == 0)) {
            archive.number("ticking_turns", state_.ticking_turns, {0, state_.still_turns});
        }
        item_turns_ = archive.loading() ? BySpot<int>{} : item_turns_;
        if (archive.wants("item_turns", item_turns_ == BySpot<int>{})) {
            std::vector<Spot> items = loose_items(state_);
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
            const auto seat = static_cast<int>(&order - orders_.data());
            int tile = kGrid.tile(order.to);
            archive.number("to", tile, {0, kGrid.tile_count() - 1});
            archive.flag("bomb", order.bomb);
            order.to = kGrid.spot_of(tile);
            archive.require(state_.steps_of(seat).contains(order.to),
                            "the player cannot step there");
        });
    }

    Rules rules_;
    Seed seed_;
    State opening_;
    State state_;
    BotView bot_view_{state_};
    // By seat. They remember nothing, so they are made when play begins, and none is cloned.
    std::vector<std::unique_ptr<Controller>> controllers_;
    BySeat<Order> orders_;
    BySpot<int> item_turns_{};  // When each loose item appeared.
};

class HypersonicGame final : public Game {
public:
    HypersonicGame()
        : Game({.name = "hypersonic",
                .summary = "CodinGame's bomb battle in turns; its bots run unchanged",
                .fewest_seats = 2,
                .most_seats = kMaxSeats,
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

    // Each observation shows the whole board, so any map will do.
    Project briefed_map(JsonView /*briefing*/, int /*seats*/) const override {
        return hypersonic::generate_map(0, {.name = "observed"});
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
