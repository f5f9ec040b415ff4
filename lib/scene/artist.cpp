#include "scene/artist.hpp"

#include <cmath>
#include <numbers>

#include "core/names.hpp"
#include "image/data_url.hpp"
#include "image/png_encoder.hpp"
#include "image/svg_file.hpp"
#include "project/players.hpp"

namespace tw {
namespace {

// Images overlap their neighbours a little, or the flat colour would show between them.
constexpr double kImageOverlap = 1.02;
constexpr Box kObjectImageBox{{-0.44, -0.44}, {0.44, 0.44}};

// To save ink, a terrain keeps only a tint of its colour, and its texture becomes line art.
constexpr double kFillFading = 0.86;
constexpr double kLineFading = 0.35;

Color faded(Color color, double share) {
    return mix(color, rgb(0xffffff, color.alpha), share);
}

void save_ink(Drawing& texture) {
    for (Shape& shape : texture.shapes) {
        if (shape.fill) {
            shape.fill = faded(*shape.fill, kFillFading);
        }
        if (shape.stroke) {
            shape.stroke->color = faded(shape.stroke->color, kLineFading);
        }
    }
}

bool takes_built_in_art(const Terrain& terrain, const Theme& theme) {
    const Palette* built_in = find_named(built_in_palettes(), terrain.palette);
    return built_in != nullptr && !built_in->is_pixel_art &&
           find_named(theme.custom_palettes, terrain.palette) == nullptr;
}

// Returns "" unless the terrain is built in or borrows a texture. Palettes share art by a terrain's
// name, unless one has art of its own.
std::string art_name(const Terrain& terrain, const Theme& theme) {
    if (!terrain.texture.empty()) {
        return "terrain:" + terrain.texture;
    }
    if (!takes_built_in_art(terrain, theme)) {
        return "";
    }
    const std::string own = fmt::format("terrain:{}:{}", terrain.palette, terrain.name);
    return has_art(own) ? own : "terrain:" + terrain.name;
}

Drawing image_texture(const std::string& name, const std::shared_ptr<const Bitmap>& bitmap,
                      const Form& form) {
    const Path outline = Path().polygon(form, {kImageOverlap});
    const Transform covering = fitting(bounds_of(outline.points), bitmap->box()).inverse();
    return {name, {}, Picture{bitmap, covering(bitmap->box())}, outline};
}

Bitmap load_bitmap(const std::string& url, const std::string& owner) {
    if (!is_data_url(url)) {
        fail("{} is never fetched; put the image into the theme as a data: URL", quote(url));
    }
    const std::string bytes = read_data_url(url);
    if (is_svg(bytes)) {
        const auto [width, height] = svg_proportions(bytes);
        return {width, height, {}, make_data_url(bytes), bytes, owner};
    }
    const Image image = decode_image(bytes);
    Bitmap bitmap = to_bitmap(image);
    // Not every reader of SVG heeds Exif data.
    bitmap.data_url =
        make_data_url(image.was_turned ? encode_png(bitmap.pixels, bitmap.width) : bytes);
    return bitmap;
}

}  // namespace

Artist::Artist(const Theme& theme, InkUse ink_use, Warn warn)
    : theme_(theme), ink_use_(ink_use), warn_(std::move(warn)) {}

template <typename Make>
SharedDrawing Artist::cached(const std::string& key, Make make) {
    const auto [entry, is_new] = drawings_.try_emplace(key);
    if (is_new) {
        entry->second = make();
    }
    return entry->second;
}

int Artist::variants(const Terrain& terrain) const {
    return art_varies(art_name(terrain, theme_)) ? kArtVariants : 1;
}

Face Artist::face(const Terrain& terrain, const Form& form, int variant, bool textured) {
    return {terrain.name, form,
            ink_use_ == InkUse::Saving ? faded(terrain.color, kFillFading) : terrain.color,
            textured ? texture(terrain, form, variant) : nullptr};
}

SharedDrawing Artist::texture(const Terrain& terrain, const Form& form, int variant) {
    if (!terrain.image.empty() && ink_use_ == InkUse::Full) {
        const auto image = bitmap(terrain.image, "terrain " + quote(theme_.value_of(terrain)));
        return image ? std::make_shared<Drawing>(image_texture(terrain.name, image, form))
                     : nullptr;
    }
    const std::string name = art_name(terrain, theme_);
    if (!has_art(name)) {
        return nullptr;
    }
    Drawing drawing = draw_art({name, terrain.color, form, variant});
    if (ink_use_ == InkUse::Saving) {
        save_ink(drawing);
    }
    return std::make_shared<Drawing>(std::move(drawing));
}

SharedDrawing Artist::shore(const Terrain& terrain) {
    const bool wanted = ink_use_ == InkUse::Full && takes_built_in_art(terrain, theme_);
    return wanted ? art("shore:" + terrain.name, terrain.color) : nullptr;
}

SharedDrawing Artist::object(const std::string& id) {
    return cached("object " + id, [&]() -> SharedDrawing {
        const Item* known = theme_.item(id);
        if (known != nullptr && !known->image.empty()) {
            return custom_object(*known);
        }
        SharedDrawing drawing = art("object:" + id);
        if (!drawing) {
            warn_(
                fmt::format("object {} is not drawn: no item set has a picture of it", quote(id)));
        }
        return drawing;
    });
}

SharedDrawing Artist::expected_art(std::string_view family, const std::string& id, Color base) {
    SharedDrawing drawing = art(fmt::format("{}:{}", family, id), base);
    if (!drawing) {
        cached(fmt::format("missing {} {}", family, id), [&] {
            warn_(fmt::format("{} {} is not drawn: there is no picture of it", family, quote(id)));
            return nullptr;
        });
    }
    return drawing;
}

SharedDrawing Artist::art(const std::string& name, Color base) {
    return cached(tint_text(base) + name, [&] {
        return has_art(name) ? std::make_shared<const Drawing>(draw_art({name, base})) : nullptr;
    });
}

SharedDrawing Artist::custom_object(const Item& item) {
    const auto image = bitmap(item.image, "object " + quote(item.name));
    if (!image) {
        return nullptr;
    }
    const bool crisp = theme_.is_pixel_art();
    const Box target = crisp ? box_around({}, {1, 1}) : kObjectImageBox;
    const Box box = fitting(image->box(), target)(image->box());
    const Box standing = box.moved({0, target.high.y - box.high.y});
    return std::make_shared<Drawing>(Drawing{item.name, {}, Picture{image, standing, crisp}});
}

std::shared_ptr<const Bitmap> Artist::bitmap(const std::string& url, const std::string& owner) {
    const auto [entry, is_new] = bitmaps_.try_emplace(owner);
    if (is_new) {
        try {
            entry->second = std::make_shared<Bitmap>(load_bitmap(url, owner));
            if (has_outside_reference(entry->second->svg)) {
                warn_(fmt::format("the image of {} names another file, which is left out; embed it",
                                  owner));
            }
        } catch (const Error& error) {
            warn_(fmt::format("the image of {} is not drawn: {}", owner, error.what()));
        }
    }
    return entry->second;
}

// A start that is a colour has no number, and so no such art. Several stand in a circle.
SharedDrawing Artist::seats(const std::string& start) {
    const std::vector<std::string> markers = start_markers(start);
    if (markers.size() == 1) {
        return art("seat:" + start, start_color(start));
    }
    const double step = 2 * std::numbers::pi / static_cast<double>(markers.size());
    const double size = std::sin(step / 2) / (1 + std::sin(step / 2));
    auto group = std::make_shared<Drawing>(Drawing{.name = "seats"});
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const double angle = step * (static_cast<double>(index) - 0.5);
        if (const SharedDrawing seat = seats(markers[index])) {
            const Point middle = Point{std::sin(angle), -std::cos(angle)} * ((1 - size) / 2);
            group->parts.push_back({seat, {size, middle}});
        }
    }
    return group->parts.empty() ? nullptr : group;
}

}  // namespace tw
