// Palettes, art, rules and other data. The files of every `data` folder in lib are compiled in, so
// that the tools need nothing beside them.
#pragma once

#include <span>
#include <string_view>

namespace tw {

struct DataFile {
    std::string_view name;  // Its path below its `data` folder, or else below the top folder.
    std::string_view content;
};

std::span<const DataFile> data_files();

// Adds files, whose text must outlive their use. Call it before any data is read.
void add_data_files(std::span<const DataFile> files);

// The files that are compiled in, without those added later. The build writes this function.
std::span<const DataFile> embedded_files();

// The content of one file, which must exist.
std::string_view data_file(std::string_view name);

}  // namespace tw
