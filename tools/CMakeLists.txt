file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(tools)

foreach(source IN LISTS sources)
  cmake_path(GET source STEM tool)
  add_executable(${tool} ${source})
  target_compile_options(${tool} PRIVATE ${TILEWRIGHT_WARNINGS})
  target_link_libraries(${tool} PRIVATE tilewright)
  # A tool that does not draw must not pay for loading cairo and pango.
  target_link_options(${tool} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_dependencies(tools ${tool})
  list(APPEND TILEWRIGHT_TOOLS ${tool})
endforeach()

add_subdirectory(install)
