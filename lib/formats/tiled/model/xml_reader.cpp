#include <algorithm>
#include <map>

#include <pugixml.hpp>

#include "core/utf8.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/model/xml_names.hpp"

namespace tw::tiled {
namespace {

constexpr auto kFlagAttributes = std::to_array<std::string_view>(
    {"visible", "locked", "infinite", "repeatx", "repeaty", "wrap", "bold", "italic", "underline",
     "strikeout", "kerning", "hflip", "vflip", "rotate", "preferuntransformed"});

// Attributes that stay text. Any other becomes a number if it reads as one.
constexpr auto kTextAttributes = std::to_array<std::string_view>(
    {"name", "type", "class", "source", "template", "version", "tiledversion", "color", "trans",
     "tintcolor", "backgroundcolor", "fontfamily", "propertytype", "target", "format"});

bool is_among(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

Json number_or_text(std::string_view text) {
    if (const std::optional<std::int64_t> whole = parse_integer(trim(text))) {
        return *whole;
    }
    const std::optional<double> number = parse_number(trim(text));
    return number ? Json(*number) : Json(checked_text(std::string(text)));
}

Json flag_or_text(std::string_view text) {
    const std::string word = to_lower(trim(text));
    const bool is_true = word == "1" || word == "true";
    return is_true || word == "0" || word == "false" ? Json(is_true) : number_or_text(text);
}

Json attribute_json(std::string_view name, const std::string& text) {
    if (is_among(kTextAttributes, name)) {
        return checked_text(text);
    }
    if (is_among(kXmlNumberLists, name) && std::ranges::count(text, ',') < kMaxMembers) {
        return Json::array_of(split(text, ','), [](std::string_view part) {
            return part.empty() ? Json(-1) : number_or_text(part);
        });
    }
    return is_among(kFlagAttributes, name) ? flag_or_text(text) : number_or_text(text);
}

void set_member(Json& object, std::string_view name, Json value) {
    if (std::ssize(*object.get_if<Json::Object>()) >= kMaxMembers) {
        fail("an element is over the limit of {}", count_of(kMaxMembers, "member"));
    }
    object.set(checked_text(std::string(name)), std::move(value));
}

Json attributes_json(pugi::xml_node node) {
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (json.find(attribute.name()) != nullptr) {
            fail("<{}> has {} twice; keep one", printable(node.name()), quote(attribute.name()));
        }
        set_member(json, attribute.name(), attribute_json(attribute.name(), attribute.value()));
    }
    return json;
}

Json points_json(std::string_view text) {
    if (std::ranges::count(text, ' ') > kMaxPolygonPoints) {
        fail("a polygon is over the limit of {}", count_of(kMaxPolygonPoints, "point"));
    }
    Json points = Json::array();
    for (const std::string_view pair : split(trim(text), ' ')) {
        if (pair.empty()) {
            continue;
        }
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) {
            fail("expected a point as X,Y, found {}", quote(pair));
        }
        points.push(Json::object({{"x", number_or_text(pair.substr(0, comma))},
                                  {"y", number_or_text(pair.substr(comma + 1))}}));
    }
    return points;
}

Json properties_json(pugi::xml_node list, const char* element);

Json property_value(pugi::xml_node property) {
    const std::string_view type = property.attribute("type").value();
    const pugi::xml_attribute value = property.attribute("value");
    const std::string text = value ? value.value() : property.text().get();
    if (type == "list") {
        return properties_json(property, "item");
    }
    if (type == "class") {
        Json members = Json::object();
        for (const pugi::xml_node member : property.child("properties").children("property")) {
            set_member(members, member.attribute("name").value(), property_value(member));
        }
        return members;
    }
    if (type == "int" || type == "float" || type == "object") {
        return number_or_text(text);
    }
    return type == "bool" ? flag_or_text(text) : Json(checked_text(text));
}

Json properties_json(pugi::xml_node list, const char* element) {
    return Json::array_of(list.children(element), [](pugi::xml_node property) {
        Json json = attributes_json(property);
        json.set("type", checked_text(property.attribute("type").as_string("string")));
        json.erase("value").set("value", property_value(property));
        return json;
    });
}

// The oldest form has an element for each cell.
std::string cells_text(pugi::xml_node data) {
    std::string text;
    for (const pugi::xml_node tile : data.children("tile")) {
        text.append(tile.attribute("gid").as_string("0")) += ',';
    }
    return checked_text(text.empty() ? data.text().get() : text);
}

void read_data(pugi::xml_node data, Json& layer) {
    for (const char* name : {"encoding", "compression"}) {
        if (const pugi::xml_attribute attribute = data.attribute(name)) {
            layer.set(name, checked_text(attribute.value()));
        }
    }
    if (!data.root().child("map").attribute("infinite").as_bool()) {
        layer.set("data", cells_text(data));
        return;
    }
    layer.set("chunks", Json::array_of(data.children("chunk"), [](pugi::xml_node chunk) {
                  return attributes_json(chunk).set("data", cells_text(chunk));
              }));
}

void read_image(pugi::xml_node image, Json& owner) {
    for (const auto& [name, member] : kXmlImageFields) {
        if (const pugi::xml_attribute attribute = image.attribute(name)) {
            owner.set(member, attribute_json(name, attribute.value()));
        }
    }
    if (const std::string key = image.attribute("trans").value(); !key.empty()) {
        owner.set("transparentcolor", key.starts_with('#') ? key : fmt::format("#{}", key));
    }
    if (const pugi::xml_node data = image.child("data")) {
        owner.set("image", checked_text(fmt::format("data:;base64,{}", data.text().get())));
    }
}

// Reads the child if JSON spells it in a way of its own, and tells whether it did.
bool read_special(pugi::xml_node child, Json& owner) {
    const std::string_view name = child.name();
    if (name == "properties") {
        owner.set(name, properties_json(child, "property"));
    } else if (name == "data") {
        read_data(child, owner);
    } else if (name == "image") {
        read_image(child, owner);
    } else if (name == "polygon" || name == "polyline") {
        owner.set(name, points_json(child.attribute("points").value()));
    } else if (name == "text") {
        owner.set(name, attributes_json(child).set(name, checked_text(child.text().get())));
    } else if (is_among(kXmlShapeFlags, name)) {
        owner.set(name, true);
    } else {
        return false;
    }
    return true;
}

using Lists = std::map<std::string_view, Json::Array>;

Json element_json(pugi::xml_node node);

void read_child(pugi::xml_node child, Json& owner, Lists& lists) {
    const std::string_view name = child.name();
    const std::string_view parent = child.parent().name();
    const auto* layer = std::ranges::find(kXmlLayers, name, &XmlLayer::element);
    const auto* list = std::ranges::find(kXmlLists, name, &XmlList::element);
    if (layer != kXmlLayers.end()) {
        Json json = element_json(child);
        json.set("type", layer->type);
        if (parent == "tile") {
            owner.set(name, std::move(json));
        } else {
            lists["layers"].push_back(std::move(json));
        }
    } else if (list != kXmlLists.end() && parent != "template") {
        lists[list->member].push_back(element_json(child));
    } else if (std::ranges::count(kXmlLists, name, &XmlList::wrapper) > 0) {
        for (const pugi::xml_node entry : child.children()) {
            read_child(entry, owner, lists);
        }
    } else if (!read_special(child, owner)) {
        set_member(owner, name, element_json(child));
    }
}

Json element_json(pugi::xml_node node) {
    Json json = attributes_json(node);
    Lists lists;
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_element) {
            read_child(child, json, lists);
        }
    }
    for (auto& [member, items] : lists) {
        json.set(member, std::move(items));
    }
    return json;
}

class NestingCheck final : public pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < kMaxNesting; }
};

}  // namespace

Json read_xml(std::string_view text, std::int64_t first_line) {
    if (!is_utf8(text)) {
        fail("this is not UTF-8 text; save the file as UTF-8");
    }
    const auto opens_node = [](char letter) { return letter == '<' || letter == '='; };
    if (std::ranges::count_if(text, opens_node) > kMaxXmlNodes) {
        fail("the XML is over the limit of {}; in Tiled, store layers as CSV or Base64",
             count_of(kMaxXmlNodes, "node"));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        fail("line {}: broken XML: {}",
             first_line + std::ranges::count(text.substr(0, result.offset), '\n'),
             to_lower(result.description()));
    }
    if (NestingCheck check; !document.traverse(check)) {
        fail("the XML is nested deeper than the limit of {} levels", kMaxNesting);
    }
    const pugi::xml_node root = document.document_element();
    Json json = element_json(root);
    json.set("type", checked_text(root.name()));
    return json;
}

}  // namespace tw::tiled
