// A folder that lasts for one test.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "core/error.hpp"
#include "io/atomic_file.hpp"

class ScratchFolder {
public:
    ScratchFolder() : path_(std::filesystem::temp_directory_path() / "tilewright-XXXXXX") {
        if (::mkdtemp(path_.data()) == nullptr) {
            tw::fail_system("create", path_);
        }
    }

    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string path(const std::string& name) const { return path_ + "/" + name; }

    std::string write(const std::string& name, std::string_view content) const {
        tw::write_file(path(name), content);
        return path(name);
    }

    std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(path_), {});
    }

private:
    std::string path_;
};
