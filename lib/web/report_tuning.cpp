#include "web/report_tuning.hpp"

#include "outside/program.hpp"
#include "web/report_tables.hpp"

namespace tw {
namespace {

ArticleSection values_section(const TuningOutcome& outcome) {
    ArticleSection section{
        "Tuned values", {outcome.verdict()}, {"Parameter", "Low", "High", "Start", "Tuned"}};
    for (const Parameter& one : outcome.parameters) {
        TableRow row = {{one.name}};
        for (const double value :
             {one.low, one.high, one.start, outcome.values[section.rows.size()]}) {
            row.push_back(number_entry(one.text(value)));
        }
        section.rows.push_back(std::move(row));
    }
    section.commands = {"--bot " + shell_quote("tuned=" + outcome.bot)};
    return section;
}

ArticleSection path_section(const TuningOutcome& outcome, std::size_t index) {
    const Parameter& parameter = outcome.parameters[index];
    ArticleSection section{fmt::format("Path of {}", parameter.name), {}, {"Matches", "Value"}};
    ChartLine line{parameter.name, line_color(index)};
    for (const auto& [matches, values] : outcome.path) {
        line.points.emplace_back(matches, Estimate{values[index], values[index], values[index]});
    }
    section.chart = Chart{.title = "The best guess so far",
                          .x_title = "matches played",
                          .lines = {line},
                          .levels = {{"high", parameter.high}, {"low", parameter.low}}};
    add_history_table(section, outcome.path, [&](const TuningOutcome::Checkpoint& checkpoint) {
        return TableRow{number_entry(parameter.text(checkpoint.values[index]))};
    });
    return section;
}

}  // namespace

Article tuning_sections(const TuningOutcome& outcome) {
    Article sections = {values_section(outcome)};
    for (std::size_t index = 0; index < outcome.parameters.size(); ++index) {
        sections.push_back(path_section(outcome, index));
    }
    return sections;
}

}  // namespace tw
