set(ringscope_need REQUIRED)
include(dependencies.cmake)
# Only to compile the core: a user of the installed library does without them.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost REQUIRED)
find_path(RINGSCOPE_CSV_INCLUDE_DIR csv.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ringscope_core STATIC ${sources})
add_library(Ringscope::core ALIAS ringscope_core)
set_target_properties(ringscope_core PROPERTIES EXPORT_NAME core)
target_compile_features(ringscope_core PUBLIC cxx_std_20)
target_include_directories(ringscope_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(ringscope_core SYSTEM PRIVATE ${RINGSCOPE_CSV_INCLUDE_DIR})
target_link_libraries(ringscope_core PRIVATE ${ringscope_libraries}
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)

if(RINGSCOPE_INSTALL)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
    # A folder of its own, since "core" is too common a name for the top of a prefix.
    set(headers ${CMAKE_INSTALL_INCLUDEDIR}/ringscope)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Ringscope)
    install(TARGETS ringscope_core EXPORT RingscopeTargets INCLUDES DESTINATION ${headers})
    install(DIRECTORY ./ DESTINATION ${headers}/core FILES_MATCHING PATTERN *.h)
    install(EXPORT RingscopeTargets NAMESPACE Ringscope:: DESTINATION ${package})

    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(RingscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
    install(FILES RingscopeConfig.cmake dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/RingscopeConfigVersion.cmake
            DESTINATION ${package})
endif()
