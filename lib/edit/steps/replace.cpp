// The step that rewrites a typed pattern.

#include <algorithm>

#include "edit/steps/clauses.hpp"
#include "edit/steps/pen.hpp"
#include "edit/steps/stencil.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

// Rows of values with a / between them. A * has no code.
struct TypedPattern {
    std::vector<Cell> cells;
    std::vector<std::optional<Layer::Code>> codes;

    TypedPattern(const Pen& pen, std::span<const std::string> words) {
        Cell next;
        for (const std::string& word : words) {
            if (word == "/") {
                next = {next.row + 1, 0};
                continue;
            }
            cells.push_back(next);
            codes.push_back(word == "*" ? std::nullopt : std::optional(pen.code(word)));
            ++next.column;
        }
    }

    void paint(const Pen& pen, std::span<const Tile> tiles) const {
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (const std::optional<Layer::Code> code = codes[index]) {
                pen.put(tiles[index], *code);
            }
        }
    }
};

}  // namespace

void replace_step(EditContext& context, const Step& step) {
    constexpr int kMostRounds = 10'000;
    const Clauses clauses(context, step.words_from(0), {Clauses::kFirst, "with", "in"});
    const Pen pen(context, step, kTerrainLayer);
    const TypedPattern before(pen, clauses.words(Clauses::kFirst));
    const TypedPattern after(pen, clauses.words("with"));
    if (before.cells != after.cells || before.cells.empty()) {
        fail("the two patterns differ in shape; write * for a tile that does not matter");
    }
    const std::vector<Tile> within =
        context.images(clauses.has("in") ? clauses.tiles("in") : all_tiles(context));
    Layout rows = rectangle_layout(context.area().layout.tile, 1, 1);
    rows.orientation = context.area().layout.orientation;
    Stencil stencil(context, step, rows.lattice(), before.cells, within);
    const auto matches = [&](std::size_t index, Tile tile) {
        return before.codes[index].value_or(pen.layer().code(tile)) == pen.layer().code(tile);
    };
    const auto may_start = [&](Tile tile) { return matches(0, tile); };
    Quota quota(context, step, "0..");
    int rounds = step.statement.integer_setting("rounds", 1, kMostRounds, 1);
    for (std::int64_t made = -1; rounds > 0 && made < quota.made(); --rounds) {
        made = quota.made();
        std::vector<Tile> anchors;
        std::ranges::copy_if(within, std::back_inserter(anchors), may_start);
        std::vector<Placement> found = stencil.placements(anchors);
        std::erase_if(found, [&](Placement one) { return stencil.under(one, matches).empty(); });
        context.random().shuffle(std::span(found));
        for (const Placement placement : found) {
            if (const auto tiles = stencil.under(placement, matches);
                !tiles.empty() && !quota.is_met()) {
                after.paint(pen, tiles);
                quota.add();
            }
        }
    }
    quota.check();
}

}  // namespace tw
