#include "web/chart.hpp"

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"
#include "grid/geometry.hpp"
#include "project/players.hpp"
#include "web/markup.hpp"

namespace tw {
namespace {

constexpr Box kPlotArea{{58, 34}, {Chart::kWidth - 18, 226}};
constexpr int kLegendTop = 282;
constexpr int kLegendRow = 18;
constexpr int kLegendColumns = 2;
constexpr std::size_t kLongestLabel = 30;
constexpr double kLetterWidth = 7;
constexpr double kUsualMarks = 5;
constexpr double kPercent = 100;

// An axis that runs from one round number to another.
struct AxisScale {
    double low = 0;
    double high = 1;
    double step = 1;

    static AxisScale around(double least, double most) {
        constexpr double kBase = 10;
        const double rough =
            (most > least ? most - least : std::max(std::abs(most), 1.0)) / kUsualMarks;
        const double power = std::pow(kBase, std::floor(std::log10(rough)));
        const double step = power * (rough <= power       ? 1
                                     : rough <= 2 * power ? 2
                                     : rough <= 5 * power ? 5
                                                          : kBase);
        const double low = std::floor(least / step) * step;
        return {low, std::max(std::ceil(most / step) * step, low + step), step};
    }

    double share(double value) const { return (value - low) / (high - low); }
    int marks() const { return static_cast<int>(std::lround((high - low) / step)) + 1; }
    double mark(int index) const { return low + step * index; }
};

std::string shortened(std::string_view text, std::size_t letters) {
    const bool fits = count_characters(text) <= letters;
    return escape_xml(first_characters(text, fits ? letters : letters - 1)) + (fits ? "" : "…");
}

std::string label_svg(Point at, const char* anchor, std::string_view markup,
                      const char* more = "") {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)", at.x, at.y,
                       anchor, more, markup);
}

class Plotter {
public:
    explicit Plotter(const Chart& chart) : chart_(chart) {
        Box all;
        for (const ChartLine& line : chart.lines) {
            for (const auto& [x, y] : line.points) {
                all.include({{x, y.low}, {x, y.high}});
            }
        }
        all = all.width() < 0 ? Box{{0, 0}, {1, 1}} : all;
        for (const auto& [name, y] : chart.levels) {
            all.include(Point{all.low.x, y});
        }
        const auto count = static_cast<double>(chart.categories.size());
        x_ = count > 0 ? AxisScale{-0.5, count - 0.5} : AxisScale::around(all.low.x, all.high.x);
        y_ = AxisScale::around(all.low.y, all.high.y);
    }

    std::string axes() const {
        constexpr Point kBesideAxis{-6, 4};
        constexpr Point kBelowAxis{0, 17};
        std::string svg;
        for (int index = 0; index < y_.marks(); ++index) {
            const double y = y_.mark(index);
            svg += horizontal_line_svg(y, R"(stroke-opacity=".15")");
            svg += label_svg(
                position(x_.low, y) + kBesideAxis, "end",
                chart_.in_percent ? format_decimal(y * kPercent, 2) + "%" : format_decimal(y, 4));
        }
        const std::size_t count = chart_.categories.size();
        for (std::size_t index = 0; index < count; ++index) {
            const auto room = static_cast<std::size_t>(kPlotArea.width() / kLetterWidth) / count;
            svg += label_svg(position(static_cast<double>(index), y_.low) + kBelowAxis, "middle",
                             shortened(chart_.categories[index], std::max<std::size_t>(room, 3)));
        }
        for (int index = 0; count == 0 && index < x_.marks(); ++index) {
            svg += label_svg(position(x_.mark(index), y_.low) + kBelowAxis, "middle",
                             format_decimal(x_.mark(index), 2));
        }
        for (const auto& [name, y] : chart_.levels) {
            svg += horizontal_line_svg(y, R"(stroke-dasharray="5 4")");
            svg += label_svg(position(x_.low, y) - kBesideAxis, "start", escape_xml(name));
        }
        return svg + label_svg(Point{kPlotArea.middle().x, kPlotArea.high.y} + kBelowAxis * 2,
                               "middle", shortened(chart_.x_title, 2 * kLongestLabel));
    }

    std::string line(const ChartLine& line) const {
        std::string middle;
        std::string band;
        std::string dots;
        for (const auto& [x, y] : line.points) {
            const Point at = position(x, y.value);
            middle += point_text(at);
            band.insert(0, point_text(position(x, y.low))).append(point_text(position(x, y.high)));
            if (!chart_.categories.empty() || line.points.size() == 1) {
                dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5"/>)", at.x, at.y);
            }
        }
        return fmt::format(
            R"(<g fill="{0}"><polygon points="{1}" opacity=".16"/>)"
            R"(<polyline points="{2}" fill="none" stroke="{0}" stroke-width="2"/>{3}</g>)",
            color_text(line.color), band, middle, dots);
    }

private:
    static std::string point_text(Point point) {
        return fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    }

    Point position(double x, double y) const {
        return {kPlotArea.low.x + x_.share(x) * kPlotArea.width(),
                kPlotArea.high.y - y_.share(y) * kPlotArea.height()};
    }

    std::string horizontal_line_svg(double y, const char* attributes) const {
        return fmt::format(R"(<path d="M{:.1f} {:.1f}h{:.1f}" stroke="currentColor" {}/>)",
                           kPlotArea.low.x, position(x_.low, y).y, kPlotArea.width(), attributes);
    }

    const Chart& chart_;
    AxisScale x_;
    AxisScale y_;
};

std::string legend_svg(const Chart& chart) {
    constexpr Point kAfterDot{10, 4};
    std::string svg;
    for (int index = 0; chart.lines.size() > 1 && index < std::ssize(chart.lines); ++index) {
        const int row = index / kLegendColumns;
        const Point at{
            kPlotArea.low.x + kPlotArea.width() / kLegendColumns * (index % kLegendColumns),
            1.0 * kLegendTop + row * kLegendRow};
        svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5" fill="{}"/>)", at.x, at.y,
                           color_text(chart.lines[index].color));
        svg +=
            label_svg(at + kAfterDot, "start", shortened(chart.lines[index].name, kLongestLabel));
    }
    return svg;
}

}  // namespace

int Chart::height() const {
    const int rows = lines.size() > 1 ? static_cast<int>(lines.size() + 1) / kLegendColumns : 0;
    return kLegendTop + rows * kLegendRow - kLegendRow / 3;
}

// The colours are lighter than the players' own, so that they show on a dark page too.
Color line_color(std::size_t index) {
    constexpr double kLightening = 0.15;
    return mix(kPlayerColors[index % kPlayerColors.size()].value, kWhite, kLightening);
}

std::string chart_svg(const Chart& chart) {
    const Plotter plotter(chart);
    std::string svg =
        fmt::format(R"(<svg class="chart" role="img" aria-label="{0}" width="{1}" height="{2}" )"
                    R"(viewBox="0 0 {1} {2}" )"
                    R"(font-family="sans-serif" font-size="12" fill="currentColor">)",
                    escape_xml(chart.title), Chart::kWidth, chart.height());
    svg += label_svg({kPlotArea.low.x, kPlotArea.low.y / 2}, "start", escape_xml(chart.title),
                     R"( font-size="14" font-weight="bold")");
    svg += plotter.axes();
    for (const ChartLine& line : chart.lines) {
        svg += plotter.line(line);
    }
    return svg + legend_svg(chart) + "</svg>\n";
}

}  // namespace tw
