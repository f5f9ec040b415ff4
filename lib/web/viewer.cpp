#include "web/viewer.hpp"

#include "core/data.hpp"
#include "project/pixel_art.hpp"
#include "scene/replay_view.hpp"
#include "scene/thing_layer.hpp"
#include "web/markup.hpp"
#include "web/viewer_layers.hpp"

namespace tw {
namespace {

// Each module comes after those that it imports.
constexpr std::array<std::string_view, 8> kModules = {"dom",    "timeline", "drawings", "area",
                                                      "camera", "stage",    "panels",   "viewer"};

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
                         {"isSign", look.kind == kSignThing}});
}

Json events_of(const Recording& recording) {
    return Json::array_of(recording.film.events, [&](const Json& event) {
        return Json::object({{"tick", *event.find("tick")},
                             {"text", event_text(recording, JsonView(event))},
                             {"key", event.find("key") != nullptr}});
    });
}

}  // namespace

Json viewer_data(const Recording& recording, const ViewerStart& start, const Warn& warn) {
    const Film& film = recording.film;
    Artist artist(film.board.theme, InkUse::Full, warn);
    DrawingList drawings;
    const Json stored = film_json(film);
    Json data = Json::object(
        {{"title",
          fmt::format("{} on {}, seed {}", recording.game, film.board.name, recording.seed)},
         {"end", recording.end},
         {"players", players_of(recording)},
         {"events", events_of(recording)},
         {"start", Json::object({{"tick", start.tick},
                                 {"fog", start.fog ? std::to_string(*start.fog + 1) : ""},
                                 {"overlays",
                                  Json::Array(start.overlays.begin(), start.overlays.end())}})}});
    for (const char* key : {"ticks", "tick_seconds", "frame_ticks", "frames_per_second", "things",
                            "progress_title", "progress", "captions"}) {
        data.set(key, *stored.find(key));
    }
    data.set("areas", viewer_areas(film, artist, drawings));
    data.set("looks", Json::array_of(film.looks, [&](const Thing& look) {
                 return look_json(look, artist, drawings);
             }));
    return data.set("drawings", drawings.json());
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
    const Json data = viewer_data(recording, start, warn);
    return page_html(
        {JsonView(data)["title"].text(), viewer_style(), viewer_script("replay_page"),
         "<noscript>The viewer needs JavaScript.</noscript>\n" + data_element("replay", data)});
}

}  // namespace tw
