// A running outside program and its three streams. Nothing here blocks on the program, and nothing
// that it writes can make us hold more than a line.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <poll.h>

#include "io/file.hpp"
#include "outside/cpu_meter.hpp"
#include "outside/fingerprint.hpp"
#include "outside/program.hpp"
#include "outside/supervisor.hpp"

namespace tw {

class Process {
public:
    static constexpr std::size_t kLongestLine = std::size_t{1} << 20;
    static constexpr std::size_t kErrorTailBytes = 4096;
    static constexpr int kDescriptors = 9;  // While it starts; five afterwards.

    using PollSet = std::array<pollfd, 4>;

    // Fails only if the system has no process or descriptor to spare.
    Process(const Program& program, std::int64_t memory_megabytes);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // Never blocks. What the pipe has no room for is sent later by handle_events().
    void send(std::string_view text);
    bool has_unsent() const { return !unsent_.empty(); }
    void close_input();

    // The next whole line, without its end. It is valid until the next call.
    std::optional<std::string_view> take_line();

    // What the program has written since the last line that was taken.
    std::string_view unread() const { return std::string_view(output_text_).substr(taken_); }

    bool closed_its_input() const;
    bool closed_its_output() const { return !output_; }

    // Once this is set, every process is gone and all that they wrote can be taken.
    const std::optional<Termination>& termination() const { return termination_; }

    // Kills the program, if need be, and all that it started.
    const Termination& stop();

    // The end of what it wrote to standard error, with secrets masked.
    std::string error_tail() const;

    // The whole lines of standard error since the last call, and the rest once it has ended. If
    // there were too many to hold, an ellipsis stands for the first. Secrets are not masked.
    std::string take_error_lines();

    // The files that the program opened, if it was observed and has ended.
    std::optional<OpenedFiles> opened_files() const;

    CpuMeter cpu_meter() const { return CpuMeter(supervisor_); }

    // What poll() should wait for, and the work that follows from its answer.
    PollSet poll_set() const;
    void handle_events(const PollSet& ready);

private:
    bool wants_output() const;
    void write_unsent();
    bool read_output();
    bool read_errors();
    const Termination& read_termination();

    std::optional<File> input_;
    std::optional<File> output_;
    std::optional<File> errors_;
    File control_{-1, ""};
    File file_log_{-1, ""};
    pid_t supervisor_ = -1;
    bool input_broke_ = false;
    std::string unsent_;
    std::string output_text_;
    std::size_t taken_ = 0;
    std::string error_text_;
    std::size_t untaken_errors_ = 0;  // In bytes, of which error_text_ may have only the last.
    std::optional<Termination> termination_;
};

// Such as "exited with status 3" or "was killed by signal 11 (Segmentation fault)".
std::string termination_text(const Termination& termination, std::int64_t memory_megabytes);

// Raises the limit on open files as far as need be. Fails if that is not allowed.
void reserve_descriptors(std::int64_t count, std::string_view remedy);

}  // namespace tw
