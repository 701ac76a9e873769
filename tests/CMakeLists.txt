find_package(Eigen3 REQUIRED NO_MODULE)
find_package(GTest REQUIRED CONFIG)
find_package(hwy REQUIRED CONFIG)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Tests spend their time in the engine, so their own code is compiled for a quick build.
add_compile_options($<IF:${is_sanitized},-O0,-O1>)

add_library(test_support STATIC support/fixtures.cpp support/loopback_server.cpp)
target_link_libraries(test_support PUBLIC heatprint_engine PRIVATE LibArchive::LibArchive)
set_source_files_properties(support/fixtures.cpp PROPERTIES COMPILE_DEFINITIONS HEATPRINT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp cli/*.cpp)
add_executable(engine_tests ${sources} support/dense_oracle.cpp)
target_link_libraries(engine_tests PRIVATE heatprint_common test_support GTest::gmock_main Eigen3::Eigen hwy::hwy nlohmann_json::nlohmann_json)
target_precompile_headers(engine_tests PRIVATE <gmock/gmock.h> <filesystem> <algorithm> <random>)
add_dependencies(engine_tests heatprint-cli)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

add_test(NAME Cluster.slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cluster/slurm_test.sh $<TARGET_FILE:heatprint-cli>)
set_tests_properties(Cluster.slurm PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)

if(NOT HEATPRINT_SANITIZE)
  add_test(NAME Package.links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER} ${CMAKE_PREFIX_PATH})
endif()

add_executable(engine_bench benchmarks/engine_bench.cpp)
target_link_libraries(engine_bench PRIVATE heatprint_engine nlohmann_json::nlohmann_json)

# Without libFuzzer it is only compiled, so that it stays in step with the readers.
if(HEATPRINT_FUZZ)
  add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE heatprint_engine)

if(HEATPRINT_WINDOW)
  add_library(window_driver STATIC support/window_driver.cpp)
  target_link_libraries(window_driver PUBLIC test_support heatprint_gui Qt6::Test)

  file(GLOB sources CONFIGURE_DEPENDS gui/*_test.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE window_driver qcustomplot)
    add_dependencies(${name} heatprint heatprint-cli)
    add_test(NAME Window.${name} COMMAND ${name})
    set_tests_properties(Window.${name} PROPERTIES TIMEOUT 900 RUN_SERIAL ON ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
  endforeach()

  add_executable(window_bench benchmarks/window_bench.cpp)
  target_link_libraries(window_bench PRIVATE window_driver)
endif()
