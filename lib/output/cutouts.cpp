#include "output/cutouts.hpp"

#include "project/regrid.hpp"
#include "scene/colors.hpp"
#include "scene/counter_view.hpp"
#include "scene/piece_layers.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// In millimetres.
constexpr double kCutLineWidth = 0.15;
constexpr double kCutLineContrast = 0.6;
constexpr Stroke kCutTick{kBlack, 0.15, Stroke::Cap::Butt};
constexpr double kTickClearance = 0.5;

// The shares of a token that its picture takes.
constexpr double kSquareTokenPicture = 0.84;
constexpr double kRoundTokenPicture = 0.74;

Cutout blank_cutout(TokenShape shape, double size) {
    Path outline = token_outline(shape, size);
    const Box box = bounds_of(outline.points);
    return {.outline = std::move(outline),
            .front = {box},
            .footprint = {box.high - box.low, shape == TokenShape::Hexagon},
            .is_square = shape == TokenShape::Square};
}

// Lines along the sides, and an underlay, would otherwise reach the next tile on the page.
void clip_to(Scene& scene, const Path& outline) {
    for (SceneLayer& layer : scene.layers) {
        Drawing part{.name = layer.name, .clip = outline};
        for (const SceneItem& item : layer.items) {
            if (const auto* shape = std::get_if<Shape>(&item)) {
                part.shapes.push_back(*shape);
            }
        }
        if (layer.name == "underlay") {
            part.picture = std::get<Stamp>(layer.items.front()).drawing->picture;
        }
        if (part.picture || (layer.name != "bleed" && part.shapes.size() == layer.items.size())) {
            layer.items = {Stamp{std::make_shared<Drawing>(std::move(part))}};
        }
    }
}

// Each picture with how many tokens show it. It is null if there is none.
using TokenPictures = std::vector<std::pair<SharedDrawing, int>>;

TokenPictures object_pictures(const Area& area, Artist& artist) {
    TokenPictures pictures;
    for (const Tile tile : area.grid->tiles()) {
        if (const std::string& object = area.value(kObjectLayer, tile); !object.empty()) {
            pictures.emplace_back(artist.object(object), 1);
        }
    }
    for (const Mark& mark : area.marks) {
        if (!mark.object.empty()) {
            pictures.emplace_back(artist.object(mark.object), 1);
        }
    }
    return pictures;
}

Cutout token_of(const SharedDrawing& picture, const PrintSettings& settings) {
    const double size = settings.token_mm > 0 ? settings.token_mm : settings.tile_mm;
    Cutout token = blank_cutout(settings.token_shape, size);
    const double share = token.is_square ? kSquareTokenPicture : kRoundTokenPicture;
    token.front.add({"token", {Stamp{picture, {size * share}}}});
    return token;
}

// Each mark continues a side of the square beyond the bleed, halfway to the next square.
Shape corner_ticks(const Box& box, double bleed) {
    Path path;
    const Path outline = Path().rectangle(box);
    for (const Point corner : outline.points) {
        for (const Point outwards : {Point{corner.x == box.low.x ? -1.0 : 1.0, 0},
                                     Point{0, corner.y == box.low.y ? -1.0 : 1.0}}) {
            path.segment(corner + outwards * (bleed + kTickClearance),
                         corner + outwards * (bleed + kTokenGapMm / 2));
        }
    }
    return {path, {}, kCutTick};
}

}  // namespace

Cutout loose_tile(const Area& area, Tile tile, BoardStyle style, Artist& artist) {
    const Form& form = area.grid->form(tile);
    const Point center = area.grid->center(tile);
    const Box box = bounds_of(form);
    style.grid = false;
    style.has_loose_tiles = true;
    style.underlay_box = area.underlay.empty() ? std::nullopt : std::optional(area.grid->bounds());
    Scene scene = board_scene(only_tile(area, tile), style, artist);
    clip_to(scene, Path().polygon(form, {1 + 2 * style.bleed / inner_diameter(form), center}));
    const Transform to_paper = Transform{style.tile_mm} * Transform{1, box.middle() * -1};
    const Inset inset{std::make_shared<Scene>(std::move(scene)),
                      to_paper * Transform{1, center * -1}};
    return {
        .outline = Path().polygon(form, to_paper),
        .front = {to_paper(box), {{"tile", {inset}}}},
        .is_square = area.layout.tile == TileShape::Square && !area.has_free_polygons(),
        .color =
            artist.face(artist.theme().terrain(area.terrain().value(tile)), form, 0, false).color};
}

Cutouts token_cutouts(const Project& project, const Area& area, const PrintSettings& settings,
                      Artist& artist) {
    TokenPictures pictures =
        settings.objects != PrintedObjects::Board ? object_pictures(area, artist) : TokenPictures();
    if (settings.pieces) {
        for (const Player& player : project.players) {
            for (const PieceSet& set : player.pieces) {
                pictures.emplace_back(piece_drawing(artist, set.kind, player.color), set.count);
            }
        }
    }
    std::erase_if(pictures, [](const auto& entry) { return !entry.first; });
    Cutouts tokens;
    std::map<SharedDrawing, std::shared_ptr<const Cutout>> made;
    for (const auto& [picture, count] : pictures) {
        std::shared_ptr<const Cutout>& token = made[picture];
        token = token ? token : std::make_shared<Cutout>(token_of(picture, settings));
        tokens.insert(tokens.end(), count, token);
    }
    return tokens;
}

Cutouts counter_cutouts(const PrintSettings& settings, Artist& artist) {
    Cutouts counters;
    for (const Counter& stored : artist.theme().counters) {
        const Counter counter = with_defaults(stored, settings);
        Cutout cutout = blank_cutout(counter.shape.value_or(TokenShape::Square), counter.size);
        cutout.front = counter_scene(counter, false, settings.bleed_mm, artist);
        cutout.color = counter.front.color.value_or(kWhite);
        if (counter.has_back()) {
            cutout.back = counter_scene(counter, true, settings.bleed_mm, artist);
        }
        counters.insert(counters.end(), counter.count, std::make_shared<Cutout>(std::move(cutout)));
    }
    return counters;
}

void add_cutout(SceneLayer& layer, const std::shared_ptr<const Cutout>& cutout, Point middle,
                PageKind page, double bleed) {
    if (page == PageKind::Backs) {
        if (const std::optional<Scene>& back = cutout->back) {
            layer.items.emplace_back(Inset{{cutout, &*back}, {1, middle}});
        }
        return;
    }
    layer.items.emplace_back(Inset{{cutout, &cutout->front}, {1, middle}});
    const Box box = cutout->front.bounds;
    if (cutout->is_square && bleed > 0) {
        layer.items.emplace_back(corner_ticks(box.moved(middle), bleed));
    } else {
        // The line lies just inside the cut, and so adds nothing to the size.
        const Color color = mix(cutout->color, ink_on(cutout->color), kCutLineContrast);
        Shape line{cutout->outline, {}, Stroke{color, kCutLineWidth}};
        const Transform inwards{1 - kCutLineWidth / std::min(box.width(), box.height()), middle};
        std::ranges::transform(line.path.points, line.path.points.begin(), inwards);
        layer.items.emplace_back(std::move(line));
    }
}

}  // namespace tw
