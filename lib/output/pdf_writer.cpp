#include "output/pdf_writer.hpp"

#include <cassert>
#include <map>
#include <unordered_map>

#include "core/ranges.hpp"
#include "output/block_index.hpp"
#include "output/path_culling.hpp"
#include "output/pdf_document.hpp"
#include "output/typesetter.hpp"

namespace tw {
namespace {

constexpr double kPointsPerInch = 72;
constexpr double kLongestSide = 200 * kPointsPerInch;
constexpr double kHairlinePoints = 0.1;
constexpr double kCullingMarginPoints = 10;
constexpr Box kEverywhere{{-Box::kFar, -Box::kFar}, {Box::kFar, Box::kFar}};

// A tiling made ready for any number of pages at one scale.
struct PreparedTiling {
    std::vector<Box> face_bounds;
    std::vector<PdfShape> face_shapes;
    BlockIndex index;

    PreparedTiling(const Tiling& tiling, double scale)
        : face_bounds(
              map_to_vector(tiling.faces, [](const Face& face) { return bounds_of(face); })),
          index(tiling.grid->size(), [&](Tile tile) {
              return face_bounds[tiling.face_numbers[tile]].moved(tiling.grid->center(tile));
          }) {
        for (const Face& face : tiling.faces) {
            face_shapes.emplace_back(face.shape({}, kHairlinePoints / scale), Transform{}, scale);
        }
    }
};

class PdfWriter {
public:
    PdfWriter(const DrawOptions& options, std::string_view title)
        : warn_(options.warn), typesetter_(options), document_(title) {}

    // The page must outlive the writer.
    void add_page(const PdfPage& page) {
        const Canvas& canvas = page.canvas;
        const Transform to_points{kPointsPerInch / canvas.dpi};
        const Box whole = to_points(Box{{}, canvas.size});
        if (std::max(whole.width(), whole.height()) > kLongestSide) {
            warn_("a page is over 5,080 mm long, which some PDF readers refuse; ask for less");
        }
        const auto in_points = [&](const std::optional<Box>& box) {
            return box ? std::optional(to_points(*box)) : std::nullopt;
        };
        document_.begin_page({whole.high, {}, in_points(page.trim_box), in_points(page.bleed_box)});
        if (canvas.background) {
            document_.content_over(whole).draw(Shape{Path().rectangle(whole), canvas.background},
                                               {});
        }
        draw(page.scene, {to_points * canvas.placement, whole});
        document_.end_page();
    }

    std::string finish() { return document_.finish(); }

private:
    struct DrawState {
        Transform to_points;
        Box window;  // In points.

        Box visible() const { return to_points.inverse()(window); }

        // `area` is in points. Fails if it shows but is too large to draw.
        bool shows(const Box& area) const {
            if (area.touches(window)) {
                check_reach(area);
                return true;
            }
            return false;
        }
    };

    struct KnownDrawing {
        Box bounds;
        std::optional<int> form;  // Once it has been shown.
    };

    KnownDrawing& known(const SharedDrawing& drawing) {
        const auto [entry, is_new] = drawings_.try_emplace(drawing);
        if (is_new) {
            entry->second.bounds = bounds_of(*drawing);
        }
        return entry->second;
    }

    Box item_bounds(const SceneItem& item) {
        if (const auto* stamp = std::get_if<Stamp>(&item)) {
            return stamp->placement(known(stamp->drawing).bounds);
        }
        if (const auto* shape = std::get_if<Shape>(&item)) {
            return bounds_of(*shape);
        }
        const auto* text = std::get_if<Text>(&item);
        return text != nullptr ? bounds_of(*text) : kEverywhere;
    }

    void draw(const Scene& scene, const DrawState& state) {
        for (const SceneLayer& layer : scene.layers) {
            const auto bounds = [&](int number) { return item_bounds(layer.items[number]); };
            const auto count = static_cast<int>(layer.items.size());
            const BlockIndex& index = layers_.try_emplace(&layer, count, bounds).first->second;
            index.for_each_near(state.visible(), [&](int number) {
                std::visit([&](const auto& item) { draw(item, state); }, layer.items[number]);
            });
        }
    }

    void draw(const Tiling& tiling, const DrawState& state) {
        const double scale = state.to_points.scale;
        const PreparedTiling& prepared =
            tilings_.try_emplace({&tiling, scale}, tiling, scale).first->second;
        PdfContent& content = document_.content_over(state.window);
        prepared.index.for_each_near(state.visible(), [&](Tile tile) {
            const int face = tiling.face_numbers[tile];
            const Transform placement = state.to_points * Transform{1, tiling.grid->center(tile)};
            if (state.shows(placement(prepared.face_bounds[face]))) {
                content.draw(prepared.face_shapes[face], placement);
            }
        });
        prepared.index.for_each_near(state.visible(), [&](Tile tile) {
            if (const SharedDrawing& texture = tiling.face(tile).texture) {
                draw(Stamp{texture, {1, tiling.grid->center(tile)}}, state);
            }
        });
    }

    void draw(const Shape& shape, const DrawState& state) {
        if (const Box area = state.to_points(bounds_of(shape)); state.shows(area)) {
            // Readers draw thin lines wider than they are.
            const Box near = state.to_points.inverse()(state.window.widened(kCullingMarginPoints));
            document_.content_over(area).draw(culled(shape, near), state.to_points);
        }
    }

    void draw(const Stamp& stamp, const DrawState& state) {
        const Transform placement = state.to_points * stamp.placement;
        KnownDrawing& drawing = known(stamp.drawing);
        if (const Box area = placement(drawing.bounds); state.shows(area)) {
            if (!drawing.form) {
                drawing.form = document_.add_form(*stamp.drawing, placement.scale);
            }
            document_.content_over(area).draw_form(*drawing.form, placement);
        }
    }

    void draw(const PixelArt& art, const DrawState& state) {
        if (const std::optional<Picture> part = art.part(state.visible())) {
            draw_by_cairo(part->box, state, [&](CairoContext& context) { context.draw(*part); });
        }
    }

    void draw(const Text& text, const DrawState& state) {
        if (!bounds_of(text).touches(state.visible())) {
            return;
        }
        // The halo holds the letters, and far more tightly than the text's bounds do.
        const std::vector<Stamp> halo = typesetter_.halo(text);
        Box bounds = halo.empty() ? bounds_of(text) : Box{};
        for (const Stamp& stamp : halo) {
            draw(stamp, state);
            bounds.include(item_bounds(stamp));
        }
        draw_by_cairo(bounds, state,
                      [&](CairoContext& context) { typesetter_.show(text, context); });
    }

    void draw(const TextBlock& block, const DrawState& state) {
        for (const Text& line : typesetter_.lines(block)) {
            draw(line, state);
        }
    }

    void draw(const Inset& inset, const DrawState& outer) {
        DrawState state{outer.to_points * inset.placement, outer.window};
        if (!inset.window) {
            return draw(*inset.scene, state);
        }
        const Box window = state.to_points(*inset.window);
        if (!window.touches(outer.window)) {
            return;
        }
        state.window = intersection(outer.window, window);
        document_.content_over(kEverywhere).begin_clip(Path().rectangle(state.window), {});
        draw(*inset.scene, state);
        document_.content_over(kEverywhere).end_clip();
    }

    template <typename Draw>
    void draw_by_cairo(const Box& bounds, const DrawState& state, Draw work) {
        document_.draw_by_cairo(state.to_points(bounds), [&](CairoContext& context) {
            // Cairo leaves out text that is clipped away, so that a search does not find it.
            context.clip(Path().rectangle(state.window));
            context.within(state.to_points, [&] { work(context); });
        });
    }

    Warn warn_;
    Typesetter typesetter_;
    PdfDocument document_;
    std::unordered_map<SharedDrawing, KnownDrawing> drawings_;
    std::map<const SceneLayer*, BlockIndex> layers_;
    std::map<std::pair<const Tiling*, double>, PreparedTiling> tilings_;
};

}  // namespace

std::string pdf_file(std::span<const PdfPage> pages, const DrawOptions& options,
                     std::string_view title) {
    assert(!pages.empty());
    PdfWriter writer(options, title);
    for (const PdfPage& page : pages) {
        writer.add_page(page);
    }
    return writer.finish();
}

}  // namespace tw
