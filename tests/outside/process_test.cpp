#include <filesystem>

#include "outside/fingerprint.hpp"
#include "outside/run_once.hpp"
#include "outside/timing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace tw;

namespace {

constexpr std::chrono::minutes kAmpleTime{2};

std::string last_line_of(const Program& program, std::string_view input,
                         std::chrono::milliseconds time_limit) {
    return run_once(program, input, time_limit).last_line;
}

std::ptrdiff_t open_descriptors() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

}  // namespace

TEST_CASE("a plain command is split as the shell splits it") {
    for (const char* arguments :
         {R"(a  "b c" 'd "e' f\ g)", R"("" x''y "\"\\\n" '\')", "--n=1 '$*'"}) {
        const std::string command = fmt::format("printf '<%s>' {}", arguments);
        CHECK_FALSE(split_command(command).needs_shell);
        CHECK(last_line_of(program_of(command), "", kAmpleTime) ==
              last_line_of(program_of_words({"sh", "-c", command}), "", kAmpleTime));
    }
    for (const char* command :
         {"a|b", "a 2>log", "X=1 a", "a $HOME", "a \"$X\"", "~/a", "exec a"}) {
        CHECK(split_command(command).needs_shell);
    }
    CHECK_THROWS_WITH(split_command("a 'b"), contains("within a quote"));
}

TEST_CASE("any word survives the shell") {
    const std::string word = R"(a 'b' "$c" `d` \ ; * é)";
    CHECK(last_line_of(program_of(fmt::format("printf %s {};", shell_quote(word))), "",
                       kAmpleTime) == word);
}

TEST_CASE("a program gets all its input, three descriptors and no ignored signal") {
    CHECK(last_line_of(program_of("wc -c"), std::string(1'000'000, 'x'), kAmpleTime) == "1000000");
    // The fourth is the folder that ls is reading.
    CHECK(last_line_of(program_of("ls -m /proc/self/fd"), "", kAmpleTime) == "0, 1, 2, 3");
    CHECK_THROWS_WITH(last_line_of(program_of("kill -PIPE $$"), "", kAmpleTime),
                      contains("signal 13"));
}

TEST_CASE("processes leave no descriptor behind, however they end") {
    const std::ptrdiff_t before = open_descriptors();
    for (int round = 0; round < 20; ++round) {
        CHECK_THROWS_WITH(last_line_of({"/no/such", {"such"}}, "", kAmpleTime),
                          contains("No such"));
        CHECK_THROWS_WITH(last_line_of(program_of("echo oh >&2; exit 3"), "", kAmpleTime),
                          "exited with status 3 and said: oh");
        CHECK_THROWS_WITH(last_line_of(program_of("sleep 999"), "", std::chrono::milliseconds(1)),
                          "took more than 1 ms");
        CHECK_THROWS_WITH(last_line_of(program_of("cat /dev/zero"), "", kAmpleTime),
                          contains("a line of over"));
    }
    CHECK(open_descriptors() == before);
}

TEST_CASE("a program's fingerprint covers the files that it reads, and not its logs") {
    const ScratchFolder folder;
    const std::string script = folder.write("bot.py", "old");
    folder.write("log.txt", "");
    folder.write("other.py", "");
    Program program =
        program_of(fmt::format("cd {} && echo >> log.txt && cat log.txt bot.py", folder.path("")));
    program.is_observed = true;
    const std::optional<OpenedFiles> opened = run_once(program, "", kAmpleTime).opened;
    REQUIRE(opened);
    FileWatch watch;
    watch.add(opened.value_or(OpenedFiles{}));
    std::vector<FileFingerprint> fingerprints = watch.fingerprints();
    std::erase_if(fingerprints,
                  [](const FileFingerprint& fingerprint) { return !fingerprint.has_content(); });
    REQUIRE(names_in(fingerprints) == std::vector<std::string>{script});
    folder.write("bot.py", "old");
    watch.check();
    folder.write("bot.py", "newer");
    CHECK_THROWS_WITH(watch.check(), contains("has changed"));
}

TEST_CASE("percentiles of answers are at most a quarter too high, and survive JSON") {
    Timing timing;
    for (int wait = 1; wait <= 10'000; ++wait) {
        timing.add_answer(Timing::Microseconds(wait));
    }
    const Json json = timing.json();
    for (const double share : {0.01, 0.5, 0.99, 1.0}) {
        const auto wait =
            static_cast<double>(Timing::read(JsonView(json)).percentile(share).count());
        CHECK((wait >= share * 10'000 && wait <= std::min(share * 12'500, 10'000.0)));
    }
}
