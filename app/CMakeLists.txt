# Each layer links only those below it, so a dependency in the wrong direction does not build.

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp common/*.h)
add_library(ringscope_common STATIC ${sources})
target_link_libraries(ringscope_common PUBLIC ringscope_core Qt6::Core)
target_compile_definitions(ringscope_common PUBLIC RINGSCOPE_VERSION="${PROJECT_VERSION}")

find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(ringscope-cli ${sources})
target_link_libraries(ringscope-cli PRIVATE ringscope_common nlohmann_json::nlohmann_json)
