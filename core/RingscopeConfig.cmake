# What find_package(Ringscope) reads. It gives the target Ringscope::core.

set(ringscope_need QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
foreach(ringscope_library IN LISTS ringscope_libraries)
    if(NOT TARGET ${ringscope_library})
        set(Ringscope_FOUND FALSE)
        set(Ringscope_NOT_FOUND_MESSAGE "Ringscope links ${ringscope_library}, which was not found.")
        return()
    endif()
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/RingscopeTargets.cmake)
