// The steps that write on tiles: invented names, and numbers along a path.

#include <algorithm>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "edit/steps/clauses.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

constexpr const char* kNameHeads =
    "Ald,Amber,Ash,Bar,Bel,Birch,Black,Bram,Brack,Cal,Carn,Cold,Cor,Crow,Dar,Dun,East,Elder,Elm,"
    "Fair,Fal,Fen,Fox,Gal,Glen,Grey,Hal,Hart,Hazel,High,Holl,Iron,Kel,Kings,Lang,Lark,Lin,Mar,"
    "Mill,Mor,Nether,Nor,Oak,Otter,Pen,Raven,Red,Rook,Rush,Salt,Sedge,Stan,Stone,Tarn,Thorn,Ul,"
    "Wen,West,Whit,Wil,Win,Wolf,Wyn,Yar";
constexpr const char* kNameTails =
    "bourne,bridge,brook,bury,by,caster,combe,cross,dale,den,fell,field,ford,garth,gate,ham,haven,"
    "hithe,holm,hope,hurst,keld,ley,march,mere,moor,ness,reach,stead,stow,thorpe,ton,wall,watch,"
    "well,wick,wold,worth";

// Every head with every tail, each once.
std::vector<std::string> all_names(const Statement& statement) {
    constexpr std::size_t kMostNames = 1'000'000;
    const std::string heads = statement.setting("heads").value_or(kNameHeads);
    const std::string tails = statement.setting("tails").value_or(kNameTails);
    const std::vector<std::string_view> endings = split(tails, ',');
    std::set<std::string> names;
    for (const std::string_view head : split(heads, ',')) {
        for (const std::string_view tail : endings) {
            names.insert(std::string(head).append(tail));
        }
        if (names.size() > kMostNames) {
            fail("heads= and tails= are limited to {} together", count_of(kMostNames, "name"));
        }
    }
    return {names.begin(), names.end()};
}

// Walks the tiles depth first, so that a path or a loop is followed to its end.
std::vector<Tile> walk_along(const Adjacency& board, std::span<const Tile> tiles,
                             std::span<const Tile> starts) {
    TileMask is_left = mask_of(board, tiles);
    std::vector<Tile> walked;
    std::vector<Tile> waiting(starts.rbegin(), starts.rend());
    for (const Tile start : starts) {
        is_left[start] = 1;
    }
    while (!waiting.empty()) {
        const Tile tile = waiting.back();
        waiting.pop_back();
        if (std::exchange(is_left[tile], 0) != 0) {
            const std::span<const Tile> next = board.beside(walked.emplace_back(tile));
            waiting.insert(waiting.end(), next.rbegin(), next.rend());
        }
    }
    return walked;
}

}  // namespace

// Images under the symmetry get names of their own, and no name is on the map twice.
void names_step(EditContext& context, const Step& step) {
    const std::vector<Tile> tiles = context.images(select_tiles(context, step.words_from(0)));
    const std::vector<std::string>& names = step.prepared.get(step.warn, [&](const Warn& /*warn*/) {
        return std::make_shared<std::vector<std::string>>(all_names(step.statement));
    });
    const std::string form = step.statement.setting("as").value_or("*");
    const Pen pen(context, step, kLabelLayer);
    auto left = map_to_vector(names, [](const std::string& name) { return &name; });
    for (auto tile = tiles.begin(); tile != tiles.end(); left.pop_back()) {
        if (left.empty()) {
            fail("there are too few names for {}; give more heads= or tails=, and a * in as=",
                 count_of(std::ssize(tiles), "tile"));
        }
        std::swap(left[context.random().below(static_cast<int>(left.size()))], left.back());
        const std::size_t known = pen.layer().values().size();
        if (const Layer::Code code = pen.code(fill_placeholders(form, {{"*", *left.back()}}));
            code >= known) {
            pen.layer().set(*tile++, code);
        }
    }
}

void number_step(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(0), {Clauses::kFirst, "from"});
    std::vector<Tile> tiles = clauses.tiles(Clauses::kFirst);
    if (clauses.has("from")) {
        tiles = walk_along(context.adjacency(), tiles, clauses.tiles("from"));
    }
    Pen pen(context, step, kLabelLayer);
    std::int64_t next = step.statement.integer_setting("first", 0, kMaxTiles, 1);
    for (const Tile tile : context.orbits().one_of_each(tiles)) {
        pen.put(tile, pen.number_code(next++));
    }
}

}  // namespace tw
