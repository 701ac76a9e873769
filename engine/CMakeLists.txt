find_package(Boost 1.88 REQUIRED CONFIG COMPONENTS graph)
find_package(CURL REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED CONFIG)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)
# conda-forge's CMake package for igraph names files of the machine that built it.
find_library(IGRAPH_LIBRARY igraph REQUIRED)
find_library(SVM_LIBRARY svm REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/engine/methods/neural/")
add_library(heatprint_engine SHARED ${sources})
target_include_directories(heatprint_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(heatprint_engine INTERFACE cxx_std_20)
target_compile_options(heatprint_engine PRIVATE $<$<NOT:${is_sanitized}>:-O3> -fno-math-errno -fno-semantic-interposition)
# Highway's oldest x86 targets add build time and serve no machine that its baseline does not.
target_compile_definitions(heatprint_engine PRIVATE BOOST_DLL_USE_STD_FS
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE)")
target_link_libraries(heatprint_engine
  PUBLIC $<BUILD_INTERFACE:Boost::headers>
  PRIVATE Boost::graph CURL::libcurl Eigen3::Eigen hwy::hwy hwy::hwy_contrib ${IGRAPH_LIBRARY} ${SVM_LIBRARY} LibArchive::LibArchive
          nlohmann_json::nlohmann_json pugixml::pugixml simdjson::simdjson TBB::tbb ${CMAKE_DL_LIBS})
target_compile_definitions(heatprint_engine PRIVATE
  HEATPRINT_NEURAL_MODULE="$<TARGET_FILE_NAME:heatprint_neural>")

add_subdirectory(methods/neural)
