#include <algorithm>

#include <pugixml.hpp>

#include "core/utf8.hpp"
#include "formats/tiled/model/fields.hpp"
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
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == name.npos;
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

void add_properties(pugi::xml_node node, JsonView list);

void add_property(pugi::xml_node node, JsonView property) {
    for (const char* name : {"name", "type", "propertytype"}) {
        if (const std::optional<JsonView> value = property.find(name)) {
            add_attribute(node, name, value->json());
        }
    }
    const JsonView value = property["value"];
    if (value.json().get_if<Json::Object>() != nullptr) {
        add_properties(node, value);
    } else if (value.json().get_if<Json::Array>() != nullptr) {
        for (const JsonView item : value.items()) {
            add_property(node.append_child("item"), item);
        }
    } else {
        add_attribute(node, "value", plain_text(value.json()));
    }
}

// Takes a list of properties, or an object of names and values.
void add_properties(pugi::xml_node node, JsonView list) {
    pugi::xml_node properties = node.append_child("properties");
    const Json entries = property_list(list);
    for (const JsonView property : JsonView(entries).items()) {
        add_property(properties.append_child("property"), property);
    }
}

void add_image(pugi::xml_node node, JsonView owner) {
    pugi::xml_node image = node.append_child("image");
    const std::string& source = owner["image"].text();
    for (const auto& [attribute, member] : kXmlImageFields) {
        const std::optional<JsonView> value = owner.find(member);
        if (value && !(member == "image" && is_data_url(source))) {
            add_attribute(image, attribute, value->json());
        }
    }
    if (is_data_url(source)) {
        add_attribute(image, "format", source.starts_with("data:image/png") ? "png" : "jpg");
        pugi::xml_node data = image.append_child("data");
        add_attribute(data, "encoding", "base64");
        data.text() = source.c_str() + source.find(',') + 1;
    }
}

void add_cells(pugi::xml_node node, JsonView owner) {
    const JsonView data = owner["data"];
    const int width = integer_of(owner, "width", 0, std::numeric_limits<int>::max());
    const bool is_packed = data.json().get_if<std::string>() != nullptr;
    node.text() = (is_packed ? data.text() : numbers_text(data, width)).c_str();
}

void add_data(pugi::xml_node node, JsonView layer) {
    pugi::xml_node data = node.append_child("data");
    add_attribute(data, "encoding", layer.text_of("encoding", "csv"));
    if (const std::optional<JsonView> compression = layer.find("compression")) {
        add_attribute(data, "compression", compression->json());
    }
    if (layer.find("data")) {
        add_cells(data, layer);
    }
    for (const JsonView chunk : layer.items_of("chunks")) {
        const pugi::xml_node part = data.append_child("chunk");
        for (const char* name : {"x", "y", "width", "height"}) {
            add_attribute(part, name, chunk[name].json());
        }
        add_cells(part, chunk);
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

void add_list(pugi::xml_node node, const std::string& key, JsonView list) {
    const auto* named = std::ranges::find(kXmlLists, key, &XmlList::member);
    if (key == "polygon" || key == "polyline") {
        add_attribute(add_element(node, key), "points", points_text(list));
    } else if (std::ranges::count(kXmlNumberLists, key) > 0) {
        add_attribute(node, key, numbers_text(list, 0));
    } else if (named != kXmlLists.end()) {
        node = named->wrapper.empty() ? node : add_element(node, named->wrapper);
        for (const JsonView item : list.items()) {
            fill_element(add_element(node, named->element), item);
        }
    }
}

void add_member(pugi::xml_node node, JsonView owner, const std::string& key, JsonView value) {
    if (key == "properties") {
        add_properties(node, value);
    } else if (key == "image") {
        add_image(node, owner);
    } else if (key == "data" || key == "chunks") {
        add_data(node, owner);
    } else if (key == "text" && std::string_view(node.name()) == key) {
        node.text() = replace_unprintable(plain_text(value.json())).c_str();
    } else if (value.json().get_if<Json::Array>() != nullptr) {
        add_list(node, key, value);
    } else if (value.json().get_if<Json::Object>() != nullptr) {
        fill_element(add_element(node, key), value);
    } else if (std::ranges::count(kXmlShapeFlags, key) == 0) {
        add_attribute(node, key, value.json());
    } else if (value.boolean()) {
        add_element(node, key);
    }
}

void fill_element(pugi::xml_node node, JsonView json) {
    for (const auto& [key, value] : json.members()) {
        if (!value.json().is_null() && !is_implied(node, key)) {
            add_member(node, json, key, value);
        }
    }
    // Layers come last, since tilesets must come before them.
    for (const JsonView layer : json.items_of("layers")) {
        const auto* kind = std::ranges::find(kXmlLayers, layer["type"].text(), &XmlLayer::type);
        if (kind == kXmlLayers.end()) {
            layer["type"].refuse("there is no such type of layer");
        }
        fill_element(add_element(node, kind->element), layer);
    }
}

struct StringWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
        text.append(static_cast<const char*>(data), size);
    }

    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
};

}  // namespace

std::string xml_text(JsonView map) {
    pugi::xml_document document;
    fill_element(document.append_child("map"), map);
    StringWriter writer;
    document.save(writer, " ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(writer.text);
}

}  // namespace tw::tiled
