// Finds the picture for each value of a project, in the built-in art or in the theme's images, and
// makes it only once.
#pragma once

#include <map>
#include <string>

#include "core/error.hpp"
#include "project/theme.hpp"
#include "scene/art.hpp"

namespace tw {

enum class InkUse : std::uint8_t { Full, Saving };

class Artist {
public:
    // `theme` must outlive the artist. Whatever cannot be drawn is reported to `warn`, once.
    Artist(const Theme& theme, InkUse ink_use, Warn warn);

    const Theme& theme() const { return theme_; }
    const Warn& warn() const { return warn_; }

    // Returns how many different faces the terrain has for each form.
    int variants(const Terrain& terrain) const;
    Face face(const Terrain& terrain, const Form& form, int variant, bool textured);

    // These fit a square of side 1 about the origin. They are null if there is no picture.
    SharedDrawing object(const std::string& id);
    SharedDrawing seats(const std::string& start);  // The numbers of a value in the start layer.
    SharedDrawing shore(const Terrain& terrain);
    SharedDrawing art(const std::string& name, Color base = kWhite);

    // Returns null, with a warning that names `owner`, if the image cannot be read. An owner has
    // one.
    std::shared_ptr<const Bitmap> bitmap(const std::string& url, const std::string& owner);

    // Looks up the art "FAMILY:ID", and warns if there is none.
    SharedDrawing expected_art(std::string_view family, const std::string& id, Color base = kWhite);

private:
    SharedDrawing texture(const Terrain& terrain, const Form& form, int variant);
    SharedDrawing custom_object(const Item& item);

    template <typename Make>
    SharedDrawing cached(const std::string& key, Make make);

    const Theme& theme_;
    InkUse ink_use_;
    Warn warn_;
    std::map<std::string, SharedDrawing> drawings_;
    std::map<std::string, std::shared_ptr<const Bitmap>> bitmaps_;  // By owner.
};

}  // namespace tw
