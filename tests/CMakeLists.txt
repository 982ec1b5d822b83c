find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC support/obvious.cpp support/obvious_fleet.cpp support/obvious_traffic.cpp
                                support/scenarios.cpp support/textbook.cpp support/textbook_history.cpp)
target_link_libraries(test_support PUBLIC ringscope_core)
target_compile_definitions(test_support PUBLIC RINGSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               RINGSCOPE_CLI="$<TARGET_FILE:ringscope-cli>"
                                               RINGSCOPE_DESKTOP="$<TARGET_FILE:ringscope>")

# Each FOLDER/*_test.cpp is one program. The folder's other sources are shared between them.
function(add_test_folder folder)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    file(GLOB shared CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER shared EXCLUDE REGEX "_test\\.cpp$")
    add_library(${folder}_test_support STATIC ${shared})
    target_link_libraries(${folder}_test_support PUBLIC test_support Qt6::Test ${ARGN})
    target_precompile_headers(${folder}_test_support PRIVATE <QTest> <QJsonArray> <QJsonObject> <random> <set> <thread>)
    foreach(source IN LISTS tests)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${folder}_test_support)
        target_precompile_headers(${name} REUSE_FROM ${folder}_test_support)
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        add_test(NAME ${folder}/${name} COMMAND ${name})
        # The programs that a test starts would otherwise speak the machine's language.
        # Qt Test's five minutes are meant to catch a hang, but a busy machine needs more under the sanitizers.
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT
                             "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;QTEST_FUNCTION_TIMEOUT=1200000")
    endforeach()
endfunction()

add_test_folder(core)
add_test_folder(cli ringscope_common)
add_test_folder(desktop ringscope_desktop)
target_link_libraries(export_test PRIVATE Qt6::Svg PkgConfig::Gif)

if(RINGSCOPE_BENCHMARKS)
    add_executable(core_bench bench/core_bench.cpp bench/report.cpp)
    target_link_libraries(core_bench PRIVATE test_support ringscope_common)
    add_executable(traffic_bench bench/traffic_bench.cpp bench/report.cpp)
    target_link_libraries(traffic_bench PRIVATE test_support ringscope_common)
    add_executable(window_bench bench/window_bench.cpp)
    target_link_libraries(window_bench PRIVATE test_support ringscope_desktop Qt6::Test)
    set_target_properties(core_bench traffic_bench window_bench
                          PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endif()

# These two compare with real programs, so they are built only when asked for.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Memcached QUIET IMPORTED_TARGET libmemcached)
if(Memcached_FOUND)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    add_library(real_ketama STATIC EXCLUDE_FROM_ALL live/real_ketama.cpp)
    target_link_libraries(real_ketama PUBLIC ringscope_core PkgConfig::Memcached)

    add_executable(live_test EXCLUDE_FROM_ALL live/live_test.cpp live/loopback.cpp live/random_pools.cpp)
    target_link_libraries(live_test PRIVATE real_ketama test_support Qt6::Network Qt6::Test)
    set_target_properties(live_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    # Only `ctest -C Live` runs it.
    add_test(NAME live/live_test COMMAND live_test CONFIGURATIONS Live)

    if(RINGSCOPE_BENCHMARKS)
        add_executable(systems_bench EXCLUDE_FROM_ALL bench/systems_bench.cpp bench/report.cpp)
        target_link_libraries(systems_bench PRIVATE real_ketama test_support ringscope_common)
        set_target_properties(systems_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    endif()
endif()
# scripts/check-install builds the example as a project of its own. This gives the lint its compile command.
add_executable(consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(consumer PRIVATE Ringscope::core)

# scripts/fuzz builds this with libFuzzer. It is listed here only so that it is linted.
find_package(nlohmann_json REQUIRED)
add_library(parsers_fuzz OBJECT EXCLUDE_FROM_ALL fuzz/parsers_fuzz.cpp)
target_link_libraries(parsers_fuzz PRIVATE ringscope_core nlohmann_json::nlohmann_json)
