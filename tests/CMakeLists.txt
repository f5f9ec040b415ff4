find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Reference material that is not part of the project. Tests that need it skip without it.
set(TILEWRIGHT_REFERENCE ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Folder of reference material")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(bench|fuzz|tiny_game)/")
add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(unit_tests PRIVATE tilewright Catch2::Catch2)
# The library does the work; optimising the tests would only slow the build.
target_compile_options(unit_tests PRIVATE -O0)
target_precompile_headers(unit_tests PRIVATE ${TILEWRIGHT_COMMON_HEADERS} support/catch.hpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
list(FILTER sources EXCLUDE REGEX support/main.cpp)
tilewright_unite(unit_tests ${sources})
add_test(NAME unit COMMAND unit_tests)

add_executable(maze_chase ../examples/embedding/maze_chase.cpp)
target_compile_options(maze_chase PRIVATE ${TILEWRIGHT_WARNINGS})
target_link_libraries(maze_chase PRIVATE tilewright_engine)
add_dependencies(unit_tests maze_chase)
add_test(NAME example/maze_chase COMMAND maze_chase)
set_tests_properties(example/maze_chase
  PROPERTIES PASS_REGULAR_EXPRESSION "ghost burns.*has the treasure")

set(environment TILEWRIGHT_BUILD=${PROJECT_BINARY_DIR} TILEWRIGHT_REFERENCE=${TILEWRIGHT_REFERENCE}
                TILEWRIGHT_SANITIZE=${TILEWRIGHT_SANITIZE})

function(add_tool_tests name markers path)
  add_test(NAME cli/${name}
    COMMAND ${Python3_EXECUTABLE} -B -m pytest -q -p no:cacheprovider -m "${markers}"
            --ignore ${CMAKE_CURRENT_SOURCE_DIR}/cli/browser ${path})
  set_tests_properties(cli/${name} PROPERTIES
    ENVIRONMENT "${environment}"
    SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped")
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${script})
  add_tool_tests(${name} "not reference" ${script})
endforeach()
# Apart from the others, so that ctest shows when they are skipped.
add_tool_tests(reference reference ${CMAKE_CURRENT_SOURCE_DIR}/cli)

# Those that `make sanitize` also runs under TSan.
set_tests_properties(cli/conventions cli/balance cli/render_formats cli/tournaments cli/limits
  cli/outside_bots
  PROPERTIES LABELS threads)

include(tidy.cmake)
