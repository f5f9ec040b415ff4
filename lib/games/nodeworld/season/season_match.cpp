#include "games/nodeworld/season/season_match.hpp"

#include <numeric>

#include "core/rank.hpp"
#include "games/nodeworld/base/archiving.hpp"

namespace tw::nodeworld {
namespace {

// Streams 0 and 1 of a seed are its map and its item drops.
constexpr std::uint64_t kTurnOrderStream = 2;
constexpr std::uint64_t kFirstGuildStream = 3;

constexpr int kMostOrders = 10'000;  // Of one guild in one step.

// All resources count alike. A refund is no income.
Amount income_of(const Guild& guild, std::optional<Source> only = std::nullopt) {
    Amount sum = 0;
    for (const Member& member : guild.members) {
        for (const auto& [name, source] : kSources) {
            const bool counts = only ? source == only : source != Source::Scrap;
            sum += counts ? total(member.home.income()[source]) : 0;
        }
    }
    return std::min(sum, kMaxSafeInteger);
}

// The levels of all turrets and walls, at home and on nodes.
Amount defences_of(const Season& season, int guild) {
    Amount levels = 0;
    const auto add = [&](const Base& base) {
        for (const Building& building : base.buildings) {
            levels += is_defensive(building.kind) ? building.standing_level(season.now()) : 0;
        }
    };
    for (const Member& member : season.guilds()[guild].members) {
        add(member.home.base());
    }
    for (const GalaxyNode& node : season.nodes()) {
        if (node.owner == guild) {
            add(node.fort);
        }
    }
    return levels;
}

// What each day added to a total.
Json daily_json(const std::vector<Amount>& totals) {
    std::vector<Amount> daily(totals.size());
    std::adjacent_difference(totals.begin(), totals.end(), daily.begin());
    return Json::array_of(daily, std::identity());
}

std::vector<Order> read_orders(JsonView action) {
    action.allow_only({"orders"});
    const std::vector<JsonView> items = action.items_of("orders");
    std::vector<Order> orders(items.size());
    std::ranges::transform(items, orders.begin(), read_order);
    return orders;
}

}  // namespace

SeasonMatch::SeasonMatch(const MatchSetup& setup)
    : Match(setup),
      rules_(setup.rules),
      season_(rules_, read_galaxy(setup.map, rules_, static_cast<int>(setup.seats.size())),
              static_cast<int>(setup.seats.size()), setup.seed),
      turn_order_(setup.seed, kTurnOrderStream) {
    seats_.reserve(setup.seats.size());
    for (const Bot* bot : setup.seats) {
        const Random random(setup.seed, kFirstGuildStream + seats_.size());
        seats_.push_back({make_guild_player(*bot, random), bot->kind == BotKind::Outside});
    }
}

void SeasonMatch::advance(std::int64_t tick_count) {
    for (; tick_count > 0 && !finished(); --tick_count) {
        play_step();
    }
}

void SeasonMatch::play_step() {
    std::array<int, kMaxPlayers> all_seats{};
    const std::span<int> order(all_seats.data(), seats_.size());
    std::iota(order.begin(), order.end(), 0);
    turn_order_.shuffle(order);
    for (const int seat : order) {
        if (!forfeited_at(seat)) {
            play_turn(seat);
        }
    }
    spread_news();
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

void SeasonMatch::play_turn(int seat) {
    for (const Order& order : std::exchange(seats_[seat].orders, {})) {
        if (const Verdict refusal = season_.carry_out(seat, order)) {
            refuse(seat, order, *refusal);
        }
    }
    if (!seats_[seat].player) {
        return;
    }
    Json record = Json::array();
    seats_[seat].player->play({season_, seat, watchers().inputs != nullptr ? &record : nullptr});
    if (!record.empty()) {
        watchers().inputs->push_back(
            {ticks(), seat, Json::object().set("orders", std::move(record))});
    }
}

void SeasonMatch::refuse(int seat, const Order& order, const Refusal& refusal) {
    const Json told = Json::object({{"order", order_json(order)}, {"reason", refusal.reason()}});
    ++seats_[seat].refused;
    seats_[seat].correspondent.refused(told);
    if (watchers().events != nullptr) {
        watchers().events->push_back({ticks(), "refused", seat, told});
    }
}

void SeasonMatch::spread_news() {
    for (const News& news : season_.take_news()) {
        if (watchers().events != nullptr) {
            watchers().events->push_back(news_event(season_, news));
        }
        if (watchers().heat != nullptr && news.node != kNoTile && news.level > 0) {
            watchers().heat->add(Heat::Traffic, news.node);
            watchers().heat->add(Heat::Deaths, news.node, news.lost + news.killed);
        }
        for (const int seat : {news.guild, news.opponent}) {
            if (seat != kNoSeat && seats_[seat].is_outside) {
                seats_[seat].correspondent.log(event_json(news_event(season_, news)));
            }
        }
    }
}

void SeasonMatch::record_day() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const Guild& guild = season_.guilds()[seat];
        History& history = seats_[seat].history;
        history.nodes.push_back(guild.nodes);
        history.points.push_back(guild.tallies[Tally::Points]);
        history.income.push_back(income_of(guild));
        history.lost.push_back(guild.tallies[Tally::Lost]);
    }
}

Json SeasonMatch::stats_of(int seat) const {
    const Guild& guild = season_.guilds()[seat];
    Json stats = Json::object({{"nodes", guild.nodes}});
    for (const auto& [name, tally] : kTallies) {
        stats.set(name, guild.tallies[tally]);
    }
    const Seconds first = guild.first_capture_at;
    stats.set("first_hour", first == kNever ? Json() : Json(first / kHour));
    stats.set("defences", defences_of(season_, seat));
    stats.set("income", income_of(guild)).set("yield", income_of(guild, Source::Nodes));
    return stats.set("refused", seats_[seat].refused);
}

Outcome SeasonMatch::outcome() const {
    const auto merit = [&](int seat) {
        const Guild& guild = season_.guilds()[seat];
        return std::pair(guild.tallies[Tally::Points], guild.nodes);
    };
    Outcome outcome{"time", {}};
    outcome.standings.reserve(seats_.size());
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        const History& history = seats_[seat].history;
        outcome.standings.push_back(
            {.rank = rank_by(merit, seat, std::ssize(seats_)),
             .stats = stats_of(seat),
             .history = Json::object({{"nodes", Json::array_of(history.nodes, std::identity())},
                                      {"points", daily_json(history.points)},
                                      {"income", daily_json(history.income)},
                                      {"lost", daily_json(history.lost)}})});
    }
    return outcome;
}

void SeasonMatch::perform(int seat, JsonView action) {
    const std::vector<Order> orders = read_orders(action);
    std::vector<Order>& queue = seats_[seat].orders;
    if (queue.size() + orders.size() > kMostOrders) {
        action.refuse(
            fmt::format("a guild gives at most {} in a step", count_of(kMostOrders, "order")));
    }
    queue.insert(queue.end(), orders.begin(), orders.end());
}

void SeasonMatch::archive_state(Archive& archive) {
    season_.archive(archive);
    archive.random("turn_order", turn_order_);
    archive.each("seats", seats_, [&](GuildSeat& seat) {
        Json action = Json::object({{"orders", Json::array_of(seat.orders, order_json)}});
        archive.json("action", action);
        if (archive.loading()) {
            seat.orders = read_orders(JsonView(action));
        }
        archive.number("refused", seat.refused, kNotNegative);
        archive.number_list("nodes", seat.history.nodes, rules_.days, kNotNegative);
        archive.number_list("points", seat.history.points, rules_.days, kNotNegative);
        archive.number_list("income", seat.history.income, rules_.days, kNotNegative);
        archive.number_list("lost", seat.history.lost, rules_.days, kNotNegative);
    });
}

void SeasonMatch::archive_bots(Archive& archive) {
    archive.each("seats", seats_, [&](GuildSeat& seat) {
        if (seat.player) {
            seat.player->archive(archive);
        }
    });
}

}  // namespace tw::nodeworld
