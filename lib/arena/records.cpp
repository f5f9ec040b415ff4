#include "arena/records.hpp"

#include <utility>

#include "arena/journal.hpp"
#include "arena/match_set.hpp"
#include "core/base64.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/table.hpp"
#include "io/compression.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

// Writes three items for each input: the ticks since the one before, the seat and the action.
std::string inputs_text(std::span<const SeatInput> inputs) {
    std::string text;
    std::int64_t tick = 0;
    for (const SeatInput& input : inputs) {
        text += fmt::format("{}{},{},{}", text.empty() ? "" : ",",
                            input.tick - std::exchange(tick, input.tick), input.seat + 1,
                            json_text(input.action));
    }
    return fmt::format("[{}]", text);
}

// Adds the text under `key`, compressed, and its length as "bytes".
Json& pack_text(Json& json, std::string_view key, std::string_view text) {
    return json.set("bytes", text.size()).set(key, encode_base64(deflate_raw(text)));
}

Json unpack_json(JsonView json, std::string_view key) {
    return parse_json(inflate_raw(decode_base64(json[key].text()),
                                  json["bytes"].long_integer(0, kMaxDocumentBytes)));
}

Transcript unpack_transcript(JsonView record) {
    const std::optional<JsonView> packed = record.find("transcript");
    const Json json = packed ? unpack_json(*packed, "text") : Json::object();
    return read_transcript(JsonView(json));
}

std::vector<SeatInput> unpack_inputs(JsonView record, int seats) {
    constexpr std::size_t kParts = 3;
    const Json json = unpack_json(record, "inputs");
    const std::vector<JsonView> parts = JsonView(json).items();
    std::vector<SeatInput> inputs;
    std::int64_t tick = 0;
    for (std::size_t first = 0; first + kParts <= parts.size(); first += kParts) {
        tick += parts[first].long_integer(0, kMaxSafeInteger - tick);
        inputs.push_back({tick, parts[first + 1].integer(1, seats) - 1, parts[first + 2].json()});
    }
    return inputs;
}

void visit_records(const RunDirectory& directory,
                   const std::function<void(std::int64_t match, JsonView record)>& visit) {
    for (const std::string& path : directory.inputs_paths()) {
        JournalReader reader(path);
        while (const std::optional<std::string_view> line = reader.next()) {
            const Json json =
                at_place(path, [&] { return parse_json(*line, reader.line_number()); });
            at_place(fmt::format("{}: line {}", path, reader.line_number()), [&] {
                visit(JsonView(json)["match"].long_integer(0, kMaxSafeInteger), JsonView(json));
            });
        }
    }
}

}  // namespace

std::string record_line(std::int64_t match, const OutsideMatch& played) {
    Json times = Json::object();
    for (const SeatReport& report : played.reports) {
        times.set(played.result.players[report.seat].bot, report.timing.json());
    }
    Json record =
        Json::object({{"match", match}, {"hash", hash_text(played.result.hash)}, {"times", times}});
    pack_text(record, "inputs", inputs_text(played.inputs));
    if (const Json transcript = transcript_json(played.transcript); !transcript.empty()) {
        Json packed = Json::object();
        record.set("transcript", pack_text(packed, "text", json_text(transcript)));
    }
    return json_line(record);
}

// A match whose result was lost in a crash has been played, and recorded, twice.
std::map<std::int64_t, RecordedInputs> recorded_inputs(
    const RunDirectory& directory, const std::map<std::int64_t, std::string>& hashes) {
    const int seats = directory.settings().plan.seats;
    std::map<std::int64_t, RecordedInputs> inputs;
    visit_records(directory, [&](std::int64_t match, JsonView record) {
        const auto wanted = hashes.find(match);
        if (wanted != hashes.end() && wanted->second == record["hash"].text()) {
            inputs[match] = {unpack_inputs(record, seats), unpack_transcript(record)};
        }
    });
    return inputs;
}

void add_recorded_times(const RunDirectory& directory, std::map<std::string, Timing>& times) {
    MatchSet counted;
    visit_records(directory, [&](std::int64_t match, JsonView record) {
        if (counted.insert(match)) {
            for (const auto& [label, timing] : record["times"].members()) {
                times[label].add(Timing::read(timing));
            }
        }
    });
}

std::string times_text(const std::map<std::string, Timing>& times) {
    constexpr double kMedian = 0.5;
    constexpr double kNearlyAll = 0.99;
    const auto seconds_text = [](Timing::Microseconds time) {
        return fmt::format("{:.2f} s", std::chrono::duration<double>(time).count());
    };
    Table table(
        {"bot", "turns", "median", "99%", "slowest", "slowest start", "waited", "CPU", "no core"},
        1);
    for (const auto& [label, timing] : times) {
        table.add(
            {label, std::to_string(timing.answers()), milliseconds_text(timing.percentile(kMedian)),
             milliseconds_text(timing.percentile(kNearlyAll)),
             milliseconds_text(timing.slowest_answer), milliseconds_text(timing.slowest_start),
             seconds_text(timing.waited), seconds_text(timing.cpu), seconds_text(timing.queued)});
    }
    return table.text();
}

}  // namespace tw
