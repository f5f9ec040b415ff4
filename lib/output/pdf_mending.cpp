#include "output/pdf_mending.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

// How much has been inserted up to each offset of the old file.
using Insertions = std::map<std::size_t, std::size_t>;

// Rewrites the table of where each object begins, and the last lines, which say where that is.
std::string moved_cross_references(std::string_view table, const Insertions& inserted) {
    constexpr std::size_t kOffsetDigits = 10;
    const auto moved = [&](std::string_view digits) {
        const auto offset = static_cast<std::size_t>(parse_integer(digits).value_or(0));
        return offset + std::prev(inserted.upper_bound(offset))->second;
    };
    std::vector<std::string> lines;
    for (const std::string_view line : split(table, '\n')) {
        if (line.ends_with(" 00000 n ")) {
            lines.push_back(fmt::format("{:010}{}", moved(line.substr(0, kOffsetDigits)),
                                        line.substr(kOffsetDigits)));
        } else if (!lines.empty() && lines.back() == "startxref") {
            lines.push_back(std::to_string(moved(line)));
        } else {
            lines.emplace_back(line);
        }
    }
    return join(lines, "\n");
}

}  // namespace

void blank_repeated_forms(std::string& file) {
    constexpr std::string_view kOpening = "\n   /XObject <<";
    for (std::size_t start = file.find(kOpening); start != std::string::npos;
         start = file.find(kOpening, start)) {
        start += kOpening.size();
        const std::string_view list = std::string_view(file).substr(start);
        std::set<std::string_view> seen;
        for (const std::string_view entry : split(list.substr(0, list.find('>')), '/')) {
            if (!seen.insert(entry).second) {
                std::fill_n(file.begin() + (entry.data() - file.data() - 1), entry.size() + 1, ' ');
            }
        }
    }
}

void add_page_entries(std::string& file, std::span<const std::string> entries) {
    if (std::ranges::all_of(entries, &std::string::empty)) {
        return;
    }
    std::string result;
    Insertions inserted = {{0, 0}};
    std::size_t copied = 0;
    for (const std::string& entry : entries) {
        const std::size_t place = file.find("\n   /MediaBox [", copied + 1);
        assert(place != std::string::npos);
        result.append(file, copied, place - copied).append(entry);
        copied = place;
        inserted[place] = result.size() - place;
    }
    const std::size_t table = file.rfind("\nxref\n");
    result.append(file, copied, table - copied);
    file = result + moved_cross_references(std::string_view(file).substr(table), inserted);
}

}  // namespace tw
