#include "outside/program.hpp"

#include <algorithm>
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
            const bool is_live = mark == '"';
            result_.needs_shell |= is_live && is_among(letter, "$`");
            const bool escapes =
                is_live && letter == '\\' && !rest_.empty() && is_among(rest_.front(), "$`\"\\");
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

// Sets errno if not.
bool can_run(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        errno = EISDIR;
        return false;
    }
    return ::access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> search_path(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin", ':')) {
        std::string path = std::filesystem::path(folder.empty() ? "." : folder) / name;
        if (can_run(path)) {
            return path;
        }
    }
    return std::nullopt;
}

}  // namespace

CommandWords split_command(std::string_view command) {
    CommandWords parts = CommandSplitter(command).result();
    if (parts.words.empty()) {
        fail("the command is empty");
    }
    // The shell's own commands, where a program's name would be.
    parts.needs_shell |= parts.words.front() == "exec" || parts.words.front() == "exit";
    return parts;
}

std::string shell_word(std::string_view word) {
    const auto is_harmless = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || is_among(letter, "_-./:,+");
    };
    if (!word.empty() && std::ranges::all_of(word, is_harmless)) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string_view(R"('\'')") : std::string_view(&letter, 1);
    }
    return quoted + '\'';
}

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

Program program_of(std::string_view command) {
    CommandWords parts = split_command(command);
    return program_of_words(parts.needs_shell
                                ? std::vector<std::string>{"/bin/sh", "-c", std::string(command)}
                                : std::move(parts.words));
}

Program program_of_words(std::vector<std::string> words) {
    std::string path = find_program(words.front());
    return {std::move(path), std::move(words)};
}

Program sandboxed(const Program& program) {
    const std::optional<std::string> bubblewrap = search_path("bwrap");
    if (!bubblewrap) {
        fail("--sandbox needs bwrap; install the package bubblewrap");
    }
    // /run is hidden because the sockets of services there can be used even when read-only.
    std::vector<std::string> arguments =
        split_command(
            "bwrap --unshare-all --die-with-parent --cap-drop ALL --ro-bind / / --dev /dev "
            "--proc /proc --tmpfs /run --remount-ro /run --setenv TMPDIR /dev/shm --")
            .words;
    arguments.insert(arguments.end(), program.arguments.begin(), program.arguments.end());
    return {*bubblewrap, std::move(arguments)};
}

}  // namespace tw
