// Line charts with intervals, as SVG that takes the colour of the text around it.
#pragma once

#include <string>
#include <vector>

#include "core/color.hpp"
#include "sim/summary.hpp"

namespace tw {

struct ChartLine {
    std::string name;  // For the legend; a chart of one line needs none.
    Color color;
    std::vector<std::pair<double, Estimate>> points;
};

struct Chart {
    static constexpr int kWidth = 480;

    std::string title;
    std::string x_title;
    std::vector<std::string> categories;  // If any, x counts these from 0.
    bool in_percent = false;
    std::vector<ChartLine> lines;
    std::vector<std::pair<std::string, double>> levels;  // Named horizontal lines, drawn dashed.

    int height() const;
};

// Returns an svg element, for a page or for a larger drawing.
std::string chart_svg(const Chart& chart);

Color line_color(std::size_t index);

}  // namespace tw
