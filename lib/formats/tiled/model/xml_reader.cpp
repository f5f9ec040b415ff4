#include <algorithm>
#include <map>
#include <sstream>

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

// Any other attribute stays text, so that an unknown one keeps its spelling.
constexpr auto kNumberAttributes = std::to_array<std::string_view>({"id",
                                                                    "x",
                                                                    "y",
                                                                    "width",
                                                                    "height",
                                                                    "gid",
                                                                    "firstgid",
                                                                    "tilewidth",
                                                                    "tileheight",
                                                                    "opacity",
                                                                    "rotation",
                                                                    "offsetx",
                                                                    "offsety",
                                                                    "parallaxx",
                                                                    "parallaxy",
                                                                    "parallaxoriginx",
                                                                    "parallaxoriginy",
                                                                    "hexsidelength",
                                                                    "nextlayerid",
                                                                    "nextobjectid",
                                                                    "compressionlevel",
                                                                    "margin",
                                                                    "spacing",
                                                                    "tilecount",
                                                                    "columns",
                                                                    "probability",
                                                                    "tile",
                                                                    "tileid",
                                                                    "duration",
                                                                    "pixelsize",
                                                                    "skewx",
                                                                    "skewy"});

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
    if (is_among(kNumberAttributes, name)) {
        return number_or_text(text);
    }
    if (is_among(kXmlNumberLists, name) && std::ranges::count(text, ',') < kMaxMembers) {
        return Json::array_of(split(text, ','), [](std::string_view part) {
            return part.empty() ? Json(-1) : number_or_text(part);
        });
    }
    return is_among(kFlagAttributes, name) ? flag_or_text(text) : Json(checked_text(text));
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

// Offers each child to `is_read`, and keeps as text those that it does not take.
void keep_other_children(pugi::xml_node node, Json& json,
                         const std::function<bool(pugi::xml_node)>& is_read) {
    Json others = Json::array();
    for (const pugi::xml_node child : node.children()) {
        const bool is_text = child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata;
        if (!(is_text && trim(child.value()).empty()) && !is_read(child)) {
            std::ostringstream text;
            child.print(text, "", pugi::format_raw);
            others.push(checked_text(text.str()));
        }
    }
    json.set_unless_empty(kXmlOther, std::move(others));
}

// Tells the children that have one of the names. The empty name stands for text.
std::function<bool(pugi::xml_node)> named(std::vector<std::string_view> names) {
    return [known = std::move(names)](pugi::xml_node child) {
        return child.type() != pugi::node_comment && is_among(known, child.name());
    };
}

// JSON folds some elements into their owner. This keeps what else such an element has.
void keep_rest(pugi::xml_node node, Json& owner, std::initializer_list<std::string_view> known) {
    Json rest = attributes_json(node);
    for (const std::string_view name : known) {
        rest.erase(name);
    }
    keep_other_children(node, rest, named(known));
    owner.set_unless_empty(fmt::format("{}{}", kXmlOnly, node.name()), std::move(rest));
}

Json properties_json(pugi::xml_node list, const char* element);

Json xml_property(pugi::xml_node property) {
    const std::string_view type = property.attribute("type").value();
    const pugi::xml_attribute value = property.attribute("value");
    const std::string text = value ? value.value() : property.text().get();
    Json json = attributes_json(property);
    if (type == "list") {
        json.set("value", properties_json(property, "item"));
    } else if (type == "class") {
        if (const pugi::xml_node members = property.child("properties")) {
            json.set(kXmlMembers, properties_json(members, "property"));
        }
    } else if (type == "int" || type == "float" || type == "object") {
        json.set("value", number_or_text(text));
    } else {
        json.set("value", type == "bool" ? flag_or_text(text) : Json(checked_text(text)));
    }
    keep_other_children(property, json, named({"", "item", "properties"}));
    return json;
}

Json properties_json(pugi::xml_node list, const char* element) {
    return Json::array_of(list.children(element), xml_property);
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
    keep_rest(data, layer, {"", "encoding", "compression", "chunk", "tile"});
    layer.set("encoding", data.child("tile") || data.child("chunk").child("tile") ? "xml" : "csv");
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
    keep_rest(image, owner, {"source", "width", "height", "trans", "data"});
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
        keep_rest(child, owner, {"property"});
    } else if (name == "data") {
        read_data(child, owner);
    } else if (name == "image") {
        read_image(child, owner);
    } else if (name == "polygon" || name == "polyline") {
        owner.set(name, points_json(child.attribute("points").value()));
        keep_rest(child, owner, {"points"});
    } else if (name == "text") {
        owner.set(name, attributes_json(child).set(name, checked_text(child.text().get())));
    } else if (is_among(kXmlShapeFlags, name)) {
        owner.set(name, true);
        keep_rest(child, owner, {});
    } else {
        return false;
    }
    return true;
}

using Lists = std::map<std::string_view, Json::Array>;

Json element_json(pugi::xml_node node);

// Tells whether the child is one of Tiled's.
bool read_child(pugi::xml_node child, Json& owner, Lists& lists) {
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
        const XmlList& wrapped = *std::ranges::find(kXmlLists, name, &XmlList::wrapper);
        Json::Array& items = lists[wrapped.member];
        const std::string element(wrapped.element);
        for (const pugi::xml_node entry : child.children(element.c_str())) {
            items.push_back(element_json(entry));
        }
        keep_rest(child, owner, {wrapped.element});
    } else if (is_among(kXmlObjects, name) && owner.find(name) == nullptr) {
        set_member(owner, name, element_json(child));
    } else {
        return owner.find(name) == nullptr && read_special(child, owner);
    }
    return true;
}

Json element_json(pugi::xml_node node) {
    Json json = attributes_json(node);
    Lists lists;
    keep_other_children(node, json, [&](pugi::xml_node child) {
        return child.type() == pugi::node_element && read_child(child, json, lists);
    });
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
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(),
        pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata_single,
        pugi::encoding_utf8);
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
