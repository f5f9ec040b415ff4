#include "io/csv.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <csv.h>

#include "core/text.hpp"

namespace tw {
namespace {

struct Rows {
    CsvRow open;
    std::vector<CsvRow> closed;
};

void add_field(void* field, std::size_t length, void* rows) {
    const std::string_view text(static_cast<const char*>(field), length);
    static_cast<Rows*>(rows)->open.fields.emplace_back(trim(text));
}

void close_row(int /*terminator*/, void* context) {
    auto& rows = *static_cast<Rows*>(context);
    rows.closed.push_back(std::exchange(rows.open, {}));
}

// The parser is fed a line at a time, so that each row knows its line.
void split_rows(std::string_view text, char separator, std::int64_t line,
                const std::function<bool(const CsvRow&)>& visit) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, separator);
    // Otherwise its buffer grows by 128 bytes at a time, which copies a long field over and over.
    csv_set_blk_size(&parser, text.size() + 1);
    for (Rows rows; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        csv_parse(&parser, text.data(), length, add_field, close_row, &rows);
        text.remove_prefix(length);
        if (text.empty()) {
            csv_fini(&parser, add_field, close_row, &rows);
        }
        for (CsvRow& row : std::exchange(rows.closed, {})) {
            row.line = line;
            if (!visit(row)) {
                return;
            }
        }
    }
}

std::size_t count_first_fields(std::string_view text, char separator) {
    constexpr int kRowsSampled = 12;
    std::size_t fields = 0;
    int rows = 0;
    split_rows(text, separator, 1, [&](const CsvRow& row) {
        fields += row.fields.size();
        return ++rows < kRowsSampled;
    });
    return fields;
}

}  // namespace

void read_csv(std::string_view text, std::int64_t first_line,
              const std::function<bool(const CsvRow&)>& visit) {
    // Excel may put such a line first.
    constexpr std::string_view kSeparatorLine = "sep=";
    if (equal_ignoring_case(text.substr(0, kSeparatorLine.size()), kSeparatorLine)) {
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    }
    const char separator = std::ranges::max(
        {',', ';', '\t'}, {}, [&](char candidate) { return count_first_fields(text, candidate); });
    split_rows(text, separator, first_line, visit);
}

}  // namespace tw
