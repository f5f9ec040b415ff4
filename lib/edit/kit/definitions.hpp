// What a project defines for itself: its objects and its counters.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/ranges.hpp"
#include "core/script.hpp"
#include "project/project.hpp"

namespace tw {

// Puts the entry in place of the one with its name, or else last.
template <typename Entry>
Entry& replace_or_add(std::vector<Entry>& entries, Entry entry) {
    Entry* old = find_or_null(entries, entry.name, &Entry::name);
    return (old != nullptr ? *old : entries.emplace_back()) = std::move(entry);
}

// Returns the palette or item set that holds what scripts define, which is added if it is missing.
template <typename Group>
Group& own_group(std::vector<Group>& groups) {
    Group* own = find_or_null(groups, kOwnSet, &Group::name);
    return own != nullptr ? *own : groups.emplace_back(Group{std::string(kOwnSet), "Own"});
}

// Reads a table with a counter on each row, and makes those the project's counters. Pieces that no
// longer exist leave the board.
void read_counter_file(const std::string& path, Project& project, const Warn& warn);

// Finds a counter by its name, which may be spelled as in the CSV file. Null if there is none.
const Counter* find_counter(const Theme& theme, std::string_view typed);

}  // namespace tw
