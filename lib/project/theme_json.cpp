#include "project/theme_json.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "project/fields.hpp"

namespace tw {
namespace {

// Reads a list of things with ids, which must all differ.
template <typename Read>
auto read_distinct(const std::vector<JsonView>& list, Read read) {
    std::vector<decltype(read(list.front()))> entries;
    std::set<std::string> seen;
    for (const JsonView entry : list) {
        entries.push_back(read(entry));
        const std::string& name = entries.back().name;
        if (name.empty() || !seen.insert(to_lower(name)).second) {
            entry.find("id").value_or(entry).refuse(
                fmt::format("the id {} is empty or used twice", quote(name)));
        }
    }
    return entries;
}

Terrain read_terrain(JsonView json, const std::string& palette) {
    json.allow_only({"id", "label", "color", "symbol", "image", "texture"});
    const std::string& name = json["id"].text();
    if (slug(name) != name || name == kBlankTerrain) {
        json["id"].refuse(R"(a terrain's id is made of a to z, digits and -, and is not "blank")");
    }
    return {name,
            json.text_of("label", name),
            json["color"].color(),
            json.text_of("symbol"),
            json.text_of("image"),
            palette,
            json.text_of("texture")};
}

Palette read_common_members(JsonView json) {
    const std::string& name = json["id"].text();
    const auto read = [&](JsonView terrain) { return read_terrain(terrain, name); };
    return {name, json.text_of("name", name), read_distinct(json["terrains"].items(), read)};
}

Palette read_custom_palette(JsonView json) {
    json.allow_only({"id", "name", "terrains"});
    return read_common_members(json);
}

ShadingRule read_shading_rule(JsonView json) {
    using enum ShadingRule::Source;
    static constexpr NameTable<ShadingRule::Source, 4> kSources = {
        {{"depth", Depth}, {"amount", Amount}, {"seat", Seat}, {"value", Value}}};
    json.allow_only(
        {"terrains", "by", "layer", "value", "region_includes", "ramp", "textures", "fade"});
    const auto read_list = [&](std::string_view key, auto& list, auto read) {
        std::ranges::transform(json.items_of(key), std::back_inserter(list), read);
    };
    ShadingRule rule{.by = json["by"].choice(kSources, "source")};
    rule.layer = rule.by == Depth ? "" : json["layer"].text();
    rule.value = rule.by == Value ? json["value"].text() : "";
    read_list("terrains", rule.terrains, &JsonView::text);
    read_list("region_includes", rule.region_includes, &JsonView::text);
    read_list("ramp", rule.ramp, &JsonView::color);
    if (rule.ramp.empty() != (rule.by == Seat)) {
        json.refuse(R"(a rule has a "ramp" unless it is by seat)");
    }
    for (const auto& [name, level] : json.members_of("textures")) {
        rule.textures.emplace(level.integer(1, std::numeric_limits<int>::max()), name);
    }
    if (const std::optional<JsonView> fade = json.find("fade")) {
        rule.fade_layer = (*fade)["layer"].text();
        rule.fade_color = (*fade)["color"].color();
    }
    return rule;
}

Item read_item(JsonView json) {
    json.allow_only({"id", "label", "image"});
    const std::string& name = json["id"].text();
    return {name, json.text_of("label", name), json.text_of("image")};
}

Json optional_text(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json terrain_json(const Terrain& terrain) {
    Json json = Json::object(
        {{"id", terrain.name}, {"label", terrain.label}, {"color", color_text(terrain.color)}});
    json.set_unless_empty("symbol", optional_text(terrain.symbol));
    json.set_unless_empty("image", optional_text(terrain.image));
    json.set_unless_empty("texture", optional_text(terrain.texture));
    return json;
}

Json item_json(const Item& item) {
    Json json = Json::object({{"id", item.name}, {"label", item.label}});
    json.set_unless_empty("image", optional_text(item.image));
    return json;
}

Json palette_json(const Palette& palette) {
    return Json::object({{"id", palette.name},
                         {"name", palette.label},
                         {"terrains", Json::array_of(palette.terrains, terrain_json)}});
}

Json item_set_json(const ItemSet& set) {
    return Json::object(
        {{"id", set.name}, {"name", set.label}, {"items", Json::array_of(set.items, item_json)}});
}

}  // namespace

Palette read_built_in_palette(JsonView json) {
    json.allow_only({"id", "name", "terrains", "order", "pixel_art", "known_by_color", "shading"});
    const auto is_set = [&](std::string_view key) { return json.find(key) && json[key].boolean(); };
    Palette palette = read_common_members(json);
    palette.is_pixel_art = is_set("pixel_art");
    palette.is_known_by_color = is_set("known_by_color");
    std::ranges::transform(json.items_of("shading"), std::back_inserter(palette.shading),
                           read_shading_rule);
    return palette;
}

ItemSet read_item_set(JsonView json) {
    json.allow_only({"id", "name", "items"});
    const std::string& name = json["id"].text();
    return {name, json.text_of("name", name), read_distinct(json["items"].items(), read_item)};
}

void describe(Fields& fields, LineStyle& style) {
    fields.name("id", style.name);
    describe_look(fields, style);
}

void describe_look(Fields& fields, LineStyle& style) {
    constexpr double kShortest = 0.01;
    constexpr double kLongest = 2;
    fields.text("label", style.label);
    fields.color("color", style.color);
    fields.color("casing", style.casing);
    fields.number("width", style.width, kShortest, 1);
    fields.number("dash", style.dash, kShortest, kLongest);
    fields.number("gap", style.gap, kShortest, kLongest);
    fields.number("ties", style.ties, kShortest, kLongest);
    fields.flag("arrows", style.arrows);
    fields.flag("sharp", style.sharp);
}

Theme read_theme(JsonView project) {
    Theme theme;
    theme.custom_palettes = read_distinct(project.items_of("palettes"), read_custom_palette);
    theme.custom_item_sets = read_distinct(project.items_of("item_sets"), read_item_set);
    theme.line_styles = read_distinct(project.items_of("line_styles"), read_record<LineStyle>);
    theme.counters = read_distinct(project.items_of("counters"), read_record<Counter>);
    std::int64_t copies = 0;
    for (const Counter& counter : theme.counters) {
        copies += counter.count;
    }
    if (copies > kMaxCounters) {
        project["counters"].refuse("a project is limited to " + count_of(kMaxCounters, "counter"));
    }
    if (const std::optional<JsonView> palette = project.find("palette")) {
        const std::string& name = palette->text();
        theme.palette = palette->locate([&] { return theme.find_palette(name).name; });
    }
    return theme;
}

void write_theme(const Theme& theme, Json& project) {
    project.set("palette", theme.palette);
    project.set_unless_empty("palettes", Json::array_of(theme.custom_palettes, palette_json));
    project.set_unless_empty("item_sets", Json::array_of(theme.custom_item_sets, item_set_json));
    project.set_unless_empty("line_styles",
                             Json::array_of(theme.line_styles, record_json<LineStyle>));
    project.set_unless_empty("counters", Json::array_of(theme.counters, record_json<Counter>));
}

}  // namespace tw
