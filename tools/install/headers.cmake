# Installs the public headers, and those that they include.

file(GLOB_RECURSE public RELATIVE ${PROJECT_SOURCE_DIR}/lib CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/lib/games/game.hpp ${PROJECT_SOURCE_DIR}/lib/games/bomber/field/*.hpp)
list(APPEND public
  grid/layout.hpp grid/flood.hpp project/project_json.hpp sim/play.hpp toolkit/toolkit.hpp
  games/bomber/bots/battle_bot.hpp games/bomber/rules/battle.hpp games/bomber/rules/contest.hpp
  games/bomber/campaign/campaign.hpp sim/vector_env.hpp)

set(installed "")
while(public)
  list(POP_FRONT public header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed ${header})
  set(source ${PROJECT_SOURCE_DIR}/lib/${header})
  if(NOT EXISTS ${source})
    set(source ${PROJECT_SOURCE_DIR}/tools/${header})
  endif()
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${source} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilewright/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
  list(APPEND public ${includes})
endwhile()
