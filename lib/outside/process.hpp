// A running outside program and its three streams. Nothing here blocks on the program, and nothing
// that it writes can make us hold more than a line.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <poll.h>

#include "io/file.hpp"
#include "outside/core_meter.hpp"
#include "outside/fingerprint.hpp"
#include "outside/keeper.hpp"
#include "outside/program.hpp"

namespace tw {

class Process {
public:
    static constexpr std::size_t kLongestLine = std::size_t{1} << 20;
    static constexpr std::size_t kErrorTailBytes = 4096;
    static constexpr int kDescriptors = 9;  // While it starts; five afterwards.

    using Interests = std::array<pollfd, 4>;

    // Fails only if the system has no process or descriptor to spare.
    Process(const Program& program, std::int64_t memory_megabytes);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // What the pipe has no room for is sent by serve().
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
    const std::optional<Ending>& ending() const { return ending_; }

    // Kills the program, if need be, and all that it started.
    const Ending& stop();

    // The end of what it wrote to standard error, with secrets masked.
    std::string error_tail() const;

    // Once it has ended. Nothing if it was not observed.
    std::optional<OpenedFiles> opened_files() const;

    CoreMeter core_meter() const { return CoreMeter(keeper_); }

    // What poll() should wait for, and the work that follows from its answer.
    Interests interests() const;
    void serve(const Interests& ready);

private:
    bool wants_output() const;
    void write_unsent();
    bool read_output();
    bool read_errors();
    const Ending& read_ending();

    std::optional<File> input_;
    std::optional<File> output_;
    std::optional<File> errors_;
    File lifeline_{-1, ""};
    File file_log_{-1, ""};
    pid_t keeper_ = -1;
    bool input_broke_ = false;
    std::string unsent_;
    std::string output_text_;
    std::size_t taken_ = 0;
    std::string error_text_;
    std::optional<Ending> ending_;
};

// "exited with status 3", "was killed by signal 11 (Segmentation fault)".
std::string ending_text(const Ending& ending, std::int64_t memory_megabytes);

// Raises the limit on open files as far as need be. Fails if that is not allowed.
void reserve_descriptors(std::int64_t count, std::string_view remedy);

}  // namespace tw
