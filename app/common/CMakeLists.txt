find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(heatprint_common STATIC ${sources})
target_link_libraries(heatprint_common PUBLIC heatprint_engine PRIVATE Threads::Threads)
