# Programs that time parts of the library, for `make bench`.
add_custom_target(timers)
foreach(program bomber_engine clone_times)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
  target_compile_options(${program} PRIVATE ${TILEWRIGHT_WARNINGS})
  target_link_libraries(${program} PRIVATE tilewright_commands)
  add_dependencies(timers ${program})
endforeach()
