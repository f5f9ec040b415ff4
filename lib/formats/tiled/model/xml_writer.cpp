#include <algorithm>
#include <set>

#include <pugixml.hpp>

#include "core/utf8.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/model/xml_names.hpp"
#include "image/data_url.hpp"
#include "json/writer.hpp"

namespace tw::tiled {
namespace {

// XML has no way to write most control characters.
std::string without_control_characters(std::string text) {
    const auto is_unfit = [](char letter) {
        return letter >= 0 && letter < ' ' && kWhiteSpace.find(letter) == std::string_view::npos;
    };
    std::ranges::replace_if(text, is_unfit, '?');
    return text;
}

std::string plain_text(const Json& json) {
    const std::string* text = json.get_if<std::string>();
    return text != nullptr ? without_control_characters(*text) : json_text(json);
}

// Other fields of a foreign map pass through, so long as XML can name them.
bool is_xml_name(std::string_view name) {
    const auto is_letter = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
               !is_ascii(byte);
    };
    return !name.empty() && is_letter(name.front()) && std::ranges::all_of(name, [&](char byte) {
        return is_letter(byte) || std::string_view("0123456789-.:").find(byte) != name.npos;
    });
}

pugi::xml_node add_element(pugi::xml_node parent, std::string_view name) {
    return parent.append_child(std::string(name).c_str());
}

void add_attribute(pugi::xml_node node, std::string_view name, const Json& value) {
    const bool* flag = value.get_if<bool>();
    node.append_attribute(std::string(name).c_str()) =
        (flag != nullptr ? std::to_string(int{*flag}) : replace_unprintable(plain_text(value)))
            .c_str();
}

std::string numbers_text(JsonView list, std::size_t per_line) {
    std::string text;
    std::size_t count = 0;
    for (const JsonView number : list.items()) {
        text += count == 0 ? "" : ",";
        text += per_line > 0 && count % per_line == 0 ? "\n" : "";
        text += number.json() == Json(-1) ? "" : plain_text(number.json());
        ++count;
    }
    return per_line > 0 ? text + '\n' : text;
}

void add_other_children(pugi::xml_node node, JsonView json) {
    for (const JsonView other : json.items_of(kXmlOther)) {
        const std::string& text = other.text();
        if (!node.append_buffer(text.data(), text.size(),
                                pugi::parse_default | pugi::parse_comments | pugi::parse_fragment,
                                pugi::encoding_utf8)) {
            other.refuse("this is not XML");
        }
    }
}

// Adds the members that can be attributes, but for `skipped`, and the children that were kept.
void add_rest(pugi::xml_node node, JsonView json, std::string_view skipped) {
    for (const auto& [key, value] : json.members()) {
        if (is_xml_name(key) && key != skipped) {
            add_attribute(node, key, value.json());
        }
    }
    add_other_children(node, json);
}

// Adds an element that JSON folds into its owner, with whatever else it had.
pugi::xml_node add_folded(pugi::xml_node node, std::string_view name, JsonView owner) {
    const pugi::xml_node element = add_element(node, name);
    if (const std::optional<JsonView> rest = owner.find(fmt::format("{}{}", kXmlOnly, name))) {
        add_rest(element, *rest, "");
    }
    return element;
}

void add_properties(pugi::xml_node node, JsonView list, JsonView owner);

void add_property(pugi::xml_node node, JsonView property) {
    add_rest(node, property, "value");
    const std::optional<JsonView> members = property.find(kXmlMembers);
    const std::optional<JsonView> value = members ? members : property.find("value");
    if (!value) {
        return;
    }
    if (members || value->json().get_if<Json::Object>() != nullptr) {
        add_properties(node, *value, property);
    } else if (value->json().get_if<Json::Array>() != nullptr) {
        for (const JsonView item : value->items()) {
            add_property(node.append_child("item"), item);
        }
    } else {
        add_attribute(node, "value", plain_text(value->json()));
    }
}

// Takes a list of properties, or an object of names and values.
void add_properties(pugi::xml_node node, JsonView list, JsonView owner) {
    pugi::xml_node properties = add_folded(node, "properties", owner);
    const Json entries = property_list(list);
    for (const JsonView property : JsonView(entries).items()) {
        add_property(properties.append_child("property"), property);
    }
}

void add_image(pugi::xml_node node, JsonView owner) {
    pugi::xml_node image = add_folded(node, "image", owner);
    const std::string& source = owner["image"].text();
    for (const auto& [attribute, member] : kXmlImageFields) {
        const std::optional<JsonView> value = owner.find(member);
        if (value && !(member == "image" && is_data_url(source))) {
            add_attribute(image, attribute, value->json());
        }
    }
    if (is_data_url(source)) {
        if (!image.attribute("format")) {
            add_attribute(image, "format", source.starts_with("data:image/jp") ? "jpg" : "png");
        }
        pugi::xml_node data = image.append_child("data");
        add_attribute(data, "encoding", "base64");
        data.text() = source.c_str() + source.find(',') + 1;
    }
}

void add_cells(pugi::xml_node node, JsonView owner, std::string_view encoding) {
    const JsonView data = owner["data"];
    const int width = integer_of(owner, "width", 0, std::numeric_limits<int>::max());
    const bool is_text = data.json().get_if<std::string>() != nullptr;
    const std::string text = is_text ? data.text() : numbers_text(data, width);
    if (encoding != "xml") {
        node.text() = text.c_str();
        return;
    }
    for (const std::string_view gid : split(text, ',')) {
        if (!trim(gid).empty()) {
            add_attribute(node.append_child("tile"), "gid", trim(gid));
        }
    }
}

void add_data(pugi::xml_node node, JsonView layer) {
    pugi::xml_node data = add_folded(node, "data", layer);
    const std::string encoding = layer.text_of("encoding", "csv");
    if (encoding != "xml") {
        add_attribute(data, "encoding", encoding);
    }
    if (const std::string compression = layer.text_of("compression"); !compression.empty()) {
        add_attribute(data, "compression", compression);
    }
    if (layer.find("data")) {
        add_cells(data, layer, encoding);
    }
    for (const JsonView chunk : layer.items_of("chunks")) {
        const pugi::xml_node part = data.append_child("chunk");
        for (const char* name : {"x", "y", "width", "height"}) {
            add_attribute(part, name, chunk[name].json());
        }
        add_cells(part, chunk, encoding);
    }
}

std::string points_text(JsonView list) {
    std::vector<std::string> points;
    for (const JsonView point : list.items()) {
        points.push_back(fmt::format("{},{}", pixels_of(point, "x"), pixels_of(point, "y")));
    }
    return join(points, " ");
}

// Tells whether the element's name, its <image> or its <data> stands for this member.
bool is_implied(pugi::xml_node node, std::string_view key) {
    const std::string_view element = node.name();
    const bool is_typed = element == "map" || element == "tileset" ||
                          std::ranges::count(kXmlLayers, element, &XmlLayer::element) > 0;
    return (key == "type" && is_typed) || key == "encoding" || key == "compression" ||
           key == "propertytypes" || !is_xml_name(key) ||
           (key != "image" && std::ranges::count(kXmlImageFields, key, &XmlImageField::member) > 0);
}

void fill_element(pugi::xml_node node, JsonView json);

void add_list(pugi::xml_node node, JsonView owner, const std::string& key, JsonView list) {
    const auto* named = std::ranges::find(kXmlLists, key, &XmlList::member);
    if (key == "polygon" || key == "polyline") {
        add_attribute(add_folded(node, key, owner), "points", points_text(list));
    } else if (std::ranges::count(kXmlNumberLists, key) > 0) {
        add_attribute(node, key, numbers_text(list, 0));
    } else if (named != kXmlLists.end()) {
        node = named->wrapper.empty() ? node : add_folded(node, named->wrapper, owner);
        for (const JsonView item : list.items()) {
            fill_element(add_element(node, named->element), item);
        }
    }
}

void add_member(pugi::xml_node node, JsonView owner, const std::string& key, JsonView value) {
    if (key == "properties") {
        add_properties(node, value, owner);
    } else if (key == "image") {
        add_image(node, owner);
    } else if (key == "data" || key == "chunks") {
        add_data(node, owner);
    } else if (key == "text" && std::string_view(node.name()) == key) {
        node.text() = replace_unprintable(plain_text(value.json())).c_str();
    } else if (value.json().get_if<Json::Array>() != nullptr) {
        add_list(node, owner, key, value);
    } else if (value.json().get_if<Json::Object>() != nullptr) {
        fill_element(add_element(node, key), value);
    } else if (std::ranges::count(kXmlShapeFlags, key) == 0) {
        add_attribute(node, key, value.json());
    } else if (value.boolean()) {
        add_folded(node, key, owner);
    }
}

void fill_element(pugi::xml_node node, JsonView json) {
    for (const auto& [key, value] : json.members()) {
        if (!value.json().is_null() && !is_implied(node, key)) {
            add_member(node, json, key, value);
        }
    }
    add_other_children(node, json);
    // Layers come last, since tilesets must come before them.
    for (const JsonView layer : json.items_of("layers")) {
        const auto* kind = std::ranges::find(kXmlLayers, layer["type"].text(), &XmlLayer::type);
        if (kind == kXmlLayers.end()) {
            layer["type"].refuse("there is no such type of layer");
        }
        fill_element(add_element(node, kind->element), layer);
    }
}

// Names the members of a map from JSON that have no spelling in XML.
std::vector<std::string> unspelled_members(const Json& map) {
    constexpr auto kOwnLists = std::to_array<std::string_view>(
        {"layers", "properties", "value", "data", "chunks", "polygon", "polyline"});
    std::set<std::string> names;
    with_parts_changed(map, [&](const Json& part, std::string_view /*key*/) {
        for (const auto& [key, value] : *part.get_if<Json::Object>()) {
            const bool is_spelled = value.get_if<Json::Array>() == nullptr || value.empty() ||
                                    std::ranges::count(kOwnLists, key) > 0 ||
                                    std::ranges::count(kXmlNumberLists, key) > 0 ||
                                    std::ranges::count(kXmlLists, key, &XmlList::member) > 0;
            if (!key.starts_with(kXmlOnly) && !(is_spelled && is_xml_name(key))) {
                names.insert(quote(key));
            }
        }
    });
    return {names.begin(), names.end()};
}

struct StringWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
        text.append(static_cast<const char*>(data), size);
    }

    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
};

}  // namespace

std::string xml_text(JsonView map, const Warn& warn) {
    if (const std::vector<std::string> lost = unspelled_members(map.json()); !lost.empty()) {
        warn(fmt::format("left out, since only TMJ can hold it: {}", join(lost, ", ")));
    }
    pugi::xml_document document;
    fill_element(document.append_child("map"), map);
    StringWriter writer;
    document.save(writer, " ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(writer.text);
}

}  // namespace tw::tiled
