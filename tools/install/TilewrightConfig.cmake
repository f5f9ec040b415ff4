# find_package(Tilewright) gives the target Tilewright::tilewright, which has everything.
# find_package(Tilewright COMPONENTS engine) gives only Tilewright::engine, and needs no cairo.

if(NOT DEFINED Tilewright_FIND_COMPONENTS)
  set(Tilewright_FIND_COMPONENTS "")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TilewrightEngine.cmake)
if(NOT Tilewright_FIND_COMPONENTS STREQUAL "engine")
  include(${CMAKE_CURRENT_LIST_DIR}/TilewrightTargets.cmake)
endif()
