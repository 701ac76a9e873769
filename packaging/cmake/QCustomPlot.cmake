# The target `qcustomplot`, built from source because conda-forge has no package of it.
# Debian 12 supplies it from its own mirror; other systems take the maker's release.
# FETCHCONTENT_SOURCE_DIR_QCP names a folder with qcustomplot.{h,cpp} to use instead.
include(FetchContent)

set(downloads ${CMAKE_BINARY_DIR}/downloads)
if(DEFINED ENV{HEATPRINT_CACHE})
  set(downloads $ENV{HEATPRINT_CACHE}/downloads)
endif()
set(debian_source ${downloads}/qcustomplot_2.1.0+dfsg1.orig.tar.gz)
set(debian_patches ${downloads}/qcustomplot_2.1.0+dfsg1-3.1.debian.tar.xz)

cmake_host_system_information(RESULT codename QUERY DISTRIB_VERSION_CODENAME)
if(codename STREQUAL "bookworm" AND NOT FETCHCONTENT_SOURCE_DIR_QCP AND NOT EXISTS ${debian_patches})
  execute_process(COMMAND sh ${CMAKE_CURRENT_LIST_DIR}/debian-source.sh qcustomplot ${downloads})
endif()

if(EXISTS ${debian_patches})
  find_program(PATCH_PROGRAM patch REQUIRED)
  FetchContent_Declare(qcp_patches URL ${debian_patches} SOURCE_SUBDIR none
    URL_HASH SHA256=d176bc930aae1f5e3152fa55a6488c21791db4efc0fcc243998aedee1338ce4c)
  FetchContent_MakeAvailable(qcp_patches)
  FetchContent_Declare(qcp URL ${debian_source} SOURCE_SUBDIR none
    URL_HASH SHA256=b633167e3d4352ea5aa66bb7d51f7db43b82558cdab9231823ae8af338ab22d4
    PATCH_COMMAND ${PATCH_PROGRAM} -p1 --binary -i ${qcp_patches_SOURCE_DIR}/patches/02_fix_header_build.patch)
else()
  FetchContent_Declare(qcp URL https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz
    SOURCE_SUBDIR none DOWNLOAD_DIR ${downloads}
    URL_HASH SHA256=5e2d22dec779db8f01f357cbdb25e54fbcf971adaee75eae8d7ad2444487182f)
endif()
FetchContent_MakeAvailable(qcp)

add_library(qcustomplot STATIC ${qcp_SOURCE_DIR}/qcustomplot.cpp ${qcp_SOURCE_DIR}/qcustomplot.h)
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(qcustomplot SYSTEM PUBLIC ${qcp_SOURCE_DIR})
target_compile_options(qcustomplot PRIVATE -w)
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
