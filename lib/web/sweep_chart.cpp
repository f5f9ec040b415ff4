#include "web/sweep_chart.hpp"

#include <algorithm>

#include "project/players.hpp"
#include "web/chart.hpp"

namespace tw {
namespace {

constexpr int kSweepColumns = 2;
constexpr int kChartGap = 18;

// Makes a chart for each measure, with a line for each seat.
std::vector<Chart> sweep_charts(const Sweep& sweep) {
    std::vector<Chart> charts;
    std::vector<std::string> wanted = {"share", "ticks"};
    for (const SweepSeries& series : series_of(sweep)) {
        if (charts.empty() || charts.back().title != series.measure) {
            charts.push_back({series.measure, sweep.rule, {}, series.is_share});
        }
        const int seat = series.seat.value_or(0);
        const std::string& bot = sweep.steps.front().summary.seats()[seat].bot;
        ChartLine line{fmt::format("seat {}: {}", seat + 1, bot),
                       line_color(series.seat.value_or(kPlayerColors.size() - 1))};
        charts.back().categories.clear();
        for (std::size_t index = 0; index < series.steps.size(); ++index) {
            charts.back().categories.push_back(sweep.steps[index].value);
            if (const std::optional<Estimate>& step = series.steps[index]) {
                line.points.emplace_back(index, *step);
            }
        }
        charts.back().lines.push_back(std::move(line));
        wanted.push_back(series.changes() ? series.measure : "");
    }
    std::erase_if(charts,
                  [&](const Chart& chart) { return std::ranges::count(wanted, chart.title) == 0; });
    return charts;
}

}  // namespace

std::string sweep_svg(const Sweep& sweep) {
    const std::vector<Chart> charts = sweep_charts(sweep);
    const int pitch = std::ranges::max(charts, {}, &Chart::height).height() + kChartGap;
    const int count = static_cast<int>(charts.size());
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(color="#22262e"><rect width="100%" height="100%" fill="#fff"/>)",
        std::min(count, kSweepColumns) * Chart::kWidth,
        (count + kSweepColumns - 1) / kSweepColumns * pitch);
    for (int index = 0; index < count; ++index) {
        svg += fmt::format("\n<g transform=\"translate({} {})\">{}</g>",
                           index % kSweepColumns * Chart::kWidth,
                           index / kSweepColumns * pitch + kChartGap / 2, chart_svg(charts[index]));
    }
    return svg + "</svg>\n";
}

}  // namespace tw
