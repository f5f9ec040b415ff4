# The target `tidy`. clang-tidy spends most of its time in the standard headers, so it is given a
# folder at a time, as one file, which is why .cpp files may be included. Each has a stamp, so that
# only what changed is checked again.

find_program(CLANG_TIDY clang-tidy-19)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LINTED REQUIRED cairo pangocairo pangoft2 libpng librsvg-2.0 eigen3)
file(GLOB_RECURSE settings CONFIGURE_DEPENDS .clang-tidy)

set(tidy_flags -std=c++20 -I${PROJECT_SOURCE_DIR}/lib -I${PROJECT_SOURCE_DIR}/tests
               -I${PROJECT_SOURCE_DIR}/tools -DTILEWRIGHT_TOOL=kMapgen
               -DTILEWRIGHT_VERSION="" -fno-caret-diagnostics)
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
foreach(folder IN LISTS LINTED_INCLUDE_DIRS Python3_INCLUDE_DIRS)
  list(APPEND tidy_flags -isystem${folder})
endforeach()

function(add_tidy_stamp name first)
  string(REPLACE "/" "_" name ${name})
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/tidy/${name}.ok)
  list(TRANSFORM ARGN PREPEND "--include=" OUTPUT_VARIABLE others)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CLANG_TIDY} --quiet --checks=-bugprone-suspicious-include ${first}
            -- ${tidy_flags} ${others} -Wp,-dependency-file,${stamp}.d,-MT,${stamp}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${first} ${ARGN} ../.clang-tidy ${settings}
    DEPFILE ${stamp}.d
    # Its filter for included files comes from the .clang-tidy of the folder that it runs in.
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "clang-tidy ${name}"
    VERBATIM)
  set(stamps ${stamps} ${stamp} PARENT_SCOPE)
endfunction()

# A program's file has its own main(), so it is checked alone.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS ../tools/main.cpp ../examples/*.cpp support/main.cpp
  tiny_game/*.cpp bench/*.cpp)
file(GLOB_RECURSE parts CONFIGURE_DEPENDS ../lib/*.cpp ../tools/*.cpp *.cpp)
foreach(program IN LISTS programs)
  cmake_path(NORMAL_PATH program)
  list(REMOVE_ITEM parts ${program})
  cmake_path(RELATIVE_PATH program BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  add_tidy_stamp(${name} ${program})
endforeach()

foreach(part IN LISTS parts)
  cmake_path(NORMAL_PATH part)
  cmake_path(RELATIVE_PATH part BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
  cmake_path(GET folder PARENT_PATH folder)
  list(APPEND folders ${folder})
  list(APPEND parts_of_${folder} ${part})
endforeach()
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  add_tidy_stamp(${folder} ${parts_of_${folder}})
endforeach()

add_custom_target(tidy DEPENDS ${stamps})

# The target `alone`. The usual build joins a folder's files, which would hide a missing include.
# Here Clang reads each source file and header by itself. Source files get the same precompiled
# header as in the build, since parsing the standard library would take most of the time.
find_program(CLANG clang++-19)
set(common ${CMAKE_CURRENT_BINARY_DIR}/tidy/common.hpp)
list(JOIN TILEWRIGHT_COMMON_HEADERS "\n#include " includes)
file(GENERATE OUTPUT ${common} CONTENT "#include ${includes}\n")
add_custom_command(
  OUTPUT ${common}.pch
  COMMAND ${CLANG} -w ${tidy_flags} -fpch-instantiate-templates ${common} -o ${common}.pch
          -MD -MF ${common}.d -MT ${common}.pch
  DEPENDS ${common}
  DEPFILE ${common}.d
  VERBATIM)

file(GLOB_RECURSE files CONFIGURE_DEPENDS ../lib/*.[ch]pp ../tools/*.[ch]pp)
set(stamps "")
foreach(file IN LISTS files)
  cmake_path(NORMAL_PATH file)
  # A header that its own source file includes first is checked with that.
  string(REGEX REPLACE "\\.hpp$" ".cpp" source ${file})
  if(NOT file STREQUAL source AND EXISTS ${source})
    continue()
  endif()
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  string(REPLACE "/" "_" stamp ${name})
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/tidy/${stamp}.alone)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CLANG} -fsyntax-only -w ${tidy_flags} -MD -MF ${stamp}.d -MT ${stamp} ${file}
            $<$<STREQUAL:${file},${source}>:-include-pch$<SEMICOLON>${common}.pch>
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    COMMAND_EXPAND_LISTS
    DEPENDS ${file} ${common}.pch
    DEPFILE ${stamp}.d
    COMMENT "compiling ${name} alone"
    VERBATIM)
  list(APPEND stamps ${stamp})
endforeach()
add_custom_target(alone DEPENDS ${stamps})
