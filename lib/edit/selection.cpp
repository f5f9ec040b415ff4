#include "edit/selection.hpp"

#include <algorithm>
#include <numeric>

#include "core/ranges.hpp"
#include "edit/selectors.hpp"

namespace tw {
namespace {

constexpr int kDeepestSelection = 50;

// Makes words of the brackets at either end of a word. A pair within a value stays there, and so
// does a bracket that would close nothing.
std::vector<std::string_view> with_brackets_apart(std::span<const std::string> words) {
    std::vector<std::string_view> tokens;
    std::ptrdiff_t open = 0;
    for (std::string_view word : words) {
        const bool is_empty = word.empty();
        for (; word.starts_with('('); word.remove_prefix(1), ++open) {
            tokens.emplace_back("(");
        }
        const auto unpaired = std::ranges::count(word, ')') - std::ranges::count(word, '(');
        std::ptrdiff_t closed = 0;
        for (; closed < std::min(unpaired, open) && word.ends_with(')'); ++closed) {
            word.remove_suffix(1);
        }
        if (is_empty || !word.empty()) {
            tokens.push_back(word);
        }
        tokens.insert(tokens.end(), closed, ")");
        open -= closed;
    }
    return tokens;
}

class SelectionReader {
public:
    SelectionReader(EditContext& context, std::span<const std::string_view> tokens)
        : context_(context), tokens_(tokens) {}

    std::vector<Tile> read() {
        std::vector<Tile> tiles = sequence(0);
        if (!tokens_.empty()) {
            fail("a bracket is closed that was not opened");
        }
        return tiles;
    }

private:
    // Whether the next word is a name on this board, which comes before any word of ours.
    bool is_at_own_name() const {
        return context_.grid().find(tokens_.front()) != kNoTile ||
               context_.addresses().layer_of(tokens_.front()) != nullptr;
    }

    bool take(std::string_view word) {
        const bool is_next =
            !tokens_.empty() && equal_ignoring_case(tokens_.front(), word) && !is_at_own_name();
        tokens_ = tokens_.subspan(is_next ? 1 : 0);
        return is_next;
    }

    const Selector* selector_ahead() const {
        const std::string_view word = tokens_.front();
        const Selector* found = find_named(selectors(), word.substr(0, word.find(':')));
        return found != nullptr && !is_at_own_name() ? found : nullptr;
    }

    std::vector<Tile> sequence(int depth) {
        std::vector<Tile> tiles;
        for (bool is_first = true; !tokens_.empty() && tokens_.front() != ")"; is_first = false) {
            const Selector* selector = selector_ahead();
            if (selector != nullptr && selector->narrows) {
                tiles = apply(*selector, is_first ? all_tiles(context_) : std::move(tiles), depth);
                continue;
            }
            take("or");
            std::vector<Tile> more = term(depth);
            tiles.insert(tiles.end(), more.begin(), more.end());
        }
        return tiles;
    }

    std::vector<Tile> term(int depth) {
        if (tokens_.empty() || tokens_.front() == ")") {
            fail("the selection ends too soon; name some tiles after its last word");
        }
        if (depth > kDeepestSelection) {
            fail("the selection is nested more than {} deep", kDeepestSelection);
        }
        if (take("(")) {
            std::vector<Tile> tiles = sequence(depth + 1);
            if (!take(")")) {
                fail("a bracket is not closed");
            }
            return tiles;
        }
        if (const Selector* selector = selector_ahead()) {
            return apply(*selector, selector->narrows ? all_tiles(context_) : std::vector<Tile>(),
                         depth);
        }
        if (!context_.area().is_infinite() && take("rim")) {
            return context_.adjacency().rim();
        }
        return context_.addresses().tiles(next_word());
    }

    std::string_view next_word() { return std::exchange(tokens_, tokens_.subspan(1)).front(); }

    std::vector<Tile> apply(const Selector& selector, std::vector<Tile> tiles, int depth) {
        const std::string_view word = next_word();
        const std::size_t colon = std::min(word.find(':'), word.size());
        const bool has_argument = colon < word.size();
        if (has_argument ? selector.usage.find(':') == std::string_view::npos
                         : selector.usage.starts_with(':')) {
            fail("{} should be written {}{}", quote(word), selector.name, selector.usage);
        }
        SelectorCall job{context_, std::move(tiles),
                         std::string(word.substr(colon + (has_argument ? 1 : 0)))};
        if (selector.usage.ends_with("TILES")) {
            job.others = term(depth + 1);
        }
        selector.run(job);
        return std::move(job.tiles);
    }

    EditContext& context_;
    std::span<const std::string_view> tokens_;
};

}  // namespace

std::vector<Tile> select_tiles(EditContext& context, std::span<const std::string> words) {
    return SelectionReader(context, with_brackets_apart(words)).read();
}

std::vector<Tile> all_tiles(EditContext& context) {
    if (context.area().is_infinite()) {
        fail("this would cover all of an infinite board; keep it to a box or some rings");
    }
    std::vector<Tile> tiles(context.grid().size());
    std::iota(tiles.begin(), tiles.end(), 0);
    return tiles;
}

const Layer& existing_layer(const Area& area, const std::string& name) {
    const Layer* layer = area.find_layer(canonical_layer_name(name));
    if (layer == nullptr) {
        throw Error(unknown_name("layer", name, map_to_vector(area.layers, &Layer::name)));
    }
    return *layer;
}

std::vector<std::int64_t> numbers_in(const Area& area, const std::string& layer_name) {
    const Layer& layer = existing_layer(area, layer_name);
    const std::vector<std::int64_t> by_code = layer.numbers();
    return map_to_vector(layer.codes(), [&](Layer::Code code) { return by_code[code]; });
}

}  // namespace tw
