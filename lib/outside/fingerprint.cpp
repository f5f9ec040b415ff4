#include "outside/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "outside/program.hpp"

namespace tw {
namespace {

constexpr auto kScriptEndings = std::to_array<std::string_view>(
    {".bash", ".cjs", ".class", ".dll", ".exe", ".go", ".jar", ".java", ".jl", ".js",  ".lua",
     ".mjs",  ".php", ".pl",    ".py",  ".pyz", ".r",  ".rb",  ".sh",   ".ts", ".wasm"});

bool is_code(const std::string& path) {
    std::error_code ignored;
    const std::string ending = to_lower(std::filesystem::path(path).extension().string());
    return std::filesystem::is_regular_file(path, ignored) &&
           (::access(path.c_str(), X_OK) == 0 || std::ranges::count(kScriptEndings, ending) > 0);
}

// In pieces, since a bot's data may be large.
std::string content_hash(const std::string& path) {
    constexpr std::size_t kPiece = std::size_t{1} << 16;
    const File file = File::open(path, O_RDONLY);
    std::string piece(kPiece, '\0');
    Hasher hasher;
    while (const std::size_t count = file.read(piece)) {
        hasher.add(std::string_view(piece).substr(0, count));
    }
    return hash_text(hasher.value());
}

std::string path_of_print(const std::string& name) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(name, ignored) ? name : find_program(name);
}

std::string change_stamp(const std::string& path) {
    struct stat facts{};
    if (::stat(path.c_str(), &facts) != 0) {
        fail_system("read", path);
    }
    return fmt::format("{} {} {}.{}", facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                       facts.st_ctim.tv_nsec);
}

}  // namespace

std::vector<FilePrint> command_prints(std::string_view command) {
    const auto [words, needs_shell] = split_command(command);
    std::vector<FilePrint> prints;
    for (const std::string& word : words) {
        const bool is_program = !needs_shell && &word == words.data();
        const bool is_new = std::ranges::count(prints, word, &FilePrint::name) == 0;
        if (is_new && (is_program || is_code(word))) {
            prints.push_back({word, content_hash(path_of_print(word))});
        }
    }
    return prints;
}

FilePrint file_print(const std::string& path) {
    return {path, content_hash(path)};
}

void FileWatch::add(const FilePrint& print) {
    files_.push_back({print, path_of_print(print.name), ""});
}

void FileWatch::check() {
    for (Watched& file : files_) {
        std::string stamp = change_stamp(file.path);
        if (stamp != file.stamp && content_hash(file.path) != file.print.hash) {
            fail("{} has changed since the run began; put it back, or choose another --out",
                 quote(file.print.name));
        }
        file.stamp = std::move(stamp);
    }
}

}  // namespace tw
