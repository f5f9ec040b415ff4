#include "arena/journal.hpp"

#include <algorithm>
#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/atomic_file.hpp"
#include "core/document_reader.hpp"
#include "core/json_parser.hpp"
#include "core/json_text.hpp"
#include "core/limits.hpp"
#include "core/utf8.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

constexpr std::size_t kReadSize = std::size_t{1} << 16;

std::string settings_path(const std::string& directory) {
    return std::filesystem::path(directory) / "run.json";
}

// Short enough for a message: bots by their labels, and the rest cut off.
std::string brief(const Json& setting) {
    constexpr std::size_t kLongest = 120;
    const auto* list = setting.get_if<Json::Array>();
    const auto label = [](const Json& entry) {
        return entry.find("label") != nullptr ? *entry.find("label") : entry;
    };
    const std::string text = json_text(list != nullptr ? Json::array_of(*list, label) : setting);
    return text.size() > kLongest ? std::string(first_characters(text, kLongest)) + "..." : text;
}

File open_locked(const std::string& directory) {
    std::error_code error;
    std::filesystem::create_directories(directory, error);
    if (error) {
        fail("cannot create the directory {}: {}", directory, error.message());
    }
    File file =
        File::open(std::filesystem::path(directory) / "results.jsonl", O_RDWR | O_CREAT | O_APPEND);
    if (::flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0) {
        fail("{}: another botarena is running here; wait for it, or choose another --out",
             directory);
    }
    return file;
}

}  // namespace

Journal::Journal(const std::string& directory)
    : directory_(directory), results_(open_locked(directory)) {
    const std::string path = settings_path(directory);
    if (std::filesystem::exists(path)) {
        const Json& stored = stored_settings_.emplace(read_json_file(path));
        at_place(path, [&] {
            check_document(JsonView(stored), kTournamentKind);
            stored_seed_ = JsonView(stored)["seed"].long_integer(0, kMaxSafeInteger);
        });
    }
}

void Journal::begin(const Json& settings) {
    if (!stored_settings_) {
        if (std::filesystem::file_size(results_.name()) > 0) {
            fail("{} holds results but no run.json; choose another --out", directory_);
        }
        write_file(settings_path(directory_), json_line(settings, JsonStyle::Pretty));
        return;
    }
    for (const auto& [key, value] : JsonView(settings).members()) {
        const Json* stored = stored_settings_->find(key);
        if (stored == nullptr || *stored != value.json()) {
            fail(
                "{} holds a run whose {} differs ({} in its run.json, {} here); repeat its "
                "settings to resume it, or choose another --out",
                directory_, quote(key), stored != nullptr ? brief(*stored) : "missing",
                brief(value.json()));
        }
    }
    count_results();
}

// Drops a last line that a crash left unfinished.
void Journal::count_results() {
    std::string buffer(kReadSize, '\0');
    std::string line;
    off_t whole_bytes = 0;
    while (const std::size_t count = results_.read(buffer)) {
        for (const char letter : std::string_view(buffer).substr(0, count)) {
            line += letter;
            if (letter == '\n') {
                check_next_result(line);
                whole_bytes += std::ssize(line);
                line.clear();
            }
        }
    }
    if (::ftruncate(results_.descriptor(), whole_bytes) != 0) {
        fail_system("write", results_.name());
    }
}

void Journal::check_next_result(std::string_view line) {
    const Json result = at_place(results_.name(), [&] { return parse_json(line, played_ + 1); });
    const Json* match = result.find("match");
    if (match == nullptr || *match != Json(played_)) {
        fail("{}: line {}: expected match {}; the file was changed, so choose another --out",
             results_.name(), played_ + 1, played_);
    }
    ++played_;
}

void Journal::append(std::string_view line) {
    results_.write(line);
    ++played_;
}

std::vector<std::string> journal_files(const std::string& directory) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(directory)) {
        const std::string name = entry.path().filename();
        if (name.starts_with("results") && name.ends_with(".jsonl")) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        fail("{}: no results*.jsonl here; give a directory that botarena run wrote", directory);
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace tw
