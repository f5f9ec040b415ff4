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

void BandPlan::add(const Scene& scene, const Frame& frame) {
    for (const SceneLayer& layer : scene.layers) {
        for (const SceneItem& item : layer.items) {
            std::visit([&](const auto& thing) { add(thing, frame); }, item);
        }
    }
}

void BandPlan::add(const Tiling& tiling, const Frame& frame) {
    const PixelBox box = reach_of(tiling.grid->bounds().widened(1), frame.to_pixels) & frame.clip;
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
        if (const PixelBox reach = reach_of(bounds, frame.to_pixels) & box; !reach.empty()) {
            const auto [first, last] = bands_of(reach);
            for (int band = first; band <= last; ++band) {
                banded.tiles[band - first_band].push_back(tile);
            }
        }
    }
    add_step({std::move(banded), frame.to_pixels, box});
}

void BandPlan::add(const Shape& shape, const Frame& frame) {
    add_step({&shape, frame.to_pixels, reach_of(bounds_of(shape), frame.to_pixels) & frame.clip});
}

void BandPlan::add(const Stamp& stamp, const Frame& frame) {
    const Transform to_pixels = frame.to_pixels * stamp.placement;
    add_step({stamp.drawing, to_pixels, reach_of(measure(*stamp.drawing), to_pixels) & frame.clip});
}

void BandPlan::add(const Text& text, const Frame& frame) {
    if ((reach_of(bounds_of(text), frame.to_pixels) & frame.clip).empty()) {
        return;
    }
    for (const auto& stamps : {frame.typesetter.halo(text), frame.typesetter.letters(text)}) {
        for (const Stamp& stamp : stamps) {
            add(stamp, frame);
        }
    }
}

void BandPlan::add(const Inset& inset, const Frame& frame) {
    Frame inner{frame.to_pixels * inset.placement, frame.clip, frame.typesetter};
    if (inset.window) {
        // Rounds to the nearest pixel.
        inner.clip = inner.clip & pixels_under(inner.to_pixels(*inset.window).widened(-0.5));
    }
    add(*inset.scene, inner);
}

void BandPlan::add(const PixelArt& art, const Frame& frame) {
    add_step({&art, frame.to_pixels, reach_of(art.bounds(), frame.to_pixels) & frame.clip});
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
