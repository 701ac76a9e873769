# find_package(Heatprint) gives the target Heatprint::engine.
include(${CMAKE_CURRENT_LIST_DIR}/HeatprintTargets.cmake)
