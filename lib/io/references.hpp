// Which files an input may name.
//
// A map or script in a git work tree may have come with anybody's pull request. It may name only
// files in that tree, so that it cannot copy a private picture into a published one.

#pragma once

#include <filesystem>
#include <span>

namespace tw {

// Lets every input name files in this folder too. Call it before any thread is started.
void allow_folder(const std::filesystem::path& folder);

// The folders given to allow_folder(), with their symbolic links resolved.
std::span<const std::filesystem::path> allowed_folders();

// Fails if an input that lies in `folder` may not name `path`. An input from a pipe counts as
// lying in the current directory, and so does one whose `folder` is empty.
void check_reference(const std::filesystem::path& folder, const std::filesystem::path& path);

// A symbolic link names a file too, so this fails if `path` is one that leads out of its tree.
void check_symlink(const std::filesystem::path& path);

// Whether `path` is `folder` or lies below it, going by their spelling.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace tw
