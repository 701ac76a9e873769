# The components `runtime`, to use the programs, and `development`, to link the engine.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(installed_programs heatprint-cli)
if(HEATPRINT_WINDOW)
  list(APPEND installed_programs heatprint)
endif()

# Heatprint's own libraries are found relative to the tree, and the others where they were at the build.
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(${installed_programs} PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib} INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(heatprint_engine heatprint_neural PROPERTIES INSTALL_RPATH ${origin} INSTALL_RPATH_USE_LINK_PATH ON)

set_target_properties(heatprint_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS ${installed_programs} COMPONENT runtime)
install(TARGETS heatprint_engine EXPORT HeatprintTargets COMPONENT runtime
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/heatprint)
# The engine looks for the module beside itself, and a DLL goes with the programs.
install(TARGETS heatprint_neural COMPONENT runtime
  DESTINATION $<IF:$<PLATFORM_ID:Windows>,${CMAKE_INSTALL_BINDIR},${CMAKE_INSTALL_LIBDIR}>)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/heatprint)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual} COMPONENT runtime)
install(DIRECTORY docs DESTINATION ${manual} COMPONENT runtime)

if(HEATPRINT_WINDOW)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES packaging/desktop/heatprint.desktop DESTINATION ${share}/applications COMPONENT runtime)
  install(FILES packaging/desktop/heatprint.metainfo.xml DESTINATION ${share}/metainfo COMPONENT runtime)
  install(FILES packaging/desktop/heatprint.xml DESTINATION ${share}/mime/packages COMPONENT runtime)
  install(FILES resources/heatprint.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT runtime)
endif()

file(GLOB interface CONFIGURE_DEPENDS engine/api/*.h)
install(FILES ${interface} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/heatprint/engine/api COMPONENT development)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Heatprint)
write_basic_package_version_file(HeatprintConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT HeatprintTargets NAMESPACE Heatprint:: DESTINATION ${package} COMPONENT development)
install(FILES packaging/cmake/HeatprintConfig.cmake ${PROJECT_BINARY_DIR}/HeatprintConfigVersion.cmake
  DESTINATION ${package} COMPONENT development)
