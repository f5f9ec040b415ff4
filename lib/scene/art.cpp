#include "scene/art.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/hash.hpp"
#include "core/names.hpp"
#include "scene/art_script.hpp"
#include "scene/scatter.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// So many units of art span the largest circle that fits into the tile.
constexpr double kArtUnits = 100;
constexpr double kFullTurn = 360;
constexpr double kMaxArtRepeats = 12;  // Each way from the centre.
constexpr Stroke kDefaultInk{rgb(0x2d2622), 2.6};
constexpr Point kTowardsLight{-0.6, -0.8};

void transform_motif(Motif& shapes, const Transform& placement, double degrees = 0) {
    const double angle = degrees / kFullTurn * 2 * std::numbers::pi;
    const Point across{std::cos(angle), std::sin(angle)};
    const Point down{-across.y, across.x};
    for (Shape& shape : shapes) {
        for (Point& point : shape.path.points) {
            point = placement(across * point.x + down * point.y);
        }
        if (shape.stroke) {
            shape.stroke->width *= placement.scale;
        }
    }
}

// What a drawing has in common with the drawings that it uses.
struct ArtContext {
    Form tile;
    int variant = 0;
    Random random;
    bool clipped = false;
};

// Carries out the statements of one drawing.
class ArtInterpreter {
public:
    static Motif draw(std::string_view name, Color base, ArtContext& context) {
        static constexpr NameTable<void (ArtInterpreter::*)(ArtStatement&), 12> kCommands = {
            {{"fill", &ArtInterpreter::fill},
             {"line", &ArtInterpreter::line},
             {"solid", &ArtInterpreter::solid},
             {"ink", &ArtInterpreter::ink},
             {"halo", &ArtInterpreter::halo},
             {"use", &ArtInterpreter::use},
             {"either", &ArtInterpreter::either},
             {"around", &ArtInterpreter::around},
             {"scatter", &ArtInterpreter::scatter_motifs},
             {"repeat", &ArtInterpreter::repeat},
             {"bevel", &ArtInterpreter::bevel},
             {"clip", &ArtInterpreter::clip}}};
        if (!has_art(name)) {
            fail("there is no art called {}", quote(name));
        }
        ArtInterpreter interpreter(base, context);
        for (const std::string& text : art_script(name)) {
            ArtStatement words(text);
            at_place(name, [&] {
                (interpreter.*require_named(kCommands, words.word(), "command").value)(words);
            });
        }
        return std::move(interpreter.shapes_);
    }

private:
    ArtInterpreter(Color base, ArtContext& context) : base_(base), context_(context) {}

    void fill(ArtStatement& words) {
        const Color color = words.color(base_);
        shapes_.push_back({words.outline(context_.tile), color});
    }

    void line(ArtStatement& words) {
        const Stroke stroke{words.color(base_), words.number()};
        shapes_.push_back({words.outline(context_.tile), {}, stroke});
    }

    void solid(ArtStatement& words) {
        fill(words);
        shapes_.back().stroke = ink_;
    }

    void ink(ArtStatement& words) { ink_ = {words.color(base_), words.number()}; }

    void halo(ArtStatement& words) {
        const Stroke stroke{words.color(base_), words.number()};
        Path outlines;
        for (const Shape& shape : shapes_) {
            if (shape.stroke && shape.stroke->color == ink_.color) {
                std::ranges::copy(shape.path.verbs, std::back_inserter(outlines.verbs));
                std::ranges::copy(shape.path.points, std::back_inserter(outlines.points));
            }
        }
        shapes_.insert(shapes_.begin(), {outlines, {}, stroke});
    }

    void use(ArtStatement& words) {
        const std::string_view name = words.word();
        const Point at = words.point();
        const double scale = words.number();
        const double degrees = words.done() ? 0 : words.number();
        add(draw(name, words.done() ? base_ : words.color(base_), context_), {scale, at}, degrees);
    }

    void either(ArtStatement& words) {
        const std::vector<Motif> motifs = read_motifs(words);
        add(motifs[context_.variant % motifs.size()], {});
    }

    void around(ArtStatement& words) {
        const auto count = static_cast<int>(words.number());
        const Motif motif = read_motifs(words).front();
        for (int step = 0; step < count; ++step) {
            add(motif, {}, kFullTurn * step / count);
        }
    }

    void scatter_motifs(ArtStatement& words) {
        const double spacing = words.number();
        const std::vector<Motif> motifs = read_motifs(words);
        for (const PlacedMotif& one : scatter(motifs, context_.tile, spacing, context_.random)) {
            add(motifs[one.motif], one.placement);
        }
    }

    void repeat(ArtStatement& words) {
        const Point pitch = words.point();
        const Motif motif = read_motifs(words).front();
        const Box box = bounds_of(context_.tile);
        const auto steps = [](double low, double high, double step) {
            return static_cast<int>(
                std::min(std::round(std::max(-low, high) / step), kMaxArtRepeats));
        };
        const int rows = steps(box.low.y, box.high.y, pitch.y);
        const int columns = steps(box.low.x, box.high.x, pitch.x);
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                add(motif, {1, {column * pitch.x, row * pitch.y}});
            }
        }
        context_.clipped = true;
    }

    void bevel(ArtStatement& words) {
        const Color lit = words.color(base_);
        const Color shaded = words.color(base_);
        const double outer = words.number();
        const double inner = words.number();
        Point from = context_.tile.back();
        for (const Point to : context_.tile) {
            if (to != from) {
                const double facing = cross(kTowardsLight, to - from) / length(to - from);
                const std::array facet = {from * outer, to * outer, to * inner, from * inner};
                shapes_.push_back({Path().polygon(facet), mix(shaded, lit, (facing + 1) / 2)});
            }
            from = to;
        }
        context_.clipped = true;
    }

    void clip(ArtStatement& /*words*/) { context_.clipped = true; }

    std::vector<Motif> read_motifs(ArtStatement& words) {
        std::vector<Motif> motifs;
        do {
            motifs.push_back(draw(words.word(), base_, context_));
        } while (!words.done());
        return motifs;
    }

    void add(Motif motif, const Transform& placement, double degrees = 0) {
        transform_motif(motif, placement, degrees);
        std::ranges::move(motif, std::back_inserter(shapes_));
    }

    Color base_;
    ArtContext& context_;
    Stroke ink_ = kDefaultInk;
    Motif shapes_;
};

}  // namespace

bool has_art(std::string_view name) {
    return !art_script(name).empty();
}

bool art_varies(std::string_view name) {
    return std::ranges::any_of(art_script(name), [](const std::string& statement) {
        const std::string_view command = ArtStatement(statement).word();
        return command == "scatter" || command == "either";
    });
}

Drawing draw_art(const ArtRequest& request) {
    const double unit = inner_diameter(request.tile) / kArtUnits;
    ArtContext context{request.tile, request.variant,
                       Random(request.variant, Hasher().add(request.name).value())};
    for (Point& corner : context.tile) {
        corner = corner * (1 / unit);
    }
    Drawing drawing{slug(request.name), ArtInterpreter::draw(request.name, request.base, context)};
    transform_motif(drawing.shapes, {unit});
    if (context.clipped) {
        drawing.clip = Path().polygon(request.tile);
    }
    return drawing;
}

}  // namespace tw
