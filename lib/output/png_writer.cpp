#include "output/png_writer.hpp"

#include "core/parallel.hpp"
#include "output/band_plan.hpp"
#include "output/cairo_context.hpp"
#include "output/path_culling.hpp"
#include "output/sprite_cache.hpp"
#include "output/tile_filler.hpp"

namespace tw {
namespace {

// On a board with more tiles than this, loose textures move to the nearest pixel. Nobody can tell,
// and tiles that repeat exactly are quicker to draw and compress far better.
constexpr int kManyTiles = 1000;

// Pixel art that is scaled is made in squares of so many of its own pixels.
constexpr double kLargestArtPart = 1024;
constexpr double kNoise = 1e-6;

Pixel background_of(const Canvas& canvas) {
    return canvas.background ? to_pixel(*canvas.background) : 0;
}

class BandPainter {
public:
    BandPainter(const BandPlan& plan, SpriteCache& sprites, int band)
        : plan_(plan), sprites_(sprites), band_(band) {}

    std::vector<Pixel> paint(Pixel background) {
        const Rect box = plan_.band_box(band_);
        std::vector<Pixel> pixels(static_cast<std::size_t>(box.width()) * box.height(), background);
        const PixelWindow whole{pixels.data(), box.width(), box};
        plan_.for_each_step(band_, [&](const BandStep& step) {
            const PixelWindow window = whole.part(step.box & box);
            std::visit([&](const auto& subject) { draw(subject, step.to_pixels, window); },
                       step.subject);
        });
        return pixels;
    }

private:
    static void draw(const Shape* shape, const Transform& to_pixels, const PixelWindow& window) {
        const Shape near = culled(*shape, to_pixels.inverse()(pixel_bounds(window.box).widened(2)));
        draw_on(window, [&](CairoContext& context) {
            context.within(to_pixels, [&] { context.draw(near); });
        });
    }

    void draw(const SharedDrawing& drawing, const Transform& to_pixels, const PixelWindow& window,
              Snapping snapping = Snapping::QuarterPixels) {
        if (!drawing->parts.empty()) {
            for (const Stamp& part : drawing->parts) {
                draw(part.drawing, to_pixels * part.placement, window, snapping);
            }
            return;
        }
        const Stamp stamp{drawing, to_pixels};
        const Box& bounds = plan_.bounds(*drawing);
        const Rect reach = reach_of(bounds, to_pixels) & window.box;
        if (reach.empty()) {
            return;
        }
        if (is_worth_caching(pixels_under(bounds.scaled(to_pixels.scale)))) {
            sprites_.draw(stamp, bounds, snapping, window);
        } else {
            draw_on(window.part(reach), [&](CairoContext& context) { context.draw(stamp); });
        }
    }

    void draw(const BandedTiling& banded, const Transform& to_pixels, const PixelWindow& window) {
        const Tiling& tiling = *banded.tiling;
        const std::span<const Tile> tiles = banded.tiles[band_ - banded.first_band];
        if (tiling.grid->cell(0)) {
            fill_tiles(tiling, tiles, to_pixels, window);
        } else {
            fill_free_polygons(tiling, tiles, to_pixels, window);
        }
        const bool has_many_tiles = tiling.grid->size() > kManyTiles;
        for (const Tile tile : tiles) {
            if (const SharedDrawing& texture = tiling.face(tile).texture) {
                draw(texture, to_pixels * Transform{1, tiling.grid->center(tile)}, window,
                     has_many_tiles && !texture->clip ? Snapping::WholePixels
                                                      : Snapping::QuarterPixels);
            }
        }
    }

    static void draw(const PixelArt* art, const Transform& to_pixels, const PixelWindow& window) {
        const Transform placement = to_pixels * art->placement;
        const Point shift = snapped(placement.offset, Snapping::WholePixels);
        if (std::abs(placement.scale - 1) < kNoise && length(shift - placement.offset) < kNoise) {
            const Rect origin = pixels_under({shift, shift});
            art->source->paint({window.first, window.stride, window.box.moved(origin.low * -1)});
            return;
        }
        const int step = static_cast<int>(
            std::clamp(kLargestArtPart * placement.scale, 1.0, 1.0 * kWidestSurface));
        for (int top = window.box.low.y; top <= window.box.high.y; top += step) {
            for (int left = window.box.low.x; left <= window.box.high.x; left += step) {
                draw_scaled(*art, to_pixels,
                            window.part(window.box & Rect::at({left, top}, step, step)));
            }
        }
    }

    static void draw_scaled(const PixelArt& art, const Transform& to_pixels,
                            const PixelWindow& window) {
        // The filter looks a little beyond the window.
        if (const auto part = art.part(to_pixels.inverse()(pixel_bounds(window.box).widened(2)))) {
            draw_on(window, [&](CairoContext& context) {
                context.within(to_pixels, [&] { context.draw(*part); });
            });
        }
    }

    // These may overlap, which rules out fill_tiles.
    static void fill_free_polygons(const Tiling& tiling, std::span<const Tile> tiles,
                                   const Transform& to_pixels, const PixelWindow& window) {
        draw_on(window, [&](CairoContext& context) {
            context.within(to_pixels, [&] {
                for (const Tile tile : tiles) {
                    context.draw(
                        tiling.face(tile).shape(tiling.grid->center(tile), 1 / to_pixels.scale));
                }
            });
        });
    }

    const BandPlan& plan_;
    SpriteCache& sprites_;
    int band_;
};

}  // namespace

std::vector<Pixel> paint_pixels(const Scene& scene, const Canvas& canvas,
                                const DrawOptions& options) {
    const BandPlan plan(scene, canvas, options);
    SpriteCache sprites;
    std::vector<Pixel> pixels;
    for (int band = 0; band < plan.band_count(); ++band) {
        const std::vector<Pixel> rows =
            BandPainter(plan, sprites, band).paint(background_of(canvas));
        pixels.insert(pixels.end(), rows.begin(), rows.end());
    }
    return pixels;
}

void write_png(const Scene& scene, const Canvas& canvas, const DrawOptions& options, int jobs,
               const std::function<void(std::string_view)>& write) {
    const BandPlan plan(scene, canvas, options);
    const Pixel background = background_of(canvas);
    SpriteCache sprites;
    PngEncoder encoder({plan.picture().width(), plan.picture().height(),
                        alpha_of(background) != Color::kFull, canvas.dpi});
    write(encoder.start());
    parallel_map(
        std::min(jobs, plan.band_count()), numbers_below(plan.band_count()),
        [&](std::int64_t band) {
            return encoder.compress(
                BandPainter(plan, sprites, static_cast<int>(band)).paint(background));
        },
        [&](PngEncoder::Band band) { write(encoder.append(std::move(band))); });
    write(encoder.finish());
}

}  // namespace tw
