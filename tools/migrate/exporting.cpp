#include "migrate/exporting.hpp"

#include <map>

#include "cli/console.hpp"
#include "cli/registry.hpp"
#include "migrate/painter.hpp"

namespace tw::cli {
namespace {

// Above this many tiles, a streamed format goes straight to the output and is never held whole.
constexpr std::int64_t kMaxBufferedTiles = 50'000;

Content content_for(Framing framing) {
    if (framing == Framing::Alone) {
        return Content::Text;
    }
    return framing == Framing::Paragraphs ? Content::Paragraphs : Content::Lines;
}

DocumentWriter streamed(Project project, const Format& format, JsonStyle style) {
    return [&format, style, kept = std::move(project)](Output& output, const DocumentLabel& label) {
        output.write_pieces(label, [&](const Output::Sink& sink) {
            format.write(kept, {style, report_warning, sink});
        });
    };
}

}  // namespace

void keep_only_area(Input& input, const std::string& name) {
    Project& project = input.project;
    const Area kept = require_named(project.areas, name, "area");
    if (std::exchange(project.areas, {kept}).size() > 1) {
        input.original.reset();
        project.attachments = Json::object();
        project.measures = Json::object();
    }
}

void export_projects(const StreamFlags& streams, const Format& format, const Repair& repair,
                     const ExportFlags& flags) {
    const bool has_folder = is_in_a_folder(streams.output);
    deliver_projects(streams, content_for(format.framing), [&](Input& input) -> DocumentWriter {
        if (repair) {
            repair(input.project, input.warn, input.complain);
        }
        if (flags.area) {
            keep_only_area(input, *flags.area);
        }
        flags.adapters.adapt(input, flags.area);
        input.is_edited = format.name == input.format || format.name == project_format().name;
        if (format.is_streamed && input.project.tile_count() > kMaxBufferedTiles) {
            return streamed(input.project, format, streams.style());
        }
        std::string text;
        std::map<std::string, std::string> companions;
        ExportJob job{streams.style(), input.warn, [&](std::string_view piece) { text += piece; },
                      nullptr, paint_cached};
        job.embeds = flags.embed;
        job.tile_pixels = flags.tile_pixels;
        if (has_folder) {
            job.folder = path_for(streams.output, label_of(input.project, input.number));
            job.folder.remove_filename();
            job.attach = [&](const std::string& name, std::string bytes) {
                companions[name] = std::move(bytes);
            };
        }
        format.write(input.project, job);
        return [whole = std::move(text), files = std::move(companions)](
                   Output& output, const DocumentLabel& label) {
            for (const auto& [name, bytes] : files) {
                output.write_beside(label, name, bytes);
            }
            output.write(label, whole);
        };
    });
}

}  // namespace tw::cli
