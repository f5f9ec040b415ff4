set(TILEWRIGHT_TOOLS boardgen botarena mapgen migrate print render simbattle)
set(constants kBoardgen kBotarena kMapgen kMigrate kPrint kRender kSimbattle)
add_custom_target(tools)

foreach(tool constant IN ZIP_LISTS TILEWRIGHT_TOOLS constants)
  add_executable(${tool} main.cpp)
  target_compile_definitions(${tool} PRIVATE TILEWRIGHT_TOOL=${constant})
  target_compile_options(${tool} PRIVATE ${TILEWRIGHT_WARNINGS})
  if(tool MATCHES "render|print")
    target_link_libraries(${tool} PRIVATE tilewright)
  else()
    target_link_libraries(${tool} PRIVATE tilewright_commands)
  endif()
  # Each shared library that a tool loads without need would slow its start.
  target_link_options(${tool} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_dependencies(tools ${tool})
endforeach()

# migrate loads this when it needs a picture. It exports nothing but its entry point.
add_library(painter MODULE painter_plugin.cpp)
target_compile_options(painter PRIVATE ${TILEWRIGHT_WARNINGS})
target_link_libraries(painter PRIVATE tilewright)
target_link_options(painter
  PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--as-needed)
set_target_properties(painter PROPERTIES
  PREFIX tilewright- LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(migrate painter)

add_subdirectory(install)
