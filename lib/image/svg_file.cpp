#include "image/svg_file.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace tw {
namespace {

// Returns the text from the next such element's name to the end of its opening tag.
std::string_view svg_tag(std::string_view text, std::string_view opening) {
    text.remove_prefix(std::min(text.find(opening), text.size()));
    return text.substr(0, text.find('>'));
}

std::string_view svg_attribute(std::string_view tag, std::string_view name) {
    for (std::size_t at = tag.find(name); at != std::string_view::npos;
         at = tag.find(name, at + 1)) {
        const std::string_view rest = trim(tag.substr(at + name.size()));
        if (rest.starts_with('=') &&
            (kWhiteSpace.find(tag[at - 1]) != std::string_view::npos || tag[at - 1] == ':')) {
            const std::string_view quoted = trim(rest.substr(1));
            return quoted.empty() ? quoted : quoted.substr(1, quoted.find(quoted.front(), 1) - 1);
        }
    }
    return {};
}

// Units are passed over.
std::vector<double> svg_numbers(std::string text) {
    std::ranges::replace_if(
        text,
        [](char letter) {
            return letter != '.' && letter != '-' && (letter < '0' || letter > '9');
        },
        ' ');
    std::vector<double> numbers;
    for (const std::string_view word : split(text, ' ')) {
        if (const std::optional<double> number = parse_number(word)) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

}  // namespace

bool is_svg(std::string_view bytes) {
    return trim(bytes).starts_with('<') && bytes.find("<svg") != std::string_view::npos;
}

std::pair<int, int> svg_proportions(std::string_view bytes) {
    constexpr int kLongerSide = 1000;
    const std::string_view root = svg_tag(bytes, "<svg");
    std::vector<double> box = svg_numbers(std::string(svg_attribute(root, "viewBox")));
    if (box.size() != 4) {
        box = svg_numbers(std::string("0 0 ")
                              .append(svg_attribute(root, "width"))
                              .append(" ")
                              .append(svg_attribute(root, "height")));
    }
    if (box.size() != 4 || !(box[2] > 0 && box[3] > 0)) {
        return {kLongerSide, kLongerSide};
    }
    const auto side = [&](double length) {
        return std::max(
            1, static_cast<int>(std::lround(length / std::max(box[2], box[3]) * kLongerSide)));
    };
    return {side(box[2]), side(box[3])};
}

bool has_outside_reference(std::string_view bytes) {
    for (const std::string_view opening : {"<image", "<use"}) {
        for (std::string_view rest = bytes, tag; !(tag = svg_tag(rest, opening)).empty();) {
            const std::string_view target = svg_attribute(tag, "href");
            if (!target.empty() && !target.starts_with('#') && !target.starts_with("data:")) {
                return true;
            }
            rest.remove_prefix(tag.data() + tag.size() - rest.data());
        }
    }
    return false;
}

}  // namespace tw
