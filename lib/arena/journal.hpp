// A journal is a file that only grows by whole lines. A last line without its newline is still
// being written, or was torn by a crash: a reader skips it and the next writer drops it.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <string>

#include "io/file.hpp"

namespace tw {

class Journal {
public:
    // Creates the file if need be, and locks it. Fails if another process is writing to it.
    explicit Journal(const std::string& path);

    // After a failure it takes no more lines, so that a torn one stays the last.
    void append(std::string_view line);

    // Waits until the disk has it all. append() does so too, every few seconds.
    void sync();

    // Keeps only the lines for which `keep` holds. The journal must not be used afterwards.
    void retain(const std::function<bool(std::string_view line)>& keep);

private:
    using Clock = std::chrono::steady_clock;

    void lock();
    void drop_torn_line();

    File file_;
    std::exception_ptr failure_;
    Clock::time_point last_sync_ = Clock::now();
};

class JournalReader {
public:
    explicit JournalReader(const std::string& path);

    // Returns the next line that is not blank, without its end. It is valid until the next call.
    std::optional<std::string_view> next();

    std::int64_t line_number() const { return line_number_; }
    const std::string& path() const { return file_.name(); }

private:
    bool read_more();

    File file_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::int64_t line_number_ = 0;
};

// Reports the errno of a failed flock(2), with a remedy if the file system has no locks.
[[noreturn]] void fail_to_lock(const std::string& path);

}  // namespace tw
