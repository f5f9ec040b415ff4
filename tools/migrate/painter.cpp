#include "migrate/painter.hpp"

#include <cerrno>
#include <deque>
#include <filesystem>
#include <mutex>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/hash.hpp"
#include "io/file.hpp"
#include "project/project_json.hpp"

namespace tw::cli {
namespace {

constexpr std::size_t kRememberedPaintings = 16;
constexpr std::size_t kLargestRemembered = std::size_t{1} << 20;

struct Painting {
    std::uint64_t request = 0;
    std::string png;
    std::string messages;
};

// In place of a pipe, so that neither program has to wait for the other.
File memory_file(std::string_view content) {
    const int descriptor = ::memfd_create("tilewright", MFD_CLOEXEC);
    if (descriptor < 0) {
        fail_system("make", "a file in memory");
    }
    File file(descriptor, "a file in memory");
    file.write(content);
    ::lseek(descriptor, 0, SEEK_SET);
    return file;
}

std::string content_of(const File& file) {
    ::lseek(file.descriptor(), 0, SEEK_SET);
    std::string content;
    std::array<char, kReadSize> buffer;
    while (const std::size_t count = file.read(buffer)) {
        content.append(buffer.data(), count);
    }
    return content;
}

std::vector<std::string> render_command(const Shot& shot) {
    std::error_code unknown;
    const Box& box = shot.window;
    return {std::filesystem::read_symlink("/proc/self/exe", unknown).replace_filename("render"),
            "--no-grid",
            "--no-trays",
            "--margin=0",
            fmt::format("--viewport={},{},{},{}", box.low.x, box.low.y, box.width(), box.height()),
            fmt::format("--tile-px={}", shot.tile_pixels),
            shot.shows_terrain ? "--terrain" : "--no-terrain",
            shot.is_transparent ? "--background=transparent" : "--background=white"};
}

// Whether it succeeded.
bool run_with(std::vector<std::string> command, std::span<const File> streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor(), stream);
    }
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    pid_t child = 0;
    errno = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    const int error = errno;
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        errno = error;
        fail_system("draw with", command.front());
    }
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

// "render: warning: standard input: CAUSE" gives the cause.
std::string cause_in(std::string_view message) {
    constexpr std::string_view kPlace = "standard input: ";
    const std::size_t place = message.find(kPlace);
    return std::string(
        trim(place == message.npos ? message : message.substr(place + kPlace.size())));
}

class RenderPainter {
public:
    Painting paint(const Project& project, const Shot& shot) {
        const std::vector<std::string> command = render_command(shot);
        const std::string input = json_line(project_json(project));
        const std::uint64_t request = Hasher().add(input).add(join(command, " ")).value();
        std::unique_lock lock(mutex_);
        if (const auto found = std::ranges::find(recent_, request, &Painting::request);
            found != recent_.end()) {
            return *found;
        }
        lock.unlock();
        const std::array streams = {memory_file(input), memory_file(""), memory_file("")};
        const bool succeeded = run_with(command, streams);
        Painting painting{request, content_of(streams[1]), content_of(streams[2])};
        if (!succeeded) {
            fail("render could not draw it: {}", cause_in(painting.messages));
        }
        lock.lock();
        if (painting.png.size() <= kLargestRemembered) {
            recent_.push_front(painting);
            recent_.resize(std::min(recent_.size(), kRememberedPaintings));
        }
        return painting;
    }

private:
    std::mutex mutex_;
    std::deque<Painting> recent_;
};

}  // namespace

Painter render_painter() {
    return [painter = std::make_shared<RenderPainter>()](const Project& project, const Shot& shot,
                                                         const Warn& warn) {
        Painting painting = painter->paint(project, shot);
        for (const std::string_view line : split(painting.messages, '\n')) {
            if (!line.empty()) {
                warn(cause_in(line));
            }
        }
        return std::move(painting.png);
    };
}

}  // namespace tw::cli
