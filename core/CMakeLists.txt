find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Hashes REQUIRED IMPORTED_TARGET libxxhash libmd libmurmurhash)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ringscope_core STATIC ${sources})
target_include_directories(ringscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ringscope_core
    PUBLIC Threads::Threads
    PRIVATE PkgConfig::Hashes ZLIB::ZLIB nlohmann_json::nlohmann_json yaml-cpp Boost::headers ${CSV_LIBRARY})
target_include_directories(ringscope_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
