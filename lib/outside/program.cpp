#include "outside/program.hpp"

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <utility>

#include <unistd.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kOperators = "|&;<>()\n";
constexpr std::string_view kExpansions = "$`*?[~";

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

class CommandSplitter {
public:
    explicit CommandSplitter(std::string_view command) : rest_(command) {
        while (!rest_.empty()) {
            read_unquoted(take());
        }
        end_word();
    }

    CommandWords result() { return std::move(result_); }

private:
    char take() {
        if (rest_.empty()) {
            fail("the command ends within a quote; close it");
        }
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        return letter;
    }

    void read_unquoted(char letter) {
        result_.unquoted += letter;
        if (is_among(letter, kBlanks) || is_among(letter, kOperators)) {
            result_.needs_shell |= is_among(letter, kOperators);
            end_word();
            return;
        }
        in_word_ = true;
        if (letter == '\'' || letter == '"') {
            read_quoted(letter);
            return;
        }
        const bool is_assignment = letter == '=' && result_.words.empty();
        result_.needs_shell |= is_assignment || is_among(letter, kExpansions);
        word_ += letter == '\\' ? take() : letter;
    }

    void read_quoted(char mark) {
        for (char letter = take(); letter != mark; letter = take()) {
            const bool is_double_quoted = mark == '"';
            result_.needs_shell |= is_double_quoted && is_among(letter, "$`");
            const bool escapes = is_double_quoted && letter == '\\' && !rest_.empty() &&
                                 is_among(rest_.front(), "$`\"\\");
            word_ += escapes ? take() : letter;
        }
    }

    void end_word() {
        if (std::exchange(in_word_, false)) {
            result_.words.push_back(std::exchange(word_, {}));
        }
    }

    std::string_view rest_;
    CommandWords result_;
    std::string word_;
    bool in_word_ = false;
};

// Sets errno when it returns false.
bool can_run(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        errno = EISDIR;
        return false;
    }
    return ::access(path.c_str(), X_OK) == 0;
}

// Returns the path of the program. Fails with the system's reason unless it can be run.
std::string find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        if (!can_run(name)) {
            fail_system("start", name);
        }
        return name;
    }
    if (std::optional<std::string> path = search_path(name)) {
        return std::move(*path);
    }
    const bool is_here = ::access(name.c_str(), F_OK) == 0;
    fail("cannot start {}: No such file on the PATH{}", name,
         is_here ? fmt::format("; for the one here, write ./{}", name) : "");
}

}  // namespace

std::string home_folder() {
    const char* variable = std::getenv("HOME");
    return variable != nullptr ? variable : "";
}

std::vector<std::string> search_folders() {
    const char* variable = std::getenv("PATH");
    std::vector<std::string> folders;
    for (const std::string_view folder : split(variable != nullptr ? variable : "/usr/bin", ':')) {
        folders.emplace_back(folder.empty() ? "." : folder);
    }
    return folders;
}

std::optional<std::string> search_path(const std::string& name) {
    for (const std::string& folder : search_folders()) {
        if (std::string path = std::filesystem::path(folder) / name; can_run(path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::string expand_home(std::string_view word) {
    const std::string home = home_folder();
    const Placeholders places = {
        {"~/", home + '/'}, {"$HOME", home}, {"${HOME}", home}, {"$PWD", "."}, {"${PWD}", "."}};
    return fill_placeholders(word, places);
}

std::vector<std::string> paths_in(std::string_view command) {
    const std::vector<std::string> words = split_command(command).words;
    std::vector<std::string> paths;
    if (std::optional<std::string> program = search_path(words.front())) {
        paths.push_back(std::move(*program));
    }
    for (const std::string& word : words) {
        if (std::string path = expand_home(word); ::access(path.c_str(), F_OK) == 0) {
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

CommandWords split_command(std::string_view command) {
    CommandWords parts = CommandSplitter(command).result();
    if (parts.words.empty()) {
        fail("the command is empty");
    }
    // The shell's own commands, where a program's name would be.
    parts.needs_shell |= parts.words.front() == "exec" || parts.words.front() == "exit";
    return parts;
}

std::string shell_quote(std::string_view word) {
    const auto is_harmless = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || is_among(letter, "_-./:,+");
    };
    if (!word.empty() && std::ranges::all_of(word, is_harmless)) {
        return std::string(word);
    }
    return fmt::format("'{}'", fill_placeholders(word, {{"'", R"('\'')"}}));
}

Program program_of(std::string_view command) {
    CommandWords parts = split_command(command);
    return program_of_words(parts.needs_shell
                                ? std::vector<std::string>{"/bin/sh", "-c", std::string(command)}
                                : std::move(parts.words));
}

Program program_of_words(std::vector<std::string> words) {
    assert(!words.empty());
    std::string path = find_program(words.front());
    return {std::move(path), std::move(words)};
}

}  // namespace tw
