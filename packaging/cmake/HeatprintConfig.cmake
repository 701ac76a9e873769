# find_package(Heatprint) gives the target Heatprint::engine.
include(CMakeFindDependencyMacro)
find_dependency(Boost CONFIG)
include(${CMAKE_CURRENT_LIST_DIR}/HeatprintTargets.cmake)
