// One area of a project on paper: its plan, and its pages as a PDF at true size.
#pragma once

#include <string>
#include <vector>

#include "output/canvas.hpp"
#include "output/print_plan.hpp"
#include "project/project.hpp"
#include "scene/legend.hpp"

namespace tw {

class PrintJob {
public:
    // `project` must outlive the job.
    PrintJob(const Project& project, const Area& area, const PrintSettings& settings,
             const DrawOptions& options);

    const PrintPlan& plan() const { return plan_; }
    std::string pdf();

private:
    BoardStyle board_style() const;
    std::vector<SharedDrawing> collect_tokens();

    SceneLayer overview(const PlannedPage& page);
    SceneLayer board(const PlannedPage& page, const std::shared_ptr<const Scene>& scene) const;
    SceneLayer legend(const ListPart& list_part, double width) const;
    SceneLayer tokens(const ListPart& list_part, double width) const;
    void add_marks(Scene& scene, const PlannedPage& page, std::size_t number) const;

    const Project& project_;
    Area area_;
    PrintSettings settings_;
    DrawOptions options_;
    Artist artist_;
    std::vector<LegendEntry> legend_;
    std::vector<SharedDrawing> tokens_;
    PrintPlan plan_;
};

}  // namespace tw
