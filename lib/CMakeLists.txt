find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BASICS REQUIRED IMPORTED_TARGET libxxhash zlib libzstd pugixml)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libjpeg)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo pangocairo pangoft2)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS data/*.json data/*.txt data/*.js data/*.css ../examples/presets/*.txt)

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
target_include_directories(tilewright PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_precompile_headers(tilewright PRIVATE ${TILEWRIGHT_COMMON_HEADERS})
tilewright_unite(tilewright ${sources})
target_compile_features(tilewright PUBLIC cxx_std_20)
target_compile_definitions(tilewright PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_compile_options(tilewright PRIVATE ${TILEWRIGHT_WARNINGS})
target_link_libraries(tilewright
  PUBLIC fmt::fmt
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json simdjson::simdjson Threads::Threads GIF::GIF
          PkgConfig::BASICS PkgConfig::CODECS PkgConfig::DRAWING)
