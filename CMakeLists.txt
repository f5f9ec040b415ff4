cmake_minimum_required(VERSION 3.22)
project(Tilewright VERSION 0.2.0 LANGUAGES CXX)

option(TILEWRIGHT_TESTS "Build the tests" OFF)
option(TILEWRIGHT_PYTHON "Build the Python module" OFF)
option(TILEWRIGHT_WERROR "Treat warnings in the library and tools as errors" OFF)
option(TILEWRIGHT_FUZZ "Build the fuzzer, which needs Clang" OFF)
set(TILEWRIGHT_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

option(TILEWRIGHT_UNITY "Compile each folder as one file: quick from cold, slow after an edit" ON)
set(TILEWRIGHT_APART "" CACHE STRING "Pattern of the folders being edited, compiled file by file")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache needs to be told that it may cache files that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Fused multiply-add would make generated maps depend on the processor.
add_compile_options(-ffp-contract=off)

if(TILEWRIGHT_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=${TILEWRIGHT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${TILEWRIGHT_SANITIZE})
endif()
if(TILEWRIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A unity build makes GCC take every source file for a header, hence subobject-linkage.
# Clang 19 objects to the inside of GCC 12's std::stable_sort.
set(TILEWRIGHT_WARNINGS
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
  -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
  $<$<BOOL:${TILEWRIGHT_WERROR}>:-Werror>)

# Parsing these is half the time of a build.
set(TILEWRIGHT_COMMON_HEADERS
  <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <optional> <ranges> <span>
  <string> <variant> <vector> <fmt/core.h>)

# Sorts a target's files into one unity group for each folder.
function(tilewright_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILEWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    # The modules' files are small, and each is alone in its namespace, so they share a group.
    if(source MATCHES "/module.cpp$")
      set(folder modules)
    endif()
    if(NOT TILEWRIGHT_APART OR NOT source MATCHES "${TILEWRIGHT_APART}")
      string(MAKE_C_IDENTIFIER "${folder}" group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

function(tilewright_add_library name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>
                                            $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/tools>)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_compile_options(${name} PRIVATE ${TILEWRIGHT_WARNINGS})
  # The painter plugin holds parts of each library. The option lets calls be inlined all the same.
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${name} PRIVATE -fno-semantic-interposition)
  target_precompile_headers(${name} PRIVATE ${TILEWRIGHT_COMMON_HEADERS})
  tilewright_unite(${name} ${ARGN})
endfunction()

include(GNUInstallDirs)
add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(man)
add_subdirectory(tests/bench)
add_custom_target(installed DEPENDS tools man)

# The tests cover the module too, except under a sanitizer, whose runtime Python does not load.
if(TILEWRIGHT_PYTHON OR (TILEWRIGHT_TESTS AND NOT TILEWRIGHT_SANITIZE))
  add_subdirectory(lib/python)
  add_dependencies(installed python)
endif()

if(TILEWRIGHT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(TILEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
