#include "output/band_plan.hpp"

#include "output/typesetter.hpp"

namespace tw {
namespace {

// A band should stay in a core's cache. Its height never depends on the number of threads, since
// the bytes of the file depend on it.
constexpr int kPixelsPerBand = 1 << 18;
constexpr int kFewestRows = 16;
constexpr int kMostRows = 256;

}  // namespace

BandPlan::BandPlan(const Scene& scene, const Canvas& canvas, const DrawOptions& options)
    : picture_(pixels_under({{}, canvas.size})),
      band_rows_(std::clamp(kPixelsPerBand / picture_.width(), kFewestRows, kMostRows)),
      bands_(bands_of(picture_).second + 1) {
    Typesetter typesetter(options);
    add(scene, {canvas.placement, picture_, typesetter});
}

PixelBox BandPlan::band_box(int band) const {
    return picture_ & PixelBox{0, band * band_rows_, picture_.right, (band + 1) * band_rows_};
}

void BandPlan::add(const Scene& scene, const View& view) {
    for (const SceneLayer& layer : scene.layers) {
        for (const SceneItem& item : layer.items) {
            std::visit([&](const auto& thing) { add(thing, view); }, item);
        }
    }
}

void BandPlan::add(const Tiling& tiling, const View& view) {
    const PixelBox box = reach_of(tiling.grid->bounds().widened(1), view.to_pixels) & view.clip;
    if (box.empty()) {
        return;
    }
    std::vector<Box> face_bounds;
    for (const Face& face : tiling.faces) {
        face_bounds.push_back(bounds_of(face));
        if (face.texture) {
            measure(*face.texture);
        }
    }
    const auto [first_band, last_band] = bands_of(box);
    BandedTiling banded{&tiling, first_band};
    banded.tiles.resize(last_band - first_band + 1);
    for (const Tile tile : tiling.grid->tiles()) {
        const Box bounds = face_bounds[tiling.face_numbers[tile]].moved(tiling.grid->center(tile));
        if (const PixelBox reach = reach_of(bounds, view.to_pixels) & box; !reach.empty()) {
            const auto [first, last] = bands_of(reach);
            for (int band = first; band <= last; ++band) {
                banded.tiles[band - first_band].push_back(tile);
            }
        }
    }
    add_step({std::move(banded), view.to_pixels, box});
}

void BandPlan::add(const Shape& shape, const View& view) {
    add_step({&shape, view.to_pixels, reach_of(bounds_of(shape), view.to_pixels) & view.clip});
}

void BandPlan::add(const Stamp& stamp, const View& view) {
    const Transform to_pixels = view.to_pixels * stamp.placement;
    add_step({stamp.drawing, to_pixels, reach_of(measure(*stamp.drawing), to_pixels) & view.clip});
}

void BandPlan::add(const Text& text, const View& view) {
    if ((reach_of(bounds_of(text), view.to_pixels) & view.clip).empty()) {
        return;
    }
    for (const auto& stamps : {view.typesetter.halo(text), view.typesetter.letters(text)}) {
        for (const Stamp& stamp : stamps) {
            add(stamp, view);
        }
    }
}

void BandPlan::add(const Inset& inset, const View& view) {
    View inner{view.to_pixels * inset.placement, view.clip, view.typesetter};
    if (inset.window) {
        // Rounds to the nearest pixel.
        inner.clip = inner.clip & pixels_under(inner.to_pixels(*inset.window).widened(-0.5));
    }
    add(*inset.scene, inner);
}

void BandPlan::add(const PixelArt& art, const View& view) {
    add_step({&art, view.to_pixels, reach_of(art.bounds(), view.to_pixels) & view.clip});
}

void BandPlan::add_step(BandStep step) {
    if (step.box.empty()) {
        return;
    }
    const auto [first, last] = bands_of(step.box);
    for (int band = first; band <= last; ++band) {
        bands_[band].push_back(static_cast<std::uint32_t>(steps_.size()));
    }
    steps_.push_back(std::move(step));
}

const Box& BandPlan::measure(const Drawing& drawing) {
    const auto [entry, is_new] = bounds_.try_emplace(&drawing);
    if (is_new) {
        entry->second = bounds_of(drawing);
        for (const Stamp& part : drawing.parts) {
            measure(*part.drawing);
        }
    }
    return entry->second;
}

std::pair<int, int> BandPlan::bands_of(const PixelBox& box) const {
    return {box.top / band_rows_, (box.bottom - 1) / band_rows_};
}

}  // namespace tw
