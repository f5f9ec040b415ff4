// Reads a table of counters. Its heading names the columns, which are the fields of a Counter.

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "edit/kit/definitions.hpp"
#include "edit/kit/picture_file.hpp"
#include "edit/lookup.hpp"
#include "io/csv.hpp"
#include "io/references.hpp"
#include "io/text_source.hpp"
#include "project/fields.hpp"

namespace tw {
namespace {

// "Back Colour" is back_color.
std::string column_key(std::string_view heading) {
    std::string key = fill_placeholders(slug(heading), {{"-", "_"}, {"colour", "color"}});
    return key == "back_text" ? "back" : key;
}

// "Red Pig" is red-pig, since a playtest ends a name at a space or a full stop.
std::string counter_name(std::string_view typed) {
    return fill_placeholders(to_lower(typed), {{" ", "-"}, {".", "-"}});
}

// In many countries a spreadsheet saves the size 17.5 as 17,5.
ScriptSetting cell_setting(const std::string& column, const std::string& cell) {
    return {column, column == "size" ? fill_placeholders(cell, {{",", "."}}) : cell};
}

class CounterTable {
public:
    CounterTable(std::filesystem::path folder, Theme& theme, Warn warn)
        : folder_(std::move(folder)), theme_(theme), warn_(std::move(warn)) {}

    void read(const CsvRow& row) {
        if (!std::ranges::all_of(row.fields, is_utf8)) {
            fail("this is not UTF-8 text; save the table as CSV UTF-8");
        }
        if (std::ranges::all_of(row.fields, &std::string::empty)) {
            return;
        }
        if (columns_.empty()) {
            read_heading(row.fields);
        } else {
            read_counter(row.fields, row.line);
        }
    }

    std::vector<Counter> take() {
        if (counters_.empty()) {
            fail(
                "there is no counter; write a heading such as count,text,color, and rows below it");
        }
        for (Counter& counter : counters_) {
            counter.name = counter.name.empty() ? free_name(counter.front) : counter.name;
        }
        return std::move(counters_);
    }

private:
    void read_heading(const std::vector<std::string>& headings) {
        Counter counter;
        const std::vector<std::string> known = keys_of(fields_of(counter));
        const auto is_known = [&](const std::string& heading) {
            return std::ranges::count(known, column_key(heading)) > 0;
        };
        if (std::ranges::none_of(headings, is_known)) {
            fail("the first row must name the columns, from {}; remove any title above them",
                 join(known, ", "));
        }
        for (const std::string& heading : headings) {
            if (is_known(heading) && std::ranges::count(columns_, column_key(heading)) > 0) {
                fail("there are two columns {}; keep one", quote(heading));
            }
            if (!is_known(heading) && !heading.empty()) {
                warn_("a column is left out: " + unknown_name("column", heading, known));
            }
            columns_.push_back(is_known(heading) || heading.empty() ? column_key(heading) : "?");
        }
    }

    void read_counter(const std::vector<std::string>& fields, std::int64_t line) {
        std::vector<ScriptSetting> settings;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const std::string column = index < columns_.size() ? columns_[index] : "";
            if (column.empty() && !fields[index].empty()) {
                fail("{} is under no heading; put text with commas in quotes",
                     quote(fields[index]));
            }
            if (!fields[index].empty() && column != "?") {
                settings.push_back(cell_setting(column, fields[index]));
            }
        }
        Counter counter;
        set_fields(settings, fields_of(counter));
        counter.front.icon = icon_id(counter.front.icon);
        counter.back.icon = icon_id(counter.back.icon);
        counter.name = counter_name(counter.name);
        if (counter.front == CounterFace{} && !counter.has_back()) {
            warn_(fmt::format("line {} is a counter with nothing on it", line));
        }
        if (!counter.name.empty() && !names_.insert(counter.name).second) {
            fail("two counters are called {}; rename one", quote(counter.name));
        }
        copies_ += counter.count;
        if (copies_ > kMaxCounters || counters_.size() == kMaxCounters) {
            fail("a project is limited to {}", count_of(kMaxCounters, "counter"));
        }
        counters_.push_back(std::move(counter));
    }

    // A picture file becomes an object under its own path.
    std::string icon_id(const std::string& typed) {
        if (!names_picture_file(typed)) {
            return typed.empty() ? typed : object_value(theme_, typed);
        }
        if (pictures_.insert(typed).second) {
            check_reference(folder_, folder_ / typed);
            replace_or_add(own_group(theme_.custom_item_sets).items,
                           {typed, file_stem(typed), read_picture_file(folder_ / typed)});
        }
        return typed;
    }

    std::string free_name(const CounterFace& front) {
        std::string wanted = slug(without_accents(front.top + " " + front.text));
        wanted = wanted.empty() ? slug(file_stem(front.icon)) : wanted;
        wanted = wanted.empty() ? "counter" : wanted;
        std::string name = wanted;
        while (!names_.insert(name).second) {
            name = fmt::format("{}-{}", wanted, ++repeats_.try_emplace(wanted, 1).first->second);
        }
        return name;
    }

    std::filesystem::path folder_;
    Theme& theme_;
    Warn warn_;
    std::vector<std::string> columns_;  // Each is a key, "?" if it is unknown, or empty.
    std::vector<Counter> counters_;
    int copies_ = 0;
    std::set<std::string> names_;
    std::map<std::string, int> repeats_;
    std::set<std::string> pictures_;
};

}  // namespace

const Counter* find_counter(const Theme& theme, std::string_view typed) {
    const Counter* exact = find_named(theme.counters, typed);
    return exact != nullptr ? exact : find_named(theme.counters, counter_name(typed));
}

void read_counter_file(const std::string& path, Project& project, const Warn& warn) {
    const std::string text = read_text(path);
    CounterTable table(std::filesystem::path(path).parent_path(), project.theme,
                       warn_at(path, warn));
    read_csv(std::string_view(text).substr(text.starts_with("\ufeff") ? leading_space(text) : 0), 1,
             [&](const CsvRow& row) {
                 at_place(fmt::format("{}: line {}", path, row.line), [&] { table.read(row); });
                 return true;
             });
    project.theme.counters = at_place(path, [&] { return table.take(); });
    for (Area& area : project.areas) {
        const auto lost = std::erase_if(area.pieces, [&](const Piece& piece) {
            const Counter* counter = find_named(project.theme.counters, piece.counter);
            return !piece.counter.empty() && (counter == nullptr || piece.number > counter->count);
        });
        if (lost > 0) {
            warn(fmt::format("{} lacks {} that stood on the board", path,
                             count_of(static_cast<std::int64_t>(lost), "counter")));
        }
    }
}

}  // namespace tw
