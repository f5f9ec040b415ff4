# find_package(Tilewright) gives the target Tilewright::tilewright.

include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TilewrightTargets.cmake)
