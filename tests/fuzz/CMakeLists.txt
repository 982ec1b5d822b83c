cmake_minimum_required(VERSION 3.25)
project(RingscopeFuzz LANGUAGES CXX)

add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. ringscope)

add_executable(parsers_fuzz parsers_fuzz.cpp)
target_link_libraries(parsers_fuzz PRIVATE Ringscope::core)
target_link_options(parsers_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
