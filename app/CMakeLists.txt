# Each layer links only those below it, so a dependency in the wrong direction does not build.

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp common/*.h)
add_library(ringscope_common STATIC ${sources})
target_link_libraries(ringscope_common PUBLIC ringscope_core Qt6::Core)
file(GLOB curriculum CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json
     ${PROJECT_SOURCE_DIR}/resources/interview/*.json ${PROJECT_SOURCE_DIR}/resources/glossary.json)
qt_add_resources(ringscope_common curriculum BASE ${PROJECT_SOURCE_DIR}/resources FILES ${curriculum} PREFIX /)
target_compile_definitions(ringscope_common PUBLIC RINGSCOPE_VERSION="${PROJECT_VERSION}")
qt_add_translation(catalogues ${PROJECT_SOURCE_DIR}/resources/translations/ringscope_ko.ts OPTIONS -silent)
qt_add_resources(ringscope_common translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues}
                 PREFIX /translations)

find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(ringscope-cli ${sources})
target_link_libraries(ringscope-cli PRIVATE ringscope_common nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS render/*.cpp render/*.h)
add_library(ringscope_render STATIC ${sources})
target_link_libraries(ringscope_render PUBLIC ringscope_common Qt6::Gui)
# Or g++ takes square roots one at a time.
target_compile_options(ringscope_render PRIVATE -fno-math-errno)
target_precompile_headers(ringscope_render PRIVATE <QPainter> <QCoreApplication> <algorithm> <functional>)

find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Gif REQUIRED IMPORTED_TARGET GLOBAL cgif>=0.3)

# All but main(), so that the tests can drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS desktop/*.cpp desktop/*.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ringscope_desktop STATIC ${sources})
set_target_properties(ringscope_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(ringscope_desktop PUBLIC ringscope_render Qt6::Widgets Qt6::Charts
                      PRIVATE Qt6::Svg PkgConfig::Gif Boost::headers)
target_precompile_headers(ringscope_desktop PRIVATE <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter>
                                                    <QTableView> <algorithm> <functional>)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(ringscope_desktop examples BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples} PREFIX /)
qt_add_resources(ringscope_desktop icon BASE ${PROJECT_SOURCE_DIR}/resources/desktop
                 FILES ${PROJECT_SOURCE_DIR}/resources/desktop/ringscope.svg PREFIX /)

add_executable(ringscope desktop/main.cpp)
target_link_libraries(ringscope PRIVATE ringscope_desktop)
