// The modules of the running tool, and their parts gathered into one table of each kind.
#pragma once

#include <span>
#include <vector>

#include "cli/module.hpp"

namespace tw::cli {

// Call this before any other function here, and before any thread is started.
void register_modules(std::vector<Module> added);

std::span<const Module> modules();
std::span<const GameEntry> games();
// The first is Tilewright's own. A document is taken for the first that recognises it.
std::span<const Format> formats();
const EditLanguage& edit_language();

// Fails with a hint if there is no such game.
const Game& game_named(std::string_view name);

// Adds the commands of one kind from all modules to `parent`, and returns their names.
std::vector<std::string> add_module_commands(Command& parent,
                                             std::vector<Subcommand> Module::* kind);

// A project, and the format that it was stored in.
struct Imported {
    Project project;
    const Format& format;
};

// Lets every module decode its part of a project that comes from read_project.
Project open_project(Project project);

// Reads a map in any format and opens it. Fails if it has an attachment that no module owns.
Imported import_project(const ImportJob& job);

}  // namespace tw::cli
