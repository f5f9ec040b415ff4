#include "outside/file_observer.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <span>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace tw {
namespace {

constexpr int kNoArgument = -1;
constexpr off_t kLongestLog = 16 << 20;

// Marks our own execve, in an argument that the call does not use.
constexpr std::uint32_t kOwnCallMarker = 0x7711e5;
constexpr std::size_t kMarkerArgument = 3;

// Which of a system call's arguments hold what.
struct FileCall {
    int number;
    int folder;
    int path;
    int flags;
    char use = kFileRead;  // If it has no flags to tell.
};

constexpr auto kFileCalls = std::to_array<FileCall>({
    {SYS_openat, 0, 1, 2},
    {SYS_execve, kNoArgument, 0, kNoArgument},
    {SYS_renameat2, 2, 3, kNoArgument, kFileWritten},
#ifdef SYS_open
    {SYS_open, kNoArgument, 0, 1},
    {SYS_creat, kNoArgument, 0, kNoArgument, kFileWritten},
    {SYS_rename, kNoArgument, 1, kNoArgument, kFileWritten},
#endif
#ifdef SYS_renameat
    {SYS_renameat, 2, 3, kNoArgument, kFileWritten},
#endif
});

constexpr sock_filter load(std::size_t offset) {
    return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
}

constexpr sock_filter jump_if(std::uint32_t value, std::size_t skipped) {
    return {BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint8_t>(skipped), 0, value};
}

constexpr sock_filter return_action(std::uint32_t action) {
    return {BPF_RET | BPF_K, 0, 0, action};
}

constexpr auto file_call_filter() {
    constexpr std::size_t kOtherSteps = 6;
    std::array<sock_filter, kFileCalls.size() + kOtherSteps> steps{
        load(offsetof(seccomp_data, nr))};
    std::size_t next = 1;
    for (const FileCall& call : kFileCalls) {
        steps[next] = jump_if(call.number, kFileCalls.size() + 1 - next);
        ++next;
    }
    steps[next++] = return_action(SECCOMP_RET_ALLOW);
    steps[next++] = load(offsetof(seccomp_data, args) + kMarkerArgument * sizeof(std::uint64_t));
    steps[next++] = jump_if(kOwnCallMarker, 1);
    steps[next++] = return_action(SECCOMP_RET_USER_NOTIF);
    steps[next] = return_action(SECCOMP_RET_ALLOW);
    return steps;
}

// The text may end just before memory that cannot be read, so the read is split at the page.
bool read_path(pid_t process, std::uint64_t address, std::span<char> path) {
    const std::size_t first = std::min<std::size_t>(PATH_MAX - address % PATH_MAX, path.size() - 1);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is another process's address.
    char* const start = reinterpret_cast<char*>(address);
    const std::array<iovec, 2> theirs = {
        {{start, first}, {start + first, path.size() - 1 - first}}};
    const iovec ours{path.data(), path.size() - 1};
    const ssize_t count = ::process_vm_readv(process, &ours, 1, theirs.data(), theirs.size(), 0);
    path[std::max<ssize_t>(count, 0)] = 0;
    return path.front() != 0;
}

// Reads the path of a process's open folder. Returns its length, or -1.
ssize_t read_folder(pid_t process, int descriptor, std::span<char> folder) {
    constexpr std::size_t kLongestLink = 64;
    std::array<char, kLongestLink> link{};
    std::snprintf(link.data(), link.size(),
                  descriptor == AT_FDCWD ? "/proc/%d/cwd" : "/proc/%d/fd/%d", process, descriptor);
    return ::readlink(link.data(), folder.data(), folder.size());
}

void log_call(const seccomp_notif& request, const FileCall& call, int log) {
    const auto process = static_cast<pid_t>(request.pid);
    const std::span arguments = request.data.args;
    const std::uint64_t flags = call.flags != kNoArgument ? arguments[call.flags] : 0;
    std::array<char, PATH_MAX> path;
    if ((flags & (O_DIRECTORY | O_PATH)) != 0 || !read_path(process, arguments[call.path], path)) {
        return;
    }
    std::array<char, PATH_MAX> folder;
    const int base =
        call.folder != kNoArgument ? static_cast<int>(arguments[call.folder]) : AT_FDCWD;
    const ssize_t length = path.front() == '/' ? 0 : read_folder(process, base, folder);
    if (length < 0 || ::lseek(log, 0, SEEK_CUR) > kLongestLog) {
        return;
    }
    char use = (flags & O_ACCMODE) != O_RDONLY ? kFileWritten : call.use;
    char slash = '/';
    const std::array<iovec, 4> parts = {{{&use, 1},
                                         {folder.data(), static_cast<std::size_t>(length)},
                                         {&slash, length > 0 ? 1U : 0U},
                                         {path.data(), std::strlen(path.data()) + 1}}};
    [[maybe_unused]] const ssize_t ignored = ::writev(log, parts.data(), parts.size());
}

}  // namespace

int observe_this_process() {
    std::array steps = file_call_filter();
    const sock_fprog filter{steps.size(), steps.data()};
    // A kernel that cannot let a paused call go on does not know TSYNC_ESRCH either, and refuses.
    constexpr unsigned kFlags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW |
                                SECCOMP_FILTER_FLAG_TSYNC_ESRCH;
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, kFlags, &filter));
}

void exec_unobserved(const char* path, char* const* arguments, char* const* environment) {
    ::syscall(SYS_execve, path, arguments, environment, long{kOwnCallMarker});
}

void serve_file_call(int calls, int log) {
    seccomp_notif request{};
    if (::ioctl(calls, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) {
        return;
    }
    log_call(request, *std::ranges::find(kFileCalls, request.data.nr, &FileCall::number), log);
    seccomp_notif_resp response{.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ::ioctl(calls, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace tw
