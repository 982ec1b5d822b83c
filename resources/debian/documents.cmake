# Run by cpack on the staged files. Debian wants compressed manuals, and each package's terms and changes.

set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
file(READ ${root}/README.md readme)
if(NOT readme MATCHES "\n## Licences\n+([^#]+)")
    message(FATAL_ERROR "README.md has no Licences section to put in the packages.")
endif()
set(terms "${CMAKE_MATCH_1}\nDebian has their texts in /usr/share/common-licenses/GPL-3 and /usr/share/common-licenses/LGPL-3.\n")

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} upper)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
    set(documents ${share}/doc/${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    file(WRITE ${documents}/copyright "${terms}")
    file(COPY_FILE ${root}/CHANGELOG.md ${documents}/changelog)
    file(GLOB manuals ${share}/man/man1/*.1)
    execute_process(COMMAND gzip -9 --no-name ${documents}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
    # Otherwise the packager's umask would decide who can read the files.
    execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/${component} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
