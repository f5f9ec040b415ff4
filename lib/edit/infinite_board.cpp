#include "edit/infinite_board.hpp"

#include <algorithm>
#include <iterator>

#include "edit/commands.hpp"
#include "project/infinite.hpp"

namespace tw {
namespace {

constexpr std::size_t kFewestCellsAhead = 1 << 14;
constexpr std::size_t kMostCellsAhead = 1 << 20;

// The cells around those that the statement names and around `corners`, with their images.
std::vector<Cell> cells_in_reach(EditContext& context, const Statement& statement,
                                 std::vector<Cell> corners = {}) {
    const Layout& layout = context.area().layout;
    const Lattice lattice = layout.lattice();
    std::vector<std::string> words = statement.words;
    words.push_back(statement.setting("around").value_or(""));
    words.push_back(statement.setting("to").value_or(""));
    for (const std::string& word : words) {
        std::ranges::copy(Addresses::cells_meant(layout, word), std::back_inserter(corners));
    }
    // The size of a text is in points.
    const int rings =
        statement.verb == "text" ? 1 : statement.integer_setting("size", 1, kLargestBrush, 1) + 1;
    std::vector<Cell> cells;
    for (const Cell cell : cells_around(layout, corners, rings)) {
        cells.push_back(cell);
        for (int copy = 1; copy < context.symmetry.copies(); ++copy) {
            cells.push_back(lattice.cell_at(
                context.symmetry.image(copy, lattice.position(lattice.center(cell)))));
        }
    }
    return cells;
}

// A mistake in a later statement is left to show in its turn.
void add_cells_ahead(EditContext& context, std::span<const Statement> later,
                     std::vector<Cell>& cells) {
    const std::size_t enough =
        std::clamp<std::size_t>(context.grid().size(), kFewestCellsAhead, kMostCellsAhead);
    try {
        for (; !later.empty() && cells.size() < 2 * enough; later = later.subspan(1)) {
            if (const auto more = cells_in_reach(context, later.front()); more.size() < enough) {
                cells.insert(cells.end(), more.begin(), more.end());
            }
        }
    } catch (const Error&) {
        return;
    }
}

void ensure_cells(EditContext& context, std::vector<Cell> cells, std::span<const Statement> later) {
    if (std::ranges::any_of(cells,
                            [&](Cell cell) { return context.grid().find(cell) == kNoTile; })) {
        add_cells_ahead(context, later, cells);
        context.extend_board(std::move(cells));
    }
}

// Whether a command may spread over drawn tiles that it does not name one by one.
bool spreads_over_drawn(EditContext& context, const Statement& statement) {
    Addresses addresses = context.addresses();
    const bool goes_by_value = std::ranges::any_of(statement.words, [&](const std::string& word) {
        return addresses.layer_of(word) != nullptr;
    });
    if (statement.verb == "fill" && !goes_by_value) {
        const std::vector<Tile> origins =
            context.images(select_tiles(context, std::span(statement.words).subspan(1)));
        return std::ranges::any_of(origins, [&](Tile tile) {
            return context.area().terrain().code(tile) == Layer::kNone;
        });
    }
    const bool spreads = statement.verb == "line" || statement.verb == "box" ||
                         statement.verb == "fill" || statement.verb == "lay" ||
                         find_named(kLineKinds, statement.verb) != nullptr ||
                         statement.setting("size").has_value() || context.symmetry.copies() > 1;
    return goes_by_value && spreads;
}

}  // namespace

void extend_board(EditContext& context, std::span<const Statement> coming) {
    const Statement& statement = coming.front();
    ensure_cells(context, cells_in_reach(context, statement), coming.subspan(1));
    if (spreads_over_drawn(context, statement)) {
        ensure_cells(context, cells_in_reach(context, statement, occupied_cells(context.area())),
                     coming.subspan(1));
    }
}

}  // namespace tw
