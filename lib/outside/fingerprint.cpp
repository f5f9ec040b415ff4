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

void add_code(const std::string& word, const std::filesystem::path& folder,
              std::vector<std::string>& paths) {
    const bool is_path = word.find('/') != std::string::npos;
    for (const char* ending : {"", ".py", ".class"}) {
        const std::string path = folder / (word + (is_path ? "" : ending));
        if (is_code(path) && std::ranges::count(paths, path) == 0) {
            paths.push_back(path);
        }
    }
}

// Follows `cd FOLDER` and `sh -c COMMAND`, which wrap many a bot.
void find_code(std::span<const std::string> words, std::filesystem::path folder,
               std::vector<std::string>& paths) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (index >= 1 && words[index - 1] == "cd") {
            folder /= word;
        } else if (index >= 2 && words[index - 1] == "-c" && words[index - 2].ends_with("sh")) {
            try {
                find_code(split_command(word).words, folder, paths);
            } catch (const Error&) {
                // The shell knows more syntax than we do.
                continue;
            }
        }
        add_code(word, folder, paths);
    }
}

}  // namespace

std::string FilePrint::description() const {
    return fmt::format("file \"{}\"{}", name,
                       bot.empty() ? "" : fmt::format(" of bot {}", quote(bot)));
}

std::vector<FilePrint> command_prints(std::string_view command, const std::string& bot) {
    const auto [words, needs_shell] = split_command(command);
    std::vector<std::string> names(needs_shell ? 0 : 1, words.front());
    find_code(words, "", names);
    std::vector<FilePrint> prints;
    prints.reserve(names.size());
    for (const std::string& name : names) {
        prints.push_back({name, content_hash(path_of_print(name)), bot});
    }
    return prints;
}

FilePrint file_print(const std::string& path) {
    return {path, content_hash(path)};
}

FileWatch::FileWatch(std::span<const FilePrint> prints) {
    files_.reserve(prints.size());
    for (const FilePrint& print : prints) {
        try {
            files_.push_back({print, path_of_print(print.name), ""});
        } catch (const Error&) {
            fail("cannot find {}; go on from the folder that the run began in",
                 print.description());
        }
    }
}

void FileWatch::check() {
    for (Watched& file : files_) {
        std::string stamp = change_stamp(file.path);
        if (stamp != file.stamp && content_hash(file.path) != file.print.hash) {
            fail("{} has changed since the run began; put it back, or choose another --out",
                 file.print.description());
        }
        file.stamp = std::move(stamp);
    }
}

}  // namespace tw
