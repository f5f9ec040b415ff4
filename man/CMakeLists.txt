# NAME.SECTION.md becomes man/manSECTION/NAME.SECTION, so that `man -M build/man NAME` finds it.

find_program(LOWDOWN lowdown)
if(NOT LOWDOWN)
  add_custom_target(man
    COMMAND ${CMAKE_COMMAND} -E echo "The manual needs lowdown; install it and try again."
    COMMAND ${CMAKE_COMMAND} -E false
    VERBATIM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.[1-8].md)
foreach(source IN LISTS sources)
  string(REGEX MATCH "([^/]+)\\.([1-8])\\.md$" ignored ${source})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/man${CMAKE_MATCH_2})
  set(page ${folder}/${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${page}
    # The title and the pictures are for those who read the Markdown.
    COMMAND sed -e 1d -e "/^!\\[/d" ${source} |
            ${LOWDOWN} -s -Tman --out-no-smarty -M title=${CMAKE_MATCH_1}
            -M section=${CMAKE_MATCH_2} -M "source=Tilewright ${PROJECT_VERSION}"
            -M "volume=Tilewright manual" -M shiftheadinglevelby=-1 -o ${page}
    DEPENDS ${source}
    VERBATIM)
  list(APPEND pages ${page})
endforeach()
add_custom_target(man DEPENDS ${pages})
