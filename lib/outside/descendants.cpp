#include "outside/descendants.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

namespace tw {
namespace {

constexpr std::size_t kLongestProcPath = 64;
constexpr std::size_t kProcBufferBytes = 4096;

// Not with fmt::format_to_n, which Clang 19 cannot link against a libfmt 9 that GCC built.
int open_in_proc(const char* format, pid_t process, const char* thread = "") {
    std::array<char, kLongestProcPath> path{};
    std::snprintf(path.data(), path.size(), format, process, thread);
    return ::open(path.data(), O_RDONLY | O_CLOEXEC);
}

// Reads numbers with a space after each, and closes the file. A process that has gone has none.
template <typename Visit>
void take_numbers(int descriptor, Visit visit) {
    if (descriptor < 0) {
        return;
    }
    std::array<char, kProcBufferBytes> text;
    const char* end = text.data() + std::max<ssize_t>(::read(descriptor, &text, sizeof text), 0);
    ::close(descriptor);
    for (const char* next = text.data(); next < end; ++next) {
        std::int64_t number = 0;
        next = std::from_chars(next, end, number).ptr;
        if (next < end && *next == ' ') {
            visit(number);
        }
    }
}

}  // namespace

Descendants::Descendants(pid_t ancestor) {
    add_children_of(ancestor);
    for (std::size_t next = 0; next < count_; ++next) {
        add_children_of(found_[next]);
    }
}

std::int64_t Descendants::resident_bytes() const {
    constexpr int kResidentField = 1;
    std::int64_t pages = 0;
    for (const pid_t process : processes()) {
        int field = 0;
        take_numbers(open_in_proc("/proc/%d/statm", process),
                     [&](std::int64_t number) { pages += field++ == kResidentField ? number : 0; });
    }
    return pages * ::getpagesize();
}

// Each thread has its own list of children.
void Descendants::add_children_of(pid_t parent) {
    const int threads = open_in_proc("/proc/%d/task", parent);
    if (threads < 0) {
        return;
    }
    alignas(dirent64) std::array<char, kProcBufferBytes> entries;
    for (ssize_t size = 0; (size = ::getdents64(threads, &entries, sizeof entries)) > 0;) {
        for (ssize_t offset = 0; offset < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(&entries[offset]);
            if (entry->d_name[0] != '.') {
                add_children_of_thread(parent, entry->d_name);
            }
            offset += entry->d_reclen;
        }
    }
    ::close(threads);
}

void Descendants::add_children_of_thread(pid_t parent, const char* thread) {
    take_numbers(open_in_proc("/proc/%d/task/%.16s/children", parent, thread),
                 [this](std::int64_t child) {
                     // To kill(), 0 would mean a whole group.
                     if (count_ < kMost && child > 0) {
                         found_[count_++] = static_cast<pid_t>(child);
                     }
                 });
}

}  // namespace tw
