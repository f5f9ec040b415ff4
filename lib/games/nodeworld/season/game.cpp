#include "games/nodeworld/season/game.hpp"

#include <numeric>

#include "core/rank.hpp"
#include "games/nodeworld/base/archiving.hpp"
#include "games/nodeworld/season/guild_bot.hpp"
#include "games/nodeworld/season/season_view.hpp"
#include "games/nodeworld/siege/refusal_log.hpp"
#include "games/nodeworld/siege/scenario.hpp"

namespace tw::nodeworld {
namespace {

// Streams 0 and 1 of a seed are its map and its item drops.
constexpr std::uint64_t kTurnOrderStream = 2;
constexpr std::uint64_t kFirstGuildStream = 3;

constexpr int kMaxOrders = 10'000;  // For one guild in one step.

// All resources count alike. A refund is no income.
Amount income_of(const Guild& guild, std::optional<IncomeSource> only = std::nullopt) {
    Amount sum = 0;
    for (const Member& member : guild.members) {
        for (const auto& [name, source] : kIncomeSources) {
            const bool counts = only ? source == only : source != IncomeSource::Scrap;
            sum += counts ? total(member.home.income()[source]) : 0;
        }
    }
    return std::min(sum, kMaxSafeInteger);
}

// The levels of all turrets and walls, at home and on nodes.
Amount defences_of(const Season& season, int guild) {
    const auto levels_in = [&](const Base& base) {
        return sum_of(base.buildings, [&](const Building& building) -> Amount {
            return is_defensive(building.kind) ? building.effective_level(season.now()) : 0;
        });
    };
    const auto at_home = [&](const Member& member) { return levels_in(member.home.base()); };
    const auto on_node = [&](const GalaxyNode& node) {
        return node.owner == guild ? levels_in(node.base) : 0;
    };
    return sum_of(season.guilds()[guild].members, at_home) + sum_of(season.nodes(), on_node);
}

// What each day added to a total.
Json daily_json(const std::vector<Amount>& totals) {
    std::vector<Amount> daily(totals.size());
    std::adjacent_difference(totals.begin(), totals.end(), daily.begin());
    return Json::array_of(daily, std::identity());
}

std::vector<Order> read_orders(JsonView action) {
    action.allow_only({"orders"});
    return map_to_vector(action.items_of("orders"), read_order);
}

class SeasonMatch final : public Match {
public:
    explicit SeasonMatch(const MatchSetup& setup)
        : Match(setup),
          shared_rules_(std::make_shared<SeasonRules>(setup.rules)),
          season_(rules_, read_galaxy(setup.map, rules_, seat_count()), seat_count(), setup.seed),
          turn_order_(setup.seed, kTurnOrderStream),
          seats_(setup.seats.size()),
          seed_(setup.seed) {
        seat_bots();
    }

    // The bots are as new; clone() gives them their memories.
    SeasonMatch(const SeasonMatch& other)
        : Match(other),
          shared_rules_(other.shared_rules_),
          season_(other.season_),
          turn_order_(other.turn_order_),
          seats_(other.seats_),
          seed_(other.seed_) {
        seat_bots();
    }

    std::unique_ptr<Match> clone() override {
        auto copy = std::make_unique<SeasonMatch>(*this);
        copy->copy_bots_from(*this);
        return copy;
    }

    void advance(std::int64_t tick_count) override {
        for (; tick_count > 0 && !finished(); --tick_count) {
            play_step();
        }
    }

    bool finished() const override { return season_.step() >= rules_.steps(); }
    std::int64_t ticks() const override { return season_.step(); }

    Outcome outcome() const override {
        const auto ranking_key = [&](int seat) {
            const Guild& guild = season_.guilds()[seat];
            return std::pair(guild.stats[GuildStat::Points], guild.nodes);
        };
        Outcome outcome{"time", {}};
        outcome.standings.reserve(seats_.size());
        for (int seat = 0; seat < seat_count(); ++seat) {
            const History& history = seats_[seat].history;
            outcome.standings.push_back(
                {.rank = rank_by(ranking_key, seat, seat_count()),
                 .stats = stats_of(seat),
                 .history = Json::object({{"nodes", Json::array_of(history.nodes, std::identity())},
                                          {"points", daily_json(history.points)},
                                          {"income", daily_json(history.income)},
                                          {"lost", daily_json(history.lost)}})});
        }
        return outcome;
    }

    void show(Frame& frame) override { show_season(season_, frame); }

    std::optional<BoardPlace> locate(const Frame& frame, int /*seat*/, Point tile) const override {
        return node_place(season_, frame, tile);
    }

    std::int64_t turn_ticks() const override { return rules_.turn_ticks; }
    bool is_awaited(int seat) const override { return !finished() && !forfeited_at(seat); }
    Json make_briefing(int /*seat*/) override { return season_briefing(season_); }

    Json make_observation(int seat) override {
        GuildSeat& state = seats_[seat];
        return state.observations.observe(season_, seat)
            .set("refused", state.refusals.take_unreported());
    }

    const Season& season() const { return season_; }

private:
    // A guild's figures at the end of each day. All but the nodes are totals so far.
    struct History {
        std::vector<Amount> nodes;
        std::vector<Amount> points;
        std::vector<Amount> income;
        std::vector<Amount> lost;
    };

    struct GuildSeat {
        std::vector<Order> orders;  // An outside program's orders for this step.
        RefusalLog refusals;
        History history;
        ObservationBuilder observations;
    };

    void seat_bots() {
        for (int seat = 0; seat < seat_count(); ++seat) {
            guild_bots_.push_back(
                make_guild_bot(bot_in(seat), Random(seed_, kFirstGuildStream + seat)));
        }
    }

    std::int64_t current_score(int seat) const override {
        return season_.guilds()[seat].stats[GuildStat::Points];
    }

    void perform(int seat, JsonView action) override {
        const std::vector<Order> orders = read_orders(action);
        std::vector<Order>& queue = seats_[seat].orders;
        if (queue.size() + orders.size() > kMaxOrders) {
            action.refuse(
                fmt::format("a guild gives at most {} in a step", count_of(kMaxOrders, "order")));
        }
        queue.insert(queue.end(), orders.begin(), orders.end());
    }

    void withdraw(int seat) override { seats_[seat].orders.clear(); }

    void archive_state(Archive& archive) override {
        season_.archive(archive);
        archive.random("turn_order", turn_order_);
        archive.each("seats", seats_, [&](GuildSeat& seat) {
            Json action = Json::object({{"orders", Json::array_of(seat.orders, order_json)}});
            archive.json("action", action);
            if (archive.loading()) {
                seat.orders = read_orders(JsonView(action));
            }
            seat.refusals.archive(archive);
            archive.number_list("nodes", seat.history.nodes, rules_.days, kNotNegative);
            archive.number_list("points", seat.history.points, rules_.days, kNotNegative);
            archive.number_list("income", seat.history.income, rules_.days, kNotNegative);
            archive.number_list("lost", seat.history.lost, rules_.days, kNotNegative);
        });
    }

    void archive_bots(Archive& archive) override {
        archive.each("seats", guild_bots_, [&](const std::unique_ptr<GuildBot>& bot) {
            if (bot) {
                bot->archive(archive);
            }
        });
    }

    void play_step() {
        std::array<int, kMaxPlayers> all_seats{};
        const std::span<int> order(all_seats.data(), seats_.size());
        std::iota(order.begin(), order.end(), 0);
        turn_order_.shuffle(order);
        for (const int seat : order) {
            if (!forfeited_at(seat)) {
                play_turn(seat);
            }
        }
        publish_log();
        season_.advance();
        if (watchers().heat != nullptr && season_.now() % kHour == 0) {
            for (Tile tile = 0; tile < std::ssize(season_.nodes()); ++tile) {
                const GalaxyNode& node = season_.nodes()[tile];
                watchers().heat->add(Heat::Harvest, tile,
                                     node.owner == kNoSeat ? 0 : total(season_.hourly_yield(node)));
            }
        }
        if (season_.now() % kDay == 0) {
            record_day();
        }
    }

    void play_turn(int seat) {
        for (const Order& order : std::exchange(seats_[seat].orders, {})) {
            if (const auto refusal = season_.carry_out(seat, order)) {
                seats_[seat].refusals.add(order_json(order), *refusal, watchers(), ticks(), seat);
            }
        }
        if (!guild_bots_[seat]) {
            return;
        }
        Json record = Json::array();
        guild_bots_[seat]->play({season_, seat, watchers().inputs != nullptr ? &record : nullptr});
        if (!record.empty()) {
            watchers().log_input(ticks(), seat,
                                 [&] { return Json::object().set("orders", std::move(record)); });
        }
    }

    void publish_log() {
        for (const LogEntry& entry : season_.take_log()) {
            if (watchers().events != nullptr) {
                watchers().events->push_back(log_entry_event(season_, entry));
            }
            if (watchers().heat != nullptr && entry.node != kNoTile && entry.level > 0) {
                watchers().heat->add(Heat::Traffic, entry.node);
                watchers().heat->add(Heat::Deaths, entry.node, entry.lost + entry.killed);
            }
            for (const int seat : {entry.guild, entry.opponent}) {
                if (seat != kNoSeat && bot_in(seat).kind == BotKind::Outside) {
                    seats_[seat].observations.log(event_json(log_entry_event(season_, entry)));
                }
            }
        }
    }

    void record_day() {
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
            const Guild& guild = season_.guilds()[seat];
            History& history = seats_[seat].history;
            history.nodes.push_back(guild.nodes);
            history.points.push_back(guild.stats[GuildStat::Points]);
            history.income.push_back(income_of(guild));
            history.lost.push_back(guild.stats[GuildStat::Lost]);
        }
    }

    Json stats_of(int seat) const {
        const Guild& guild = season_.guilds()[seat];
        Json stats = Json::object({{"nodes", guild.nodes}});
        for (const auto& [name, stat] : kGuildStats) {
            stats.set(name, guild.stats[stat]);
        }
        const Seconds first = guild.first_capture_at;
        stats.set("first_hour", first == kNever ? Json() : Json(first / kHour));
        stats.set("defences", defences_of(season_, seat));
        stats.set("income", income_of(guild)).set("yield", income_of(guild, IncomeSource::Nodes));
        return stats.set("refused", seats_[seat].refusals.count());
    }

    std::shared_ptr<const SeasonRules> shared_rules_;  // The seasons of clones point into them too.
    const SeasonRules& rules_ = *shared_rules_;
    Season season_;
    Random turn_order_;
    std::vector<GuildSeat> seats_;
    Seed seed_;
    std::vector<std::unique_ptr<GuildBot>> guild_bots_;  // Null for `idle` and for an outside seat.
};

constexpr int kStepsPerFrame = 3 * kHour / kDefaultStep;

class SeasonGame final : public Game {
public:
    SeasonGame()
        : Game({.name = "season",
                .summary = "Nodeworld: guilds build bases and fight over a galaxy for four weeks",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = {"galaxy"},
                .usual_bot = "baseline",
                .pace = {.tick_seconds = kDefaultStep,
                         .frame_ticks = kStepsPerFrame,
                         .frames_per_second = 8},
                .progress = "Points",
                .script = "A guild's orders, which take the first seat",
                .usual_seats = 4,
                .palette = kGalaxyPalette}) {}

    void check_rules(JsonView rules) const override { const SeasonRules checked(rules); }
    void check_bot(const Bot& bot) const override { make_guild_bot(bot, Random(0)); }

    Project generate_map(std::string_view /*name*/, Seed seed, int /*seats*/) const override {
        return galaxy_map(kDefaultGalaxyRadius, seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<SeasonMatch>(setup);
    }
};

}  // namespace

const Game& season_game() {
    static const SeasonGame game;
    return game;
}

Project galaxy_map(int radius, Seed seed) {
    return generate_galaxy(radius, built_in_rules().neutral.top_level, seed);
}

const Season& season_of(const Match& match) {
    return dynamic_cast<const SeasonMatch&>(match).season();
}

}  // namespace tw::nodeworld
