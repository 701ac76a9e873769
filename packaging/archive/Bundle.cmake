# cmake -DTREE=… -DENVIRONMENT=… -P Bundle.cmake: copies into an installed tree what it needs from the
# conda environment. Files keep their relative places, by which Qt finds its plugins and translations.
cmake_minimum_required(VERSION 4.3)

# What is opened at run time, and so shows in no file's list of dependencies.
set(opened
  lib/qt6/plugins/iconengines/libqsvgicon.so
  lib/qt6/plugins/imageformats/libqsvg.so
  lib/qt6/plugins/platforminputcontexts/*.so
  lib/qt6/plugins/platforms/libqoffscreen.so
  lib/qt6/plugins/platforms/libqwayland.so
  lib/qt6/plugins/platforms/libqxcb.so
  lib/qt6/plugins/platformthemes/libqxdgdesktopportal.so
  lib/qt6/plugins/wayland-decoration-client/*.so
  lib/qt6/plugins/wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
  lib/qt6/plugins/wayland-shell-integration/libxdg-shell.so
  lib/qt6/plugins/xcbglintegrations/*.so
  share/qt6/translations/qtbase_de.qm
  share/qt6/translations/qtbase_zh_CN.qm
  lib/libtbbmalloc.so.2
  # MKL picks its kernels by the processor. Its threading layer is the one that LibTorch links.
  lib/libmkl_avx2.so.*
  lib/libmkl_avx512.so.*
  lib/libmkl_def.so.*
  lib/libmkl_mc3.so.*
  lib/libmkl_vml_*.so.*)

foreach(pattern IN LISTS opened)
  file(GLOB found ${ENVIRONMENT}/${pattern})
  if(NOT found)
    message(FATAL_ERROR "The environment has no ${pattern}")
  endif()
  list(APPEND files ${found})
endforeach()

set(modules ${files})
list(FILTER modules EXCLUDE REGEX "\\.qm$")
file(GLOB programs ${TREE}/bin/*)
file(GLOB own_libraries ${TREE}/lib/*.so)
file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR libraries
  EXECUTABLES ${programs} MODULES ${own_libraries} ${modules}
  # The C library is the host's.
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt|util)\\.so" "^libheatprint")

foreach(file IN LISTS files libraries)
  cmake_path(IS_PREFIX ENVIRONMENT ${file} NORMALIZE is_from_environment)
  if(NOT is_from_environment)
    message(FATAL_ERROR "${file} is needed, but is not part of the environment")
  endif()
  file(RELATIVE_PATH place ${ENVIRONMENT} ${file})
  cmake_path(GET place PARENT_PATH folder)
  file(COPY ${file} DESTINATION ${TREE}/${folder} FOLLOW_SYMLINK_CHAIN)
endforeach()
