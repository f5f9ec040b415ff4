// All but start_supervisor runs in the child of a fork, where other threads may have left locks
// held. So it makes system calls and nothing else.

#include "outside/supervisor.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "outside/descendants.hpp"
#include "outside/file_observer.hpp"

namespace tw {
namespace {

using Cause = Termination::Cause;

constexpr int kControlSocket = STDERR_FILENO + 1;
constexpr int kFileLog = kControlSocket + 1;
constexpr std::chrono::milliseconds kUsageCheckInterval{20};
constexpr int kNotStartedStatus = 127;

// Keeps the descriptors that it was given and closes the rest, which may be other programs' pipes.
void arrange_descriptors(const SupervisorSetup& setup) {
    std::array kept = {setup.input, setup.output, setup.errors, setup.control, setup.file_log};
    for (int& descriptor : kept) {
        descriptor = descriptor > kFileLog ? descriptor : ::fcntl(descriptor, F_DUPFD, kept.size());
    }
    for (int target = 0; target <= kFileLog; ++target) {
        ::dup3(kept[target], target, target >= kControlSocket ? O_CLOEXEC : 0);
    }
    ::closefrom(setup.file_log >= 0 ? kFileLog + 1 : kFileLog);
}

struct Launch {
    const SupervisorSetup& setup;
    int failure = 0;
    int file_calls = -1;
};

int exec_program(void* argument) {
    Launch& launch = *static_cast<Launch*>(argument);
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    if (launch.setup.file_log >= 0) {
        launch.file_calls = observe_this_process();
    }
    exec_unobserved(launch.setup.path, launch.setup.arguments, launch.setup.environment);
    launch.failure = errno;
    return kNotStartedStatus;
}

// Works like posix_spawn, which cannot have the program die with its parent. Returns the program's
// id, or minus errno.
pid_t spawn_program(Launch& launch) {
    constexpr std::size_t kStackBytes = std::size_t{1} << 16;
    alignas(std::max_align_t) std::array<char, kStackBytes> stack;
    const pid_t program = ::clone(exec_program, stack.data() + stack.size(),
                                  CLONE_VM | CLONE_FILES | CLONE_VFORK | SIGCHLD, &launch);
    if (program < 0) {
        return -errno;
    }
    return launch.failure != 0 ? -launch.failure : program;
}

// Reaps the orphans that have ended. The program itself is left a zombie, so that nobody else can
// get the id of its group.
bool has_ended(pid_t program, Termination& termination) {
    while (true) {
        siginfo_t child{};
        if (::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == 0) {
            return false;
        }
        if (child.si_pid == program) {
            termination = {child.si_code == CLD_EXITED ? Cause::Exited : Cause::Signalled,
                           child.si_status};
            return true;
        }
        ::waitpid(child.si_pid, nullptr, 0);
    }
}

Termination watch_program(pid_t program, int file_calls, std::int64_t memory_bytes) {
    using Clock = std::chrono::steady_clock;
    sigset_t children;
    ::sigemptyset(&children);
    ::sigaddset(&children, SIGCHLD);
    const int notices = ::signalfd(-1, &children, SFD_NONBLOCK);
    std::array<pollfd, 3> watched = {
        {{kControlSocket, POLLIN}, {notices, POLLIN}, {file_calls, POLLIN}}};
    for (Clock::time_point last_check = Clock::now();;) {
        ::poll(watched.data(), watched.size(), kUsageCheckInterval.count());
        if ((watched.back().revents & POLLIN) != 0) {
            serve_file_call(file_calls, kFileLog);
        } else if (watched.back().revents != 0) {
            // `file_calls` hangs up while the program exits, and poll would then never wait.
            watched.back().fd = -1;
        }
        signalfd_siginfo notice;
        [[maybe_unused]] const ssize_t ignored = ::read(notices, &notice, sizeof notice);
        if (Termination termination;
            has_ended(program, termination) || watched.front().revents != 0) {
            return termination;
        }
        if (Clock::now() - last_check < kUsageCheckInterval) {
            continue;
        }
        last_check = Clock::now();
        const Descendants descendants(::getpid());
        if (descendants.processes().size() == Descendants::kMost) {
            return {Cause::TooManyProcesses};
        }
        if (descendants.resident_bytes() > memory_bytes) {
            return {Cause::TooLarge};
        }
    }
}

// The children of each process that dies become ours, so this reaches all generations. Returns how
// many there were.
int kill_descendants() {
    // Only a kernel without lists of children in /proc hides one this often.
    constexpr int kMostEmptyLists = 1000;
    int reaped = 0;
    for (int empty_lists = 0; empty_lists < kMostEmptyLists;) {
        const pid_t child = ::waitpid(-1, nullptr, WNOHANG);
        if (child < 0) {
            break;
        }
        if (child > 0) {
            ++reaped;
            continue;
        }
        const Descendants descendants(::getpid());
        int killed = 0;
        for (const pid_t process : descendants.processes()) {
            killed += ::kill(process, SIGKILL) == 0 ? 1 : 0;
        }
        if (killed == 0) {
            ++empty_lists;
        } else if (::waitpid(-1, nullptr, 0) > 0) {
            ++reaped;
        }
    }
    return reaped;
}

std::int64_t children_microseconds() {
    constexpr std::int64_t kPerSecond = 1'000'000;
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * kPerSecond + usage.ru_utime.tv_usec +
           usage.ru_stime.tv_usec;
}

// All signals stay blocked, since a supervisor must outlive whatever ends us.
[[noreturn]] void supervise(const SupervisorSetup& setup) {
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_NAME, "bot-supervisor");
    for (const int inherited : {SIGHUP, SIGINT, SIGTERM, SIGPIPE, SIGXFSZ, SIGCHLD}) {
        std::signal(inherited, SIG_DFL);
    }
    arrange_descriptors(setup);
    Launch launch{setup};
    const pid_t program = spawn_program(launch);
    for (int stream = 0; stream < kControlSocket; ++stream) {
        ::close(stream);
    }
    Termination termination{Cause::NotStarted, -program};
    if (program > 0) {
        termination = watch_program(program, launch.file_calls, setup.memory_bytes);
        ::kill(-program, SIGKILL);
        ::kill(program, SIGKILL);
        ::waitpid(program, nullptr, 0);
    }
    termination.was_observed = launch.file_calls >= 0;
    termination.leftovers = kill_descendants();
    termination.cpu_microseconds = children_microseconds();
    ::_exit(::write(kControlSocket, &termination, sizeof termination) > 0 ? 0 : 1);
}

}  // namespace

pid_t start_supervisor(const SupervisorSetup& setup) {
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t supervisor = ::fork();
    if (supervisor == 0) {
        supervise(setup);
    }
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return supervisor;
}

}  // namespace tw
