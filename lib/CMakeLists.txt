include(dependencies.cmake)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS
  data/*.json data/*.txt data/*.js data/*.css ../examples/presets/*.txt)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_data.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${data_files}" -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/data/embed.cmake
  DEPENDS ${data_files} data/embed.cmake
  COMMENT "Embedding lib/data"
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(tilewright STATIC ${sources} ${embedded})
target_include_directories(tilewright PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_precompile_headers(tilewright PRIVATE ${TILEWRIGHT_COMMON_HEADERS})
tilewright_unite(tilewright ${sources})
target_compile_features(tilewright PUBLIC cxx_std_20)
target_compile_definitions(tilewright PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_compile_options(tilewright PRIVATE ${TILEWRIGHT_WARNINGS})
target_link_libraries(tilewright
  PUBLIC fmt::fmt
  PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          simdjson::simdjson Threads::Threads GIF::GIF csv
          PkgConfig::BASICS PkgConfig::CODECS PkgConfig::DRAWING)

# TSan takes every clone() for a fork(), which the keeper's is not. It does not know glibc's alias.
if(TILEWRIGHT_SANITIZE STREQUAL thread)
  set_source_files_properties(outside/keeper.cpp
    PROPERTIES COMPILE_DEFINITIONS clone=__clone SKIP_PRECOMPILE_HEADERS ON)
endif()
