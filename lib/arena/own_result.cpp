#include "arena/own_result.hpp"

#include <algorithm>
#include <array>

#include "project/document.hpp"

namespace tw {
namespace {

// Whether it is all printable ASCII without escapes. With no early exit, this is vectorised.
bool is_plain_text(std::string_view text) {
    unsigned char any_special = 0;
    for (const char letter : text) {
        any_special |=
            static_cast<unsigned char>(int{letter < ' '} | int{letter > '~'} | int{letter == '\\'});
    }
    return any_special == 0;
}

// Takes compact JSON from the front of a text. Once it has given up, it finds the text empty.
class CompactScanner {
public:
    explicit CompactScanner(std::string_view text) : rest_(text) { require(is_plain_text(text)); }

    bool took_all() const { return !gave_up_ && rest_.empty(); }

    // Takes the literal if it comes next.
    template <std::size_t Size>
    bool accept(const char (&literal)[Size]) {
        const bool is_next =
            rest_.size() >= Size - 1 && std::equal(literal, literal + Size - 1, rest_.begin());
        rest_.remove_prefix(is_next ? Size - 1 : 0);
        return is_next;
    }

    template <std::size_t Size>
    CompactScanner& expect(const char (&literal)[Size]) {
        require(accept(literal));
        return *this;
    }

    void require(bool holds) {
        if (!holds) {
            gave_up_ = true;
            rest_ = {};
        }
    }

    // A whole number from 0 up. Of one too long for a double, some digits are left over.
    std::int64_t count() {
        constexpr std::size_t kMostDigits = 15;
        constexpr int kBase = 10;
        std::int64_t number = 0;
        std::size_t length = 0;
        for (; length < std::min(rest_.size(), kMostDigits) && is_digit(rest_[length]); ++length) {
            number = kBase * number + (rest_[length] - '0');
        }
        const bool is_valid = length == 1 || (length > 1 && rest_.front() != '0');
        rest_.remove_prefix(length);
        require(is_valid);
        return number;
    }

    std::string_view string() {
        expect("\"");
        const std::string_view text = rest_.substr(0, rest_.find('"'));
        rest_.remove_prefix(text.size());
        expect("\"");
        return text;
    }

    // Calls take_value(key) for each member of a small object whose keys all differ.
    template <typename TakeValue>
    void members(TakeValue take_value) {
        constexpr std::size_t kMostMembers = 24;
        if (expect("{").accept("}")) {
            return;
        }
        std::array<std::string_view, kMostMembers> keys;
        auto* end = keys.begin();
        std::uint64_t signatures = 0;
        do {
            const std::string_view key = *end = string();
            const std::uint64_t bit = signature_of(key);
            require((signatures & bit) == 0 || std::find(keys.begin(), end, key) == end);
            signatures |= bit;
            expect(":");
            take_value(key);
        } while (++end != keys.end() && accept(","));
        expect("}");
    }

    // Returns the text of an object of counts, strings, truth values and such objects.
    std::string_view object(int depth = 0) {
        constexpr int kMostDepth = 4;
        require(depth < kMostDepth);
        const std::string_view start = rest_;
        members([&](std::string_view /*key*/) {
            if (rest_.starts_with('{')) {
                object(depth + 1);
            } else if (rest_.starts_with('"')) {
                string();
            } else if (!accept("true") && !accept("false")) {
                count();
            }
        });
        return start.substr(0, start.size() - rest_.size());
    }

private:
    static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

    // One of 64 bits. Keys that have different ones need not be compared.
    static std::uint64_t signature_of(std::string_view key) {
        const std::size_t letters = key.empty() ? 0 : key.front() + 3 * key[key.size() / 2];
        return std::uint64_t{1} << (key.size() + letters) % 64;
    }

    std::string_view rest_;
    bool gave_up_ = false;
};

void scan_player(CompactScanner& scanner, ParsedResult::Player& player) {
    constexpr std::size_t kUsualStats = 12;
    player.bot = scanner.expect(R"({"bot":)").string();
    player.rank = scanner.expect(R"(,"rank":)").count();
    if (scanner.accept(R"(,"team":)")) {
        player.team = std::to_string(scanner.count());
    }
    player.stats.reserve(kUsualStats);
    scanner.expect(R"(,"status":"ok","stats":)").members([&](std::string_view name) {
        if (!scanner.accept("null")) {
            player.stats.emplace_back(name, static_cast<double>(scanner.count()));
        }
    });
    scanner.expect("}");
}

void scan_heading(CompactScanner& scanner, ParsedResult& result) {
    scanner.require(scanner.expect(R"({"format":"tilewright","version":)").count() ==
                    kDocumentVersion);
    result.game = scanner.expect(R"(,"kind":"result","game":)").string();
    result.seed = scanner.expect(R"(,"seed":)").count();
    if (scanner.accept(R"(,"match":)")) {
        result.match = scanner.count();
        result.block = scanner.expect(R"(,"block":)").count();
    }
    result.map = scanner.expect(R"(,"map":)").string();
    if (scanner.accept(R"(,"map_seed":)")) {
        scanner.count();
    }
    if (const std::string_view rules = scanner.expect(R"(,"rules":)").object(); rules != "{}") {
        result.rules = rules;
    }
    result.ticks = scanner.expect(R"(,"ticks":)").count();
    result.end = scanner.expect(R"(,"end":)").string();
    result.hash = scanner.expect(R"(,"hash":)").string();
}

}  // namespace

std::optional<ParsedResult> scan_own_result(std::string_view text) {
    CompactScanner scanner(text.substr(0, text.size() - int{text.ends_with('\n')}));
    std::optional<ParsedResult> result(std::in_place);
    scan_heading(scanner, *result);
    scanner.expect(R"(,"players":[)");
    result->players.reserve(2);
    do {
        scan_player(scanner, result->players.emplace_back());
    } while (result->players.size() < kMaxBots && scanner.accept(","));
    scanner.expect("]");
    if (scanner.accept(R"(,"round":)")) {
        result->round = scanner.count();
    }
    scanner.expect("}");
    if (!scanner.took_all()) {
        result.reset();
    }
    return result;
}

}  // namespace tw
