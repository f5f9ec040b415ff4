#include "arena/result_files.hpp"

#include <algorithm>
#include <map>

#include "arena/run_directory.hpp"
#include "core/limits.hpp"
#include "core/rank.hpp"
#include "core/utf8.hpp"
#include "io/csv.hpp"
#include "io/document_reader.hpp"

namespace tw {
namespace {

using UseResult = std::function<void(ParsedResult)>;

// The first player's points, as people and chess programs write them.
constexpr NameTable<double, 9> kOutcomes = {{{"1-0", 1},
                                             {"0-1", 0},
                                             {"1/2-1/2", 0.5},
                                             {"0.5-0.5", 0.5},
                                             {"½-½", 0.5},
                                             {"1", 1},
                                             {"0", 0},
                                             {"0.5", 0.5},
                                             {"draw", 0.5}}};

void rank_pair(ParsedResult& result, std::string_view outcome) {
    const double points = require_named(kOutcomes, outcome, "result").value;
    result.players[0].rank = points == 0 ? 2 : 1;
    result.players[1].rank = points == 1 ? 2 : 1;
}

void read_json_results(DocumentReader& reader, const UseResult& use) {
    while (const std::optional<RawDocument> document = reader.next()) {
        ParsedResult result;
        try {
            result = parse_result(document->text, document->line);
        } catch (const Error& error) {
            if (document->cut_short && is_journal_name(document->source)) {
                return;
            }
            fail("{}: {}", document->place(), error.what());
        }
        use(std::move(result));
    }
}

// The names seen so far in one file. It keeps one player from becoming two by a slip of spelling.
class PlayerNames {
public:
    void normalize(ParsedResult& result) {
        for (ParsedResult::Player& player : result.players) {
            player.bot = composed_form(checked_text(player.bot));
            const std::string& first =
                by_folded_.try_emplace(case_folded(player.bot), player.bot).first->second;
            if (first != player.bot) {
                fail("{} and {} differ only in letter case; spell one player alike, or rename one",
                     quote(first), quote(player.bot));
            }
        }
    }

private:
    std::map<std::string, std::string> by_folded_;
};

// Takes a game from its tags. One whose result is * was not finished, and is passed over.
void take_pgn_game(std::map<std::string, std::string> tags, const UseResult& use) {
    for (const char* name : {"White", "Black", "Result"}) {
        if (tags[name].empty()) {
            fail("the game has no {} tag", name);
        }
    }
    if (tags["Result"] != "*") {
        ParsedResult result{.players = {{tags["White"]}, {tags["Black"]}}};
        rank_pair(result, tags["Result"]);
        use(std::move(result));
    }
}

// Parses [Name "value"], in which a backslash escapes the next character.
std::optional<std::pair<std::string, std::string>> pgn_tag(std::string_view line) {
    const std::size_t first = line.find('"');
    const std::size_t last = line.rfind('"');
    if (!line.starts_with('[') || line.starts_with("[%") || !line.ends_with(']') || first == last) {
        return std::nullopt;
    }
    return std::pair(std::string(trim(line.substr(1, first - 1))),
                     fill_placeholders(line.substr(first + 1, last - first - 1),
                                       {{"\\\"", "\""}, {"\\\\", "\\"}}));
}

// A game is some lines of tags and then its moves, which ratings do without.
void read_pgn_results(std::optional<RawDocument> line, DocumentReader& reader,
                      const UseResult& use) {
    PlayerNames names;
    const UseResult normalize_and_use = [&](ParsedResult result) {
        names.normalize(result);
        use(std::move(result));
    };
    while (line) {
        const std::string place = fmt::format("{}: line {}", line->source, line->line);
        std::map<std::string, std::string> tags;
        for (bool has_moves = false; line; line = reader.next_line()) {
            const auto tag = pgn_tag(trim(line->text));
            if (tag && (has_moves || !tags.insert(*tag).second)) {
                break;
            }
            has_moves |= !tag && !trim(line->text).empty();
        }
        at_place(place, [&] { take_pgn_game(std::move(tags), normalize_and_use); });
    }
}

// Which columns of a table of results hold what.
class ResultColumns {
public:
    explicit ResultColumns(const CsvRow& heading) : count_(heading.fields.size()) {
        for (const std::string& field : heading.fields) {
            std::string name = slug(field);
            std::erase(name, '-');
            by_name_.emplace(name, &field - heading.fields.data());
        }
        while (add_seat()) {
        }
    }

    bool is_complete() const {
        const bool has_outcome = find({"winner"}) || (seats_.size() == 2 && find({"result"}));
        return seats_.size() > 1 &&
               (has_outcome || all_have(&Seat::rank) || all_have(&Seat::score));
    }

    ParsedResult read(const std::vector<std::string>& fields, PlayerNames& names) const {
        if (fields.size() != count_) {
            fail("the row has {} and the heading has {}", count_of(std::ssize(fields), "field"),
                 count_);
        }
        ParsedResult result;
        for (const Seat& seat : seats_) {
            if (fields[seat.bot].empty()) {
                fail("a player has no name");
            }
            result.players.push_back({fields[seat.bot]});
        }
        names.normalize(result);
        rank(fields, result);
        const auto text_of = [&](const std::string& name) {
            const Column column = find({name});
            return column ? checked_text(fields[*column]) : "";
        };
        result.map = text_of("map");
        result.seed = parse_integer(text_of("seed"));
        return result;
    }

private:
    using Column = std::optional<std::size_t>;

    struct Seat {
        std::size_t bot;
        Column rank;
        Column score;
    };

    Column find(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            if (const auto found = by_name_.find(name); found != by_name_.end()) {
                return found->second;
            }
        }
        return std::nullopt;
    }

    bool add_seat() {
        const std::vector<std::vector<std::string>> words = {{"first", "white", "home", "a"},
                                                             {"second", "black", "away", "b"},
                                                             {"third"},
                                                             {"fourth"}};
        const std::string number = std::to_string(seats_.size() + 1);
        std::vector<std::string> names =
            seats_.size() < words.size() ? words[seats_.size()] : std::vector<std::string>();
        names.insert(names.end(), {"player" + number, "bot" + number, "p" + number});
        for (const std::string& name : names) {
            if (const Column bot = find({name})) {
                seats_.push_back({*bot, find({name + "rank", "rank" + name, "rank" + number}),
                                  find({name + "score", "score" + name, "score" + number})});
                return true;
            }
        }
        return false;
    }

    bool all_have(Column Seat::* column) const {
        return std::ranges::all_of(seats_,
                                   [&](const Seat& seat) { return (seat.*column).has_value(); });
    }

    void rank(const std::vector<std::string>& fields, ParsedResult& result) const {
        if (all_have(&Seat::rank)) {
            rank_by_number(fields, &Seat::rank, -1, result);
        } else if (const Column winner = find({"winner"})) {
            rank_by_winner(composed_form(fields[*winner]), result);
        } else if (const Column outcome = find({"result"}); outcome && seats_.size() == 2) {
            rank_pair(result, fields[*outcome]);
        } else {
            rank_by_number(fields, &Seat::score, 1, result);
        }
    }

    // `sign` is 1 if more is better.
    void rank_by_number(const std::vector<std::string>& fields, Column Seat::* column, int sign,
                        ParsedResult& result) const {
        const auto merit = [&](int seat) {
            return sign * checked_number(fields[(seats_[seat].*column).value_or(0)],
                                         -kMaxSafeInteger, kMaxSafeInteger);
        };
        for (int seat = 0; seat < std::ssize(seats_); ++seat) {
            result.players[seat].rank = rank_by(merit, seat, std::ssize(seats_));
        }
    }

    static void rank_by_winner(const std::string& winner, ParsedResult& result) {
        const bool is_player =
            std::ranges::count(result.players, winner, &ParsedResult::Player::bot) > 0;
        if (!is_player && !winner.empty() && !equal_ignoring_case(winner, "draw")) {
            fail("the winner {} did not play; for a draw, write draw or nothing", quote(winner));
        }
        for (ParsedResult::Player& player : result.players) {
            player.rank = is_player && player.bot != winner ? 2 : 1;
        }
    }

    std::size_t count_;
    std::map<std::string, std::size_t> by_name_;
    std::vector<Seat> seats_;
};

// A title may stand above the heading.
void read_csv_results(const RawDocument& first, DocumentReader& reader, const UseResult& use) {
    std::string text = first.text;
    while (const std::optional<RawDocument> line = reader.next_line()) {
        text.append("\n").append(line->text);
    }
    std::optional<ResultColumns> columns;
    PlayerNames names;
    read_csv(text, first.line, [&](const CsvRow& row) {
        if (!columns || !columns->is_complete()) {
            columns.emplace(row);
        } else if (!std::ranges::all_of(row.fields, &std::string::empty)) {
            use(at_place(fmt::format("{}: line {}", first.source, row.line),
                         [&] { return columns->read(row.fields, names); }));
        }
        return true;
    });
    if (!columns || !columns->is_complete()) {
        fail(
            "{}: line {}: not results as JSON or PGN, nor as CSV with a heading such as "
            "first,second,first_score,second_score",
            first.source, first.line);
    }
}

}  // namespace

void read_result_file(const std::string& path, const UseResult& use) {
    DocumentReader reader({path});
    if (reader.begins_with_json()) {
        read_json_results(reader, use);
        return;
    }
    const RawDocument first = reader.next_line().value_or(RawDocument{});
    if (first.text.starts_with('[')) {
        read_pgn_results(first, reader, use);
    } else {
        read_csv_results(first, reader, use);
    }
}

}  // namespace tw
