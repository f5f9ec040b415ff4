#include "scene/replay_view.hpp"

#include <map>

#include "core/utf8.hpp"
#include "scene/bot_marks.hpp"
#include "scene/figure.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

// The letters below a frame and below a strip, as a share of its width.
constexpr double kStatusSize = 0.03;
constexpr double kStripStatusSize = 0.014;
constexpr double kStatusPitch = 5.0 / 3;  // In sizes of the letters.

// The height of the status is a multiple of this, so that tiles stay on whole pixels.
constexpr double kStatusHeightStep = 0.25;

// How far a line's middle is from the edge, as a share of its pitch above and its size below.
constexpr double kStatusInset = 0.7;
constexpr int kDefaultStripColumns = 4;

// Some words, with a dot before them if they have a colour.
struct StatusEntry {
    std::string text;
    std::optional<Color> color;
    bool bold = false;
};

// Its entries share the width equally.
using StatusRow = std::vector<StatusEntry>;

void add_status(Scene& scene, std::span<const StatusRow> rows, double size_share, Color ink) {
    const double size = scene.bounds.width() * size_share;
    double y = scene.bounds.high.y + size * kStatusPitch * (kStatusInset - 1);
    SceneLayer layer{"status"};
    for (const StatusRow& row : rows) {
        y += size * kStatusPitch;
        const double width = scene.bounds.width() / std::max(1.0, static_cast<double>(row.size()));
        for (int column = 0; column < std::ssize(row); ++column) {
            const auto& [text, color, bold] = row[column];
            const Point start{scene.bounds.low.x + width * column, y};
            const double indent = color ? size * 3 / 2 : 0;
            if (color) {
                layer.items.emplace_back(
                    Shape{Path().ellipse(start + Point{size / 2, 0}, {size / 2, size / 2}), color});
            }
            layer.items.emplace_back(Text{printable(text), start + Point{indent, 0}, size,
                                          width - indent * 4 / 3, Text::Align::Left, ink, bold});
        }
    }
    const double depth = y + size * kStatusInset - scene.bounds.high.y;
    scene.bounds.high.y += std::ceil(depth / kStatusHeightStep) * kStatusHeightStep;
    scene.add(std::move(layer));
}

// Who plays which colour, and what the colours of each overlay mean.
std::vector<StatusRow> key_rows(const Recording& recording, const ViewOptions& options) {
    std::vector<StatusRow> rows(1);
    for (int seat = 0; seat < std::ssize(JsonView(recording.players).items()); ++seat) {
        rows.front().push_back({recording.text({seat}), seat_color(seat)});
    }
    for (const std::string& overlay : options.style.overlays) {
        StatusRow& row = rows.emplace_back();
        for (const OverlayKey& key : recording.film.legend) {
            if (key.overlay == overlay) {
                row.push_back({key.meaning, key.color});
            }
        }
    }
    std::erase_if(rows, [](const StatusRow& row) { return row.empty(); });
    return rows;
}

// A seat that makes notes has a row in every frame, so that all frames have the same size.
void add_note_rows(std::vector<StatusRow>& rows, const Film& film, std::int64_t tick,
                   std::optional<int> viewer) {
    std::map<int, std::string> lines;
    for (const BotNote& note : film.notes) {
        if (viewer.value_or(note.seat) == note.seat && !(note.log.empty() && note.errors.empty())) {
            lines[note.seat];
        }
    }
    for (const BotNote* note : notes_at(film, tick, viewer)) {
        for (const std::string& text : {note->log, note->errors}) {
            if (!text.empty()) {
                std::string& line = lines[note->seat];
                line.append(line.empty() ? "" : " | ").append(text, text.rfind('\n') + 1);
            }
        }
    }
    for (const auto& [seat, line] : lines) {
        constexpr std::size_t kLongestLine = 120;
        rows.push_back({{std::string(first_characters(line, kLongestLine)), seat_color(seat)}});
    }
}

Scene marked_scene(const Film& film, const Frame& frame, std::int64_t tick,
                   const ViewOptions& options, const Warn& warn) {
    const std::vector<const BotNote*> notes = notes_at(film, tick, options.style.fog);
    if (notes.empty()) {
        return project_scene(frame.board, options, warn);
    }
    Project board = frame.board;
    for (const BotNote* note : notes) {
        add_bot_marks(board, *note);
    }
    return project_scene(board, options, warn);
}

// The turning point if it is at this tick, and else the first key event that the viewer could see.
std::string moment_text(const Recording& recording, std::int64_t tick, std::optional<int> viewer) {
    const FilmEvent* told = nullptr;
    for (const FilmEvent& event : recording.film.events) {
        const bool is_known =
            !viewer || event.seat == *viewer || std::ranges::count(event.seen_by, *viewer) > 0;
        if (event.is_key && event.tick == tick && is_known &&
            (told == nullptr || event.is_turning_point)) {
            told = &event;
        }
    }
    const std::string time = clock_text(recording.film.pace, tick);
    if (told != nullptr) {
        return fmt::format("{}  {}", time, recording.text(told->sentence));
    }
    return tick == recording.film.ticks ? fmt::format("{}  The end", time) : time;
}

}  // namespace

Scene frame_scene(const Recording& recording, const Frame& frame, std::int64_t tick,
                  const ViewOptions& options, const Warn& warn) {
    Scene scene = marked_scene(recording.film, frame, tick, options, warn);
    const std::string time = clock_text(recording.film.pace, tick);
    std::vector<StatusRow> rows = key_rows(recording, options);
    rows.push_back(
        {{.text = frame.caption.empty() ? time : time + "   " + frame.caption, .bold = true}});
    add_note_rows(rows, recording.film, tick, options.style.fog);
    add_status(scene, rows, kStatusSize, options.ink);
    return scene;
}

Scene strip_scene(const Recording& recording, int count, std::optional<int> columns,
                  const ViewOptions& options, const Warn& warn) {
    ViewOptions view = options;
    view.title.reset();
    const Film& film = recording.film;
    FilmPlayer player(film);
    std::vector<CaptionedScene> scenes;
    for (const std::int64_t tick : key_ticks(film, count)) {
        scenes.push_back({marked_scene(film, player.frame_at(tick), tick, view, warn),
                          moment_text(recording, tick, view.style.fog)});
    }
    const int shown = static_cast<int>(scenes.size());
    const int rows = (shown + kDefaultStripColumns - 1) / kDefaultStripColumns;
    const int across = std::min(columns.value_or((shown + rows - 1) / rows), shown);
    Scene scene = contact_sheet(std::move(scenes), across, options.ink);
    std::vector<StatusRow> status = key_rows(recording, options);
    status.push_back({{.text = recording.text(film.verdict), .bold = true}});
    add_status(scene, status, std::max(kStripStatusSize, kStatusSize / across), options.ink);
    return titled(std::move(scene), film.board, options);
}

}  // namespace tw
