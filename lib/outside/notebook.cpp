#include "outside/notebook.hpp"

#include <tuple>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

// About what the note takes in a replay.
std::size_t stored_bytes(const BotNote& note) {
    constexpr std::size_t kPerNote = 50;
    constexpr std::size_t kPerMark = 20;
    constexpr std::size_t kPerPoint = 10;
    std::size_t bytes = kPerNote + note.log.size() + note.errors.size();
    for (const BotMark& mark : note.marks) {
        bytes += kPerMark + kPerPoint * mark.points.size() + mark.text.size();
    }
    return bytes;
}

bool repeats(const BotNote& note, const BotNote& last) {
    return std::tie(note.tick, note.log, note.errors, note.marks) ==
           std::tie(last.until, last.log, last.errors, last.marks);
}

void add_remark(std::string& log, std::string_view remark) {
    log += fmt::format("{}({})", log.empty() ? "" : "\n", remark);
}

}  // namespace

void Notebook::add(BotNote note, const Json& draw) {
    note.log = cleaned(note.log, kLongestText);
    note.errors = cleaned(note.errors, kLongestText);
    if (!draw.is_null()) {
        add_marks(note, draw);
    }
    if (note.log.empty() && note.errors.empty() && note.marks.empty()) {
        return;
    }
    if (!notes_.empty() && repeats(note, notes_.back())) {
        notes_.back().until = note.until;
        return;
    }
    bytes_ += stored_bytes(note);
    notes_.push_back(std::move(note));
    for (; bytes_ > kMostBytes; notes_.pop_front()) {
        bytes_ -= stored_bytes(notes_.front());
        has_dropped_ = true;
    }
}

std::vector<BotNote> Notebook::notes() const {
    std::vector<BotNote> kept(notes_.begin(), notes_.end());
    if (has_dropped_) {
        add_remark(kept.front().log, "the notes before this one were too many to keep");
    }
    return kept;
}

// Secrets are masked before the text is cut, since half of one would not be recognised. The middle
// is what goes, because a traceback ends with its cause.
std::string Notebook::cleaned(std::string_view text, std::size_t longest) {
    if (text.empty()) {
        return "";
    }
    std::string whole = replace_unprintable((mask_ ? *mask_ : mask_.emplace()).masked(text));
    whole.erase(whole.find_last_not_of(kWhiteSpace) + 1);
    const std::size_t count = count_characters(whole);
    if (count <= longest) {
        return whole;
    }
    return fmt::format("{}…{}", first_characters(whole, longest / 2),
                       whole.substr(first_characters(whole, count - longest / 2).size()));
}

void Notebook::add_marks(BotNote& note, const Json& draw) {
    try {
        std::size_t room = kMostPoints;
        for (BotMark& mark : read_bot_marks(JsonView(draw))) {
            const std::size_t wanted = mark.points.size();
            mark.points.resize(std::min(wanted, room));
            mark.text = cleaned(mark.text, kLongestLabel);
            if (!mark.points.empty()) {
                note.marks.push_back(std::move(mark));
            }
            if (wanted > room) {
                add_remark(note.log, fmt::format("draw: only {} points are kept", kMostPoints));
                break;
            }
            room -= wanted;
        }
    } catch (const Error& error) {
        // The cause may quote a part of a secret, which could not be recognised.
        const std::string given = json_text(draw);
        const bool has_secret = (mask_ ? *mask_ : mask_.emplace()).masked(given) != given;
        const std::string_view cause = has_secret ? "not valid" : error.what();
        add_remark(note.log, fmt::format("draw: {}", cause));
        if (draw_error_.empty()) {
            draw_error_ = fmt::format("at turn {}: {}", note.turn, cause);
        }
    }
}

}  // namespace tw
