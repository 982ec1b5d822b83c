# Finds what the core links, both for this build and, once installed, for find_package(Ringscope).
# `ringscope_need` is REQUIRED or QUIET.

find_package(Threads ${ringscope_need})
find_package(ZLIB ${ringscope_need})
find_package(yaml-cpp ${ringscope_need})
find_package(PkgConfig ${ringscope_need})
if(PKG_CONFIG_FOUND)
    pkg_check_modules(RingscopeHashes ${ringscope_need} IMPORTED_TARGET libxxhash libmd libmurmurhash)
endif()

find_library(RINGSCOPE_CSV_LIBRARY csv)
if(RINGSCOPE_CSV_LIBRARY AND NOT TARGET Ringscope::libcsv)
    add_library(Ringscope::libcsv UNKNOWN IMPORTED)
    set_target_properties(Ringscope::libcsv PROPERTIES IMPORTED_LOCATION ${RINGSCOPE_CSV_LIBRARY})
endif()

set(ringscope_libraries Threads::Threads PkgConfig::RingscopeHashes ZLIB::ZLIB yaml-cpp Ringscope::libcsv)
