#include "output/tile_filler.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace tw {
namespace {

// Premultiplied alpha, red, green and blue, each from 0 to 255.
using FloatColor = std::array<float, 4>;

FloatColor float_color(Color color, float sign) {
    const float share = sign * static_cast<float>(color.alpha) / Color::kFull;
    const auto channel = [share](std::uint8_t value) { return static_cast<float>(value) * share; };
    return {channel(Color::kFull), channel(color.red), channel(color.green), channel(color.blue)};
}

Pixel pixel_of(const FloatColor& paint) {
    const auto channel = [&](std::size_t index, int most) {
        // Truncating is far quicker than std::lround, and differs only where the clamp decides.
        const float raised = paint[index] + 0.5F;
        return std::clamp(static_cast<int>(raised), 0, most);
    };
    const int alpha = channel(0, Color::kFull);
    return pack_pixel(alpha, channel(1, alpha), channel(2, alpha), channel(3, alpha));
}

void add_to(FloatColor& sum, const FloatColor& paint, float share) {
    for (std::size_t channel = 0; channel < sum.size(); ++channel) {
        sum[channel] += paint[channel] * share;
    }
}

// A side of a tile, in the pixels of the window.
struct Edge {
    Point top;
    double bottom = 0;
    double slope = 0;    // Across for each step down.
    FloatColor paint{};  // Negative where the tile ends.
};

// How the colour changes from each pixel of one row to the next.
class RowChanges {
public:
    explicit RowChanges(int width) : width_(width), changes_(width + 1), changed_(width + 1) {}

    void add(const Edge& edge, int row) {
        const double top = std::max<double>(row, edge.top.y);
        const double height = std::min<double>(row + 1, edge.bottom) - top;
        if (height <= 0) {
            return;
        }
        const double first = edge.top.x + (top - edge.top.y) * edge.slope;
        const double last = first + height * edge.slope;
        double left = std::min(first, last);
        const double right = std::max(first, last);
        double remaining = height;
        while (left < width_) {
            // All that is left of the window counts as one step.
            const double stop = left < 0 ? 0 : static_cast<int>(left) + 1;
            if (right <= stop) {
                return add_step((left + right) / 2, remaining, edge.paint);
            }
            const double part = remaining * (stop - left) / (right - left);
            add_step((left + stop) / 2, part, edge.paint);
            remaining -= part;
            left = stop;
        }
    }

    // Paints the row and makes ready for the next.
    void flush(Pixel* pixels) {
        FloatColor total{};
        changed_[width_] = 1;
        for (int column = next_change(0); column < width_;) {
            add_to(total, std::exchange(changes_[column], {}), 1);
            changed_[column] = 0;
            const int end = next_change(column + 1);
            paint_run({pixels + column, pixels + end}, pixel_of(total));
            column = end;
        }
    }

private:
    void add_step(double x, double height, const FloatColor& paint) {
        const int column = std::clamp(static_cast<int>(std::max(x, 0.0)), 0, width_ - 1);
        const double uncovered = std::max(x - column, 0.0);
        add_to(changes_[column], paint, static_cast<float>(height * (1 - uncovered)));
        add_to(changes_[column + 1], paint, static_cast<float>(height * uncovered));
        changed_[column] = 1;
        changed_[column + 1] = 1;
    }

    int next_change(int from) const {
        if (changed_[from] != 0) {
            return from;
        }
        const void* found = std::memchr(&changed_[from], 1, changed_.size() - from);
        return static_cast<int>(static_cast<const char*>(found) - changed_.data());
    }

    static void paint_run(std::span<Pixel> run, Pixel color) {
        if (alpha_of(color) == Color::kFull) {
            std::ranges::fill(run, color);
        } else if (color != 0) {
            for (Pixel& pixel : run) {
                pixel = over(color, pixel);
            }
        }
    }

    int width_;
    std::vector<FloatColor> changes_;
    std::vector<char> changed_;
};

void add_edges(const Face& face, const Transform& placement, std::vector<Edge>& edges) {
    Point from = snapped(placement(face.form.back()), Snapping::QuarterPixels);
    for (const Point corner : face.form) {
        const Point to = snapped(placement(corner), Snapping::QuarterPixels);
        // Going clockwise, the sides that rise are those where the tile begins.
        if (to.y != from.y) {
            const bool rises = to.y < from.y;
            edges.push_back({rises ? to : from, std::max(from.y, to.y),
                             (to.x - from.x) / (to.y - from.y),
                             float_color(face.color, rises ? 1 : -1)});
        }
        from = to;
    }
}

}  // namespace

void fill_tiles(const Tiling& tiling, std::span<const Tile> tiles, const Transform& to_pixels,
                const PixelWindow& window) {
    const Transform to_window = Transform{1, pixel_corner(window.box.low) * -1} * to_pixels;
    const auto placement = [&](Tile tile) {
        return to_window * Transform{1, tiling.grid->center(tile)};
    };
    const int rows = window.box.height();
    std::vector<std::vector<Tile>> starting(rows);
    for (const Tile tile : tiles) {
        const int top = pixels_under(placement(tile)(bounds_of(tiling.face(tile).form))).low.y;
        if (top < rows) {
            starting[std::max(top, 0)].push_back(tile);
        }
    }
    RowChanges changes(window.box.width());
    std::vector<Edge> edges;
    for (int row = 0; row < rows; ++row) {
        for (const Tile tile : starting[row]) {
            add_edges(tiling.face(tile), placement(tile), edges);
        }
        std::erase_if(edges, [row](const Edge& edge) { return edge.bottom <= row; });
        for (const Edge& edge : edges) {
            changes.add(edge, row);
        }
        changes.flush(window.at(window.box.low.x, window.box.low.y + row));
    }
}

}  // namespace tw
