# What `cpack -G DEB` makes. The names of the dependencies are Debian 12's.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Ringscope maintainers <maintainers@ringscope.example>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/documents.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME ringscope)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# Plugins, fonts and translations are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-nanum, qt6-translations-l10n")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
    "Shows which keys move, and what each node then carries, when a cluster
changes. It has a window with lessons and examples, and a command line.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libringscope-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libcsv-dev, libmd-dev, libmurmurhash-dev, libxxhash-dev, libyaml-cpp-dev, pkgconf, zlib1g-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "The core of Ringscope as a static C++20 library, with its headers and CMake
files. It places keys and measures loads and migrations, and needs no Qt.")

include(CPack)
