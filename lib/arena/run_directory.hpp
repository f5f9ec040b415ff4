// The files of a tournament. Everything else is derived from these, so a run that was interrupted
// at any moment can go on.
//
//     run.json                the settings
//     results*.jsonl          a journal for each shard, in the order that matches finished
//     records/maps.jsonl      the maps that came from files
//     records/inputs*.jsonl   beside each journal, what outside bots did and how long they took
//     records/openings.txt    the openings for a referee
//     bots/                   the copies that outside bots are run from; see bot_copy.hpp
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/tournament.hpp"
#include "io/file.hpp"

namespace tw {

class RunDirectory {
public:
    explicit RunDirectory(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }

    // Whether it has a run.json.
    bool holds_run() const;

    // Both read run.json, and fail if there is none. Only load() reads maps and openings too.
    Tournament settings() const;
    Tournament load() const;

    // Stores a new run, or checks that `tournament` is the one that is there, and fails with the
    // difference. With no `seed`, it takes the stored one or else keeps its own. Any number of
    // shards may do this at once.
    void create_or_resume(Tournament& tournament, std::optional<Seed> seed) const;

    // Changes the stored settings, while no other process does, and returns the new ones.
    Tournament update(const std::function<void(Tournament&)>& change) const;

    // Creates an empty folder for the copy of a bot, and returns its path within this directory.
    std::string make_bot_folder(std::string_view label) const;

    // Stores what a referee wrote in a match that it could not finish, and returns the file's path.
    std::string keep_log(std::int64_t match, std::string_view log) const;

    // Adds to the files that the run watches. Fails if another shard found one different.
    void add_files(std::span<const FileFingerprint> fingerprints) const;

    std::string journal_path(std::optional<Shard> shard) const;
    std::string inputs_path(std::optional<Shard> shard) const;

    // The files of all shards, in order of name.
    std::vector<std::string> journal_paths() const;
    std::vector<std::string> inputs_paths() const;

    // The N that the journals of all shards have in their names, if there is one.
    std::optional<int> shard_count() const;

private:
    File lock() const;
    void create(const Tournament& tournament) const;

    std::filesystem::path path_;
};

// Whether a file is named like a journal.
bool is_journal_name(const std::filesystem::path& path);

// Creates the directory and its parents, unless they exist.
void make_directory(const std::filesystem::path& path);

}  // namespace tw
