// An open file descriptor that reports every failure with the file's name.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tw {

constexpr unsigned kNewFileMode = 0666;
constexpr std::size_t kReadSize = std::size_t{1} << 16;

// What tells one file from another, however its path is spelled.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    auto operator<=>(const FileId&) const = default;
};

// Symbolic links are followed. Both return nothing for a missing file, a pipe or a device.
std::optional<FileId> file_id(const std::string& path);
std::optional<FileId> file_id(int descriptor);

// Has `listener` told of each input, on whichever thread reads it. It may throw to refuse one.
// Call it before any thread is started.
void listen_to_inputs(std::function<void(FileId)> listener);

// Tells the listener of an input. File::open does so for whatever it opens only for reading.
void note_input(std::optional<FileId> file);

class File {
public:
    // `flags` are those of open(2).
    static File open(const std::string& path, int flags);
    static File standard_input();
    static File standard_output();

    // Takes over `descriptor`.
    File(int descriptor, std::string name);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    // These two read what has arrived, and wait only if nothing has. At the end of the file, the
    // first returns 0, and the second, which appends, returns false.
    std::size_t read(std::span<char> buffer) const;
    bool read_more(std::string& bytes) const;

    // Writes all the bytes. Throws ClosedPipe if their reader has gone.
    void write(std::string_view bytes) const;

    // Some file systems report a failed write only here.
    void close();

    bool is_terminal() const;
    int descriptor() const { return descriptor_; }
    const std::string& name() const { return name_; }

private:
    int descriptor_;
    std::string name_;
};

// All the bytes of a file, as they are.
std::string read_file(const std::string& path);

// The name of a file without its folder and endings: "maps/duel.arena.txt" gives "duel".
std::string file_stem(std::string_view path);

}  // namespace tw
