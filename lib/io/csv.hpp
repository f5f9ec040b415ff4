// Reads tables as spreadsheets save them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct CsvRow {
    std::int64_t line = 1;
    std::vector<std::string> fields;  // Without their quotes and the spaces around them.
};

// Calls `visit` for each row that is not a blank line, until it returns false. The separator is the
// comma, semicolon or tab that splits the first rows into the most fields.
void read_csv(std::string_view text, std::int64_t first_line,
              const std::function<bool(const CsvRow&)>& visit);

}  // namespace tw
