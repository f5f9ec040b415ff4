#include "output/text_measure.hpp"

#include "output/typesetter.hpp"

namespace tw {

// Problems are reported when the text is drawn.
MeasureText text_measure(const std::string& font) {
    const auto typesetter = std::make_shared<std::optional<Typesetter>>();
    return [typesetter, font](const TextBlock& block) {
        if (!*typesetter) {
            typesetter->emplace(DrawOptions{font, [](const std::string& /*message*/) {}});
        }
        return (*typesetter)->measure(block);
    };
}

}  // namespace tw
