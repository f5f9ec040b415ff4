#include "arena/results.hpp"

#include <set>

#include "arena/hash_set.hpp"
#include "arena/journal.hpp"
#include "core/json_parser.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace tw;

namespace {

std::string scheduled_line(std::int64_t match, std::int64_t ticks = 0) {
    return fmt::format(R"({{"game":"g","seed":{1},"match":{0},"block":{1},"ticks":{2},"players":)"
                       R"([{{"bot":"a","rank":1}},{{"bot":"b","rank":2}}]}}{3})",
                       match, match / 2, ticks, '\n');
}

}  // namespace

TEST_CASE("whatever the quick reader accepts, it reads as the careful one does") {
    const std::string whole =
        R"({"format":"tilewright","version":1,"kind":"result","game":"bomber","seed":7,"match":3,)"
        R"("block":1,"map":"du\u00e9l","rules":{"fuse":90,"kit":{"on":true}},"ticks":43,"end":"x",)"
        R"("hash":"9c","players":[{"bot":"a","rank":1,"team":2,"status":"ok","stats":{"kills":1,)"
        R"("suicides":0,"wood":5}},{"bot":"b","rank":2,"stats":{}}],"meta":[1.5]})";
    REQUIRE(read_finish_quickly(whole));
    for (const std::string_view value : {"1e300", "\"\x7f\""}) {
        const std::string text =
            fmt::format(R"({{"rules":{{"a":{}}},"players":[{{"bot":"a","rank":1}}]}})", value);
        const Json json = parse_json(text);
        CHECK(parse_finish(text, 1) == read_finish(JsonView(json)));
    }
    constexpr std::string_view kLetters = R"(0123456789-.e"{}[],:ax )";
    Random random(1);
    int accepted = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        std::string text = whole;
        text.replace(random.below(static_cast<int>(text.size())), random.below(2), random.below(2),
                     kLetters[random.below(kLetters.size())]);
        if (const std::optional<Finish> quick = read_finish_quickly(text)) {
            const Json json = parse_json(text);
            if (*quick != read_finish(JsonView(json))) {
                FAIL(text);
            }
            ++accepted;
        }
    }
    CHECK(accepted > 5000);
}

TEST_CASE("journals merge into the order of their matches, each match once") {
    const ScratchFolder folder;
    const Tournament tournament{.game = "g", .bots = {{"a"}, {"b"}}};
    const std::vector<std::string> paths = {
        folder.write("0", scheduled_line(1) + scheduled_line(9000) + scheduled_line(0)),
        folder.write("1", ""),
        folder.write("2", scheduled_line(5) + scheduled_line(1, 99) + scheduled_line(4) + "{\"to")};
    std::vector<std::int64_t> order;
    const MergedJournals merged = merge_journals(paths, tournament, [&](const Finish& finish) {
        order.push_back(finish.match.value_or(-1) + finish.ticks);
    });
    CHECK(order == std::vector<std::int64_t>{0, 1, 4, 5, 9000});
    CHECK(merged.repeats == 1);
    CHECK(merged.matches.gaps() == std::vector<MatchRange>{{2, 3}, {6, 8999}});
}

TEST_CASE("the flat set of hashes agrees with a plain one") {
    HashSet flat;
    std::set<int> plain;
    Random random(1);
    int disagreements = 0;
    for (int step = 0; step < 20'000; ++step) {
        const int value = random.below(10'000);
        disagreements += int{flat.insert(scramble(value)) != plain.insert(value).second};
    }
    CHECK(disagreements == 0);
}

TEST_CASE("a journal drops a torn last line of any length, and nothing else") {
    const ScratchFolder folder;
    for (const std::string kept : {"", "one\ntwo\n"}) {
        for (const std::size_t torn : {0, 1, 65'535, 65'536, 200'000}) {
            const std::string path = folder.write("journal", kept + std::string(torn, 'x'));
            Journal(path).append("more\n");
            CHECK(read_file(path) == kept + "more\n");
        }
    }
}
