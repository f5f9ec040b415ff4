#include "arena/journal.hpp"

#include <cerrno>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/atomic_file.hpp"

namespace tw {
namespace {

// A power cut loses only the lines written since the last sync.
constexpr std::chrono::seconds kSyncInterval{5};

}  // namespace

Journal::Journal(const std::string& path) : file_(File::open(path, O_RDWR | O_CREAT | O_APPEND)) {
    lock();
    drop_torn_line();
}

// A runner that was killed a moment ago may not have let go yet.
void Journal::lock() {
    constexpr int kAttempts = 20;
    constexpr std::chrono::milliseconds kPause{25};
    for (int attempt = 1; ::flock(file_.descriptor(), LOCK_EX | LOCK_NB) != 0; ++attempt) {
        if (errno != EWOULDBLOCK) {
            fail_to_lock(file_.name());
        }
        if (attempt == kAttempts) {
            fail("{}: another botarena is running here; wait for it, or choose another --out",
                 file_.name());
        }
        std::this_thread::sleep_for(kPause);
    }
}

void Journal::drop_torn_line() {
    const off_t size = ::lseek(file_.descriptor(), 0, SEEK_END);
    off_t end = size;
    for (std::size_t newline = std::string::npos; end > 0 && newline == std::string::npos;) {
        std::string piece(std::min<off_t>(end, kReadSize), '\0');
        end -= std::ssize(piece);
        if (::pread(file_.descriptor(), piece.data(), piece.size(), end) != std::ssize(piece)) {
            fail_system("read", file_.name());
        }
        newline = piece.rfind('\n');
        end += static_cast<off_t>(newline + 1);
    }
    if (end < size && ::ftruncate(file_.descriptor(), end) != 0) {
        fail_system("write", file_.name());
    }
}

void Journal::append(std::string_view line) {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    try {
        file_.write(line);
    } catch (const Error&) {
        failure_ = std::current_exception();
        throw;
    }
    if (Clock::now() - last_sync_ > kSyncInterval) {
        sync();
    }
}

void Journal::sync() {
    if (::fdatasync(file_.descriptor()) != 0 && errno != EINVAL) {
        fail_system("write", file_.name());
    }
    last_sync_ = Clock::now();
}

void Journal::retain(const std::function<bool(std::string_view line)>& keep) {
    JournalReader reader(file_.name());
    AtomicFile replacement(file_.name());
    while (const std::optional<std::string_view> line = reader.next()) {
        if (keep(*line)) {
            replacement.file().write(fmt::format("{}\n", *line));
        }
    }
    if (::fdatasync(replacement.file().descriptor()) != 0) {
        fail_system("write", file_.name());
    }
    replacement.commit();
}

JournalReader::JournalReader(const std::string& path) : file_(File::open(path, O_RDONLY)) {}

std::optional<std::string_view> JournalReader::next() {
    while (true) {
        const std::size_t end = buffer_.find('\n', start_);
        if (end == std::string::npos) {
            if (!read_more()) {
                return std::nullopt;
            }
            continue;
        }
        const std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
        start_ = end + 1;
        ++line_number_;
        if (!trim(line).empty()) {
            return line;
        }
    }
}

bool JournalReader::read_more() {
    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t kept = buffer_.size();
    if (kept > kMaxDocumentBytes) {
        fail("{}: line {}: longer than the limit of {}", path(), line_number_ + 1,
             count_of(kMaxDocumentBytes, "byte"));
    }
    buffer_.resize(kept + std::max(kept, kReadSize));
    buffer_.resize(kept + file_.read(std::span(buffer_).subspan(kept)));
    return buffer_.size() > kept;
}

void fail_to_lock(const std::string& path) {
    if (errno == ENOSYS || errno == ENOLCK || errno == EOPNOTSUPP) {
        fail(
            "cannot lock {}: its file system has no flock; have it mounted with locks (-o flock on "
            "Lustre), or give each shard a local --out and copy them into one afterwards",
            path);
    }
    fail_system("lock", path);
}

}  // namespace tw
