#include "sim/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "core/table.hpp"
#include "core/utf8.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostSteps = 100;
constexpr int kBarWidth = 40;
constexpr int kSweepPlaces = 4;

std::vector<std::string> split_values(std::string_view list) {
    std::vector<std::string> values(1);
    int depth = 0;
    bool quoted = false;
    for (const char letter : list) {
        quoted = quoted != (letter == '"');
        depth +=
            quoted ? 0 : int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
        if (letter == ',' && depth == 0 && !quoted) {
            values.emplace_back();
        } else {
            values.back() += letter;
        }
    }
    return values;
}

std::size_t seat_labelled(std::string_view label, std::span<const Bot* const> seats) {
    std::vector<std::string> labels(seats.size());
    std::ranges::transform(seats, labels.begin(), &Bot::label);
    const auto found = std::ranges::find(labels, label);
    if (found == labels.end()) {
        throw Error(unknown_name("bot", label, labels));
    }
    return found - labels.begin();
}

Bot with_setting(Bot bot, const std::string& key, const std::string& value) {
    const std::string placeholder = '{' + key + '}';
    if (bot.command.empty()) {
        bot.settings.change(std::string_view(fmt::format("{}={}", key, value)));
    } else if (bot.command.find(placeholder) == std::string::npos) {
        fail("the command of {} has no {}; write that where the value belongs", quote(bot.label),
             printable(placeholder));
    }
    bot.command = fill_placeholders(bot.command, {{placeholder, value}});
    return bot;
}

template <typename Measure>
SweepSeries measured(const Sweep& sweep, SweepSeries series, Measure measure) {
    series.steps.reserve(sweep.steps.size());
    for (const Sweep::Step& step : sweep.steps) {
        series.steps.push_back(measure(step.summary));
    }
    return series;
}

std::string title_of(const SweepSeries& series, const Sweep& sweep) {
    if (!series.seat) {
        return series.measure;
    }
    return fmt::format("{} of seat {} ({})", series.measure, *series.seat + 1,
                       printable(sweep.steps.front().summary.seats()[*series.seat].bot));
}

std::string cell_text(const SweepSeries& series, const std::optional<Estimate>& step) {
    if (!step) {
        return "-";
    }
    return series.is_share ? share_text(*step)
                           : fmt::format("{} ±{}", mean_text(step->value),
                                         mean_text((step->high - step->low) / 2));
}

bool is_flat(const SweepSeries& series) {
    const auto value = [](const std::optional<Estimate>& step) {
        return step ? step->value : -1.0;
    };
    return std::ranges::count(series.steps, value(series.steps.front()), value) ==
           std::ssize(series.steps);
}

std::string bars_text(const SweepSeries& series, const Sweep& sweep) {
    double full = 1;
    std::size_t label_width = 0;
    for (std::size_t index = 0; index < series.steps.size(); ++index) {
        full = std::max(full, series.steps[index].value_or(Estimate()).value);
        label_width = std::max(label_width, count_characters(printable(sweep.steps[index].value)));
    }
    std::string text = fmt::format("\n{}\n", title_of(series, sweep));
    for (std::size_t index = 0; index < series.steps.size(); ++index) {
        const long length =
            std::lround(series.steps[index].value_or(Estimate()).value / full * kBarWidth);
        text += fmt::format("  {:>{}} {:█<{}}{:·<{}} {}\n", printable(sweep.steps[index].value),
                            label_width, "", length, "", kBarWidth - length,
                            cell_text(series, series.steps[index]));
    }
    return text;
}

Json estimate_json(const std::optional<Estimate>& step) {
    if (!step) {
        return {};
    }
    return Json::object({{"value", round_decimal(step->value, kSweepPlaces)},
                         {"low", round_decimal(step->low, kSweepPlaces)},
                         {"high", round_decimal(step->high, kSweepPlaces)}});
}

}  // namespace

Sweep::Sweep(std::string_view text, const Settings& base, std::span<const Bot* const> seats) {
    const std::size_t equals = text.find('=');
    const std::vector<std::string> values = split_values(text.substr(equals + 1));
    if (equals == std::string_view::npos || values.size() < 2 || values.size() > kMostSteps) {
        fail("expected KEY=A,B,... with 2 to {} values, found {}", kMostSteps, quote(text));
    }
    rule = trim(text.substr(0, equals));
    const std::size_t colon = rule.rfind(':');
    seat = colon == std::string::npos ? 0 : seat_labelled(rule.substr(0, colon), seats);
    steps.reserve(values.size());
    for (const std::string& value : values) {
        Step& step = steps.emplace_back(Step{std::string(trim(value)), base});
        if (colon == std::string::npos) {
            step.rules.change(std::string_view(fmt::format("{}={}", rule, value)));
        } else {
            step.bot = with_setting(*seats[seat], rule.substr(colon + 1), step.value);
        }
    }
}

bool SweepSeries::changes() const {
    double lowest_top = std::numeric_limits<double>::max();
    double highest_bottom = std::numeric_limits<double>::lowest();
    for (const std::optional<Estimate>& step : steps) {
        lowest_top = step ? std::min(lowest_top, step->high) : lowest_top;
        highest_bottom = step ? std::max(highest_bottom, step->low) : highest_bottom;
    }
    return highest_bottom > lowest_top;
}

std::vector<SweepSeries> series_of(const Sweep& sweep) {
    const std::span<const Summary::Seat> seats = sweep.steps.front().summary.seats();
    std::vector<SweepSeries> all;
    all.reserve(seats.size());
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        all.push_back(measured(sweep, {"share", seat, true}, [seat](const Summary& sum) {
            return sum.share(sum.seats()[seat]);
        }));
    }
    all.push_back(
        measured(sweep, {"draws", {}, true}, [](const Summary& sum) { return sum.draw_rate(); }));
    all.push_back(measured(sweep, {"ticks"}, [](const Summary& sum) { return sum.ticks(); }));
    for (std::size_t stat = 0; stat < seats.front().stats.size(); ++stat) {
        for (int seat = 0; seat < std::ssize(seats); ++seat) {
            all.push_back(
                measured(sweep, {seats.front().stats[stat].first, seat}, [&](const Summary& sum) {
                    const Mean& mean = sum.seats()[seat].stats.at(stat).second;
                    return mean.count() > 0 ? std::optional(mean.estimate()) : std::nullopt;
                }));
        }
    }
    return all;
}

std::string sweep_text(const Sweep& sweep) {
    std::vector<std::string> heading = {"", printable(sweep.rule)};
    for (const Sweep::Step& step : sweep.steps) {
        heading.push_back(printable(step.value));
    }
    Table table(heading, 2);
    std::string bars;
    for (const SweepSeries& series : series_of(sweep)) {
        const bool is_headline = series.measure == "share" || series.measure == "ticks";
        if (is_flat(series) && !is_headline) {
            continue;
        }
        std::vector<std::string> row = {series.changes() ? "*" : "", title_of(series, sweep)};
        for (const std::optional<Estimate>& step : series.steps) {
            row.push_back(cell_text(series, step));
        }
        table.add(std::move(row));
        bars += is_headline ? bars_text(series, sweep) : "";
    }
    const Summary& first = sweep.steps.front().summary;
    return fmt::format(
        "{} from seed {} for each value. A * marks 95% intervals that lie apart.\n\n{}{}",
        count_of(first.matches(), "match"), first.first_seed(), table.text(), bars);
}

Json sweep_json(const Sweep& sweep, std::string_view game) {
    const Summary& first = sweep.steps.front().summary;
    Json json = new_document("sweep");
    json.set("game", game).set("seed", first.first_seed()).set("matches", first.matches());
    json.set("bots",
             Json::array_of(first.seats(), [](const Summary::Seat& seat) { return seat.bot; }));
    json.set("rule", sweep.rule);
    json.set("values",
             Json::array_of(sweep.steps, [](const Sweep::Step& step) { return step.value; }));
    json.set("measures", Json::array_of(series_of(sweep), [](const SweepSeries& series) {
                 Json measure = Json::object({{"name", series.measure}});
                 if (series.seat) {
                     measure.set("seat", *series.seat + 1);
                 }
                 measure.set("changes", series.changes())
                     .set("steps", Json::array_of(series.steps, estimate_json));
                 return measure;
             }));
    return json;
}

}  // namespace tw
