#include "scene/changes.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/ranges.hpp"
#include "json/writer.hpp"
#include "project/fields.hpp"
#include "project/numbering.hpp"
#include "scene/panel_view.hpp"

namespace tw {
namespace {

using Facts = std::vector<std::pair<std::string, std::string>>;

std::string short_hash(std::string_view text) {
    constexpr std::size_t kDigits = 8;
    return hash_text(Hasher().add(text).value()).substr(0, kDigits);
}

std::string picture_name(const std::string& url) {
    return url.empty() ? "" : "picture " + short_hash(url);
}

std::string as_settings(const Json& record) {
    std::vector<std::string> words;
    for (const auto& [key, value] : JsonView(record).members()) {
        words.push_back(key + "=" + json_text(value.json()));
    }
    return join(words, " ");
}

std::string anchor_description(const Grid& grid, Tile tile, Anchor anchor) {
    return anchor == Anchor{}
               ? ""
               : fmt::format(" on the {} {}",
                             compass_point(anchor.position(grid, tile) - grid.center(tile)),
                             anchor.part == Anchor::Part::Side ? "side" : "corner");
}

std::string line_description(const BoardVersion& board, const Line& line, Tile tile, int side) {
    const Grid& grid = *board.area.grid;
    const LineStyle* style = find_named(board.theme.line_styles, line.style);
    const bool comes_in = style != nullptr && style->arrows && tile != line.tile;
    return fmt::format("{}{} {} {}{}", line.secret ? "secret " : "", line.name(),
                       name_of(kCourses, line.course),
                       compass_point(grid.side_middle(tile, side) - grid.center(tile)),
                       comes_in ? ", reversed" : "");
}

std::string piece_description(const Piece& piece) {
    const std::string name = piece.counter.empty() ? fmt::format("{} {}", player_name(piece.player),
                                                                 name_of(kPieceKinds, piece.kind))
                                                   : "counter " + piece.counter;
    return (piece.flipped ? "flipped " : "") + name;
}

std::string thing_description(const Thing& thing) {
    return thing.kind + " " + as_settings(thing_json(thing).erase("kind"));
}

std::vector<std::string> all_on(const BoardVersion& board,
                                const std::map<Tile, std::vector<std::string>>& contents,
                                Tile tile) {
    std::vector<std::string> all =
        contents.contains(tile) ? contents.at(tile) : std::vector<std::string>();
    for (const Layer& layer : board.area.layers) {
        if (&layer == &board.area.terrain()) {
            const Terrain terrain = board.theme.terrain(layer.value(tile));
            all.push_back(fmt::format("{} ({})", terrain.name, color_text(terrain.color)));
        } else if (layer.code(tile) != Layer::kNone) {
            all.push_back(
                fmt::format("{} {}", layer.name(), json_text(layer.value_json(layer.code(tile)))));
        }
    }
    std::ranges::sort(all);
    return all;
}

std::string only_in(const std::vector<std::string>& first, const std::vector<std::string>& second) {
    std::vector<std::string> rest;
    std::ranges::set_difference(first, second, std::back_inserter(rest));
    return join(rest, "; ");
}

void add_panel_facts(const Project& project, Facts& facts) {
    std::map<std::string, int> seen;
    std::map<PanelSide, std::string> above;
    for (const Panel& panel : project.panels) {
        std::string name = panel_name(panel);
        name += ++seen[name] > 1 ? fmt::format(" ({})", seen[name]) : "";
        const std::string earlier = std::exchange(above[panel.side], name);
        Panel frame = panel;
        frame.rows.clear();
        facts.emplace_back(name,
                           description_of(frame) + (earlier.empty() ? "" : ", after " + earlier));
        for (std::size_t row = 0; row < panel.rows.size(); ++row) {
            facts.emplace_back(fmt::format("row {} of {}", row + 1, name), panel.rows[row]);
        }
    }
}

Facts facts_of(const Project& project, const Area& area) {
    Facts facts = {{"the numbering", area.numbering},
                   {"the underlay", picture_name(area.underlay)},
                   {"the stagger", area.layout.stagger == Parity::Even ? "even" : ""}};
    add_panel_facts(project, facts);
    for (const KeyNote& note : project.key_notes) {
        facts.emplace_back("the key to " + note.subject,
                           as_settings(record_json(note).erase("subject")));
    }
    for (const Counter& counter : project.theme.counters) {
        facts.emplace_back("the counter " + counter.name, description_of(counter));
    }
    for (const LineStyle& style : project.theme.line_styles) {
        facts.emplace_back("the line " + style.name, as_settings(record_json(style)));
    }
    if (const Palette* own = find_named(project.theme.custom_palettes, kOwnSet)) {
        for (const Terrain& terrain : own->terrains) {
            facts.emplace_back(
                "the terrain " + terrain.name,
                trim(fmt::format("{} {} {} {}", terrain.label, color_text(terrain.color),
                                 terrain.texture, picture_name(terrain.image))));
        }
    }
    if (const ItemSet* own = find_named(project.theme.custom_item_sets, kOwnSet)) {
        for (const Item& item : own->items) {
            facts.emplace_back("the object " + item.name,
                               item.label + " " + picture_name(item.image));
        }
    }
    return facts;
}

void add_member_facts(std::string_view what, const Json& object, Facts& facts) {
    if (!object.is_null()) {
        for (const auto& [key, value] : JsonView(object).members()) {
            facts.emplace_back(fmt::format("{} {}", what, key), json_text(value.json()));
        }
    }
}

Facts setting_facts(const Project& project) {
    const auto die_name = [](int sides) { return fmt::format("d{}", sides); };
    Facts facts = {{"the name", project.name},
                   {"the dice", join(map_to_vector(project.dice, die_name), " ")}};
    for (const Player& player : project.players) {
        std::string text = fmt::format("seat={}", name_of(kSeats, player.seat));
        for (const auto& [name, kind] : kPieceKinds) {
            text += player.count(kind) > 0 ? fmt::format(" {}={}", name, player.count(kind)) : "";
        }
        facts.emplace_back("the player " + player_name(player.color), text);
    }
    add_member_facts("the print setting", project.print, facts);
    add_member_facts("the rules of", project.rules, facts);
    for (const auto& [module, attachment] : JsonView(project.attachments).members()) {
        facts.emplace_back("the attachment " + module, short_hash(json_text(attachment.json())));
    }
    return facts;
}

std::vector<Change> changes_between(const Facts& before, const Facts& after) {
    std::vector<Change> changes;
    std::map<std::string, std::size_t> indexes;
    const auto change_at = [&](const std::string& place) -> Change& {
        const auto [entry, is_new] = indexes.try_emplace(place, changes.size());
        return is_new ? changes.emplace_back(Change{place}) : changes[entry->second];
    };
    for (const auto& [place, fact] : after) {
        change_at(place).after = fact;
    }
    for (const auto& [place, fact] : before) {
        change_at(place).before = fact;
    }
    std::erase_if(changes, [](const Change& change) { return change.before == change.after; });
    return changes;
}

// Nothing in a code span is markup, a link or a mention.
std::string code_span(std::string_view text) {
    std::string fence = "`";
    while (text.find(fence) != std::string_view::npos) {
        fence += '`';
    }
    return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", printable(text));
}

}  // namespace

std::map<Tile, std::vector<std::string>> tile_contents(const BoardVersion& board) {
    const Grid& grid = *board.area.grid;
    std::map<Tile, std::vector<std::string>> contents;
    for (const Line& line : board.area.lines) {
        contents[line.tile].push_back(line_description(board, line, line.tile, line.side));
        if (const Tile other = grid.neighbor(line.tile, line.side); other != kNoTile) {
            contents[other].push_back(line_description(
                board, line, other, grid.side_towards(other, line.tile).value_or(0)));
        }
    }
    for (const Mark& mark : board.area.marks) {
        contents[mark.tile].push_back(as_settings(record_json(mark)) +
                                      anchor_description(grid, mark.tile, mark.anchor));
    }
    for (const Piece& piece : board.area.pieces) {
        contents[piece.tile].push_back(piece_description(piece) +
                                       anchor_description(grid, piece.tile, piece.anchor));
    }
    for (const Thing& thing : board.area.things) {
        const Tile under = grid.tile_at(thing.at);
        contents[under != kNoTile ? under : grid.nearest(thing.at)].push_back(
            thing_description(thing));
    }
    return contents;
}

std::string description_of(const Panel& panel) {
    Panel brief = panel;
    brief.image = picture_name(panel.image);
    return as_settings(record_json(brief).set("kind", name_of(kPanelKinds, panel.kind)));
}

std::string description_of(const Counter& counter) {
    return as_settings(record_json(counter));
}

std::vector<Change> tile_changes(const BoardDiff& diff, const BoardVersion& older,
                                 const BoardVersion& newer) {
    const auto old_contents = tile_contents(older);
    const auto new_contents = tile_contents(newer);
    std::vector<Change> changes;
    for (const Tile tile : diff.changed) {
        const auto before =
            all_on(older, old_contents, older.area.grid->find(newer.area.grid->id(tile)));
        const auto after = all_on(newer, new_contents, tile);
        changes.push_back(
            {tile_name(newer.area, tile), only_in(before, after), only_in(after, before)});
    }
    for (const Tile tile : diff.added) {
        changes.push_back({tile_name(newer.area, tile), "",
                           "the tile, with " + join(all_on(newer, new_contents, tile), "; ")});
    }
    for (const Tile tile : diff.removed) {
        changes.push_back({tile_name(older.area, tile),
                           "the tile, with " + join(all_on(older, old_contents, tile), "; "), ""});
    }
    return changes;
}

std::vector<Change> other_changes(const Project& older, const Area& before, const Project& newer,
                                  const Area& after) {
    return changes_between(facts_of(older, before), facts_of(newer, after));
}

std::vector<Change> setting_changes(const Project& older, const Project& newer) {
    return changes_between(setting_facts(older), setting_facts(newer));
}

std::string changes_markdown(std::string_view name, const std::vector<Change>& changes) {
    std::string text = fmt::format(
        "### {}{}\n", changes.empty() ? "No changes" : count_of(std::ssize(changes), "change"),
        name.empty() ? "" : " to " + code_span(name));
    text += changes.empty() ? "" : "\n";
    for (const auto& [place, before, after] : changes) {
        text += fmt::format("- {}: ", code_span(place));
        if (before.empty() == after.empty()) {
            text += before.empty() ? "changed\n"
                                   : fmt::format("{} → {}\n", code_span(before), code_span(after));
        } else {
            text += fmt::format("{} {}\n", before.empty() ? "added" : "removed",
                                code_span(before + after));
        }
    }
    return text;
}

}  // namespace tw
