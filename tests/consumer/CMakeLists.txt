# A project of its own that uses the core library. scripts/check-install builds it both ways.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(RINGSCOPE_CHECKOUT)
    include(FetchContent)
    FetchContent_Declare(Ringscope SOURCE_DIR ${RINGSCOPE_CHECKOUT})
    FetchContent_MakeAvailable(Ringscope)
else()
    find_package(Ringscope 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Ringscope::core)
