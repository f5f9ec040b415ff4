#include "replay/sentence.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "json/writer.hpp"
#include "project/players.hpp"

namespace tw {
namespace {

void append_words(Sentence& sentence, std::string_view words) {
    if (auto* last = sentence.empty() ? nullptr : std::get_if<std::string>(&sentence.back())) {
        *last += words;
    } else if (!words.empty()) {
        sentence.emplace_back(std::string(words));
    }
}

bool append_seats(Sentence& sentence, const Json& value) {
    const auto* list = value.get_if<Json::Array>();
    const std::span<const Json> seats = list != nullptr ? std::span(*list) : std::span(&value, 1);
    for (const Json& seat : seats) {
        const auto* number = seat.get_if<std::int64_t>();
        if (number == nullptr || *number < 1 || *number > kMaxPlayers) {
            return false;
        }
        if (&seat != &seats.front()) {
            append_words(sentence, &seat == &seats.back() ? " and " : ", ");
        }
        sentence.emplace_back(static_cast<int>(*number - 1));
    }
    return true;
}

std::string words_for(const Json& value) {
    if (const auto* list = value.get_if<Json::Array>()) {
        return join(map_to_vector(*list, [](const Json& item) { return json_text(item); }), ",");
    }
    const auto* text = value.get_if<std::string>();
    return text != nullptr ? *text : json_text(value);
}

// `placeholder` is what stands between the braces.
bool append_fact(Sentence& sentence, std::string_view placeholder, const Json& facts) {
    const bool has_article = placeholder.starts_with("a ");
    const char sigil = placeholder.front();
    const std::string_view rest = placeholder.substr(has_article                    ? 2
                                                     : sigil == '@' || sigil == '#' ? 1
                                                                                    : 0);
    const std::string_view key = rest.substr(0, rest.find(' '));
    const Json* value = facts.find(key);
    if (value == nullptr || value->empty()) {
        return false;
    }
    if (sigil == '@') {
        return append_seats(sentence, *value);
    }
    const std::string words = words_for(*value);
    if (has_article) {
        append_words(sentence, words.find_first_of("aeiou") == 0 ? "an " : "a ");
    }
    const auto* count = sigil == '#' ? value->get_if<std::int64_t>() : nullptr;
    append_words(sentence,
                 count != nullptr ? count_of(*count, rest.substr(key.size() + 1)) : words);
    return true;
}

}  // namespace

Json sentence_json(const Sentence& sentence) {
    return Json::array_of(sentence, [](const auto& part) {
        const int* seat = std::get_if<int>(&part);
        return seat != nullptr ? Json(*seat + 1) : Json(std::get<std::string>(part));
    });
}

Sentence read_sentence(JsonView json) {
    return map_to_vector(json.items(), [](JsonView part) -> Sentence::value_type {
        if (part.json().is_number()) {
            return part.integer(1, kMaxPlayers) - 1;
        }
        return part.text();
    });
}

std::optional<Sentence> fill_sentence(std::string_view pattern, const Json& facts) {
    Sentence sentence;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
         open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open + 2);
        if (close == std::string_view::npos) {
            break;
        }
        append_words(sentence, pattern.substr(0, open));
        if (!append_fact(sentence, pattern.substr(open + 1, close - open - 1), facts)) {
            return std::nullopt;
        }
        pattern.remove_prefix(close + 1);
    }
    append_words(sentence, pattern);
    return sentence;
}

std::string sentence_text(const Sentence& sentence, std::span<const std::string> names) {
    std::string text;
    for (const auto& part : sentence) {
        const int* seat = std::get_if<int>(&part);
        if (seat == nullptr) {
            text += std::get<std::string>(part);
        } else if (*seat >= std::ssize(names)) {
            text += fmt::format("seat {}", *seat + 1);
        } else if (std::ranges::count(names, names[*seat]) > 1) {
            text += fmt::format("{} {}", names[*seat], *seat + 1);
        } else {
            text += names[*seat];
        }
    }
    return text;
}

}  // namespace tw
