find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(heatprint-cli ${sources})
target_link_libraries(heatprint-cli PRIVATE heatprint_engine CLI11::CLI11 indicators::indicators nlohmann_json::nlohmann_json)
add_dependencies(heatprint-cli heatprint_neural)
add_dependencies(programs heatprint-cli)
