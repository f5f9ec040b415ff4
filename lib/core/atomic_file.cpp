#include "core/atomic_file.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"

namespace tw {
namespace {

constexpr mode_t kPermissionBits = 0777;
constexpr int kMostLinksFollowed = 40;

// A signal handler may neither lock nor allocate, hence a fixed table of atomic pointers.
std::array<std::atomic<const char*>, kMaxJobs + 1> unfinished_paths;

void replace_unfinished_path(const char* old_path, const char* new_path) {
    for (std::atomic<const char*>& slot : unfinished_paths) {
        const char* expected = old_path;
        if (slot.compare_exchange_strong(expected, new_path)) {
            return;
        }
    }
}

std::filesystem::path follow_links(std::filesystem::path path) {
    for (int step = 0; step < kMostLinksFollowed; ++step) {
        std::error_code not_a_link;
        const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = path.parent_path() / target;
    }
    return path;
}

}  // namespace

AtomicFile::AtomicFile(const std::string& path) : file_(open(path)) {}

File AtomicFile::open(const std::string& path) {
    struct stat existing{};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    if ((exists && !S_ISREG(existing.st_mode)) || path == "/dev/stdout") {
        return File::open(path, O_WRONLY | O_APPEND);
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) {
        fail_system("write", path);
    }
    std::filesystem::path place = follow_links(path);
    destination_ = place;
    temporary_ = place.replace_filename(fmt::format(".tilewright-{}-{}", ::getpid(), draw_seed()));
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const int descriptor = ::open(temporary_.c_str(), flags, kNewFileMode);
    if (descriptor < 0) {
        fail_system("write", path);
    }
    replace_unfinished_path(nullptr, temporary_.c_str());
    if (exists) {
        ::fchmod(descriptor, existing.st_mode & kPermissionBits);
    }
    return {descriptor, path};
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
        replace_unfinished_path(temporary_.c_str(), nullptr);
    }
}

void AtomicFile::commit() {
    file_.close();
    if (temporary_.empty()) {
        return;
    }
    if (std::rename(temporary_.c_str(), destination_.c_str()) != 0) {
        fail_system("write", file_.name());
    }
    replace_unfinished_path(temporary_.c_str(), nullptr);
    temporary_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
    AtomicFile output(path);
    output.file().write(bytes);
    output.commit();
}

void remove_unfinished_files() {
    for (const std::atomic<const char*>& slot : unfinished_paths) {
        if (const char* path = slot.load()) {
            ::unlink(path);
        }
    }
}

}  // namespace tw
