#include "web/viewer.hpp"

#include "core/data.hpp"
#include "core/limits.hpp"
#include "json/writer.hpp"
#include "project/pixel_art.hpp"
#include "scene/replay_view.hpp"
#include "scene/thing_layer.hpp"
#include "web/markup.hpp"
#include "web/viewer_layers.hpp"

namespace tw {
namespace {

// Each module comes after those that it imports.
constexpr std::array<std::string_view, 18> kModules = {
    "dom",   "clock",   "timeline", "drawings", "words", "marks",   "light",    "area", "camera",
    "stage", "inspect", "players",  "events",   "notes", "options", "controls", "link", "viewer"};

Json players_of(const Recording& recording) {
    int seat = 0;
    return Json::array_of(JsonView(recording.players).items(), [&](JsonView player) {
        const std::optional<JsonView> failure = player.find("failure");
        return Json::object({{"name", player["bot"].text()},
                             {"color", color_text(seat_color(seat++))},
                             {"rank", player["rank"].json()},
                             {"status", player.text_of("status", "ok")},
                             {"reason", failure ? failure->text_of("reason") : ""}});
    });
}

Json look_json(const Thing& look, Artist& artist, DrawingList& drawings) {
    return Json::object({{"drawing", drawings.add(thing_drawing(look, artist))},
                         {"width", look.size.x},
                         {"height", look.size.y},
                         {"seat", look.seat + 1},
                         {"level", look.level ? Json(*look.level) : Json()},
                         {"label", look.label},
                         {"kind", look.kind},
                         {"color", look.color ? color_text(*look.color) : ""}});
}

Json viewer_event_json(const FilmEvent& event) {
    Json json = Json::object({{"tick", event.tick},
                              {"sentence", sentence_json(event.sentence)},
                              {"key", event.is_key},
                              {"turning", event.is_turning_point},
                              {"knownTo", Json::array_of(event.seen_by, [](int seat) {
                                              return seat + 1;
                                          }).push(event.seat + 1)}});
    if (const std::optional<JsonView> until = JsonView(event.facts).find("until")) {
        json.set("until", until->long_integer(0, kMaxSafeInteger));
    }
    if (const std::optional<BoardPlace>& place = event.place) {
        json.set("place", Json::object({{"area", place->area},
                                        {"x", rounded_json(place->at.x)},
                                        {"y", rounded_json(place->at.y)}}));
    }
    return json;
}

}  // namespace

Json viewer_data(const Recording& recording, const ViewerStart& start, const Warn& warn) {
    const Film& film = recording.film;
    Artist artist(film.board.theme, InkUse::Full, warn);
    DrawingList drawings;
    Json data = film_captions_json(film);
    data.set("title",
             fmt::format("{} on {}, seed {}", recording.game, film.board.name, recording.seed));
    data.set("players", players_of(recording));
    data.set("events", Json::array_of(film.events, viewer_event_json));
    data.set(
        "start",
        Json::object({{"tick", start.tick},
                      {"fog", start.fog ? std::to_string(*start.fog + 1) : ""},
                      {"overlays", Json::Array(start.overlays.begin(), start.overlays.end())}}));
    // Each track is kept as text, which takes a tenth of the memory.
    data.set("things", Json::array_of(film.things, [](const ThingTrack& track) {
                 return json_text(thing_track_json(track));
             }));
    data.set("areas", viewer_areas(film, artist, drawings));
    data.set("looks", Json::array_of(film.looks, [&](const Thing& look) {
                 return look_json(look, artist, drawings);
             }));
    data.set("drawings", drawings.json());
    return data;
}

std::string viewer_script(std::string_view main) {
    std::string script;
    const auto append = [&](std::string_view name) {
        for (const std::string_view line : split(data_file(fmt::format("web/{}.js", name)), '\n')) {
            if (!line.starts_with("import ")) {
                script.append(line) += '\n';
            }
        }
    };
    std::ranges::for_each(kModules, append);
    append(main);
    return script;
}

std::string viewer_style() {
    return fmt::format("{}{}", data_file("web/page.css"), data_file("web/viewer.css"));
}

std::string viewer_page(const Recording& recording, const ViewerStart& start, const Warn& warn) {
    // The data of a long match is large, so it goes before the page is put together.
    HtmlPage page = [&] {
        const Json data = viewer_data(recording, start, warn);
        return HtmlPage{JsonView(data)["title"].text(), viewer_style(),
                        viewer_script("replay_page"), data_element("replay", data)};
    }();
    page.body += "<noscript>The viewer needs JavaScript.</noscript>\n";
    return page_html(page);
}

}  // namespace tw
