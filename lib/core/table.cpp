#include "core/table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace tw {

Table::Table(std::vector<std::string> heading, std::size_t text_columns)
    : text_columns_(text_columns) {
    add(std::move(heading));
}

void Table::add(std::vector<std::string> row) {
    widths_.resize(std::max(widths_.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
        row[column] = printable(row[column]);
        widths_[column] = std::max(widths_[column], count_characters(row[column]));
    }
    rows_.push_back(std::move(row));
}

std::string Table::text() const {
    std::string text;
    for (const std::vector<std::string>& row : rows_) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths_[column] - count_characters(row[column]), ' ');
            text += column < text_columns_ ? row[column] + padding : padding + row[column];
            text += "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string percent_text(double share) {
    constexpr double kHundred = 100;
    return fmt::format("{:.1f}%", share * kHundred);
}

}  // namespace tw
