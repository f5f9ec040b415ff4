// The step that deals an exact bag of values to tiles, with rules about which may touch.

#include <algorithm>

#include "edit/number_range.hpp"
#include "edit/steps/clauses.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

// In place of a code, for a tile that is dealt nothing.
constexpr int kNotDealt = -1;

// Reads words such as `forest*4`, `desert` and `water*20%` into one code for each of the places.
std::vector<int> read_bag(const Pen& pen, std::span<const std::string> words, std::int64_t places) {
    std::vector<int> bag;
    std::int64_t percent = 0;
    for (const std::string& word : words) {
        const std::size_t star = word.rfind('*');
        const bool has_count = star != std::string::npos && star > 0;
        const NumberRange amount = NumberRange::amount(has_count ? word.substr(star + 1) : "1");
        if (amount.low != amount.high || amount.low > kMaxTiles) {
            fail("a bag is exact, so {} needs one count of at most {}", quote(word), kMaxTiles);
        }
        // Shares are rounded as a running total, so that 100% in all fills every place.
        const auto rounded = [&] { return NumberRange{percent, percent, true}.out_of(places).low; };
        const std::int64_t before = rounded();
        percent += amount.is_percent ? amount.low : 0;
        const std::int64_t count = amount.is_percent ? rounded() - before : amount.low;
        const Layer::Code code = pen.code(has_count ? word.substr(0, star) : word);
        if (std::ssize(bag) + count > places) {
            throw Rejection(fmt::format("the bag holds more than the {} to deal it to",
                                        count_of(places, "place")));
        }
        bag.insert(bag.end(), count, code);
    }
    bag.resize(places, kNotDealt);
    return bag;
}

// Which dealt values must not share a side.
class TouchRules {
public:
    // Reads groups such as "6,8 2,12", and the words `same` and `all`.
    TouchRules(const Pen& pen, std::string_view text) : groups_(pen.layer().values().size()) {
        for (const std::string_view group : split(text, ' ')) {
            if (equal_ignoring_case(group, "same")) {
                same_ = true;
            } else if (equal_ignoring_case(group, "all")) {
                all_ = true;
            } else if (!group.empty()) {
                add_group(pen, group);
            }
        }
    }

    bool forbids(int first, int second) const {
        return first != kNotDealt && second != kNotDealt &&
               (all_ || (same_ && first == second) || (groups_[first] & groups_[second]) != 0);
    }

private:
    void add_group(const Pen& pen, std::string_view group) {
        if (next_group_ == 0) {
            fail("apart= has too many groups; join some");
        }
        for (const std::string_view value : split(group, ',')) {
            const Layer::Code code = pen.code(std::string(value));
            if (code >= groups_.size()) {
                fail("apart= names {}, which is not in the bag", quote(value));
            }
            groups_[code] |= next_group_;
        }
        next_group_ <<= 1U;
    }

    std::vector<std::uint64_t> groups_;  // By code, a bit for each group that has it.
    std::uint64_t next_group_ = 1;
    bool same_ = false;
    bool all_ = false;
};

// Mends a shuffled deal by swapping values that clash with others, wherever that is no worse.
class Dealer {
public:
    Dealer(EditContext& context, const TouchRules& rules)
        : board_(context.adjacency()),
          orbits_(context.orbits()),
          random_(context.random()),
          rules_(rules),
          dealt_(board_.size(), kNotDealt) {}

    void deal(std::span<const Tile> places, std::vector<int> bag) {
        constexpr std::int64_t kSwapsPerPlace = 100;
        random_.shuffle(std::span(bag));
        for (std::size_t index = 0; index < places.size(); ++index) {
            value(places[index]) = bag[index];
        }
        std::vector<Tile> unchecked(places.begin(), places.end());
        std::int64_t swaps_left = kSwapsPerPlace * std::ssize(places);
        while (!unchecked.empty()) {
            std::swap(unchecked[random_.below(static_cast<int>(unchecked.size()))],
                      unchecked.back());
            if (clashes(unchecked.back()) == 0) {
                unchecked.pop_back();
            } else if (--swaps_left < 0) {
                throw Rejection("no deal was found that keeps those values apart");
            } else if (const Tile other = random_.pick(places); try_swap(unchecked.back(), other)) {
                unchecked.push_back(other);
            }
        }
    }

    int& value(Tile tile) { return dealt_[orbits_.first(tile)]; }

private:
    std::int64_t clashes(Tile tile) {
        return std::ranges::count_if(board_.beside(tile), [&](Tile other) {
            return rules_.forbids(value(tile), value(other));
        });
    }

    // Now and then a swap for the worse is kept too, which leads out of dead ends.
    bool try_swap(Tile first, Tile second) {
        constexpr int kChanceOfWorse = 5;
        const std::int64_t before = clashes(first) + clashes(second);
        std::swap(value(first), value(second));
        if (clashes(first) + clashes(second) <= before || random_.chance(kChanceOfWorse)) {
            return true;
        }
        std::swap(value(first), value(second));
        return false;
    }

    const Adjacency& board_;
    const Orbits& orbits_;
    Random& random_;
    const TouchRules& rules_;
    std::vector<int> dealt_;  // By the first tile of each orbit.
};

}  // namespace

void deal_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(0), {Clauses::kFirst, "to"});
    const std::vector<Tile> places = context.orbits().one_of_each(clauses.tiles("to"));
    const Pen pen(context, step, kTerrainLayer);
    std::vector<int> bag = read_bag(pen, clauses.words(Clauses::kFirst), std::ssize(places));
    const TouchRules rules(pen, step.statement.setting("apart").value_or(""));
    Dealer dealer(context, rules);
    dealer.deal(places, std::move(bag));
    for (const Tile tile : places) {
        if (dealer.value(tile) != kNotDealt) {
            pen.put(tile, static_cast<Layer::Code>(dealer.value(tile)));
        }
    }
}

}  // namespace tw
