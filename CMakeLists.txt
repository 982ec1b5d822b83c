cmake_minimum_required(VERSION 3.25)
project(Ringscope VERSION 0.1.0 DESCRIPTION "Consistent hashing, made visible" LANGUAGES CXX)

# Inside another project, the defaults give the core library and nothing else.
option(RINGSCOPE_PROGRAMS "Build both programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(RINGSCOPE_INSTALL "Install what is built" ${PROJECT_IS_TOP_LEVEL})
option(RINGSCOPE_TESTS "With the programs, build the tests" ${PROJECT_IS_TOP_LEVEL})
option(RINGSCOPE_BENCHMARKS "Build the benchmarks" ON)
option(RINGSCOPE_WERROR "Treat warnings as errors" OFF)
option(RINGSCOPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RINGSCOPE_WERROR})

# Without contraction, results are the same on processors with and without fused multiply-add.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports these inside std::string and std::optional (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(RINGSCOPE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(RINGSCOPE_INSTALL)
    include(GNUInstallDirs)
endif()

add_subdirectory(core)

if(RINGSCOPE_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg LinguistTools)
    add_subdirectory(app)
    if(RINGSCOPE_INSTALL)
        add_subdirectory(resources)
    endif()
    if(RINGSCOPE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
