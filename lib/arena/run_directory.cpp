#include "arena/run_directory.hpp"

#include <algorithm>
#include <set>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "arena/journal.hpp"
#include "io/atomic_file.hpp"
#include "io/document_reader.hpp"
#include "json/writer.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

constexpr std::string_view kSettingsFile = "run.json";
constexpr std::string_view kRecordsFolder = "records";
constexpr std::string_view kMapsFile = "maps.jsonl";
constexpr std::string_view kOpeningsFile = "openings.txt";
constexpr std::string_view kBotsFolder = "bots";
constexpr std::string_view kJournalStem = "results";
constexpr std::string_view kInputsStem = "inputs";

std::string shard_file(std::string_view stem, std::optional<Shard> shard) {
    return shard ? fmt::format("{}-{}-of-{}.jsonl", stem, shard->index, shard->count)
                 : fmt::format("{}.jsonl", stem);
}

bool has_stem(const std::filesystem::path& path, std::string_view stem) {
    return path.filename().string().starts_with(stem) && path.extension() == ".jsonl";
}

std::vector<std::string> files_with_stem(const std::filesystem::path& folder,
                                         std::string_view stem) {
    std::vector<std::string> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (has_stem(entry.path(), stem)) {
            files.push_back(entry.path());
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        fail("cannot read {}: {}", folder.string(), error.message());
    }
    std::ranges::sort(files);
    return files;
}

// Returns whether that changed the tournament.
bool add_fingerprints(std::span<const FileFingerprint> fingerprints, Tournament& tournament) {
    FileWatch watch(tournament.files);
    bool is_changed = false;
    for (const FileFingerprint& fingerprint : fingerprints) {
        is_changed |= watch.add(fingerprint);
    }
    tournament.files = watch.fingerprints();
    tournament.release_retired_files();
    return is_changed;
}

// Without these a night's results could not be resumed, so they must outlast a power cut.
void write_durably(const std::string& path, std::string_view bytes) {
    AtomicFile output(path);
    output.file().write(bytes);
    ::fdatasync(output.file().descriptor());
    output.commit();
}

void write_settings(const std::filesystem::path& folder, const Tournament& tournament) {
    write_durably(folder / kSettingsFile, json_line(tournament.json(), JsonStyle::Pretty));
}

}  // namespace

bool RunDirectory::holds_run() const {
    std::error_code ignored;
    return std::filesystem::exists(path_ / kSettingsFile, ignored);
}

Tournament RunDirectory::settings() const {
    if (!holds_run()) {
        fail("{}: no run.json here; give a directory that botarena run wrote", path_.string());
    }
    const std::string path = path_ / kSettingsFile;
    const Json json = read_json_file(path);
    Tournament tournament = at_place(path, [&] { return Tournament::read(JsonView(json)); });
    tournament.directory = path_;
    return tournament;
}

Tournament RunDirectory::load() const {
    Tournament tournament = settings();
    const std::string path = path_ / kRecordsFolder / kMapsFile;
    DocumentReader reader({path});
    for (PoolMap& map : tournament.maps) {
        if (!map.hash.empty()) {
            const RawDocument document = reader.next().value_or(RawDocument{.source = path});
            at_place(document.place(), [&] {
                const Json json = document.json();
                map.source.given = std::make_shared<Project>(read_project(JsonView(json)));
                if (PoolMap::of(map.source).hash != map.hash) {
                    fail("this is not the map {} that the run began with", quote(map.source.name));
                }
            });
        }
    }
    if (const std::string hash = tournament.openings.hash; !hash.empty()) {
        const std::string openings = path_ / kRecordsFolder / kOpeningsFile;
        tournament.openings = at_place(openings, [&] { return Openings::of(read_file(openings)); });
        if (tournament.openings.hash != hash) {
            fail("{}: these are not the openings that the run began with", openings);
        }
    }
    return tournament;
}

void RunDirectory::create_or_resume(Tournament& tournament, std::optional<Seed> seed) const {
    make_directory(path_ / kRecordsFolder);
    const File held = lock();
    if (!holds_run()) {
        create(tournament);
        return;
    }
    Tournament stored = settings();
    tournament.plan.seed = seed.value_or(stored.plan.seed);
    tournament.plan.spreads_line_ups = stored.plan.spreads_line_ups;
    tournament.adopt_bots(stored);
    // A run without limits has had no outside bot, so no result depends on them.
    const bool gains_limits = tournament.has_limits && !stored.has_limits;
    if (gains_limits) {
        stored.limits = tournament.limits;
        stored.has_limits = true;
    }
    if (const std::optional<std::string> difference = tournament.difference_from(stored)) {
        fail("{} holds a run whose {}; repeat its settings to resume it, or choose another --out",
             path_.string(), *difference);
    }
    const bool has_new_files = add_fingerprints(tournament.files, stored);
    tournament.files = stored.files;
    tournament.tuning = stored.tuning;
    FileWatch(stored.files).check();
    if (gains_limits || has_new_files || tournament.planned_matches > stored.planned_matches) {
        stored.planned_matches = std::max(stored.planned_matches, tournament.planned_matches);
        write_settings(path_, stored);
    }
}

Tournament RunDirectory::update(const std::function<void(Tournament&)>& change) const {
    make_directory(path_ / kRecordsFolder);
    const File held = lock();
    Tournament stored = load();
    change(stored);
    write_settings(path_, stored);
    return stored;
}

std::string RunDirectory::make_bot_folder(std::string_view label) const {
    constexpr std::size_t kLongestName = 60;
    const std::string name = slug(label).empty() ? "bot" : slug(label).substr(0, kLongestName);
    make_directory(path_ / kBotsFolder);
    for (int number = 1;; ++number) {
        std::string folder =
            fmt::format("{}/{}{}", kBotsFolder, name, number > 1 ? fmt::format("-{}", number) : "");
        std::error_code error;
        if (std::filesystem::create_directory(path_ / folder, error)) {
            return folder;
        }
        if (error && error != std::errc::file_exists) {
            fail("cannot create the directory {}: {}", (path_ / folder).string(), error.message());
        }
    }
}

std::string RunDirectory::keep_log(std::int64_t match, std::string_view log) const {
    std::string path = path_ / kRecordsFolder / fmt::format("referee-{}.log", match);
    make_directory(path_ / kRecordsFolder);
    write_file(path, log);
    return path;
}

void RunDirectory::add_files(std::span<const FileFingerprint> fingerprints) const {
    const File held = lock();
    if (Tournament stored = settings(); add_fingerprints(fingerprints, stored)) {
        write_settings(path_, stored);
    }
}

File RunDirectory::lock() const {
    File file = File::open(path_ / kRecordsFolder / "lock", O_WRONLY | O_CREAT);
    if (::flock(file.descriptor(), LOCK_EX) != 0) {
        fail_to_lock(file.name());
    }
    return file;
}

void RunDirectory::create(const Tournament& tournament) const {
    const auto has_content = [](const std::string& path) {
        return !std::filesystem::is_empty(path);
    };
    if (std::ranges::any_of(journal_paths(), has_content)) {
        fail("{} holds results but no run.json; choose another --out", path_.string());
    }
    std::string maps;
    for (const PoolMap& map : tournament.maps) {
        maps += map.source.given ? json_line(project_json(*map.source.given)) : "";
    }
    if (file_id(path_ / kRecordsFolder / kMapsFile) &&
        read_file(path_ / kRecordsFolder / kMapsFile) != maps) {
        fail("{} holds other maps and no run.json; choose another --out", path_.string());
    }
    if (!maps.empty()) {
        write_durably(path_ / kRecordsFolder / kMapsFile, maps);
    }
    if (!tournament.openings.lines.empty()) {
        write_durably(path_ / kRecordsFolder / kOpeningsFile,
                      join(tournament.openings.lines, "\n") + '\n');
    }
    write_settings(path_, tournament);
}

std::string RunDirectory::journal_path(std::optional<Shard> shard) const {
    return path_ / shard_file(kJournalStem, shard);
}

std::string RunDirectory::inputs_path(std::optional<Shard> shard) const {
    return path_ / kRecordsFolder / shard_file(kInputsStem, shard);
}

std::vector<std::string> RunDirectory::journal_paths() const {
    return files_with_stem(path_, kJournalStem);
}

std::vector<std::string> RunDirectory::inputs_paths() const {
    return files_with_stem(path_ / kRecordsFolder, kInputsStem);
}

std::optional<int> RunDirectory::shard_count() const {
    std::set<std::int64_t> counts;
    for (const std::string& path : journal_paths()) {
        const std::string stem = file_stem(path);
        const std::int64_t count = parse_integer(split(stem, '-').back()).value_or(0);
        if (count > 0 && count <= Shard::kMost && stem.find("-of-") != std::string::npos) {
            counts.insert(count);
        }
    }
    return counts.size() == 1 ? std::optional(static_cast<int>(*counts.begin())) : std::nullopt;
}

bool is_journal_name(const std::filesystem::path& path) {
    return has_stem(path, kJournalStem);
}

void make_directory(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        fail("cannot create the directory {}: {}", path.string(), error.message());
    }
}

}  // namespace tw
