// Lists all descendants of a process, as /proc shows them at one moment.
//
// Nothing here allocates or throws, so it is safe in the child of a fork.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <sys/types.h>

namespace tw {

class Descendants {
public:
    // Any more are not listed.
    static constexpr std::size_t kMost = 256;

    explicit Descendants(pid_t ancestor);

    std::span<const pid_t> processes() const { return std::span(found_).first(count_); }
    std::int64_t resident_bytes() const;

private:
    void add_children_of(pid_t parent);
    void add_children_of_thread(pid_t parent, const char* thread);

    std::array<pid_t, kMost> found_{};
    std::size_t count_ = 0;
};

}  // namespace tw
