# What the library links to. The installed CMake package reads this too.

find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BASICS REQUIRED IMPORTED_TARGET libxxhash zlib libzstd pugixml)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libjpeg)
if(NOT Tilewright_FIND_COMPONENTS STREQUAL "engine")
  pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo pangocairo pangoft2)
endif()
