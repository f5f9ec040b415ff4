#include "board/theme_files.hpp"

#include <algorithm>
#include <filesystem>

#include "board/theme_builder.hpp"
#include "core/data.hpp"
#include "image/data_url.hpp"
#include "image/image.hpp"
#include "image/svg_file.hpp"
#include "io/document_reader.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

constexpr Color kDefaultThemeColor = rgb(0xcccccc);

// Nearly transparent pixels do not count towards a picture's colour.
constexpr int kMinCountedAlpha = 21;

// "dark_old-forest.png" gives "Dark Old Forest".
std::string label_from_path(std::string_view path) {
    std::string label = file_stem(path);
    std::ranges::replace(label, '_', ' ');
    std::ranges::replace(label, '-', ' ');
    for (std::size_t index = 0; index < label.size(); ++index) {
        if ((index == 0 || label[index - 1] == ' ') && label[index] >= 'a' && label[index] <= 'z') {
            label[index] = static_cast<char>(label[index] - 'a' + 'A');
        }
    }
    return label;
}

Color mean_color(const Image& image) {
    std::array<std::int64_t, 3> sums{};
    std::int64_t count = 0;
    for (const Color pixel : image.pixels) {
        if (pixel.alpha >= kMinCountedAlpha) {
            sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
            ++count;
        }
    }
    const auto mean = [count](std::int64_t sum) {
        return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    return count == 0 ? kDefaultThemeColor : Color{mean(sums[0]), mean(sums[1]), mean(sums[2])};
}

ThemeEntry entry_from_picture(const std::string& path) {
    const std::string bytes = read_file(path);
    return at_place(path, [&] {
        return ThemeEntry{label_from_path(path),
                          is_svg(bytes) ? kDefaultThemeColor : mean_color(decode_image(bytes)),
                          make_data_url(bytes)};
    });
}

ThemeEntry read_entry(JsonView json, const std::string& default_label, const Warn& warn) {
    json.warn_of_unknown_keys({"label", "hex", "image"}, warn);
    ThemeEntry entry{json.text_of("label"), kDefaultThemeColor, json.text_of("image")};
    if (trim(entry.label).empty()) {
        entry.label = default_label;
    }
    if (!json.text_of("hex").empty()) {
        entry.color = json["hex"].color();
    }
    if (!entry.image.empty() && !is_data_url(entry.image)) {
        warn(
            fmt::format("the picture of {} is at {}, which is not fetched; it is drawn without one",
                        quote(entry.label), quote(entry.image)));
    }
    return entry;
}

void import_json(Project& project, JsonView json, const std::string& default_name,
                 const Warn& warn) {
    const bool holds_items = json.find("items").has_value();
    const std::string_view key = holds_items ? "items" : json.find("colors") ? "colors" : "tiles";
    if (!json.find(key)) {
        fail(R"(not a theme: it needs a list called "tiles" or "items")");
    }
    json.warn_of_unknown_keys({"type", "name", key}, warn);
    std::vector<ThemeEntry> entries;
    for (const JsonView entry : json[key].items()) {
        const std::string label =
            fmt::format("{} {}", holds_items ? "Item" : "Tile", entries.size() + 1);
        entries.push_back(read_entry(entry, label, warn));
    }
    const std::string name = json.text_of("name", default_name);
    json[key].locate(
        [&] { (holds_items ? add_item_set : add_tile_theme)(project, name, entries, warn); });
}

// A pipe can be read only once, so it is taken for JSON unseen.
bool is_picture_file(const std::string& path) {
    std::error_code ignored;
    if (to_lower(path).ends_with(".json") || !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    return !DocumentReader({path}).next().value_or(RawDocument{}).is_json();
}

Json image_json(const std::string& image) {
    return image.empty() ? Json() : Json(image);
}

}  // namespace

void import_theme_files(Project& project, std::span<const std::string> paths, ThemeKind kind,
                        const std::optional<std::string>& name, const Warn& warn) {
    std::vector<ThemeEntry> pictures;
    for (const std::string& path : paths) {
        if (is_picture_file(path)) {
            pictures.push_back(entry_from_picture(path));
            continue;
        }
        const Json json = read_json_file(path);
        at_place(path, [&] {
            import_json(project, JsonView(json), label_from_path(path), warn_at(path, warn));
        });
    }
    if (!pictures.empty()) {
        const bool items = kind == ThemeKind::Items;
        (items ? add_item_set : add_tile_theme)(project, name.value_or(pictures.front().label),
                                                pictures, warn);
    } else if (name) {
        warn(
            fmt::format("the name {} has no effect, since a theme file has its own", quote(*name)));
    }
}

Json tile_theme_file(const Palette& palette) {
    const auto tile = [](const Terrain& terrain) {
        return Json::object({{"label", terrain.label},
                             {"hex", color_text(terrain.color)},
                             {"image", image_json(terrain.image)}});
    };
    return Json::object({{"type", "protogames-tile-theme"},
                         {"name", palette.label},
                         {"tiles", Json::array_of(palette.terrains, tile)}});
}

Json item_set_file(const ItemSet& set) {
    const auto item = [](const Item& entry) {
        return Json::object({{"label", entry.label}, {"image", image_json(entry.image)}});
    };
    return Json::object({{"type", "protogames-item-set"},
                         {"name", set.label},
                         {"items", Json::array_of(set.items, item)}});
}

Json theme_template(ThemeKind kind) {
    const Json templates = parse_json(data_file("theme_templates.json"));
    return JsonView(templates)[kind == ThemeKind::Items ? "items" : "tiles"].json();
}

}  // namespace tw
