#include "scene/art_script.hpp"

#include <charconv>
#include <map>

#include "core/data.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/colors.hpp"

namespace tw {
namespace {

constexpr std::string_view kContinuation = "        ";
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzCHLMQVZ";
constexpr std::string_view kNumberStarts = "-.0123456789";
constexpr std::string_view kColorChanges = "+-/";
constexpr double kPercent = 0.01;

// All the art files, cut into statements.
struct ArtLibrary {
    std::vector<std::vector<std::string>> scripts;
    std::map<std::string_view, std::size_t> script_numbers;
    std::map<std::string_view, Color> colors;

    void read_line(std::string_view line) {
        ArtStatement words(line);
        if (words.done() || trim(line).starts_with('#')) {
            return;
        }
        if (line.starts_with(kContinuation)) {
            scripts.back().back() += line;
        } else if (line.starts_with(' ')) {
            scripts.back().emplace_back(line);
        } else if (words.word() == "color") {
            const std::string_view name = words.word();
            colors.emplace(name, parse_color(words.word()));
        } else {
            while (!words.done()) {
                script_numbers.emplace(words.word(), scripts.size());
            }
            scripts.emplace_back();
        }
    }
};

const ArtLibrary& art_library() {
    static const ArtLibrary library = [] {
        ArtLibrary result;
        for (const DataFile& file : data_files()) {
            if (file.name.starts_with("art/")) {
                for (const std::string_view line : split(file.content, '\n')) {
                    result.read_line(line);
                }
            }
        }
        return result;
    }();
    return library;
}

Color named_color(std::string_view name) {
    const auto found = art_library().colors.find(name);
    return found != art_library().colors.end() ? found->second : parse_color(name);
}

std::string_view take(std::string_view& text, std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

}  // namespace

bool ArtStatement::done() {
    take(rest_, rest_.find_first_not_of(' '));
    return rest_.empty();
}

std::string_view ArtStatement::word() {
    if (done()) {
        fail("a word is missing");
    }
    return take(rest_, rest_.find(' '));
}

bool ArtStatement::at_number() {
    return !done() && kNumberStarts.find(rest_.front()) != std::string_view::npos;
}

double ArtStatement::number() {
    if (!at_number()) {
        fail("expected a number, found {}", quote(rest_));
    }
    double value = 0;
    const char* const end = std::from_chars(rest_.begin(), rest_.end(), value).ptr;
    take(rest_, end - rest_.begin());
    return value;
}

Point ArtStatement::point() {
    return {number(), number()};
}

Color ArtStatement::color(Color base) {
    std::string_view text = word();
    const std::string_view name = take(text, text.find_first_of(kColorChanges));
    Color result = name == "base" ? base : named_color(name);
    while (!text.empty()) {
        const char change = take(text, 1).front();
        const double share =
            ArtStatement(take(text, text.find_first_of(kColorChanges))).number() * kPercent;
        result = change == '/' ? with_opacity(result, share)
                               : mix(result, change == '+' ? kWhite : kBlack, share);
    }
    return result;
}

Path ArtStatement::outline(const Form& tile) {
    Path path;
    while (!done()) {
        const std::string_view name = take(rest_, rest_.find_first_not_of(kLetters));
        if (name == "z") {
            path.close();
        } else if (name.size() != 1) {
            read_figure(name, tile, path);
        } else {
            read_step(name.front(), path);
            while (at_number()) {
                read_step(name == "M" ? 'L' : name.front(), path);
            }
        }
    }
    return path;
}

void ArtStatement::read_figure(std::string_view name, const Form& tile, Path& path) {
    if (name == "tile") {
        path.polygon(tile, {number()});
        return;
    }
    const Point at = point();
    if (name == "circle") {
        const double radius = number();
        path.ellipse(at, {radius, radius});
    } else if (name == "ellipse") {
        path.ellipse(at, point());
    } else if (name == "rect") {
        const Box box = box_at(at, point());
        path.rectangle(box, at_number() ? number() : 0);
    } else {
        fail("unknown figure {}", quote(name));
    }
}

void ArtStatement::read_step(char command, Path& path) {
    if (command == 'M') {
        path.move_to(point());
        return;
    }
    if (path.points.empty()) {
        fail("a path must begin with M");
    }
    const Point pen = path.points.back();
    const Point origin = command >= 'a' ? pen : Point{};
    const auto next = [&] { return origin + point(); };
    const std::string step = to_lower({&command, 1});
    if (step == "l") {
        path.line_to(next());
    } else if (step == "h") {
        path.line_to({origin.x + number(), pen.y});
    } else if (step == "v") {
        path.line_to({pen.x, origin.y + number()});
    } else if (step == "q") {
        const Point control = next();
        path.bend_to(control, next());
    } else if (step == "c") {
        const Point first = next();
        const Point second = next();
        path.curve_to(first, second, next());
    } else {
        fail("unknown step {}", quote(step));
    }
}

std::span<const std::string> art_script(std::string_view name) {
    const ArtLibrary& library = art_library();
    const auto found = library.script_numbers.find(name);
    if (found == library.script_numbers.end()) {
        return {};
    }
    return library.scripts[found->second];
}

}  // namespace tw
