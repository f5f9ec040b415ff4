#include "output/page_tiling.hpp"

#include <set>

namespace tw {
namespace {

// The pages along one direction, with the board centred on them.
class PageAxis {
public:
    PageAxis(double board, double paper, const PrintSettings& settings)
        : printable_(paper - 2 * settings.margin_mm), step_(printable_ - settings.overlap_mm) {
        if (step_ < 1) {
            fail("the margins and the overlap leave nothing of the paper; use larger paper");
        }
        const double excess = board + 2 * settings.bleed_mm - printable_ - kLengthNoiseMm;
        const double more = std::ceil(std::max(excess, 0.0) / step_);
        if (more > kMaxPagesApart) {
            fail("the tiles lie {:.0f} pages apart; move them closer together", more);
        }
        count_ = 1 + static_cast<int>(more);
        first_ = (board - printable_ - (count_ - 1) * step_) / 2;
    }

    int count() const { return count_; }
    double printable() const { return printable_; }
    double start(int page) const { return first_ + page * step_; }

    // Where the next page takes over. What lies only beyond that need not be on this one.
    double end(int page) const { return start(page) + (page + 1 < count_ ? step_ : printable_); }

    int page_at(double position) const {
        return static_cast<int>(std::clamp((position - first_) / step_, 0.0, count_ - 1.0));
    }

private:
    // Only the far-flung tiles of an infinite board can come near this.
    static constexpr double kMaxPagesApart = 1e6;

    double printable_;
    double step_;
    double first_ = 0;
    int count_ = 1;
};

// Tests by separating axes, which is exact for a convex polygon and errs towards true for others.
bool overlaps(std::span<const Point> corners, const Box& box) {
    if (!bounds_of(corners).touches(box)) {
        return false;
    }
    const std::vector<Point> box_corners = Path().rectangle(box).points;
    Point from = corners.back();
    for (const Point to : corners) {
        const auto depth = [&](Point point) { return cross(to - from, point - from); };
        const double outermost = std::ranges::min(corners | std::views::transform(depth));
        if (std::ranges::max(box_corners | std::views::transform(depth)) < outermost) {
            return false;
        }
        from = to;
    }
    return true;
}

struct PageGrid {
    Point paper;
    PageAxis across;
    PageAxis down;
    std::set<Cell> used;

    void cover(std::span<const Point> tile, double bleed) {
        const Box reach = bounds_of(tile).widened(bleed);
        const int last_row = down.page_at(reach.high.y);
        const int last_column = across.page_at(reach.high.x);
        for (int row = down.page_at(reach.low.y); row <= last_row && !is_too_many(); ++row) {
            for (int column = across.page_at(reach.low.x); column <= last_column && !is_too_many();
                 ++column) {
                const Box own{{across.start(column), down.start(row)},
                              {across.end(column), down.end(row)}};
                if (!used.contains({row, column}) &&
                    overlaps(tile, own.widened(bleed - kLengthNoiseMm))) {
                    used.insert({row, column});
                }
            }
        }
    }

    bool is_too_many() const { return used.size() > kMaxPages; }
};

PageGrid lay_out_pages(const PrintPlan& plan, const Grid& grid, std::span<const Box> extras,
                       const PrintSettings& settings, Point paper) {
    PageGrid pages{
        paper, {plan.board_size.x, paper.x, settings}, {plan.board_size.y, paper.y, settings}};
    std::vector<Point> corners;
    for (Tile tile = 0; tile < grid.size() && !pages.is_too_many(); ++tile) {
        corners = grid.form(tile);
        for (Point& corner : corners) {
            corner = plan.to_board(grid.center(tile) + corner);
        }
        pages.cover(corners, settings.bleed_mm);
    }
    for (const Box& extra : extras) {
        pages.cover(Path().rectangle(plan.to_board(extra)).points, 0);
    }
    return pages;
}

}  // namespace

std::vector<Point> paper_orientations(Paper paper, PageOrientation orientation) {
    const Point upright = paper.size();
    std::vector<Point> sizes;
    if (orientation != PageOrientation::Landscape) {
        sizes.push_back(upright);
    }
    if (orientation != PageOrientation::Portrait) {
        sizes.push_back({upright.y, upright.x});
    }
    return sizes;
}

void tile_pages(PrintPlan& plan, const Grid& grid, std::span<const Box> extras,
                const PrintSettings& settings) {
    std::vector<PageGrid> choices;
    for (const Point paper : paper_orientations(settings.paper, settings.orientation)) {
        choices.push_back(lay_out_pages(plan, grid, extras, settings, paper));
    }
    const PageGrid& best =
        *std::ranges::min_element(choices, {}, [](const auto& pages) { return pages.used.size(); });
    plan.rows = best.down.count();
    plan.columns = best.across.count();
    for (const Cell cell : best.used) {
        const Box shows = box_at({best.across.start(cell.column), best.down.start(cell.row)},
                                 {best.across.printable(), best.down.printable()});
        plan.pages.push_back(
            {PageKind::Board, best.paper, cell, shows, {settings.margin_mm, settings.margin_mm}});
    }
}

}  // namespace tw
