// Reads and writes the theme and item-set files of Protogames, and makes themes of plain pictures.
#pragma once

#include <span>
#include <string>

#include "json/value.hpp"
#include "project/project.hpp"

namespace tw {

enum class ThemeKind : std::uint8_t { Tiles, Items };

// Adds each file to the project. A .json file says what it holds; PNG and JPEG files together make
// one theme of `kind`, called `name` or else after the first. A new tile theme becomes the
// project's palette.
void import_theme_files(Project& project, std::span<const std::string> paths, ThemeKind kind,
                        const std::optional<std::string>& name, const Warn& warn);

// These return the documents that Protogames and import_theme_files read.
Json tile_theme_file(const Palette& palette);
Json item_set_file(const ItemSet& set);

// Returns an example of such a document, for the user to edit.
Json theme_template(ThemeKind kind);

}  // namespace tw
