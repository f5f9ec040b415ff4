#include "cli/waiting_input.hpp"

#include <array>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/file.hpp"

namespace tw::cli {
namespace {

constexpr int kPatienceMilliseconds = 50;

// 0 if there is none.
char first_byte_in_pipe() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    std::array<int, 2> ends{};
    if (::poll(&input, 1, kPatienceMilliseconds) <= 0 || ::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return 0;
    }
    const File copy(ends[0], "a pipe");
    const File inlet(ends[1], "a pipe");
    char first = 0;
    if (::tee(STDIN_FILENO, inlet.descriptor(), 1, SPLICE_F_NONBLOCK) == 1) {
        copy.read({&first, 1});
    }
    return first;
}

}  // namespace

bool is_document_waiting() {
    struct stat input{};
    if (::fstat(STDIN_FILENO, &input) != 0) {
        return false;
    }
    if (S_ISFIFO(input.st_mode)) {
        return first_byte_in_pipe() == '{';
    }
    char first = 0;
    return S_ISREG(input.st_mode) &&
           ::pread(STDIN_FILENO, &first, 1, ::lseek(STDIN_FILENO, 0, SEEK_CUR)) == 1 &&
           first == '{';
}

}  // namespace tw::cli
