#include "scene/diff_picture.hpp"

#include "core/ranges.hpp"
#include "core/utf8.hpp"
#include "project/fields.hpp"
#include "project/infinite.hpp"
#include "project/secrets.hpp"
#include "scene/changes.hpp"
#include "scene/counter_view.hpp"
#include "scene/figure.hpp"

namespace tw {
namespace {

constexpr double kChangeLine = 0.05;  // In tile sizes.

// Both versions of an infinite board get the same tiles: those that either shows.
std::pair<Area, Area> on_same_tiles(const Area& older, const Area& newer) {
    std::pair areas(visible_part(older), visible_part(newer));
    if (!older.is_infinite() || !newer.is_infinite()) {
        return areas;
    }
    std::vector<Cell> cells;
    for (const Grid* grid : {areas.first.grid.get(), areas.second.grid.get()}) {
        for (const Tile tile : grid->tiles()) {
            cells.push_back(grid->cell(tile).value_or(Cell{}));
        }
    }
    return {with_cells(older, cells), with_cells(newer, cells)};
}

bool has_panel_like(const Project& project, const Panel& panel) {
    const std::string wanted = description_of(panel);
    return std::ranges::any_of(project.panels,
                               [&](const Panel& other) { return description_of(other) == wanted; });
}

// Tells whether `other` has this counter of `theme`, with the same pictures on it.
bool has_counter_like(const Theme& other, const Counter& counter, const Theme& theme) {
    const auto has_same_picture = [&](const std::string& icon) {
        const Item* ours = theme.item(icon);
        const Item* theirs = other.item(icon);
        return ours == nullptr || theirs == nullptr ? ours == theirs : ours->image == theirs->image;
    };
    const Counter* twin = find_named(other.counters, counter.name);
    return twin != nullptr && description_of(*twin) == description_of(counter) &&
           has_same_picture(counter.front.icon) && has_same_picture(counter.back.icon);
}

// Returns one face in a box of side 1, over a caption with what the picture cannot show.
Scene captioned_counter(const Counter& counter, bool flipped, Color ink, Artist& artist) {
    constexpr double kCaptionSize = 0.15;
    constexpr double kCaptionPitch = 0.2;
    const Box box = box_at({}, {1, 1});
    const auto picture = std::make_shared<Scene>(counter_scene(counter, flipped, 0, artist));
    SceneLayer layer{
        "counter",
        {Inset{picture, fitting(picture->bounds, box)}, change_outline(box, kChangeLine)}};
    const std::string details =
        flipped ? "back"
                : fmt::format("×{}, {} mm", counter.count, format_decimal(counter.size, 2));
    Point at{box.middle().x, box.high.y};
    for (const std::string& line : {printable(counter.name), details}) {
        at.y += kCaptionPitch;
        layer.items.emplace_back(Text{line, at, kCaptionSize, 1, Text::Align::Center, ink});
    }
    return {box_at({}, {1, at.y + kCaptionSize}), {std::move(layer)}};
}

// Shows both faces of the counters that the other project lacks, in rows under the scene.
void add_changed_counters(Scene& scene, const Theme& other, Color ink, Artist& artist) {
    constexpr Point kPitch{1.2, 1.7};
    constexpr double kGap = 0.3;
    const Box above = scene.bounds;
    SceneLayer layer{"counters"};
    const auto across = static_cast<std::size_t>(std::max(1.0, above.width() / kPitch.x));
    for (const Counter& counter : artist.theme().counters) {
        if (has_counter_like(other, counter, artist.theme())) {
            continue;
        }
        for (int face = 0; face <= int{counter.has_back()}; ++face) {
            const std::size_t row = layer.items.size() / across;
            const std::size_t column = layer.items.size() % across;
            const Point corner{above.low.x + static_cast<double>(column) * kPitch.x,
                               above.high.y + kGap + static_cast<double>(row) * kPitch.y};
            const auto picture =
                std::make_shared<Scene>(captioned_counter(counter, face == 1, ink, artist));
            layer.items.emplace_back(Inset{picture, {1, corner}});
            scene.bounds.include(picture->bounds.moved(corner));
        }
    }
    scene.add(std::move(layer));
}

void add_footnote(Scene& scene, const std::string& words, const ViewOptions& options) {
    constexpr double kSize = 0.014;  // As a share of the scene's width.
    constexpr std::size_t kLongest = 1000;
    const double width = scene.bounds.width();
    const std::string_view shown = first_characters(words, kLongest);
    TextBlock block{{fmt::format("{}{}", shown, shown == words ? "" : "…"),
                     {},
                     width * kSize,
                     width,
                     Text::Align::Left,
                     options.ink}};
    const double height = options.measure ? options.measure(block).y : block.text.size;
    block.text.at = {scene.bounds.low.x, scene.bounds.high.y + block.text.size + height / 2};
    scene.bounds.high.y += block.text.size + height;
    scene.add({"footnote", {block}});
}

// Finishes one side of a difference, whose tiles are marked.
Scene diff_side(Scene scene, const Project& project, const Area& area, const Project& other,
                const ViewOptions& options, Artist& artist) {
    DecoratedScene side = decorated(std::move(scene), project, area, options, artist);
    SceneLayer outlines{"changed-panels"};
    const auto notes = [](const Project& one) {
        return Json::array_of(one.key_notes, record_json<KeyNote>);
    };
    for (const auto& [panel, box] : side.panels) {
        if (!has_panel_like(other, *panel) ||
            (panel->kind == PanelKind::Key && notes(project) != notes(other))) {
            outlines.items.emplace_back(change_outline(box, kChangeLine));
        }
    }
    side.scene.add(std::move(outlines));
    add_changed_counters(side.scene, theme_as_printed(other), options.ink, artist);
    return std::move(side.scene);
}

struct Comparison {
    Area before;
    Area after;
    BoardDiff tiles;
    std::vector<Change> on_tiles;
    std::vector<Change> elsewhere;

    std::vector<Change> all() const {
        std::vector<Change> changes = elsewhere;
        changes.insert(changes.end(), on_tiles.begin(), on_tiles.end());
        return changes;
    }
};

Comparison compare(const Project& older, const Project& newer, const ViewOptions& options) {
    const auto [before, after] =
        on_same_tiles(chosen_area(older, options.area), chosen_area(newer, options.area));
    const BoardDiff tiles = compare_boards({before, older.theme}, {after, newer.theme});
    return {before, after, tiles, tile_changes(tiles, {before, older.theme}, {after, newer.theme}),
            other_changes(older, before, newer, after)};
}

DiffScene draw_comparison(const Project& older, const Project& newer, const Comparison& comparison,
                          const ViewOptions& options, const Warn& warn) {
    const auto& [before, after, diff, on_tiles, elsewhere] = comparison;

    // The older board need not have the layers that the options ask for, nor be free of faults.
    ViewOptions old_view = with_tile_size(options, older);
    old_view.style.overlays.clear();
    old_view.style.heat.reset();
    const Theme old_theme = theme_as_printed(older);
    Artist old_artist(old_theme, InkUse::Full, [](const std::string& /*message*/) {});
    Scene old_scene = board_scene(before, old_view.style, old_artist);
    mark_old_board(old_scene, diff, before, after);

    const ViewOptions new_view = with_tile_size(options, newer);
    const Theme theme = theme_as_printed(newer);
    Artist artist(theme, InkUse::Full, warn);
    Scene new_scene = board_scene(after, new_view.style, artist);
    mark_differences(new_scene, diff, before, after);

    new_scene = diff_side(std::move(new_scene), newer, after, older, new_view, artist);
    add_legend(new_scene, legend_entries(diff), options.ink);
    Scene both = side_by_side(
        {diff_side(std::move(old_scene), older, before, newer, old_view, old_artist), "Old"},
        {std::move(new_scene), "New"}, options.ink);
    std::vector<Change> changes = setting_changes(older, newer);
    changes.insert(changes.end(), elsewhere.begin(), elsewhere.end());
    if (!changes.empty()) {
        const std::vector<std::string> places = map_to_vector(changes, &Change::place);
        add_footnote(both, "Also changed: " + join(places, ", "), options);
    }
    changes.insert(changes.end(), on_tiles.begin(), on_tiles.end());
    return {titled(std::move(both), newer, options), !elsewhere.empty() || !on_tiles.empty(),
            changes_markdown(newer.name, changes)};
}

}  // namespace

DiffScene diff_scene(const Project& older, const Project& newer, const ViewOptions& options,
                     const Warn& warn) {
    const Comparison whole = compare(older, newer, options);
    if (options.secrets || (!has_secrets(older) && !has_secrets(newer))) {
        return draw_comparison(older, newer, whole, options, warn);
    }
    const Project old_view = players_view(older);
    const Project new_view = players_view(newer);
    Comparison shown = compare(old_view, new_view, options);
    if (shown.all() != whole.all()) {
        shown.elsewhere.push_back({"what is secret"});
    }
    return draw_comparison(old_view, new_view, shown, options, warn);
}

}  // namespace tw
