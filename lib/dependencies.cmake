# What the library links to. The installed CMake package reads this too.

find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BASICS REQUIRED IMPORTED_TARGET libxxhash zlib libzstd pugixml)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libjpeg)

# Every shared library slows the start of each tool, so those of which we use only a few functions
# are linked statically where the system allows it.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_library(NETTLE_LIBRARY NAMES libnettle.a nettle REQUIRED)
find_library(EXIF_LIBRARY NAMES libexif.a exif REQUIRED)
find_library(DEFLATE_LIBRARY NAMES libdeflate.a deflate REQUIRED)
target_link_libraries(PkgConfig::BASICS INTERFACE ${UTF8PROC_LIBRARY} ${NETTLE_LIBRARY})
target_link_libraries(PkgConfig::CODECS INTERFACE ${EXIF_LIBRARY} ${DEFLATE_LIBRARY})

if(NOT Tilewright_FIND_COMPONENTS STREQUAL "engine")
  pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo pangocairo pangoft2)
endif()
