#include "sim/balance.hpp"

#include <algorithm>

namespace tw {
namespace {

constexpr int kPlaces = 4;
constexpr std::string_view kSharePrefix = "share_";

using Measure = double (*)(const Summary&, const Pace&);

constexpr NameTable<Measure, 4> kMeasures = {
    {{"seat_bias", [](const Summary& all, const Pace& /*pace*/) { return all.seat_bias(); }},
     {"draw_rate", [](const Summary& all, const Pace& /*pace*/) { return all.draw_rate().value; }},
     {"mean_ticks", [](const Summary& all, const Pace& /*pace*/) { return all.ticks().value; }},
     {"mean_seconds",
      [](const Summary& all, const Pace& pace) { return all.ticks().value * pace.tick_seconds; }}}};

// A layer has room for only so many different values. Four digits keep any count within that.
std::int64_t with_four_digits(std::int64_t count) {
    constexpr std::int64_t kFiveDigits = 10'000;
    constexpr int kBase = 10;
    std::int64_t unit = 1;
    while (count / unit >= kFiveDigits) {
        unit *= kBase;
    }
    return (count + unit / 2) / unit * unit;
}

void add_heat_layer(Area& area, std::string_view name, const std::vector<std::int64_t>& counts) {
    const bool is_huge = counts.size() > std::numeric_limits<Layer::Code>::max();
    Layer& layer = area.layer(name) = Layer(name, area.grid->size());
    for (const Tile tile : area.grid->tiles()) {
        layer.set_number(tile, is_huge ? with_four_digits(counts[tile]) : counts[tile]);
    }
}

}  // namespace

void annotate(Project& map, const GameFacts& game, const Json& rules, const Summary& summary,
              const HeatMap& heat) {
    Json balance = Json::object({{"game", game.name},
                                 {"rules", rules},
                                 {"seed", summary.first_seed()},
                                 {"matches", summary.matches()}});
    for (const auto& [name, measure] : kMeasures) {
        balance.set(name, round_decimal(measure(summary, game.pace), kPlaces));
    }
    balance.set("seats", Json::array_of(summary.seats(), [&](const Summary::Seat& seat) {
                    const Estimate share = summary.share(seat);
                    return Json::object({{"bot", seat.bot},
                                         {"share", round_decimal(share.value, kPlaces)},
                                         {"low", round_decimal(share.low, kPlaces)},
                                         {"high", round_decimal(share.high, kPlaces)}});
                }));
    map.measures.set("balance", std::move(balance));
    for (const auto& [name, kind] : kHeats) {
        add_heat_layer(map.areas.front(), name, heat.counts(kind));
    }
}

Condition::Condition(std::string_view text, int seats) {
    const std::size_t sign = text.find_first_of("<>");
    if (sign == std::string_view::npos) {
        fail("expected a condition such as 'seat_bias<0.15', in quotes, found {}", quote(text));
    }
    measure_ = to_lower(trim(text.substr(0, sign)));
    is_upper_limit_ = text[sign] == '<';
    allows_equal_ = text.substr(sign + 1).starts_with('=');
    limit_ = checked_number(trim(text.substr(sign + (allows_equal_ ? 2 : 1))), 0, kMaxSafeInteger);
    std::vector<std::string> names = names_in(kMeasures);
    for (int seat = 1; seat <= seats; ++seat) {
        names.push_back(fmt::format("{}{}", kSharePrefix, seat));
    }
    if (std::ranges::count(names, measure_) == 0) {
        throw Error(unknown_name("measure", measure_, names));
    }
    if (!measure_.starts_with("mean_") && limit_ > 1) {
        fail("{} runs from 0 to 1; write 15% as 0.15", measure_);
    }
}

bool Condition::holds_for(const Summary& summary, const Pace& pace) const {
    const Named<Measure>* named = find_named(kMeasures, measure_);
    const std::int64_t seat = parse_integer(measure_.substr(kSharePrefix.size())).value_or(1) - 1;
    const double value = round_decimal(
        named != nullptr ? named->value(summary, pace) : summary.share(summary.seats()[seat]).value,
        kPlaces);
    return value == limit_ ? allows_equal_ : (value < limit_) == is_upper_limit_;
}

}  // namespace tw
