#include "output/typesetter.hpp"

#include <map>
#include <set>
#include <tuple>

#include <fcntl.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "io/file.hpp"

namespace tw {
namespace {

constexpr const char* kDefaultFontFamily = "DejaVu Sans";

// All text is shaped at this size and then scaled, so it takes the same room in every format.
constexpr double kShapingSize = 256;

// Text that is too large for its place shrinks by this factor until it fits.
constexpr double kShrinkStep = 0.96;

// Rounding must never break a line, or raise a warning.
constexpr double kFitSlack = 1.002;

// Pango's widths are whole numbers, which this many letters would not overflow.
constexpr double kWidestLine = 8000;

template <typename Object>
using GObjectPtr = CPtr<Object, g_object_unref>;

struct PinnedFont {
    std::string family;
    int weight = 0;
};

// Makes the file's font the only one in `fonts`.
PinnedFont pin_font(const std::string& path, PangoFontMap* fonts) {
    // Fontconfig would not say why it cannot open the file.
    File::open(path, O_RDONLY);
    const CPtr<FcConfig, FcConfigDestroy> config(FcConfigCreate());
    FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(path.c_str()));
    const FcFontSet* found = FcConfigGetFonts(config.get(), FcSetApplication);
    FcChar8* family = nullptr;
    if (found == nullptr || found->nfont == 0 ||
        FcPatternGetString(found->fonts[0], FC_FAMILY, 0, &family) != FcResultMatch) {
        fail("{} is not a font; give a TrueType or OpenType file", path);
    }
    int weight = FC_WEIGHT_REGULAR;
    FcPatternGetInteger(found->fonts[0], FC_WEIGHT, 0, &weight);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts), config.get());
    return {reinterpret_cast<const char*>(family), FcWeightToOpenType(weight)};
}

GObjectPtr<PangoContext> unhinted_context(PangoFontMap* fonts) {
    GObjectPtr<PangoContext> context(pango_font_map_create_context(fonts));
    const CPtr<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    pango_context_set_language(context.get(), pango_language_from_string("en"));
    return context;
}

// A block's lines at one size.
struct WrappedText {
    std::vector<std::string> lines;
    double size = 0;
    double width = 0;

    double height() const {
        return static_cast<double>(lines.size()) * size * TextBlock::kLinePitch;
    }
    bool fits(const TextBlock& block) const {
        return width <= block.text.max_width * kFitSlack &&
               height() <= block.max_height * kFitSlack;
    }
};

}  // namespace

class Typesetter::Engine {
public:
    struct Line {
        PangoLayoutLine* glyphs;  // Valid until the next text is shaped.
        Transform placement;      // From the start of the baseline, at the shaping size.
        FontChoice font;
    };

    explicit Engine(const DrawOptions& options) : warn_(options.warn) {
        if (!options.font.empty()) {
            pinned_ = pin_font(options.font, fonts_.get());
        }
        layout_.reset(pango_layout_new(unhinted_context(fonts_.get()).get()));
    }

    // Takes the largest size at which the block fits without breaking a word.
    WrappedText fit(const TextBlock& block) {
        WrappedText wrapped = wrap(block.text, block.text.size, PANGO_WRAP_WORD);
        while (!wrapped.fits(block) && wrapped.size > block.min_size) {
            wrapped = wrap(block.text, std::max(wrapped.size * kShrinkStep, block.min_size),
                           PANGO_WRAP_WORD);
        }
        if (wrapped.fits(block)) {
            return wrapped;
        }
        warn_once(fmt::format("{} does not fit in {}; shorten it, or give it more room",
                              quote(block.text.text), block.place));
        return wrap(block.text, wrapped.size, PANGO_WRAP_WORD_CHAR);
    }

    Line shape(const Text& text) {
        const PinnedFont font = set_text(text);
        pango_layout_set_single_paragraph_mode(layout_.get(), TRUE);
        pango_layout_set_width(layout_.get(), -1);
        if (pango_layout_get_unknown_glyphs_count(layout_.get()) > 0) {
            report(text, "no font has all the characters of");
        }
        int units = 0;
        pango_layout_get_size(layout_.get(), &units, nullptr);
        const double width = pango_units_to_double(units);
        const double scale =
            std::min(text.size / kShapingSize, text.max_width / std::max(width, 1.0));
        const double size = scale * kShapingSize;
        return {pango_layout_get_line_readonly(layout_.get(), 0),
                {scale, {text.left(width * scale), text.at.y + Text::kBaseline * size}},
                {font.family, font.weight, size}};
    }

    // Returns the glyphs, each painted like `paint`, whose path is not used.
    std::vector<Stamp> stamps(const Text& text, const Shape& paint) {
        const Line line = shape(text);
        std::vector<Stamp> result;
        int pen = 0;
        for (const GSList* link = line.glyphs->runs; link != nullptr; link = link->next) {
            const auto& run = *static_cast<const PangoGlyphItem*>(link->data);
            for (const PangoGlyphInfo& glyph :
                 std::span(run.glyphs->glyphs, run.glyphs->num_glyphs)) {
                const Point at{pango_units_to_double(pen + glyph.geometry.x_offset),
                               pango_units_to_double(glyph.geometry.y_offset)};
                if (SharedDrawing letter = drawing(run.item->analysis.font, glyph, paint, text)) {
                    Transform placement = line.placement * Transform{1, at};
                    if (text.angle != 0) {
                        placement.offset = text.at + turned(placement.offset - text.at, text.angle);
                    }
                    result.push_back({std::move(letter), placement});
                }
                pen += glyph.geometry.width;
            }
        }
        return result;
    }

private:
    std::string family_for(const Text& text) {
        if (text.font.empty()) {
            return kDefaultFontFamily;
        }
        for (const std::string_view generic : {"serif", "sans-serif", "monospace"}) {
            if (equal_ignoring_case(text.font, generic)) {
                return generic == "serif"       ? "DejaVu Serif"
                       : generic == "monospace" ? "DejaVu Sans Mono"
                                                : kDefaultFontFamily;
            }
        }
        if (pango_font_map_get_family(fonts_.get(), text.font.c_str()) == nullptr) {
            warn_once(fmt::format("the font {} is not installed, so {} stands in for it",
                                  quote(text.font), kDefaultFontFamily));
            return kDefaultFontFamily;
        }
        return printable(text.font);
    }

    PinnedFont set_text(const Text& text) {
        const int weight = text.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;
        PinnedFont font = pinned_ ? *pinned_ : PinnedFont{family_for(text), weight};
        const CPtr<PangoFontDescription, pango_font_description_free> description(
            pango_font_description_new());
        pango_font_description_set_family(description.get(), font.family.c_str());
        pango_font_description_set_weight(description.get(), static_cast<PangoWeight>(font.weight));
        pango_font_description_set_style(description.get(),
                                         text.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
        pango_font_description_set_absolute_size(description.get(), kShapingSize * PANGO_SCALE);
        pango_layout_set_font_description(layout_.get(), description.get());
        const std::string shown = replace_unprintable(text.text);
        pango_layout_set_text(layout_.get(), shown.data(), static_cast<int>(shown.size()));
        return font;
    }

    WrappedText wrap(const Text& text, double size, PangoWrapMode mode) {
        PangoLayout* layout = layout_.get();
        const double room = text.max_width * kFitSlack / size;
        set_text(text);
        pango_layout_set_single_paragraph_mode(layout, FALSE);
        pango_layout_set_wrap(layout, mode);
        pango_layout_set_width(
            layout, room < kWidestLine ? pango_units_from_double(room * kShapingSize) : -1);
        const std::string_view whole = pango_layout_get_text(layout);
        WrappedText wrapped{.size = size};
        for (const GSList* link = pango_layout_get_lines_readonly(layout); link != nullptr;
             link = link->next) {
            auto* line = static_cast<PangoLayoutLine*>(link->data);
            PangoRectangle extent;
            pango_layout_line_get_extents(line, nullptr, &extent);
            wrapped.width =
                std::max(wrapped.width, pango_units_to_double(extent.width) * size / kShapingSize);
            const std::string_view words = whole.substr(line->start_index, line->length);
            wrapped.lines.emplace_back(words.substr(0, words.find_last_not_of(' ') + 1));
        }
        return wrapped;
    }

    // Returns null for a glyph with no outline.
    SharedDrawing drawing(PangoFont* font, PangoGlyphInfo glyph, Shape paint, const Text& text) {
        const Pixel color = to_pixel(paint.stroke ? paint.stroke->color : text.color);
        const auto [entry, is_new] =
            drawings_.try_emplace({font, glyph.glyph, paint.stroke.has_value(), color, text.angle});
        if (!is_new || font == nullptr) {
            return entry->second;
        }
        kept_fonts_.emplace_back(g_object_ref(font));
        glyph.geometry = {};
        int cluster = 0;
        PangoGlyphString alone{1, &glyph, &cluster, 1};
        pango_cairo_glyph_string_path(scratch_.get(), font, &alone);
        paint.path = scratch_.take_path();
        PangoRectangle ink;
        pango_font_get_glyph_extents(font, glyph.glyph, &ink, nullptr);
        if (!paint.path.points.empty()) {
            entry->second = turned(std::make_shared<Drawing>(Drawing{"letter", {std::move(paint)}}),
                                   text.angle);
        } else if (ink.width > 0) {
            report(text, "only a bitmap font has some characters of");
        }
        return entry->second;
    }

    void report(const Text& text, std::string_view problem) {
        if (reported_.insert(text.text).second) {
            warn_(fmt::format("{} {}; {} a font that can show them", problem, quote(text.text),
                              pinned_ ? "choose" : "install, or name with --font,"));
        }
    }

    void warn_once(const std::string& message) {
        if (reported_.insert(message).second) {
            warn_(message);
        }
    }

    Warn warn_;
    std::set<std::string> reported_;
    GObjectPtr<PangoFontMap> fonts_{pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)};
    std::optional<PinnedFont> pinned_;
    GObjectPtr<PangoLayout> layout_;
    CairoContext scratch_{Surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)).get()};
    std::map<std::tuple<PangoFont*, PangoGlyph, bool, Pixel, double>, SharedDrawing> drawings_;
    std::vector<GObjectPtr<PangoFont>> kept_fonts_;  // So that no key's address is used again.
};

Typesetter::Typesetter(DrawOptions options) : options_(std::move(options)) {
    if (!options_.font.empty()) {
        engine();
    }
}

Typesetter::~Typesetter() = default;

Typesetter::Engine& Typesetter::engine() {
    if (!engine_) {
        engine_ = std::make_unique<Engine>(options_);
    }
    return *engine_;
}

Point Typesetter::measure(const TextBlock& block) {
    const WrappedText wrapped = engine().fit(block);
    return {wrapped.width, wrapped.height()};
}

std::vector<Text> Typesetter::lines(const TextBlock& block) {
    const WrappedText wrapped = engine().fit(block);
    const double pitch = wrapped.size * TextBlock::kLinePitch;
    Text line = block.text;
    line.size = wrapped.size;
    // A line alone may be a hyphen wider or narrower, and must not shrink for that.
    line.max_width = wrapped.width + wrapped.size;
    std::vector<Text> result;
    double down = (pitch - wrapped.height()) / 2;
    for (const std::string& words : wrapped.lines) {
        line.text = words;
        line.at = block.text.at + turned(Point{0, std::exchange(down, down + pitch)}, line.angle);
        if (!words.empty()) {
            result.push_back(line);
        }
    }
    return result;
}

FontChoice Typesetter::choose_font(const Text& text) {
    return engine().shape(text).font;
}

std::vector<Stamp> Typesetter::halo(const Text& text) {
    if (!text.halo) {
        return {};
    }
    return engine().stamps(text, {.stroke = Stroke{*text.halo, Text::kHaloWidth * kShapingSize}});
}

std::vector<Stamp> Typesetter::letters(const Text& text) {
    return engine().stamps(text, {.fill = text.color});
}

void Typesetter::show(const Text& text, CairoContext& context) {
    const Engine::Line line = engine().shape(text);
    context.within({1, text.at}, [&] {
        context.turn(text.angle);
        context.within(Transform{1, text.at * -1} * line.placement, [&] {
            context.set_color(text.color);
            cairo_move_to(context.get(), 0, 0);
            pango_cairo_show_layout_line(context.get(), line.glyphs);
            cairo_new_path(context.get());
        });
    });
}

}  // namespace tw
