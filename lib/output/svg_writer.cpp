#include "output/svg_writer.hpp"

#include "core/text.hpp"
#include "image/data_url.hpp"
#include "output/svg_inlining.hpp"
#include "output/svg_syntax.hpp"
#include "output/typesetter.hpp"

namespace tw {
namespace {

constexpr std::string_view kRootAttributes =
    R"( xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
    R"( xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape")"
    R"( stroke-linecap="round" stroke-linejoin="round" xml:space="preserve")";
constexpr std::array<std::string_view, 3> kAnchors = {"start", "middle", "end"};
constexpr int kMillimetrePlaces = 3;

// Makes an id for a definition. The name may be the user's, and a reference must be a plain URL.
std::string definition_name(std::string_view name) {
    const std::string plain = slug(name);
    return plain.empty() || plain.front() < 'a' ? "t" + plain : plain;
}

std::string physical_length(double dots, double dpi) {
    return dpi == kScreenDpi ? format_decimal(dots, 0)
                             : format_decimal(dots / dpi * kMmPerInch, kMillimetrePlaces) + "mm";
}

// Older programs know only the attribute, and browsers the style.
std::string image_element(const Picture& picture) {
    constexpr std::string_view kCrisp =
        R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")";
    const Bitmap& bitmap = *picture.bitmap;
    return fmt::format(
        "<image{}{}{} preserveAspectRatio=\"none\" xlink:href=\"{}\"/>\n", svg::extent(picture.box),
        svg::rotation(picture.angle, {}), picture.is_pixel_art ? kCrisp : "",
        bitmap.data_url.empty() ? make_data_url(encode_png(bitmap.pixels, bitmap.width))
                                : bitmap.data_url);
}

class SvgWriter {
public:
    SvgWriter(const DrawOptions& options, TileIds tile_ids)
        : typesetter_(options), tile_ids_(tile_ids) {}

    std::string write(const Scene& scene, const Canvas& canvas, std::string_view title) {
        const Box page = canvas.placement.inverse()(Box{{}, canvas.size});
        const DrawState state{page, scene.bounds.low, 1 / canvas.placement.scale};
        const Box shown = page.moved(state.origin * -1);
        if (canvas.background) {
            body_ += fmt::format("<rect id=\"{}\"{}{}/>\n", ids_.claim("background"),
                                 svg::extent(shown), svg::paint("fill", *canvas.background));
        }
        add(scene, state);
        return fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg width=\"{}\" height=\"{}\" viewBox=\"{} {} {} {}\"{}>\n"
            "<title>{}</title>\n<defs>\n{}</defs>\n{}</svg>\n",
            physical_length(canvas.size.x, canvas.dpi), physical_length(canvas.size.y, canvas.dpi),
            svg::number(shown.low.x), svg::number(shown.low.y), svg::number(shown.width()),
            svg::number(shown.height()), kRootAttributes, escape_xml(title), definitions_, body_);
    }

private:
    // In the units of the scene that is being written.
    struct DrawState {
        Box visible;
        Point origin;  // Keeps numbers short, however far out on an infinite board.
        double pixel;
    };

    void add(const Scene& scene, const DrawState& state) {
        for (const SceneLayer& layer : scene.layers) {
            body_ +=
                fmt::format("<g id=\"{}\" inkscape:groupmode=\"layer\" inkscape:label=\"{}\">\n",
                            ids_.claim(layer.name), escape_xml(layer.name));
            for (const SceneItem& item : layer.items) {
                std::visit([&](const auto& own) { add(own, state); }, item);
            }
            body_ += "</g>\n";
        }
    }

    // A group for each row spares most tiles their y.
    void add(const Tiling& tiling, const DrawState& state) {
        const Grid& grid = *tiling.grid;
        const auto row_of = [&](Tile tile) { return grid.cell(tile).value_or(Cell{}).row; };
        const std::vector<Tile> tiles = tiles_within(tiling, state.visible);
        for (auto next = tiles.begin(); next != tiles.end();) {
            const Tile first = *next;
            const Point origin{state.origin.x, grid.center(first).y};
            body_ += fmt::format("<g{}>\n", svg::transform({1, origin - state.origin}));
            for (; next != tiles.end() && row_of(*next) == row_of(first); ++next) {
                add_tile(tiling, *next, origin, state.pixel);
            }
            body_ += "</g>\n";
        }
    }

    void add_tile(const Tiling& tiling, Tile tile, Point origin, double pixel) {
        const Face& face = tiling.face(tile);
        std::string& id = defined_[&face];
        if (id.empty()) {
            id = define(face.name, svg::element(face.shape({}, pixel)) +
                                       (face.texture ? content(*face.texture) : ""));
        }
        std::string attributes = svg::position(tiling.grid->center(tile) - origin);
        if (tile_ids_ == TileIds::Write) {
            attributes += fmt::format(R"( id="{}")", ids_.claim(tiling.grid->id(tile)));
        }
        body_ += svg::use(id, attributes);
    }

    void add(const Shape& shape, const DrawState& state) {
        if (bounds_of(shape).touches(state.visible)) {
            body_ += svg::element(shape, state.origin);
        }
    }

    void add(const Stamp& stamp, const DrawState& state) {
        if (bounds_of(stamp).touches(state.visible)) {
            body_ += element(stamp, state.origin);
        }
    }

    void add(const PixelArt& art, const DrawState& state) {
        if (const std::optional<Picture> part = art.part(state.visible)) {
            body_ += image_element(*part);
        }
    }

    void add(const Text& text, const DrawState& state) {
        if (!bounds_of(text).touches(state.visible)) {
            return;
        }
        const FontChoice font = typesetter_.choose_font(text);
        std::string paint = svg::paint("fill", text.color);
        if (text.halo) {
            paint += svg::paint(Stroke{*text.halo, Text::kHaloWidth * font.size});
            paint += R"( paint-order="stroke")";
        }
        paint += text.italic ? R"( font-style="italic")" : "";
        paint += svg::rotation(text.angle, text.at - state.origin);
        body_ += fmt::format(
            "<text{} font-family=\"{}, sans-serif\" font-size=\"{}\" font-weight=\"{}\" "
            "text-anchor=\"{}\"{}>{}</text>\n",
            svg::position(text.at + Point{0, Text::kBaseline * font.size} - state.origin),
            svg::css_string(font.family), svg::number(font.size), font.weight,
            kAnchors[static_cast<std::size_t>(text.align)], paint, escape_xml(text.text));
    }

    void add(const TextBlock& block, const DrawState& state) {
        for (const Text& line : typesetter_.lines(block)) {
            add(line, state);
        }
    }

    void add(const Inset& inset, const DrawState& outer) {
        const Transform& placement = inset.placement;
        DrawState state{placement.inverse()(outer.visible), inset.scene->bounds.low,
                        outer.pixel / placement.scale};
        std::string clip;
        if (inset.window) {
            state.visible = intersection(state.visible, *inset.window);
            clip = define_clip(Path().rectangle(inset.window->moved(state.origin * -1)));
        }
        body_ += fmt::format(
            "<g inkscape:groupmode=\"layer\"{}{}>\n",
            svg::transform({placement.scale, placement(state.origin) - outer.origin}), clip);
        add(*inset.scene, state);
        body_ += "</g>\n";
    }

    std::string element(const Stamp& stamp, Point origin) {
        std::string& id = defined_[stamp.drawing.get()];
        if (id.empty()) {
            id = define(stamp.drawing->name, content(*stamp.drawing));
        }
        const Transform placement{stamp.placement.scale, stamp.placement.offset - origin};
        return svg::use(
            id, placement.scale == 1 ? svg::position(placement.offset) : svg::transform(placement));
    }

    // Returns the id of the new definition.
    std::string define(std::string_view name, const std::string& elements) {
        std::string id = ids_.claim(definition_name(name));
        definitions_ += fmt::format("<g id=\"{}\">\n{}</g>\n", id, elements);
        return id;
    }

    // Returns the attribute that applies the clip.
    std::string define_clip(const Path& path) {
        const std::string id = ids_.claim("clip");
        definitions_ += fmt::format("<clipPath id=\"{}\"><path d=\"{}\"/></clipPath>\n", id,
                                    svg::path_data(path));
        return fmt::format(R"svg( clip-path="url(#{})")svg", id);
    }

    std::string vector_element(const Picture& picture) {
        const Bitmap& bitmap = *picture.bitmap;
        std::string& id = defined_[&bitmap];
        if (id.empty()) {
            id = define("picture", svg::inlined(bitmap, ids_));
        }
        const Box& box = picture.box;
        return svg::use(
            id, fmt::format(" transform=\"rotate({:.6g}) translate({} {}) scale({:.6g} {:.6g})\"",
                            picture.angle, svg::number(box.low.x), svg::number(box.low.y),
                            box.width() * svg::kUnits / bitmap.width,
                            box.height() * svg::kUnits / bitmap.height));
    }

    std::string content(const Drawing& drawing) {
        std::string elements;
        if (const std::optional<Picture>& picture = drawing.picture) {
            elements =
                picture->bitmap->svg.empty() ? image_element(*picture) : vector_element(*picture);
        }
        for (const Shape& shape : drawing.shapes) {
            elements += svg::element(shape);
        }
        for (const Stamp& part : drawing.parts) {
            elements += element(part, {});
        }
        return drawing.clip ? fmt::format("<g{}>\n{}</g>\n", define_clip(*drawing.clip), elements)
                            : elements;
    }

    Typesetter typesetter_;
    TileIds tile_ids_;
    svg::Ids ids_;
    std::map<const void*, std::string> defined_;  // The ids of faces, drawings and pictures.
    std::string definitions_;
    std::string body_;
};

}  // namespace

std::string svg_text(const Scene& scene, const Canvas& canvas, const DrawOptions& options,
                     std::string_view title, TileIds tile_ids) {
    return SvgWriter(options, tile_ids).write(scene, canvas, title);
}

}  // namespace tw
