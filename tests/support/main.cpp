#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "cli/registry.hpp"
#include "registry/modules.hpp"

int main(int argument_count, char** arguments) {
    tw::cli::register_modules(tw::built_in_modules());
    return Catch::Session().run(argument_count, arguments);
}
