#include "io/file.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/references.hpp"

namespace tw {
namespace {

std::function<void(FileId)> input_listener;

std::optional<FileId> id_of(const struct stat& status) {
    const bool is_stored = S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
    return is_stored ? std::optional(FileId{status.st_dev, status.st_ino}) : std::nullopt;
}

File duplicate(int descriptor, const char* name) {
    const int copy = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    if (copy < 0) {
        fail_system("use", name);
    }
    return {copy, name};
}

}  // namespace

std::optional<FileId> file_id(const std::string& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? id_of(status) : std::nullopt;
}

std::optional<FileId> file_id(int descriptor) {
    struct stat status{};
    return ::fstat(descriptor, &status) == 0 ? id_of(status) : std::nullopt;
}

void listen_to_inputs(std::function<void(FileId)> listener) {
    input_listener = std::move(listener);
}

void note_input(std::optional<FileId> file) {
    if (file && input_listener) {
        input_listener(*file);
    }
}

File File::open(const std::string& path, int flags) {
    const bool only_reads = (flags & O_ACCMODE) == O_RDONLY;
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, kNewFileMode);
    if (descriptor < 0) {
        fail_system(only_reads ? "read" : "write", path);
    }
    File file(descriptor, path);
    if (only_reads) {
        note_input(file_id(descriptor));
    }
    return file;
}

File File::standard_input() {
    return duplicate(STDIN_FILENO, "standard input");
}

File File::standard_output() {
    return duplicate(STDOUT_FILENO, "standard output");
}

File::File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(name_, other.name_);
    return *this;
}

File::~File() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

std::size_t File::read(std::span<char> buffer) const {
    while (true) {
        const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
        if (count >= 0) {
            return count;
        }
        if (errno != EINTR) {
            fail_system("read", name_);
        }
    }
}

bool File::read_more(std::string& bytes) const {
    std::array<char, kReadSize> buffer;
    const std::size_t count = read(buffer);
    bytes.append(buffer.data(), count);
    return count > 0;
}

void File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EPIPE) {
            throw ClosedPipe();
        } else if (errno != EINTR) {
            fail_system("write", name_);
        }
    }
}

void File::close() {
    if (::close(std::exchange(descriptor_, -1)) != 0) {
        fail_system("write", name_);
    }
}

bool File::is_terminal() const {
    return ::isatty(descriptor_) != 0;
}

std::string read_file(const std::string& path) {
    check_symlink(path);
    const File file = File::open(path, O_RDONLY);
    std::string bytes;
    while (file.read_more(bytes)) {
        if (bytes.size() > kMaxDocumentBytes) {
            fail("{}: larger than the limit of {}", path, count_of(kMaxDocumentBytes, "byte"));
        }
    }
    return bytes;
}

std::string file_stem(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return std::string(name.substr(0, name.find('.', 1)));
}

}  // namespace tw
