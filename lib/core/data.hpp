// The files of lib/data, compiled into the library so that the tools need nothing beside them.
#pragma once

#include <span>
#include <string_view>

namespace tw {

struct DataFile {
    std::string_view name;  // The path below lib/data, or for a preset below the top folder.
    std::string_view content;
};

std::span<const DataFile> data_files();

// The content of one file, which must exist.
std::string_view data_file(std::string_view name);

}  // namespace tw
