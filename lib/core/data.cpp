#include "core/data.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include "core/ranges.hpp"

namespace tw {
namespace {

std::vector<DataFile>& all_data_files() {
    static std::vector files(embedded_files().begin(), embedded_files().end());
    return files;
}

}  // namespace

std::span<const DataFile> data_files() {
    return all_data_files();
}

void add_data_files(std::span<const DataFile> files) {
    all_data_files().insert(all_data_files().end(), files.begin(), files.end());
}

std::string_view data_file(std::string_view name) {
    if (const DataFile* file = find_or_null(data_files(), name, &DataFile::name)) {
        return file->content;
    }
    throw std::logic_error("no data file " + std::string(name));
}

}  // namespace tw
