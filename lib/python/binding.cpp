// The extension module tilewright._native, which tilewright/_native.pyi describes. It only carries
// values across. Arrays go through the buffer protocol, so it works with every version of NumPy.

#include <pybind11/stl.h>

#include "cli/registry.hpp"
#include "core/ranges.hpp"
#include "core/version.hpp"
#include "project/project_json.hpp"
#include "python/json_objects.hpp"
#include "python/projects.hpp"
#include "python/stepped_match.hpp"
#include "registry/modules.hpp"
#include "sim/vector_env.hpp"

namespace tw::python {
namespace {

namespace py = pybind11;

using AreaName = std::optional<std::string>;

// The elements of an array, which stays where it is for as long as this exists.
template <typename Element>
class Elements {
public:
    explicit Elements(const py::buffer& array) : info_(array.request(!std::is_const_v<Element>)) {
        if (info_.itemsize != sizeof(Element) || PyBuffer_IsContiguous(info_.view(), 'C') == 0) {
            fail("expected a contiguous array of {}-byte elements", sizeof(Element));
        }
    }

    std::span<Element> span() const {
        return {static_cast<Element*>(info_.ptr), static_cast<std::size_t>(info_.size)};
    }

private:
    py::buffer_info info_;
};

template <typename Range>
py::bytearray bytes_of(const Range& elements) {
    const std::span bytes = std::as_bytes(std::span(elements));
    return py::memoryview::from_memory(bytes.data(), std::ssize(bytes));
}

void warn_in_python(const std::string& message) {
    // Level 2 is the caller of the package's method.
    if (PyErr_WarnEx(PyExc_UserWarning, message.c_str(), 2) != 0) {
        throw py::error_already_set();
    }
}

Json shape_json(const ArrayShape& shape) {
    return Json::array(
        {Json::array_of(shape.planes, std::identity()), shape.height, shape.width, shape.actions});
}

py::tuple layer_parts(const Project& project, const AreaName& area, const std::string& name) {
    const Layer& layer = layer_named(project.areas[area_index(project, area)], name);
    const Json values = layer.holds_numbers() ? Json::array_of(layer.numbers(), std::identity())
                                              : Json::array_of(layer.values(), std::identity());
    return py::make_tuple(values, bytes_of(layer.codes()));
}

void bind_projects(py::module_& module) {
    py::class_<Project>(module, "Project")
        .def(py::init(
            [](const std::string& text) { return project_from_text(text, warn_in_python); }))
        .def_static("generate",
                    [](const std::string& script, const std::vector<std::string>& parameters,
                       const Json& seed) {
                        return generate_project(script, parameters, read_seed(seed),
                                                warn_in_python);
                    })
        .def("edit",
             [](Project& project, const std::string& script, const Json& seed) {
                 project = edited_project(project, script, read_seed(seed), warn_in_python);
             })
        .def_readonly("name", &Project::name)
        .def("copy", [](const Project& project) { return project; })
        .def("text", [](const Project& project) { return json_text(project_json(project)); })
        .def("write", &write_project)
        .def("areas",
             [](const Project& project) { return map_to_vector(project.areas, &Area::name); })
        .def("layers",
             [](const Project& project, const AreaName& area) {
                 return map_to_vector(project.areas[area_index(project, area)].layers,
                                      &Layer::name);
             })
        .def("layout",
             [](const Project& project, const AreaName& area) {
                 const ArrayLayout layout = array_layout(project.areas[area_index(project, area)]);
                 return py::make_tuple(layout.rows, layout.columns, bytes_of(layout.places));
             })
        .def("layer", &layer_parts)
        .def("set_layer", [](Project& project, const AreaName& area, const std::string& name,
                             const Json& values, const py::buffer& choices) {
            replace_layer(project, area_index(project, area), name, values,
                          Elements<const std::int32_t>(choices).span(), warn_in_python);
        });
    py::class_<DocumentReader>(module, "Reader")
        .def(py::init<std::vector<std::string>>())
        .def("next",
             [](DocumentReader& reader) { return read_next_project(reader, warn_in_python); });
}

void bind_matches(py::module_& module) {
    py::class_<SteppedMatch>(module, "Match")
        .def(py::init([](const Json& request, const Project* map) {
            return SteppedMatch(MatchRequest(JsonView(request), map));
        }))
        .def_static("briefed",
                    [](const Json& request, const Json& briefing) {
                        return SteppedMatch::briefed({JsonView(request), nullptr}, briefing);
                    })
        .def("adopt", &SteppedMatch::adopt)
        .def("clone", &SteppedMatch::clone)
        .def("reset", &SteppedMatch::reset)
        .def("act", &SteppedMatch::act)
        .def("step", &SteppedMatch::step)
        .def("finished", &SteppedMatch::finished)
        .def("tick", &SteppedMatch::tick)
        .def("seats", &SteppedMatch::seats)
        .def("seed", &SteppedMatch::seed)
        .def("map", &SteppedMatch::map)
        .def("rules", &SteppedMatch::rules)
        .def("awaits", &SteppedMatch::awaits)
        .def("score", &SteppedMatch::score)
        .def("briefing", &SteppedMatch::briefing)
        .def("observe", &SteppedMatch::observe)
        .def("result", &SteppedMatch::result)
        .def("replay", &SteppedMatch::replay)
        .def("numbered_action", &SteppedMatch::numbered_action)
        .def("shape", [](SteppedMatch& match) { return shape_json(match.shape()); })
        .def("planes",
             [](SteppedMatch& match, const Json& seat) { return bytes_of(match.planes(seat)); })
        .def("mask",
             [](SteppedMatch& match, const Json& seat) { return bytes_of(match.mask(seat)); });
}

std::unique_ptr<VectorEnv> make_vector_env(const Json& json, const Project* map) {
    constexpr int kMaxMatches = 1 << 20;
    constexpr int kMaxThreads = 1024;
    const JsonView view(json);
    const MatchRequest request(view, map);
    return std::make_unique<VectorEnv>(request.game, request.rules, request.fixture,
                                       view["count"].integer(1, kMaxMatches),
                                       view["threads"].integer(1, kMaxThreads));
}

// Calls fill(arrays) without the interpreter lock.
template <typename Fill>
void fill_arrays(const std::array<py::buffer, 5>& arrays, Fill fill) {
    const Elements<std::uint8_t> planes(arrays[0]);
    const Elements<std::uint8_t> masks(arrays[1]);
    const Elements<float> rewards(arrays[2]);
    const Elements<std::uint8_t> ended(arrays[3]);
    const Elements<std::int64_t> scores(arrays[4]);
    const py::gil_scoped_release unlocked;
    fill(StepArrays{planes.span(), masks.span(), rewards.span(), ended.span(), scores.span()});
}

void bind_vector_env(py::module_& module) {
    py::class_<VectorEnv>(module, "VectorEnv")
        .def(py::init(&make_vector_env))
        .def("agent_count", &VectorEnv::agent_count)
        .def("shape", [](const VectorEnv& env) { return shape_json(env.shape()); })
        .def("reset",
             [](VectorEnv& env, const Json& seed, const std::array<py::buffer, 5>& arrays) {
                 const auto first = seed.is_null() ? std::nullopt : std::optional(read_seed(seed));
                 fill_arrays(arrays, [&](const StepArrays& out) { env.reset(first, out); });
             })
        .def("step",
             [](VectorEnv& env, const py::buffer& given, const std::array<py::buffer, 5>& arrays) {
                 const Elements<const std::int64_t> actions(given);
                 fill_arrays(arrays, [&](const StepArrays& out) { env.step(actions.span(), out); });
             });
}

}  // namespace
}  // namespace tw::python

PYBIND11_MODULE(_native, module) {
    tw::cli::register_modules(tw::built_in_modules());
    pybind11::register_exception<tw::Error>(module, "Error", PyExc_ValueError).attr("__module__") =
        "tilewright";
    module.attr("version") = tw::version();
    module.attr("games") = tw::map_to_vector(tw::cli::games(), &tw::cli::GameEntry::name);
    tw::python::bind_projects(module);
    tw::python::bind_matches(module);
    tw::python::bind_vector_env(module);
}
