#include "core/script.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace tw {
namespace {

struct Token {
    std::string text;
    std::size_t equals = std::string::npos;  // Of the first = that is not in quotes.
    std::string_view closing_quote;          // Empty if it has no quoted text.
};

struct QuoteMarks {
    std::string_view opening;
    std::string_view closing;
};

// Word processors replace straight quotes with curly ones.
constexpr std::array<QuoteMarks, 5> kQuoteMarks = {
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}}};

[[noreturn]] void refuse_inner_quote(std::string_view closing, std::string_view word) {
    fail("the quotes do not match at {}; inside quoted text, write {} as \\{}", quote(word),
         closing, closing);
}

// Quoted text ends its word, but for the bracket of a selection or the rest of a path.
bool may_follow_quote(std::string_view rest) {
    return rest.empty() || leading_space(rest) > 0 || rest.starts_with(')') ||
           rest.starts_with('/');
}

// Finds the first closing mark that no backslash escapes, if the text can end there.
std::optional<std::size_t> find_unescaped(std::string_view text, std::string_view closing) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(closing)) {
            return may_follow_quote(text.substr(at + closing.size())) ? std::optional(at)
                                                                      : std::nullopt;
        }
    }
    return std::nullopt;
}

// Takes the text up to its closing mark. A backslash escapes that mark, unless the text would then
// have no end: "\" is one backslash. All other backslashes stay.
std::string take_until(std::string_view& rest, std::string_view closing) {
    const std::size_t close = find_unescaped(rest, closing).value_or(rest.find(closing));
    if (close == std::string_view::npos) {
        fail("a quote is not closed; end the text with {}", closing);
    }
    const std::string_view text = rest.substr(0, close);
    rest.remove_prefix(close + closing.size());
    if (!may_follow_quote(rest)) {
        refuse_inner_quote(closing, rest.substr(0, rest.find(' ')));
    }
    return fill_placeholders(text, {{fmt::format("\\{}", closing), std::string(closing)}});
}

// Moves quoted text into the token, if that is what comes next.
bool take_quoted(std::string_view& rest, Token& token) {
    for (const auto& [opening, closing] : kQuoteMarks) {
        if (rest.starts_with(opening)) {
            rest.remove_prefix(opening.size());
            token.text += take_until(rest, closing);
            token.closing_quote = closing;
            return true;
        }
    }
    return false;
}

// A quote opens only at the start of a word or value, so that King's needs none.
Token take_token(std::string_view& rest) {
    Token token;
    while (!rest.empty() && leading_space(rest) == 0) {
        const bool at_start = token.text.size() == token.equals + 1;
        if (at_start && take_quoted(rest, token)) {
            continue;
        }
        const char letter = rest.front();
        rest.remove_prefix(1);
        if (letter == '=' && token.closing_quote.empty() && token.equals == std::string::npos) {
            token.equals = token.text.size();
        }
        token.text += letter;
    }
    return token;
}

void add_token(Statement& statement, Token token) {
    if (token.equals == std::string::npos) {
        statement.words.push_back(std::move(token.text));
        return;
    }
    const std::string name = to_lower(token.text.substr(0, token.equals));
    if (statement.setting(name)) {
        fail("{}= is given twice; keep one", name);
    }
    statement.settings.push_back({name, token.text.substr(token.equals + 1)});
}

void add_tokens(Statement& statement, std::string_view rest) {
    std::string_view last_quote;
    for (rest = trim(rest); !rest.empty(); rest = trim(rest)) {
        Token token = take_token(rest);
        if (!token.closing_quote.empty()) {
            last_quote = token.closing_quote;
        } else if (token.text == "#") {
            break;
        } else if (!last_quote.empty() && token.text.ends_with(last_quote)) {
            // The text before it has ended early, as in 'the pigs' mud'.
            refuse_inner_quote(last_quote, token.text);
        }
        add_token(statement, std::move(token));
    }
}

// The text as one word, in quotes if it needs them.
std::string as_word(std::string_view text) {
    std::string_view rest = text;
    const auto is_at_either_end = [&](QuoteMarks marks) {
        return text.starts_with(marks.opening) || text.ends_with(marks.closing);
    };
    if (!text.empty() && text != "#" && text.find('=') == std::string_view::npos &&
        std::ranges::none_of(kQuoteMarks, is_at_either_end) && take_token(rest).text == text) {
        return std::string(text);
    }
    for (const auto& [opening, closing] : kQuoteMarks) {
        if (text.find(closing) == std::string_view::npos) {
            return fmt::format("{}{}{}", opening, text, closing);
        }
    }
    return fmt::format("\"{}\"", fill_placeholders(text, {{"\"", "\\\""}}));
}

std::vector<std::string> settings_in(std::string_view usage) {
    std::vector<std::string> names;
    for (const std::string_view word : split(usage, ' ')) {
        if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
            names.push_back(slug(word.substr(0, equals)));
        }
    }
    return names;
}

}  // namespace

std::optional<std::string> Statement::setting(std::string_view name) const {
    const ScriptSetting* found = find_named(settings, name);
    return found != nullptr ? std::optional(found->value) : std::nullopt;
}

int Statement::integer_setting(std::string_view name, int lowest, int highest, int fallback) const {
    const std::optional<std::string> text = setting(name);
    if (!text) {
        return fallback;
    }
    return at_place(name,
                    [&] { return static_cast<int>(checked_integer(*text, lowest, highest)); });
}

std::optional<Statement> parse_statement(std::string_view line, const std::string& place) {
    std::string_view rest = trim(line);
    if (rest.empty() || rest.starts_with('#')) {
        return std::nullopt;
    }
    return at_place(place, [&] {
        if (!is_utf8(rest)) {
            fail("this is not UTF-8 text; save the script as UTF-8");
        }
        Statement statement{place, to_lower(take_token(rest).text)};
        add_tokens(statement, rest);
        return statement;
    });
}

std::vector<Statement> parse_script(std::string_view text, const std::string& source) {
    std::vector<Statement> statements;
    int number = 0;
    const bool one_line = text.find('\n') == std::string_view::npos && source.starts_with("--");
    for (const std::string_view line : split(text, '\n')) {
        if (auto statement = parse_statement(
                line, one_line ? source : fmt::format("{}: line {}", source, ++number))) {
            statements.push_back(std::move(*statement));
        }
    }
    return statements;
}

std::string statement_text(const Statement& statement) {
    std::string text = statement.verb;
    for (const std::string& word : statement.words) {
        text += " " + as_word(word);
    }
    for (const ScriptSetting& setting : statement.settings) {
        text += fmt::format(" {}={}", setting.name, as_word(setting.value));
    }
    return text;
}

void Syntax::check(const Statement& statement) const {
    const std::vector<std::string> known = settings_in(usage);
    for (const ScriptSetting& setting : statement.settings) {
        if (std::ranges::count(known, setting.name) == 0 &&
            std::ranges::count(known, "setting") == 0) {
            fail("unknown setting {}; usage: {} {}", quote(setting.name), statement.verb, usage);
        }
    }
    const auto count = std::ssize(statement.words);
    if (count < fewest_words || count > most_words) {
        fail("too {} words; usage: {} {}", count < fewest_words ? "few" : "many", statement.verb,
             usage);
    }
}

}  // namespace tw
