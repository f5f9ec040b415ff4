// A command line that a user gave, made ready to run.
//
// A plain command is split into words, with quotes and backslashes as in a shell, and run directly.
// One that uses more of the shell's syntax is left to /bin/sh.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct CommandWords {
    std::vector<std::string> words;  // The shell's operators part words, and are left out.
    bool needs_shell = false;
};

// Fails on an unclosed quote, or if there is no word.
CommandWords split_command(std::string_view command);

// The word as a shell must be given it.
std::string shell_word(std::string_view word);

// The folders on the PATH, and the first program of that name in them.
std::vector<std::string> search_folders();
std::optional<std::string> search_path(const std::string& name);

// The files and folders that exist and that the words of a command name, its program among them.
std::vector<std::string> paths_in(std::string_view command);

// Where the program of that name is. Fails with the system's reason unless it can be run.
std::string find_program(const std::string& name);

struct Program {
    std::string path;
    std::vector<std::string> arguments;                   // From the program's own name on.
    std::optional<std::vector<std::string>> environment;  // As NAME=VALUE; else it gets ours.
    bool is_observed = false;  // Whether to note the files that it opens.
};

Program program_of(std::string_view command);
Program program_of_words(std::vector<std::string> words);

}  // namespace tw
