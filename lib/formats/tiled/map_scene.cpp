#include "formats/tiled/map_scene.hpp"

#include <numeric>
#include <set>

#include "formats/tiled/map_raster.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/object_drawing.hpp"

namespace tw::tiled {
namespace {

constexpr std::int64_t kMaxLoopFrames = 200;
constexpr std::int64_t kShortestFrame = 20;  // In milliseconds. Browsers slow a quicker GIF down.
constexpr std::int64_t kLongestFrame = 600'000;

bool is_named_in(const MapLayer& layer, std::span<const std::string> names) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const auto is_it = [&](const std::string& own) { return equal_ignoring_case(own, name); };
        return is_it(layer.name) || std::ranges::any_of(layer.groups, is_it);
    });
}

// Tiles are gathered into one raster until a text or a shape has to lie over them.
class SceneBuilder {
public:
    SceneBuilder(const Source& source, const MapView& view, const Transform& placement,
                 const Warn& warn)
        : view_(view),
          placement_(placement),
          warn_(warn),
          raster_(pixels_under(source.bounds), view.time),
          scene_{placement(pixel_bounds(pixels_under(source.bounds)))} {}

    void add(const PlacedMap& placed, const MapLayer& layer) {
        const Warn warn = warn_at(fmt::format("layer {}", quote(layer.name)), warn_);
        if (const std::string& mode = layer.appearance.blend_mode; !mode.empty()) {
            warn(fmt::format("the blend mode {} is not supported, so it is drawn as normal",
                             quote(mode)));
        }
        raster_.add(placed, layer);
        SceneLayer objects = object_drawings(
            placed.map, layer, placement_ * Transform{1, placed.at}, view_.shapes, warn);
        if (!objects.items.empty()) {
            add_raster();
            scene_.add(std::move(objects));
        }
    }

    Scene finish() {
        add_raster();
        return std::move(scene_);
    }

private:
    void add_raster() {
        if (std::shared_ptr<const PixelSource> pixels = raster_.take()) {
            scene_.add({"artwork", {PixelArt{std::move(pixels), placement_}}});
        }
    }

    const MapView& view_;
    Transform placement_;
    const Warn& warn_;
    RasterBuilder raster_;
    Scene scene_;
};

void add_animated_tiles(const Map& map, const MapLayer& layer, std::set<const TileInfo*>& tiles) {
    std::set<Gid> gids(layer.gids().begin(), layer.gids().end());
    for (const Object& object : layer.objects()) {
        gids.insert(object.visible ? object.gid : kEmptyCell);
    }
    for (const Gid gid : gids) {
        if ((gid & kTileIdMask) != kEmptyCell && map.tile(gid).info.period() > 0) {
            tiles.insert(&map.tile(gid).info);
        }
    }
}

}  // namespace

bool MapView::shows(const MapLayer& layer) const {
    return (only_layers.empty() ? layer.appearance.visible : is_named_in(layer, only_layers)) &&
           !is_named_in(layer, hidden_layers);
}

void MapView::check_names(const Source& source) const {
    std::set<std::string> known;
    for (const PlacedMap& placed : source.maps) {
        for (const MapLayer& layer : placed.map.layers) {
            known.insert(layer.name);
            known.insert(layer.groups.begin(), layer.groups.end());
        }
    }
    for (const auto* names : {&only_layers, &hidden_layers}) {
        for (const std::string& name : *names) {
            const auto is_it = [&](const auto& own) { return equal_ignoring_case(own, name); };
            if (std::ranges::none_of(known, is_it)) {
                throw Error(unknown_name("layer", name, std::vector(known.begin(), known.end())));
            }
        }
    }
}

Scene map_scene(const Source& source, const MapView& view, const Transform& placement,
                const Warn& warn) {
    if (std::max(source.bounds.width(), source.bounds.height()) > kMaxPixelCoordinate) {
        fail("the layers or maps lie too far apart to draw");
    }
    SceneBuilder builder(source, view, placement, warn);
    for (const PlacedMap& placed : source.maps) {
        for (const MapLayer& layer : placed.map.layers) {
            if (view.shows(layer)) {
                builder.add(placed, layer);
            }
        }
    }
    return builder.finish();
}

ArtworkLoop animation_loop(const Source& source, const MapView& view, const Warn& warn) {
    std::set<const TileInfo*> tiles;
    for (const PlacedMap& placed : source.maps) {
        for (const MapLayer& layer : placed.map.layers) {
            if (view.shows(layer)) {
                add_animated_tiles(placed.map, layer, tiles);
            }
        }
    }
    std::set<std::int64_t> periods;
    std::int64_t step = 0;
    for (const TileInfo* tile : tiles) {
        periods.insert(tile->period());
        for (const Frame& frame : tile->frames) {
            step = std::gcd(step, frame.milliseconds);
        }
    }
    if (periods.empty()) {
        return {};
    }
    step = std::clamp(step, kShortestFrame, kLongestFrame);
    const std::int64_t longest = kMaxLoopFrames * step;
    std::int64_t period = 1;
    for (const std::int64_t own : periods) {
        period = std::max(period, own) > longest ? longest + 1 : std::lcm(period, own);
    }
    if (period > longest) {
        period = std::min(*periods.rbegin(), longest);
        warn(
            fmt::format("the animations take over {} frames to come round together, so some jump "
                        "where the loop ends",
                        kMaxLoopFrames));
    }
    return {static_cast<int>(std::max<std::int64_t>(period / step, 1)), static_cast<int>(step)};
}

}  // namespace tw::tiled
