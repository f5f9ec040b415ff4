// Scripts of one command to a line: a verb, then words and KEY=VALUE settings.
//
// Text with spaces goes in double or single quotes. A # that begins a line, or stands alone as a
// word, begins a comment; #12ab34 elsewhere is a colour.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct ScriptSetting {
    std::string name;
    std::string value;
};

struct Statement {
    std::string place;  // "board.txt: line 3"
    std::string verb;   // In lower case.
    std::vector<std::string> words;
    std::vector<ScriptSetting> settings;

    std::optional<std::string> setting(std::string_view name) const;

    // Returns `fallback` if the setting is absent, and fails if it is not a number in the range.
    int integer_setting(std::string_view name, int lowest, int highest, int fallback) const;
};

// Returns nothing for a blank line or a comment.
std::optional<Statement> parse_statement(std::string_view line, const std::string& place);

// `source` is for messages. It is the name of the file, or the flag that the text came with.
std::vector<Statement> parse_script(std::string_view text, const std::string& source);

// A line that parse_statement() reads as this statement.
std::string statement_text(const Statement& statement);

// What one verb takes. A table of these feeds both the checks and the help.
struct Syntax {
    static constexpr int kAny = 1'000'000;

    // The settings allowed are those that appear here as KEY=. With SETTING=, any is allowed.
    std::string_view usage;
    int fewest_words;
    int most_words;
    std::string_view summary;

    // Fails with the usage if the statement does not fit.
    void check(const Statement& statement) const;
};

// The help text for a table of commands, whose entries have a `name` and a `syntax`.
template <typename Table>
std::string describe_commands(const Table& table) {
    std::string lines;
    for (const auto& command : table) {
        lines.append(command.name).append(command.syntax.usage.empty() ? "" : " ");
        lines.append(command.syntax.usage).append("\n    ").append(command.syntax.summary) += '\n';
    }
    return lines;
}

}  // namespace tw
