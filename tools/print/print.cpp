// print: boards as PDF at true size.

#include "common/tools.hpp"
#include "output/print_job.hpp"
#include "print/flags.hpp"

namespace tw::cli {
namespace {

void print(const PrintFlags& flags) {
    const Json changes = print_changes(flags);
    const DrawingFlags& drawing = flags.drawing;
    check_ending(drawing.streams.output, "pdf");
    const auto convert = [&](const Input& input) {
        const Project& project = input.project;
        PrintJob job(project, chosen_area(project, drawing.area),
                     print_settings_for(project, changes, input.warn), {drawing.font, input.warn});
        return flags.plan ? json_line(plan_json(job.plan(), project.name), drawing.streams.style())
                          : job.pdf();
    };
    convert_projects(drawing.streams, flags.plan ? Content::Lines : Content::Binary, convert);
}

void declare(Command& command) {
    auto& flags = command.settings<PrintFlags>();
    add_print_flags(command, flags);
    command.list_names("papers", [] { return names_in(kHomePapers); });
    command.list_names("sheets", [] { return names_in(kSheets); });
    command.examples({"print board.json --tile-mm 25 --paper A4 --overview -o board.pdf",
                      "print board.json --sheet A2 --bleed-mm 3 --objects both -o poster.pdf",
                      "print board.json --tile-in 1 --paper Letter --plan --pretty"});
    command.action([&flags] { print(flags); });
}

}  // namespace

const Tool kPrint = {"print", "Print boards at true size", declare};

}  // namespace tw::cli
