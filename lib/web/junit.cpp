#include "web/junit.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "web/markup.hpp"

namespace tw {
namespace {

struct TestCase {
    std::string name;
    int assertions = 0;
    std::vector<std::string> failures;
};

std::vector<TestCase> cases_of(const TestSuite& suite) {
    std::vector<TestCase> cases;
    for (const Verdict& verdict : suite.verdicts) {
        if (cases.empty() || cases.back().name != verdict.test) {
            cases.push_back({verdict.test.empty()
                                 ? fmt::format("{}: {}", verdict.place, verdict.claim)
                                 : verdict.test});
        }
        ++cases.back().assertions;
        if (verdict.failed()) {
            cases.back().failures.push_back(verdict.text());
        }
    }
    return cases;
}

std::string case_xml(const TestCase& test, const std::string& suite) {
    const std::string start =
        fmt::format(R"(    <testcase classname="{}" name="{}" assertions="{}")", escape_xml(suite),
                    escape_xml(test.name), test.assertions);
    if (test.failures.empty()) {
        return start + "/>\n";
    }
    return fmt::format("{}>\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n", start,
                       escape_xml(test.failures.front()), escape_xml(join(test.failures, "\n")));
}

}  // namespace

std::string junit_xml(std::span<const TestSuite> suites) {
    std::string body;
    std::size_t all_tests = 0;
    int all_failures = 0;
    for (const TestSuite& suite : suites) {
        const std::vector<TestCase> cases = cases_of(suite);
        std::string elements;
        int failures = 0;
        for (const TestCase& test : cases) {
            elements += case_xml(test, suite.name);
            failures += test.failures.empty() ? 0 : 1;
        }
        body += fmt::format(
            "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  "
            "</testsuite>\n",
            escape_xml(suite.name), cases.size(), failures, elements);
        all_tests += cases.size();
        all_failures += failures;
    }
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites tests=\"{}\" "
        "failures=\"{}\">\n{}</testsuites>\n",
        all_tests, all_failures, body);
}

}  // namespace tw
