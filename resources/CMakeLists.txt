# Installs the programs with what a desktop needs to show them, and describes the Debian packages.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

# So that a Qt outside the system's folders is still found after installing.
set_target_properties(ringscope ringscope-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ringscope ringscope-cli)
# The window has these compiled in. The copies are for the command line.
install(DIRECTORY examples lessons DESTINATION ${CMAKE_INSTALL_DATADIR}/ringscope)
install(FILES desktop/ringscope.desktop DESTINATION ${data}/applications)
install(FILES desktop/ringscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES desktop/ringscope.xml DESTINATION ${data}/mime/packages)
install(FILES desktop/example.ringscope.Ringscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES man/ringscope.1 man/ringscope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# A project that holds this one has its own packages.
if(PROJECT_IS_TOP_LEVEL)
    include(debian/packages.cmake)
endif()
