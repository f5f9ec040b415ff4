#include "arena/results.hpp"

#include <set>

#include "arena/hash_set.hpp"
#include "arena/journal.hpp"
#include "json/parser.hpp"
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

TEST_CASE("a result gives its players with their numeric statistics") {
    const ParsedResult result = parse_result(
        R"({"format":"tilewright","version":1,"kind":"result","game":"bomber","seed":7,"match":3,)"
        R"("map":"du\u00e9l","rules":{"fuse":90},"ticks":43,"players":[{"bot":"a","rank":1,)"
        R"("stats":{"kills":1,"motto":"hi","wood":5.5}},{"bot":"b","rank":2}],"meta":[1.5]})");
    CHECK(result.seed == 7U);
    CHECK(result.map == "duél");
    CHECK(result.rules == R"({"fuse":90})");
    REQUIRE(result.players.size() == 2);
    using Stats = std::vector<std::pair<std::string, double>>;
    CHECK(result.players[0].stats == Stats{{"kills", 1}, {"wood", 5.5}});
    CHECK(result.players[1].rank == 2);
}

TEST_CASE("a repeated key is an error at every depth of a result") {
    for (const std::string_view text :
         {R"({"seed":1,"seed":2,"players":[{"bot":"a","rank":1}]})",
          R"({"players":[{"bot":"a","rank":1,"rank":2}]})",
          R"({"players":[{"bot":"a","rank":1,"stats":{"wood":1,"wood":2}}]})",
          R"({"rules":{"fuse":1,"fuse":2},"players":[{"bot":"a","rank":1}]})",
          R"({"meta":[{"a":1,"a":2}],"players":[{"bot":"a","rank":1}]})"}) {
        INFO(text);
        CHECK_THROWS_WITH(parse_result(text), contains("twice"));
    }
}

TEST_CASE("journals merge into the order of their matches, each match once") {
    const ScratchFolder folder;
    const Tournament tournament{.game = "g", .bots = {{"a"}, {"b"}}};
    const std::vector<std::string> paths = {
        folder.write("0", scheduled_line(1) + scheduled_line(9000) + scheduled_line(0)),
        folder.write("1", ""),
        folder.write("2", scheduled_line(5) + scheduled_line(1, 99) + scheduled_line(4) + "{\"to")};
    std::vector<std::int64_t> order;
    const MergedJournals merged =
        merge_journals(paths, tournament, [&](const ParsedResult& result) {
            order.push_back(result.match.value_or(-1) + result.ticks);
        });
    CHECK(order == std::vector<std::int64_t>{0, 1, 4, 5, 9000});
    CHECK(merged.repeats == 1);
    CHECK(merged.matches.gaps() == std::vector<MatchRange>{{2, 3}, {6, 8999}});
}

TEST_CASE("a long journal with a gap, a straggler and a repeat merges in order") {
    const ScratchFolder folder;
    const Tournament tournament{.game = "g", .bots = {{"a"}, {"b"}}};
    std::string lines = scheduled_line(0);
    for (int match = 3; match < 15'000; ++match) {
        lines += scheduled_line(match);
    }
    const std::vector<std::string> paths = {
        folder.write("0", lines + scheduled_line(2) + scheduled_line(4000))};
    std::vector<std::int64_t> order;
    const MergedJournals merged = merge_journals(
        paths, tournament,
        [&](const ParsedResult& result) { order.push_back(result.match.value_or(-1)); });
    CHECK(order.size() == 14'999);
    CHECK(std::ranges::is_sorted(order));
    CHECK(merged.repeats == 1);
    CHECK(merged.matches.gaps() == std::vector<MatchRange>{{1, 1}});
}

TEST_CASE("of two damaged journals the first is named, wherever the damage is") {
    const ScratchFolder folder;
    const Tournament tournament{.game = "g", .bots = {{"a"}, {"b"}}};
    const std::vector<std::string> paths = {
        folder.write("first", scheduled_line(0) + scheduled_line(8) + "{}\n"),
        folder.write("second", "{}\n")};
    CHECK_THROWS_WITH(merge_journals(paths, tournament, [](const ParsedResult& /*result*/) {}),
                      contains("first: line 3"));
}

TEST_CASE("the flat set of hashes agrees with a plain one") {
    HashSet flat;
    std::set<int> plain;
    Random random(1);
    int disagreements = 0;
    for (int step = 0; step < 20'000; ++step) {
        const int value = random.below(10'000);
        disagreements += int{flat.insert(mix_bits(value)) != plain.insert(value).second};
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
