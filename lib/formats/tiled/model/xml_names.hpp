// How the elements of Tiled's XML correspond to the members of its JSON.
#pragma once

#include <array>
#include <string_view>

namespace tw::tiled {

// Elements that JSON has as a list. In XML some lists have an element around them.
struct XmlList {
    std::string_view element;
    std::string_view member;
    std::string_view wrapper;
};

constexpr std::array<XmlList, 8> kXmlLists = {{{"tileset", "tilesets", ""},
                                               {"tile", "tiles", ""},
                                               {"object", "objects", ""},
                                               {"wangcolor", "colors", ""},
                                               {"wangtile", "wangtiles", ""},
                                               {"frame", "animation", "animation"},
                                               {"wangset", "wangsets", "wangsets"},
                                               {"terrain", "terrains", "terraintypes"}}};

struct XmlLayer {
    std::string_view element;
    std::string_view type;
};

constexpr std::array<XmlLayer, 4> kXmlLayers = {{{"layer", "tilelayer"},
                                                 {"objectgroup", "objectgroup"},
                                                 {"imagelayer", "imagelayer"},
                                                 {"group", "group"}}};

// In JSON, the attributes of an <image> are members of the element that owns it.
struct XmlImageField {
    const char* attribute;
    std::string_view member;
};

constexpr std::array<XmlImageField, 4> kXmlImageFields = {{{"source", "image"},
                                                           {"width", "imagewidth"},
                                                           {"height", "imageheight"},
                                                           {"trans", "transparentcolor"}}};

// Empty elements, which are `true` in JSON.
constexpr std::array<std::string_view, 3> kXmlShapeFlags = {"ellipse", "point", "capsule"};

// Attributes that are lists of numbers in JSON.
constexpr std::array<std::string_view, 2> kXmlNumberLists = {"wangid", "terrain"};

// Elements that JSON has as an object of the same name.
constexpr std::array<std::string_view, 9> kXmlObjects = {
    "tileoffset", "grid",    "transformations", "editorsettings", "chunksize",
    "export",     "tileset", "object",          "objectgroup"};

// Members that begin like this keep what Tiled's JSON has no place for. After it comes one of the
// two words below, or the name of an element that JSON folds into its owner, such as <image>.
constexpr std::string_view kXmlOnly = "#xml-";
constexpr std::string_view kXmlOther = "#xml-other";      // Comments and unknown elements, as text.
constexpr std::string_view kXmlMembers = "#xml-members";  // Those of a class, with their types.

}  // namespace tw::tiled
