// A supervisor is the small process that stands between us and each outside program.
//
// It starts the program in a process group of its own, adopts whatever that leaves behind, and
// watches the memory of them all. It holds one end of a control socket. When the program ends, or
// the socket closes because we are done or dead, it kills every descendant and reports. So nothing
// outlives us even after SIGKILL, not even a child that left for a session of its own.
#pragma once

#include <cstdint>

#include <sys/types.h>

namespace tw {

// How a program ended. The supervisor sends these bytes over the control socket.
struct Termination {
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

// What execve(2) takes, then the descriptors that the supervisor inherits, and the memory limit.
struct SupervisorSetup {
    const char* path;
    char* const* arguments;
    char* const* environment;
    int input;
    int output;
    int errors;
    int control;
    int file_log;  // For file_observer.hpp's log, or -1 if the program is not to be observed.
    std::int64_t memory_bytes;
};

// Forks a supervisor. Returns its process id, or -1 with errno set.
pid_t start_supervisor(const SupervisorSetup& setup);

}  // namespace tw
