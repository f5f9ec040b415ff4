// The small process that stands between us and each outside program.
//
// A keeper starts the program in a process group of its own, adopts whatever that leaves behind,
// and watches the memory of them all. It holds one end of a socket, the lifeline. When the program
// ends, or the lifeline closes because we are done or dead, it kills every descendant and reports.
// So nothing outlives us even after SIGKILL, not even a child that left for a session of its own.
#pragma once

#include <cstdint>

#include <sys/types.h>

namespace tw {

// A keeper's report, sent over the lifeline as it is.
struct Ending {
    enum class Cause : std::uint8_t {
        Exited,
        Signalled,
        NotStarted,
        Stopped,  // By us.
        TooLarge,
        TooManyProcesses,
    };

    Cause cause = Cause::Stopped;
    int number = 0;     // The exit status, the signal, or errno.
    int leftovers = 0;  // Processes that were still there besides the program.
    std::int64_t cpu_microseconds = 0;
    bool was_observed = false;  // The files that it opened are in the log.
};

struct KeeperOrders {
    const char* path;
    char* const* arguments;
    char* const* environment;
    int input;
    int output;
    int errors;
    int lifeline;
    int file_log;  // For file_observer.hpp's log, or -1 if the program is not to be observed.
    std::int64_t memory_bytes;
};

// Forks. Returns the keeper's id, or -1 with errno set.
pid_t start_keeper(const KeeperOrders& orders);

}  // namespace tw
