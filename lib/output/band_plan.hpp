// A scene made ready for drawing in bands of rows: insets flattened, text turned into stamps, and
// for each band a list of just what shows in it.
#pragma once

#include <map>
#include <variant>
#include <vector>

#include "output/canvas.hpp"
#include "scene/pixel_window.hpp"

namespace tw {

class Typesetter;

// The tiles of a tiling that show, for each band from the first.
struct BandedTiling {
    const Tiling* tiling = nullptr;
    int first_band = 0;
    std::vector<std::vector<Tile>> tiles;
};

struct BandStep {
    std::variant<BandedTiling, const Shape*, SharedDrawing, const PixelArt*> subject;
    Transform to_pixels;
    Rect box;  // Nothing is drawn outside it.
};

class BandPlan {
public:
    // `scene` must outlive the plan.
    BandPlan(const Scene& scene, const Canvas& canvas, const DrawOptions& options);

    const Rect& picture() const { return picture_; }
    int band_count() const { return static_cast<int>(bands_.size()); }
    Rect band_box(int band) const;

    // Calls visit(step), from the bottom.
    template <typename Visit>
    void for_each_step(int band, Visit visit) const {
        for (const std::uint32_t number : bands_[band]) {
            visit(steps_[number]);
        }
    }

    // The drawing must be one that the plan's steps use, as a stamp or a texture.
    const Box& bounds(const Drawing& drawing) const { return bounds_.at(&drawing); }

private:
    struct DrawState {
        Transform to_pixels;
        Rect clip;
        Typesetter& typesetter;
    };

    void add(const Scene& scene, const DrawState& state);
    void add(const Tiling& tiling, const DrawState& state);
    void add(const Shape& shape, const DrawState& state);
    void add(const Stamp& stamp, const DrawState& state);
    void add(const Text& text, const DrawState& state);
    void add(const TextBlock& block, const DrawState& state);
    void add(const Inset& inset, const DrawState& state);
    void add(const PixelArt& art, const DrawState& state);
    void add_step(BandStep step);
    const Box& measure(const Drawing& drawing);

    // Returns the first and last band of a box that is not empty.
    std::pair<int, int> bands_of(const Rect& box) const;

    Rect picture_;
    int band_rows_;
    std::vector<BandStep> steps_;
    std::vector<std::vector<std::uint32_t>> bands_;
    std::map<const Drawing*, Box> bounds_;
};

}  // namespace tw
