#include "scene/replay_view.hpp"

#include "json/writer.hpp"
#include "scene/figure.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

// These are shares of the scene's width.
constexpr double kStatusSize = 0.03;
constexpr double kStatusPitch = 0.05;

// The height of the status is a multiple of this, so that tiles stay on whole pixels.
constexpr double kStatusHeightStep = 0.25;

// How far a line's middle is from the edge, as a share of its pitch above and its size below.
constexpr double kStatusInset = 0.7;
constexpr int kDefaultStripColumns = 4;

void add_status(Scene& scene, const Recording& recording, const std::string& status, Color ink) {
    const double width = scene.bounds.width();
    const double size = width * kStatusSize;
    Point at{scene.bounds.low.x, scene.bounds.high.y + width * kStatusPitch * kStatusInset};
    SceneLayer layer{"status"};
    const std::vector<JsonView> players = JsonView(recording.players).items();
    const double column_width =
        width / static_cast<double>(std::max<std::size_t>(players.size(), 1));
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        const Point dot = at + Point{column_width * seat + size / 2, 0};
        layer.items.emplace_back(
            Shape{Path().ellipse(dot, {size / 2, size / 2}), seat_color(seat)});
        layer.items.emplace_back(Text{printable(players[seat]["bot"].text()), dot + Point{size, 0},
                                      size, column_width - 2 * size, Text::Align::Left, ink});
    }
    at.y += width * kStatusPitch;
    layer.items.emplace_back(
        Text{printable(status), at, size, width, Text::Align::Left, ink, true});
    const double depth = at.y + size * kStatusInset - scene.bounds.high.y;
    scene.bounds.high.y += std::ceil(depth / kStatusHeightStep) * kStatusHeightStep;
    scene.add(std::move(layer));
}

std::string event_summary(const Recording& recording, JsonView event) {
    std::string text = event["type"].text();
    std::ranges::replace(text, '-', ' ');
    const std::vector<JsonView> players = JsonView(recording.players).items();
    if (const std::optional<JsonView> seat = event.find("seat")) {
        const int number = seat->integer(1, kMaxPlayers);
        const std::string bot =
            number <= std::ssize(players) ? players[number - 1]["bot"].text() : "";
        return fmt::format("{} {}: {}", number, bot, text);
    }
    return text;
}

std::string moment_text(const Recording& recording, std::int64_t tick) {
    const std::string time = clock_text(recording.film.pace, tick);
    for (const Json& event : recording.film.events) {
        if (event.find("key") != nullptr && *event.find("tick") == tick) {
            return fmt::format("{}  {}", time, event_summary(recording, JsonView(event)));
        }
    }
    return tick == recording.film.ticks ? fmt::format("{}  {}", time, recording.end) : time;
}

}  // namespace

Scene frame_scene(const Recording& recording, const Frame& frame, std::int64_t tick,
                  const ViewOptions& options, const Warn& warn) {
    Scene scene = project_scene(frame.board, options, warn);
    const std::string time = clock_text(recording.film.pace, tick);
    add_status(scene, recording,
               frame.caption.empty() ? time : fmt::format("{}   {}", time, frame.caption),
               options.ink);
    return scene;
}

Scene strip_scene(const Recording& recording, int count, std::optional<int> columns,
                  const ViewOptions& options, const Warn& warn) {
    ViewOptions view = options;
    view.title.reset();
    FilmPlayer player(recording.film);
    std::vector<CaptionedScene> scenes;
    for (const std::int64_t tick : key_ticks(recording.film, count)) {
        scenes.push_back(
            {project_scene(player.frame_at(tick).board, view, warn), moment_text(recording, tick)});
    }
    const int shown = static_cast<int>(scenes.size());
    const int rows = (shown + kDefaultStripColumns - 1) / kDefaultStripColumns;
    const int across = std::min(columns.value_or((shown + rows - 1) / rows), shown);
    return titled(contact_sheet(std::move(scenes), across, options.ink), recording.film.board,
                  options);
}

std::string event_text(const Recording& recording, JsonView event) {
    std::vector<std::string> details;
    for (const auto& [key, value] : event.members()) {
        if (key != "tick" && key != "type" && key != "seat" && key != "key") {
            const auto* text = value.json().get_if<std::string>();
            details.push_back(
                fmt::format("{} {}", key, text != nullptr ? *text : json_text(value.json())));
        }
    }
    const std::string start = event_summary(recording, event);
    return details.empty() ? start : fmt::format("{} ({})", start, join(details, ", "));
}

}  // namespace tw
