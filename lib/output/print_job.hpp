// One area of a project on paper, with all that goes with it: the plan, and a PDF at true size.
#pragma once

#include <string>
#include <vector>

#include "output/canvas.hpp"
#include "output/cutouts.hpp"
#include "scene/legend.hpp"
#include "scene/sheet_view.hpp"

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
    SheetSource sheet_source() { return {project_, area_, style_, artist_, measure_, kInk}; }
    void draw_sheet();
    void lay_out_panel_pages();

    SceneLayer contents_of(const PlannedPage& page);
    SceneLayer overview(const PlannedPage& page);
    SceneLayer board(const PlannedPage& page);
    SceneLayer legend(const PlannedPage& page) const;
    SceneLayer panels(const ListPart& part) const;
    SceneLayer cutouts(const PlannedPage& page);
    void add_marks(Scene& scene, const PlannedPage& page, std::size_t number) const;

    const Project& project_;
    Area area_;
    PrintSettings settings_;
    DrawOptions options_;
    BoardStyle style_;
    Artist artist_;
    MeasureText measure_;

    std::shared_ptr<const Scene> sheet_;  // The board with its panels, once it is needed.
    std::vector<Box> panel_boxes_;        // On the sheet.
    std::vector<std::shared_ptr<const Scene>> panel_rows_;  // On pages of their own.
    std::vector<LegendEntry> legend_;
    Cutouts tokens_;
    Cutouts counters_;
    PrintContents contents_;
    PrintPlan plan_;
};

}  // namespace tw
