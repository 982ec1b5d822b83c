# Run by cpack on the staged files, since Debian keeps manual pages compressed.

file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/ringscope*.1)
foreach(page IN LISTS pages)
    execute_process(COMMAND gzip -9 --no-name ${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
