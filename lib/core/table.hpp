// Columns of text, aligned for a terminal.
#pragma once

#include <string>
#include <vector>

namespace tw {

class Table {
public:
    // The first `text_columns` are aligned left; the others hold numbers and are aligned right.
    Table(std::vector<std::string> heading, std::size_t text_columns);

    void add(std::vector<std::string> row);
    std::string text() const;

private:
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::size_t> widths_;
    std::size_t text_columns_;
};

// Writes a share of 0.5 as "50.0%".
std::string percent_text(double share);

}  // namespace tw
