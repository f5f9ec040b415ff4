#include "core/data.hpp"

#include <stdexcept>
#include <string>

namespace tw {

std::string_view data_file(std::string_view name) {
    for (const DataFile& file : data_files()) {
        if (file.name == name) {
            return file.content;
        }
    }
    throw std::logic_error("no data file " + std::string(name));
}

}  // namespace tw
