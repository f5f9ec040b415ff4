#include "output/band_plan.hpp"

#include <algorithm>
#include <cassert>

#include "output/typesetter.hpp"

namespace tw {
namespace {

// A band should stay in a core's cache. Its height never depends on the number of threads, since
// the bytes of the file depend on it.
constexpr int kPixelsPerBand = 1 << 18;
constexpr int kMinBandRows = 16;
constexpr int kMaxBandRows = 256;

}  // namespace

BandPlan::BandPlan(const Scene& scene, const Canvas& canvas, const DrawOptions& options)
    : picture_(pixels_under({{}, canvas.size})),
      band_rows_(std::clamp(kPixelsPerBand / picture_.width(), kMinBandRows, kMaxBandRows)),
      bands_(bands_of(picture_).second + 1) {
    Typesetter typesetter(options);
    add(scene, {canvas.placement, picture_, typesetter});
}

Rect BandPlan::band_box(int band) const {
    return picture_ & Rect::at({0, band * band_rows_}, picture_.width(), band_rows_);
}

void BandPlan::add(const Scene& scene, const DrawState& state) {
    scene.for_each_item([&](const auto& item) { add(item, state); });
}

void BandPlan::add(const Tiling& tiling, const DrawState& state) {
    const Rect box = reach_of(tiling.grid->bounds().widened(1), state.to_pixels) & state.clip;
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
        if (const Rect reach = reach_of(bounds, state.to_pixels) & box; !reach.empty()) {
            const auto [first, last] = bands_of(reach);
            for (int band = first; band <= last; ++band) {
                banded.tiles[band - first_band].push_back(tile);
            }
        }
    }
    add_step({std::move(banded), state.to_pixels, box});
}

void BandPlan::add(const Shape& shape, const DrawState& state) {
    add_step({&shape, state.to_pixels, reach_of(bounds_of(shape), state.to_pixels) & state.clip});
}

void BandPlan::add(const Stamp& stamp, const DrawState& state) {
    const Transform to_pixels = state.to_pixels * stamp.placement;
    add_step({stamp.drawing, to_pixels, reach_of(measure(*stamp.drawing), to_pixels) & state.clip});
}

void BandPlan::add(const Text& text, const DrawState& state) {
    if ((reach_of(bounds_of(text), state.to_pixels) & state.clip).empty()) {
        return;
    }
    for (const auto& stamps : {state.typesetter.halo(text), state.typesetter.letters(text)}) {
        for (const Stamp& stamp : stamps) {
            add(stamp, state);
        }
    }
}

void BandPlan::add(const TextBlock& block, const DrawState& state) {
    for (const Text& line : state.typesetter.lines(block)) {
        add(line, state);
    }
}

void BandPlan::add(const Inset& inset, const DrawState& state) {
    DrawState inner{state.to_pixels * inset.placement, state.clip, state.typesetter};
    if (inset.window) {
        // Rounds to the nearest pixel.
        inner.clip = inner.clip & pixels_under(inner.to_pixels(*inset.window).widened(-0.5));
    }
    add(*inset.scene, inner);
}

void BandPlan::add(const PixelArt& art, const DrawState& state) {
    add_step({&art, state.to_pixels, reach_of(art.bounds(), state.to_pixels) & state.clip});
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

std::pair<int, int> BandPlan::bands_of(const Rect& box) const {
    assert(!box.empty());
    return {box.low.y / band_rows_, box.high.y / band_rows_};
}

}  // namespace tw
