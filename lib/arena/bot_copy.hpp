// A copy of an outside bot, which stays playable after its author has edited the original.
//
//     run      a script that starts the bot in its copy of the current directory
//     files/   the bot's files, laid out as the originals are
//
// A bot may open a file that it was not seen to. So whatever else lies beside its files appears in
// the copy as a link to the original, which the run then watches like any other file.
#pragma once

#include <filesystem>
#include <string>

#include "outside/fingerprint.hpp"

namespace tw {

// Copies the files that the command names, those of the same kind beside them, and those that the
// bot was seen to read, unless they are hidden or installed. `folder` is created, and must lie
// within `run_directory`.
void copy_bot(const std::string& command, const OpenedFiles& opened,
              const std::filesystem::path& folder, const std::filesystem::path& run_directory);

// The command that starts the copy in that folder.
std::string command_of_copy(const std::filesystem::path& folder);

}  // namespace tw
