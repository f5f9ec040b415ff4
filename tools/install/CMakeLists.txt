# What `make install` and `make package` lay out.
#
# The programs live in a folder of their own, and the path gets links. Component `main` has those
# named tw-NAME. Component `plain` has the plain names, which the .deb leaves out: `print` belongs
# to Debian's mailcap.

include(CMakePackageConfigHelpers)

set(home ${CMAKE_INSTALL_LIBEXECDIR}/tilewright)
set(shared ${CMAKE_INSTALL_DATADIR}/tilewright)
set(bash_folder ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
set(zsh_folder ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
if(NOT CMAKE_INSTALL_PREFIX STREQUAL /usr)
  set(zsh_folder ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewright)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)

function(install_names component prefix)
  list(TRANSFORM TILEWRIGHT_TOOLS PREPEND "${prefix}" OUTPUT_VARIABLE names)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE way)
  foreach(tool name IN ZIP_LISTS TILEWRIGHT_TOOLS names)
    set(link ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(CREATE_LINK ${way}/tilewright/${tool} ${link} SYMBOLIC)
    install(FILES ${link} TYPE BIN COMPONENT ${component})
    install(FILES ${PROJECT_BINARY_DIR}/man/man1/${tool}.1 RENAME ${name}.1
      DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
    install(FILES ../completion/tilewright.bash RENAME ${name}
      DESTINATION ${bash_folder} COMPONENT ${component})
  endforeach()
  # In zsh the built-in keeps its own completion.
  list(REMOVE_ITEM names print)
  list(JOIN names " " names)
  configure_file(../completion/tilewright.zsh.in _${prefix}tilewright @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_${prefix}tilewright
    DESTINATION ${zsh_folder} COMPONENT ${component})
endfunction()

install(TARGETS ${TILEWRIGHT_TOOLS} painter DESTINATION ${home})
install(PROGRAMS ../completion/candidates.sh DESTINATION ${home})
install_names(main tw-)
install_names(plain "")

foreach(section IN ITEMS man5 man6 man7)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/man/${section} TYPE MAN)
endforeach()
install(DIRECTORY ../../schemas ../../examples DESTINATION ${shared} USE_SOURCE_PERMISSIONS
  PATTERN __pycache__ EXCLUDE)
install(FILES ../../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilewright RENAME copyright)

set_target_properties(tilewright_engine PROPERTIES EXPORT_NAME engine)
set_target_properties(tilewright_commands PROPERTIES EXPORT_NAME commands)
install(TARGETS tilewright_engine EXPORT Engine
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilewright)
install(TARGETS tilewright tilewright_commands EXPORT Targets)
include(headers.cmake)
install(EXPORT Engine NAMESPACE Tilewright:: FILE TilewrightEngine.cmake
  DESTINATION ${package_folder})
install(EXPORT Targets NAMESPACE Tilewright:: FILE TilewrightTargets.cmake
  DESTINATION ${package_folder})
# A program written against one release works with every later one.
write_basic_package_version_file(TilewrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES TilewrightConfig.cmake ../../lib/dependencies.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/TilewrightConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_PACKAGE_NAME tilewright)
set(CPACK_PACKAGE_CONTACT "The Tilewright authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "generate, draw, print and play grid maps and boards")
set(CPACK_PACKAGE_DESCRIPTION
  "Seven small programs that pass JSON through pipes. They are on the path as\n\
tw-mapgen, tw-render and so on, and under their plain names in\n/usr/${home}.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME tilewright-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL main)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, librsvg2-2, libqpdf29 | libqpdf30")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3-numpy)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bubblewrap)
include(CPack)
