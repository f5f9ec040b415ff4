#include "outside/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/ranges.hpp"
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

std::string resolve_file(const std::string& name) {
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

std::string description_of(const FileFingerprint& fingerprint) {
    return fmt::format(
        "file \"{}\"{}", printable(fingerprint.name),
        fingerprint.bot.empty() ? "" : fmt::format(" of bot {}", quote(fingerprint.bot)));
}

[[noreturn]] void refuse_change(const FileFingerprint& fingerprint) {
    fail("{} {} since the run began; {}, or choose another --out", description_of(fingerprint),
         fingerprint.has_content() ? "has changed" : "has appeared",
         fingerprint.has_content() ? "put it back" : "remove it");
}

}  // namespace

// The hidden folders of the home directory hold installed tools, their settings and their caches.
bool is_system_file(const fs::path& path, const fs::path& here) {
    const fs::path home = home_folder();
    const fs::path in_home = path.lexically_relative(home);
    const std::string first = in_home.empty() ? "" : *in_home.begin();
    if (first.starts_with('.') && first != "..") {
        return !is_within(here, home / first);
    }
    return std::ranges::any_of(kSystemFolders, [&](const fs::path& folder) {
        return is_within(path, folder) && !(is_within(here, folder) && is_within(path, here));
    });
}

OpenedFiles parse_file_log(std::string_view log) {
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
        if (path.is_absolute() && is_utf8(entry) && !is_system_file(path, here)) {
            (entry.front() == kFileWritten && !is_compiled ? files.written : files.read)
                .insert(is_within(path, here) ? path.lexically_relative(here) : path);
        }
    }
    return files;
}

FileFingerprint fingerprint_file(const std::string& name, const std::string& bot) {
    return {name, content_hash(resolve_file(name)), bot};
}

FileWatch::FileWatch(std::span<const FileFingerprint> fingerprints) {
    for (const FileFingerprint& fingerprint : fingerprints) {
        add(fingerprint);
    }
}

bool FileWatch::add(const FileFingerprint& fingerprint) {
    const auto [entry, is_new] = files_.try_emplace(fingerprint.name, Watched{fingerprint});
    FileFingerprint& known = entry->second.fingerprint;
    if (is_new || known.hash == fingerprint.hash || known.hash == FileFingerprint::kWritten) {
        return is_new;
    }
    if (fingerprint.hash != FileFingerprint::kWritten) {
        refuse_change(known);
    }
    known.hash = fingerprint.hash;
    return true;
}

bool FileWatch::add(const OpenedFiles& opened) {
    bool has_new = false;
    for (const std::string& name : opened.written) {
        has_new |= files_.contains(name) && add({name, std::string(FileFingerprint::kWritten)});
    }
    for (const std::string& name : opened.read) {
        const auto known = files_.find(name);
        if (opened.written.contains(name) ||
            (known != files_.end() && known->second.fingerprint.hash != FileFingerprint::kAbsent)) {
            continue;
        }
        std::error_code ignored;
        const fs::file_status status = fs::status(name, ignored);
        if (is_regular_file(status) && ::access(name.c_str(), R_OK) == 0) {
            has_new |= add(fingerprint_file(name, opened.bot));
        } else if (!exists(status) && fs::path(name).is_relative()) {
            has_new |= add({name, std::string(FileFingerprint::kAbsent), opened.bot});
        }
    }
    return has_new;
}

void FileWatch::check() {
    for (auto& [name, file] : files_) {
        if (!file.fingerprint.has_content()) {
            continue;
        }
        if (file.path.empty()) {
            file.path = resolve_file(name);
        }
        const std::optional<std::string> stamp = change_stamp(file.path);
        // One that lay elsewhere may have been a temporary file.
        if (!stamp && fs::path(name).is_relative()) {
            fail("cannot find {}; go on from the folder that the run began in",
                 description_of(file.fingerprint));
        }
        if (stamp && stamp != file.stamp && content_hash(file.path) != file.fingerprint.hash) {
            refuse_change(file.fingerprint);
        }
        file.stamp = stamp.value_or("");
    }
}

std::vector<FileFingerprint> FileWatch::fingerprints() const {
    return map_to_vector(files_, [](const auto& entry) { return entry.second.fingerprint; });
}

}  // namespace tw
