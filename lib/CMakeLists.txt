# Three libraries, each on top of the one before:
#
#   tilewright_engine    maps, games, formats and scenes
#   tilewright_commands  the command lines of the modules, and of the tools that do not draw
#   tilewright           PNG, SVG and PDF, with render and print; only this needs cairo

set(Tilewright_FIND_COMPONENTS "")
include(dependencies.cmake)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS *.json *.txt *.js *.css
     ../examples/presets/*.txt ../examples/recipes/*.txt)
list(FILTER data_files EXCLUDE REGEX "/(CMakeLists.txt|tsconfig.json)$")

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_data.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${data_files}" -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/data/embed.cmake
  DEPENDS ${data_files} data/embed.cmake
  COMMENT "Embedding the data folders"
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/tools/*.cpp)
foreach(source IN LISTS sources)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  if(name MATCHES "^tools/[a-z_]+.cpp$|^lib/python/")
    continue()
  elseif(name MATCHES "^lib/output/|^tools/(render|print|toolkit)/")
    list(APPEND drawing ${source})
  elseif(name MATCHES "^tools/|/cli/|^lib/registry/|/module.cpp$")
    list(APPEND commands ${source})
  else()
    list(APPEND engine ${source})
  endif()
endforeach()

tilewright_add_library(tilewright_engine ${engine} ${embedded})
target_compile_definitions(tilewright_engine PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_engine
  PUBLIC fmt::fmt
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> simdjson::simdjson Threads::Threads
          GIF::GIF csv PkgConfig::BASICS PkgConfig::CODECS)

tilewright_add_library(tilewright_commands ${commands})
target_link_libraries(tilewright_commands
  PUBLIC tilewright_engine
  PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> ${CMAKE_DL_LIBS})
# These only hand work to the engine, so optimising them further would just slow the build.
target_compile_options(tilewright_commands PRIVATE $<$<CONFIG:Release>:-O1>)

tilewright_add_library(tilewright ${drawing})
target_link_libraries(tilewright PUBLIC tilewright_commands PRIVATE PkgConfig::DRAWING ${CMAKE_DL_LIBS})
# librsvg and qpdf are loaded when a picture needs them, so they are not linked.
pkg_check_modules(QPDF REQUIRED libqpdf>=10.6)
pkg_check_modules(RSVG REQUIRED librsvg-2.0>=2.52)
target_include_directories(tilewright SYSTEM PRIVATE ${RSVG_INCLUDE_DIRS} ${QPDF_INCLUDE_DIRS})

# TSan takes every clone() for a fork(), which the supervisor's is not. It misses glibc's alias.
if(TILEWRIGHT_SANITIZE STREQUAL thread)
  set_source_files_properties(outside/supervisor.cpp
    PROPERTIES COMPILE_DEFINITIONS clone=__clone SKIP_PRECOMPILE_HEADERS ON)
endif()
