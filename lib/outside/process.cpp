#include "outside/process.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.hpp"
#include "outside/descendants.hpp"
#include "outside/environment.hpp"

namespace tw {
namespace {

enum PollSlot : std::uint8_t { Input, Output, Errors, Control };

// Only a process that is stuck in the kernel takes so long to die.
constexpr int kLongestDeathMilliseconds = 60'000;

struct Channel {
    File ours;
    File theirs;
};

enum class Flow : std::uint8_t { ToProgram, FromProgram };

Channel make_pipe(Flow flow) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail_system("create", "a pipe");
    }
    const int ours = flow == Flow::ToProgram ? 1 : 0;
    ::fcntl(ends[ours], F_SETFL, O_NONBLOCK);
    return {{ends[ours], "a pipe"}, {ends[1 - ours], "a pipe"}};
}

Channel make_control_socket() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        fail_system("create", "a socket");
    }
    return {{ends[0], "a socket"}, {ends[1], "a socket"}};
}

// Appends what is waiting, and closes the pipe at its end. False if there was nothing.
bool read_waiting(std::optional<File>& pipe, std::string& text) {
    if (!pipe) {
        return false;
    }
    std::array<char, kReadSize> bytes;
    const ssize_t count = ::read(pipe->descriptor(), bytes.data(), bytes.size());
    if (count > 0) {
        text.append(bytes.data(), count);
    } else if (count == 0) {
        pipe.reset();
    }
    return count > 0;
}

// Makes the null-terminated array that execve(2) takes.
std::vector<char*> pointers_to(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return pointers;
}

pollfd poll_entry(const std::optional<File>& pipe, bool wanted, short event) {
    return {pipe && wanted ? pipe->descriptor() : -1, event, 0};
}

}  // namespace

Process::Process(const Program& program, std::int64_t memory_megabytes) {
    constexpr std::int64_t kMegabyte = std::int64_t{1} << 20;
    // A program that dies must not take us with it.
    std::signal(SIGPIPE, SIG_IGN);
    const std::vector<char*> arguments = pointers_to(program.arguments);
    const std::vector<char*> own =
        program.environment ? pointers_to(*program.environment) : std::vector<char*>();
    if (program.is_observed) {
        file_log_ = {::memfd_create("opened files", MFD_CLOEXEC), "a list of opened files"};
    }
    Channel input = make_pipe(Flow::ToProgram);
    Channel output = make_pipe(Flow::FromProgram);
    Channel errors = make_pipe(Flow::FromProgram);
    Channel control = make_control_socket();
    supervisor_ = start_supervisor(
        {program.path.c_str(), arguments.data(), own.empty() ? environ : own.data(),
         input.theirs.descriptor(), output.theirs.descriptor(), errors.theirs.descriptor(),
         control.theirs.descriptor(), file_log_.descriptor(), memory_megabytes * kMegabyte});
    if (supervisor_ < 0) {
        fail_system("start", program.path);
    }
    input_ = std::move(input.ours);
    output_ = std::move(output.ours);
    errors_ = std::move(errors.ours);
    control_ = std::move(control.ours);
}

Process::~Process() {
    stop();
}

void Process::send(std::string_view text) {
    unsent_ += text;
    write_unsent();
}

void Process::close_input() {
    input_.reset();
    unsent_.clear();
}

std::optional<std::string_view> Process::take_line() {
    while (termination_ && wants_output() && read_output()) {
    }
    const std::string_view rest = unread();
    const std::size_t length = rest.substr(0, kLongestLine + 1).find('\n');
    if (length == std::string_view::npos) {
        return std::nullopt;
    }
    taken_ += length + 1;
    return rest.substr(0, length);
}

bool Process::closed_its_input() const {
    pollfd pipe = poll_entry(input_, true, 0);
    return input_broke_ || ::poll(&pipe, 1, 0) > 0;
}

const Termination& Process::stop() {
    if (termination_) {
        return *termination_;
    }
    ::shutdown(control_.descriptor(), SHUT_WR);
    pollfd control{control_.descriptor(), POLLIN, 0};
    int ready = 0;
    while ((ready = ::poll(&control, 1, kLongestDeathMilliseconds)) < 0 && errno == EINTR) {
    }
    return ready > 0 ? read_termination() : termination_.emplace();
}

std::string Process::error_tail() const {
    return mask_secrets(error_text_,
                        error_text_.size() - std::min(error_text_.size(), kErrorTailBytes));
}

std::string Process::take_error_lines() {
    std::string_view text = error_text_;
    const bool is_cut = untaken_errors_ > text.size();
    // A line without its start could hold the end of a secret.
    const std::size_t start =
        is_cut ? std::min(text.find('\n'), text.size()) : text.size() - untaken_errors_;
    text.remove_prefix(start);
    const std::size_t length = termination_ ? text.size() : text.rfind('\n') + 1;
    if (length == 0) {
        return "";
    }
    untaken_errors_ = text.size() - length;
    return std::string(is_cut ? "…" : "").append(text.substr(0, length));
}

std::optional<OpenedFiles> Process::opened_files() const {
    if (!termination_ || !termination_->was_observed) {
        return std::nullopt;
    }
    std::string log(::lseek(file_log_.descriptor(), 0, SEEK_END), '\0');
    log.resize(std::max<ssize_t>(::pread(file_log_.descriptor(), log.data(), log.size(), 0), 0));
    return parse_file_log(log);
}

Process::PollSet Process::poll_set() const {
    return {poll_entry(input_, has_unsent(), POLLOUT), poll_entry(output_, wants_output(), POLLIN),
            poll_entry(errors_, !termination_, POLLIN),
            pollfd{termination_ ? -1 : control_.descriptor(), POLLIN, 0}};
}

void Process::handle_events(const PollSet& ready) {
    if (ready[Input].revents != 0) {
        write_unsent();
    }
    if (ready[Output].revents != 0) {
        read_output();
    }
    if (ready[Errors].revents != 0) {
        read_errors();
    }
    if (ready[Control].revents != 0) {
        read_termination();
    }
}

// A program that writes ahead is left to wait on its pipe.
bool Process::wants_output() const {
    return unread().size() <= kLongestLine && unread().find('\n') == std::string_view::npos;
}

void Process::write_unsent() {
    const ssize_t count = input_ ? ::write(input_->descriptor(), unsent_.data(), unsent_.size())
                                 : std::ssize(unsent_);
    if (count >= 0) {
        unsent_.erase(0, count);
    } else if (errno == EPIPE) {
        input_broke_ = true;
        close_input();
    }
}

bool Process::read_output() {
    output_text_.erase(0, std::exchange(taken_, 0));
    return read_waiting(output_, output_text_);
}

bool Process::read_errors() {
    // More than the tail is kept, so that a secret which it cuts in two is still recognised.
    error_text_.erase(0, error_text_.size() - std::min(error_text_.size(), 2 * kErrorTailBytes));
    const std::size_t before = error_text_.size();
    const bool has_read = read_waiting(errors_, error_text_);
    untaken_errors_ += error_text_.size() - before;
    return has_read;
}

const Termination& Process::read_termination() {
    // The reads are bounded, in case the supervisor was killed and has left a writer behind.
    constexpr int kMostLastReads = 32;
    Termination report;
    if (::read(control_.descriptor(), &report, sizeof report) != sizeof report) {
        report = {Termination::Cause::Signalled, SIGKILL};
    }
    ::waitpid(supervisor_, nullptr, 0);
    close_input();
    for (int reads = 0; reads < kMostLastReads && read_errors(); ++reads) {
    }
    return termination_.emplace(report);
}

std::string termination_text(const Termination& termination, std::int64_t memory_megabytes) {
    switch (termination.cause) {
        case Termination::Cause::Exited:
            return fmt::format("exited with status {}", termination.number);
        case Termination::Cause::Signalled:
            return fmt::format("was killed by signal {} ({})", termination.number,
                               ::strsignal(termination.number));
        case Termination::Cause::NotStarted:
            return fmt::format("could not be started ({})", std::strerror(termination.number));
        case Termination::Cause::TooLarge:
            return fmt::format("passed the memory limit of {} MB", memory_megabytes);
        case Termination::Cause::TooManyProcesses:
            return fmt::format("reached the limit of {} processes", Descendants::kMost);
        case Termination::Cause::Stopped:
            break;
    }
    return "was stopped";
}

void reserve_descriptors(std::int64_t count, std::string_view remedy) {
    constexpr rlim_t kForOtherUses = 32;
    const rlim_t needed = count + kForOtherUses;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) {
        return;
    }
    limit.rlim_cur = needed;
    if (::setrlimit(RLIMIT_NOFILE, &limit) != 0) {
        fail("this needs {} open files, and the limit is {}; raise it with ulimit -n, or {}",
             needed, limit.rlim_max, remedy);
    }
}

}  // namespace tw
