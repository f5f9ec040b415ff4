// The steps that put text, objects and counters on tiles, sides and corners.

#include <algorithm>
#include <numbers>

#include "edit/kit/definitions.hpp"
#include "edit/kit/places.hpp"
#include "edit/kit/steps.hpp"
#include "edit/lookup.hpp"
#include "edit/selection.hpp"
#include "project/fields.hpp"

namespace tw {
namespace {

std::vector<Place> places_named(EditContext& context, std::span<const std::string> words) {
    Addresses addresses = context.addresses();
    std::vector<Place> places;
    while (!words.empty()) {
        const auto count = std::ranges::find_if(words, is_on_edge) - words.begin();
        if (count == 0) {
            places.push_back(place_at(addresses, context.area(), words.front()));
        } else {
            for (const Tile tile : select_tiles(context, words.first(count))) {
                places.push_back({tile});
            }
        }
        words = words.subspan(std::max<std::ptrdiff_t>(count, 1));
    }
    return places;
}

// Its tile is kNoTile if the copy falls off the board.
Place image_of(EditContext& context, int copy, Place place) {
    const Grid& grid = context.grid();
    const Point target = context.symmetry.image(copy, place.anchor.position(grid, place.tile));
    place.tile = context.symmetry.image(copy, grid, place.tile);
    if (place.tile != kNoTile && place.anchor != Anchor{}) {
        const auto distance = [&](int index) {
            return length(Anchor{place.anchor.part, index}.position(grid, place.tile) - target);
        };
        place.anchor.index =
            std::ranges::min(std::views::iota(0, grid.sides(place.tile)), {}, distance);
    }
    return place;
}

double degrees_of(Point direction) {
    constexpr double kHalfTurn = 180;
    return std::atan2(direction.y, direction.x) / std::numbers::pi * kHalfTurn;
}

// Returns the mark as a copy of the symmetry has it. An object that is turned turns with its copy.
Mark image_of(EditContext& context, int copy, Mark mark) {
    constexpr double kQuarterTurn = 90;
    const auto direction = [&](Point vector) {
        return context.symmetry.image(copy, vector) - context.symmetry.image(copy, Point{});
    };
    const Place place = image_of(context, copy, Place{mark.tile, mark.anchor});
    mark.tile = place.tile;
    mark.anchor = place.anchor;
    if (copy > 0) {
        mark.shift = direction(mark.shift);
    }
    if (copy > 0 && mark.text.empty() && mark.angle != 0) {
        const double top = (mark.angle - kQuarterTurn) / kQuarterTurn * std::numbers::pi / 2;
        mark.angle = degrees_of(direction({std::cos(top), std::sin(top)})) + kQuarterTurn;
    }
    return mark;
}

void add_mark(EditContext& context, const Mark& mark) {
    std::vector<Mark>& marks = context.area().marks;
    const auto first = std::ssize(marks);
    for (int copy = 0; copy < context.symmetry.copies(); ++copy) {
        const Mark image = image_of(context, copy, mark);
        const auto is_there = [&](const Mark& other) {
            constexpr double kTolerance = 0.01;
            return length(other.position(context.grid()) - image.position(context.grid())) <
                   kTolerance;
        };
        if (image.tile != kNoTile && std::none_of(marks.begin() + first, marks.end(), is_there)) {
            marks.push_back(image);
        }
    }
    if (marks.size() > kMaxMarks) {
        fail("an area is limited to {}; use label or object", count_of(kMaxMarks, "mark"));
    }
}

Mark mark_with_settings(const Step& step) {
    std::vector<ScriptSetting> settings = step.statement.settings;
    std::erase_if(settings, [](const ScriptSetting& setting) { return setting.name == "to"; });
    Mark mark;
    set_fields(settings, fields_of(mark));
    return mark;
}

void write_text(EditContext& context, const Step& step) {
    Mark pattern = mark_with_settings(step);
    pattern.text = typed_text(step.word(0));
    if (trim(pattern.text).empty()) {
        fail("the text is empty; to take one off, use erase TILE what=marks");
    }
    const std::optional<std::string> to = step.statement.setting("to");
    Addresses addresses = context.addresses();
    for (const Place place : places_named(context, step.words_from(1))) {
        Mark mark = pattern;
        mark.tile = place.tile;
        mark.anchor = place.anchor;
        if (to) {
            const Place end = place_at(addresses, context.area(), *to);
            const Point span = end.anchor.position(context.grid(), end.tile) -
                               place.anchor.position(context.grid(), place.tile);
            mark.shift = mark.shift + span * 0.5;
            mark.angle = step.statement.setting("angle") ? mark.angle : degrees_of(span);
        }
        add_mark(context, mark);
    }
}

void place_object(EditContext& context, const Step& step) {
    Mark mark = mark_with_settings(step);
    mark.object = object_value(context.project.theme, step.word(0));
    for (const Place place : places_named(context, step.words_from(1))) {
        mark.tile = place.tile;
        mark.anchor = place.anchor;
        add_mark(context, mark);
    }
}

int first_free_number(const Project& project, const Counter& counter) {
    std::set<int> taken;
    for (const Area& area : project.areas) {
        for (const Piece& piece : area.pieces) {
            taken.insert(piece.counter == counter.name ? piece.number : 0);
        }
    }
    int number = 1;
    while (taken.contains(number)) {
        ++number;
    }
    if (number > counter.count) {
        fail("the counter {} has a count of {}, and none is left to deploy", quote(counter.name),
             counter.count);
    }
    return number;
}

void deploy(EditContext& context, const Step& step) {
    const Theme& theme = context.project.theme;
    const Counter* found = find_counter(theme, step.word(0));
    if (found == nullptr) {
        throw Error(unknown_name("counter", step.word(0), names_in(theme.counters)));
    }
    const Counter& counter = *found;
    for (const Place place : places_named(context, step.words_from(1))) {
        context.area().pieces.push_back({.number = first_free_number(context.project, counter),
                                         .tile = place.tile,
                                         .anchor = place.anchor,
                                         .counter = counter.name});
    }
}

constexpr std::array<EditCommand, 3> kMarkSteps = {{
    {"text",
     {"TEXT PLACES... [to=PLACE] [size=PT] [color=COLOR] [weight=bold] [italic=on] [font=NAME] "
      "[align=left|center|right] [angle=DEGREES] [width=MM] [dx=TILES] [dy=TILES] [secret=on]",
      2, Syntax::kAny, "Write text at tiles, sides or corners, or from one to another"},
     Effect::Stroke,
     write_text},
    {"put",
     {"OBJECT PLACES... [scale=X] [angle=DEGREES] [dx=TILES] [dy=TILES] [secret=on]", 2,
      Syntax::kAny, "Add an object at tiles, sides or corners, beside any that are there"},
     Effect::Stroke,
     place_object},
    {"deploy",
     {"COUNTER PLACES...", 2, Syntax::kAny, "Put counters where a game begins with them"},
     Effect::Stroke,
     deploy},
}};

}  // namespace

std::span<const EditCommand> mark_steps() {
    return kMarkSteps;
}

}  // namespace tw
