// The text of a design, in the style that its designer chose.
#pragma once

#include "project/mark.hpp"
#include "scene/scene.hpp"

namespace tw {

// Returns `usual`, whose size is in millimetres, with all that the style says otherwise.
inline Text styled(Text usual, const TextStyle& style) {
    constexpr std::array kAligns = {Text::Align::Center, Text::Align::Left, Text::Align::Center,
                                    Text::Align::Right};
    usual.size = style.size > 0 ? style.size * kMmPerPoint : usual.size;
    usual.color = style.color.value_or(usual.color);
    usual.font = style.font;
    usual.bold = usual.bold || style.bold;
    usual.italic = style.italic;
    if (style.align != TextStyle::Align::Usual) {
        usual.align = kAligns.at(static_cast<std::size_t>(style.align));
    }
    return usual;
}

// Returns the point at which text that fills the box is anchored.
inline Point anchor_in(const Box& box, Text::Align align) {
    const Point middle = box.middle();
    return {align == Text::Align::Left    ? box.low.x
            : align == Text::Align::Right ? box.high.x
                                          : middle.x,
            middle.y};
}

// Returns text, in millimetres, that wraps in the box and shrinks as far as it stays readable.
inline TextBlock fitted_text(Text text, const Box& box, std::string place) {
    text.at = anchor_in(box, text.align);
    text.max_width = box.width();
    return {std::move(text), box.height(), kSmallestPoints * kMmPerPoint, std::move(place)};
}

}  // namespace tw
