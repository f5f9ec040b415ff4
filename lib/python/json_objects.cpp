#include "python/json_objects.hpp"

#include <cmath>

#include "core/error.hpp"

namespace tw::python {
namespace {

namespace py = pybind11;

// This also ends a list that holds itself.
constexpr int kMaxNesting = 256;

[[noreturn]] void refuse_type(std::string_view expected, py::handle found) {
    throw py::type_error(fmt::format("expected {}, found a value of type {}", expected,
                                     Py_TYPE(found.ptr())->tp_name));
}

Json integer_from(py::handle object) {
    int overflow = 0;
    const std::int64_t value = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
    if (overflow != 0) {
        fail("a whole number does not fit in 64 bits");
    }
    return value;
}

Json decimal_from(py::handle object) {
    const double value = PyFloat_AsDouble(object.ptr());
    if (!std::isfinite(value)) {
        fail("expected a finite number, found {}", value);
    }
    return value;
}

std::string text_from(py::handle object) {
    return py::reinterpret_borrow<py::str>(object);
}

Json nested_from(py::handle object, int depth);

// These two work on copies, which no `tolist` of the user's can change meanwhile.
Json members_from(py::handle object, int depth) {
    Json::Object members;
    for (const auto& [key, value] : py::reinterpret_steal<py::dict>(PyDict_Copy(object.ptr()))) {
        if (!py::isinstance<py::str>(key)) {
            refuse_type("a str as a key", key);
        }
        members.push_back({text_from(key), nested_from(value, depth + 1)});
    }
    return members;
}

Json items_from(py::handle object, int depth) {
    return Json::array_of(py::tuple(py::reinterpret_borrow<py::object>(object)),
                          [&](py::handle item) { return nested_from(item, depth + 1); });
}

Json nested_from(py::handle object, int depth) {
    if (depth > kMaxNesting) {
        fail("a value is nested more than {} deep", kMaxNesting);
    }
    if (object.is_none()) {
        return {};
    }
    if (py::isinstance<py::bool_>(object)) {
        return object.ptr() == Py_True;
    }
    if (py::isinstance<py::int_>(object)) {
        return integer_from(object);
    }
    if (py::isinstance<py::str>(object)) {
        return text_from(object);
    }
    if (py::isinstance<py::dict>(object)) {
        return members_from(object, depth);
    }
    if (py::isinstance<py::list>(object) || py::isinstance<py::tuple>(object)) {
        return items_from(object, depth);
    }
    if (py::isinstance<py::float_>(object)) {
        return decimal_from(object);
    }
    if (!py::hasattr(object, "tolist")) {
        refuse_type("a dict, list, str, number, bool or None", object);
    }
    return nested_from(object.attr("tolist")(), depth + 1);
}

}  // namespace

Json from_python(py::handle object) {
    return nested_from(object, 0);
}

py::object to_python(const Json& json) {
    if (const auto* integer = json.get_if<std::int64_t>()) {
        return py::int_(*integer);
    }
    if (const auto* text = json.get_if<std::string>()) {
        return py::str(*text);
    }
    if (const auto* members = json.get_if<Json::Object>()) {
        py::dict dict;
        for (const auto& [key, value] : *members) {
            dict[py::str(key)] = to_python(value);
        }
        return dict;
    }
    if (const auto* items = json.get_if<Json::Array>()) {
        py::list list;
        for (const Json& item : *items) {
            list.append(to_python(item));
        }
        return list;
    }
    if (const auto* decimal = json.get_if<Json::Decimal>()) {
        return py::float_(decimal->value);
    }
    if (const auto* flag = json.get_if<bool>()) {
        return py::bool_(*flag);
    }
    return py::none();
}

}  // namespace tw::python
