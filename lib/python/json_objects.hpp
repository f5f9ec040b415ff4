// Carries JSON values into Python's own types and back. With this included, a bound function may
// take and return Json.
#pragma once

#include <pybind11/pybind11.h>

#include "json/value.hpp"

namespace tw::python {

// Tuples and NumPy's arrays and scalars count too. Raises TypeError on any other type.
Json from_python(pybind11::handle object);
pybind11::object to_python(const Json& json);

}  // namespace tw::python

template <>
class pybind11::detail::type_caster<tw::Json> {
    // NOLINTNEXTLINE(readability-identifier-naming): the macro has pybind11's names.
    PYBIND11_TYPE_CASTER(tw::Json, const_name("object"));

    bool load(handle object, bool /*convert*/) {
        value = tw::python::from_python(object);
        return true;
    }

    static handle cast(const tw::Json& json, return_value_policy /*policy*/, handle /*parent*/) {
        return tw::python::to_python(json).release();
    }
};
