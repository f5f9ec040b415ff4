#include "outside/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "io/file.hpp"
#include "io/references.hpp"
#include "outside/file_observer.hpp"
#include "outside/program.hpp"

namespace tw {
namespace {

namespace fs = std::filesystem;

constexpr auto kSystemFolders = std::to_array<std::string_view>(
    {"/bin", "/dev", "/etc", "/lib", "/lib32", "/lib64", "/proc", "/run", "/sbin", "/snap", "/sys",
     "/usr", "/var/cache", "/var/lib"});

// The hidden folders of the home directory hold installed tools, their settings and their caches.
bool is_the_systems(const fs::path& path, const fs::path& here) {
    const char* home = std::getenv("HOME");
    const fs::path in_home = home != nullptr ? path.lexically_relative(home) : "";
    const std::string first = in_home.empty() ? "" : *in_home.begin();
    if (first.starts_with('.') && first != "..") {
        return !is_within(here, home / fs::path(first));
    }
    return std::ranges::any_of(kSystemFolders, [&](const fs::path folder) {
        return is_within(path, folder) && !(is_within(here, folder) && is_within(path, here));
    });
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
    return std::filesystem::is_regular_file(name, ignored) ? name
                                                           : search_path(name).value_or(name);
}

std::optional<std::string> change_stamp(const std::string& path) {
    struct stat facts{};
    if (::stat(path.c_str(), &facts) != 0) {
        return std::nullopt;
    }
    return fmt::format("{} {} {}.{}", facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                       facts.st_ctim.tv_nsec);
}

std::string description_of(const FilePrint& print) {
    return fmt::format("file \"{}\"{}", printable(print.name),
                       print.bot.empty() ? "" : fmt::format(" of bot {}", quote(print.bot)));
}

[[noreturn]] void refuse_change(const FilePrint& print) {
    fail("{} {} since the run began; {}, or choose another --out", description_of(print),
         print.has_content() ? "has changed" : "has appeared",
         print.has_content() ? "put it back" : "remove it");
}

}  // namespace

OpenedFiles own_files_in(std::string_view log) {
    const fs::path here = fs::current_path();
    const std::vector<std::string_view> entries = split(log, '\0');
    OpenedFiles files;
    for (const std::string_view entry : std::set(entries.begin(), entries.end())) {
        fs::path path = fs::path(entry.substr(entry.empty() ? 0 : 1)).lexically_normal();
        // Python reads a compiled module in place of its source, and rewrites it at will.
        const bool is_compiled = path.parent_path().filename() == "__pycache__";
        if (is_compiled) {
            path = path.parent_path().replace_filename(file_stem(path.string()) + ".py");
        }
        if (path.is_absolute() && is_utf8(entry) && !is_the_systems(path, here)) {
            (entry.front() == kFileWritten && !is_compiled ? files.written : files.read)
                .insert(is_within(path, here) ? path.lexically_relative(here) : path);
        }
    }
    return files;
}

FilePrint file_print(const std::string& name, const std::string& bot) {
    return {name, content_hash(path_of_print(name)), bot};
}

FileWatch::FileWatch(std::span<const FilePrint> prints) {
    for (const FilePrint& print : prints) {
        add(print);
    }
}

bool FileWatch::add(const FilePrint& print) {
    const auto [entry, is_new] = files_.try_emplace(print.name, Watched{print});
    FilePrint& known = entry->second.print;
    if (is_new || known.hash == print.hash || known.hash == FilePrint::kWritten) {
        return is_new;
    }
    if (print.hash != FilePrint::kWritten) {
        refuse_change(known);
    }
    known.hash = print.hash;
    return true;
}

bool FileWatch::add(const OpenedFiles& opened) {
    bool is_news = false;
    for (const std::string& name : opened.written) {
        is_news |= files_.contains(name) && add({name, std::string(FilePrint::kWritten)});
    }
    for (const std::string& name : opened.read) {
        const auto known = files_.find(name);
        if (opened.written.contains(name) ||
            (known != files_.end() && known->second.print.hash != FilePrint::kAbsent)) {
            continue;
        }
        std::error_code ignored;
        const fs::file_status status = fs::status(name, ignored);
        if (is_regular_file(status) && ::access(name.c_str(), R_OK) == 0) {
            is_news |= add(file_print(name, opened.bot));
        } else if (!exists(status) && fs::path(name).is_relative()) {
            is_news |= add({name, std::string(FilePrint::kAbsent), opened.bot});
        }
    }
    return is_news;
}

void FileWatch::check() {
    for (auto& [name, file] : files_) {
        if (!file.print.has_content()) {
            continue;
        }
        if (file.path.empty()) {
            file.path = path_of_print(name);
        }
        const std::optional<std::string> stamp = change_stamp(file.path);
        // One that lay elsewhere may have been a temporary file.
        if (!stamp && fs::path(name).is_relative()) {
            fail("cannot find {}; go on from the folder that the run began in",
                 description_of(file.print));
        }
        if (stamp && stamp != file.stamp && content_hash(file.path) != file.print.hash) {
            refuse_change(file.print);
        }
        file.stamp = stamp.value_or("");
    }
}

std::vector<FilePrint> FileWatch::prints() const {
    std::vector<FilePrint> all;
    all.reserve(files_.size());
    for (const auto& [name, file] : files_) {
        all.push_back(file.print);
    }
    return all;
}

}  // namespace tw
