#include "core/data.hpp"

#include <stdexcept>
#include <string>
#include <vector>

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
    for (const DataFile& file : data_files()) {
        if (file.name == name) {
            return file.content;
        }
    }
    throw std::logic_error("no data file " + std::string(name));
}

}  // namespace tw
