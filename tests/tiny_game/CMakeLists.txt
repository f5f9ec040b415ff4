# A whole game outside the library, built against the installed package as a user's would be.

cmake_minimum_required(VERSION 3.22)
project(Race LANGUAGES CXX)

find_package(Tilewright REQUIRED)
add_executable(race race.cpp)
target_link_libraries(race PRIVATE Tilewright::tilewright)
