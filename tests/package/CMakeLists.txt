# A project of its own, which links an installed Heatprint. ./run package check builds it.
cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

find_package(Heatprint 0.4 REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE Heatprint::engine)
