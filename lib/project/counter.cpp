#include "project/counter.hpp"

#include "project/fields.hpp"

namespace tw {

CounterFace Counter::face(bool flipped) const {
    if (!flipped) {
        return front;
    }
    // The front's ink may not show on another colour.
    return {back.top.empty() ? front.top : back.top, back.icon.empty() ? front.icon : back.icon,
            back.text, back.color ? back.color : front.color,
            back.ink || back.color ? back.ink : front.ink};
}

void describe(Fields& fields, Counter& counter) {
    fields.name("name", counter.name);
    fields.integer("count", counter.count, 0, kMaxCounters);
    fields.number("size", counter.size, kMinTokenMm, kMaxTokenMm);
    fields.word("shape", std::string(counter.shape ? name_of(kTokenShapes, *counter.shape) : ""),
                [&](const std::string& given) {
                    counter.shape = require_named(kTokenShapes, given, "shape").value;
                });
    for (CounterFace* face : {&counter.front, &counter.back}) {
        const std::string prefix = face == &counter.back ? "back_" : "";
        fields.text(prefix.empty() ? "text" : "back", face->text);
        fields.text(prefix + "top", face->top);
        fields.name(prefix + "icon", face->icon);
        fields.color(prefix + "color", face->color);
        fields.color(prefix + "ink", face->ink);
    }
}

}  // namespace tw
