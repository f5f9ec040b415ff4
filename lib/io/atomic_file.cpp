#include "io/atomic_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/random.hpp"

namespace tw {
namespace {

constexpr mode_t kPermissionBits = 0777;
constexpr int kMostLinksFollowed = 40;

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

// A signal handler may neither lock nor allocate, so the list only grows. Its entries are reused.
struct AtomicFile::Entry {
    static inline std::atomic<Entry*> first;
    static inline std::mutex mutex;
    static inline Entry* first_free = nullptr;

    std::atomic<const char*> path;
    Entry* next = nullptr;
    Entry* next_free = nullptr;

    static Entry* add(const char* temporary) {
        const std::scoped_lock lock(mutex);
        if (first_free == nullptr) {
            first = first_free = new Entry{nullptr, first};
        }
        first_free->path = temporary;
        return std::exchange(first_free, first_free->next_free);
    }

    void remove() {
        const std::scoped_lock lock(mutex);
        path = nullptr;
        next_free = std::exchange(first_free, this);
    }
};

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
    std::filesystem::path target_path = follow_links(path);
    destination_ = target_path;
    temporary_ =
        target_path.replace_filename(fmt::format(".tilewright-{}-{}", ::getpid(), random_seed()));
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const int descriptor = ::open(temporary_.c_str(), flags, kNewFileMode);
    if (descriptor < 0) {
        fail_system("write", path);
    }
    entry_ = Entry::add(temporary_.c_str());
    if (exists) {
        ::fchmod(descriptor, existing.st_mode & kPermissionBits);
    }
    return {descriptor, path};
}

AtomicFile::~AtomicFile() {
    if (entry_ != nullptr) {
        ::unlink(temporary_.c_str());
        entry_->remove();
    }
}

void AtomicFile::close() {
    if (file_.descriptor() >= 0) {
        file_.close();
    }
}

void AtomicFile::commit() {
    close();
    if (entry_ == nullptr) {
        return;
    }
    if (std::rename(temporary_.c_str(), destination_.c_str()) != 0) {
        fail_system("write", file_.name());
    }
    std::exchange(entry_, nullptr)->remove();
}

void write_file(const std::string& path, std::string_view bytes) {
    AtomicFile output(path);
    output.file().write(bytes);
    output.commit();
}

void remove_unfinished_files() {
    for (const auto* entry = AtomicFile::Entry::first.load(); entry != nullptr;
         entry = entry->next) {
        if (const char* path = entry->path.load()) {
            ::unlink(path);
        }
    }
}

}  // namespace tw
