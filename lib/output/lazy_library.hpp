// Calls into a library that is loaded on first use, since linking it would slow every start.
#pragma once

#include <dlfcn.h>

#include "core/error.hpp"

namespace tw {

template <typename Function>
Function* load_function(const char* library, const char* name) {
    void* handle = ::dlopen(library, RTLD_LAZY);
    void* function = handle != nullptr ? ::dlsym(handle, name) : nullptr;
    if (function == nullptr) {
        fail("cannot draw this without {}: {}", library, ::dlerror());
    }
    return reinterpret_cast<Function*>(function);
}

}  // namespace tw

// Gives the function `name`, with the type that its header declares.
#define TILEWRIGHT_LAZY(library, name)                                                   \
    [] {                                                                                 \
        static auto* const function = tw::load_function<decltype(name)>(library, #name); \
        return function;                                                                 \
    }()
