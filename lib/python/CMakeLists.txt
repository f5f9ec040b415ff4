# The target `python` lays out the package `tilewright` in the build's folder `python`.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/tilewright)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB scripts CONFIGURE_DEPENDS tilewright/*.py tilewright/*.pyi tilewright/py.typed)

Python3_add_library(_native MODULE WITH_SOABI ${sources})
target_compile_options(_native PRIVATE ${TILEWRIGHT_WARNINGS})
target_link_libraries(_native PRIVATE tilewright_commands pybind11::headers)
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
set_target_properties(_native PROPERTIES
  UNITY_BUILD ${TILEWRIGHT_UNITY} CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${package})

add_custom_target(python COMMAND ${CMAKE_COMMAND} -E copy_if_different ${scripts} ${package})
add_dependencies(python _native)

# These are the folders in which Debian's Python looks.
set(site lib/python${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR}/dist-packages)
if(CMAKE_INSTALL_PREFIX STREQUAL /usr)
  set(site lib/python3/dist-packages)
endif()
install(TARGETS _native DESTINATION ${site}/tilewright COMPONENT main)
install(FILES ${scripts} DESTINATION ${site}/tilewright COMPONENT main)
