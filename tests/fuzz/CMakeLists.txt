add_executable(fuzzer entry.cpp readers.cpp)
target_include_directories(fuzzer PRIVATE ..)
target_link_libraries(fuzzer PRIVATE tilewright)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
