# A project of your own that links the installed library:
#   cmake -S . -B build && cmake --build build && build/maze_chase

cmake_minimum_required(VERSION 3.22)
project(MazeChase LANGUAGES CXX)

find_package(Tilewright REQUIRED)
add_executable(maze_chase maze_chase.cpp)
target_link_libraries(maze_chase PRIVATE Tilewright::tilewright)
