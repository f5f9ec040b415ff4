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
    std::vector<std::string> words;  // The shell's operators end a word, and are left out.
    bool needs_shell = false;
    std::string unquoted;  // The command without what is quoted or escaped.
};

// Fails on an unclosed quote, or if there is no word.
CommandWords split_command(std::string_view command);

// Quotes the word, if need be, so that a shell takes it literally.
std::string shell_quote(std::string_view word);

// The value of HOME, or an empty text.
std::string home_folder();

// The folders on the PATH, and the first program of that name in them.
std::vector<std::string> search_folders();
std::optional<std::string> search_path(const std::string& name);

// Fills in ~, $HOME and $PWD, as a shell would in a path.
std::string expand_home(std::string_view word);

// The files and folders that exist and that the words of a command name, its program among them.
std::vector<std::string> paths_in(std::string_view command);

struct Program {
    std::string path;
    std::vector<std::string> arguments;                   // From the program's own name on.
    std::optional<std::vector<std::string>> environment;  // As NAME=VALUE; else it gets ours.
    bool is_observed = false;  // Whether to note the files that it opens.
};

// Both fail, with the system's reason, unless the program is there and can be run.
Program program_of(std::string_view command);
Program program_of_words(std::vector<std::string> words);

}  // namespace tw
