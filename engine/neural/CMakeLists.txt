include(LibTorch)

# Loaded when first needed, so that programs that do not train never pay for LibTorch.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(heatprint_neural MODULE ${sources})
target_link_libraries(heatprint_neural PRIVATE heatprint_engine libtorch)
target_precompile_headers(heatprint_neural PRIVATE <ATen/ATen.h>)
target_link_options(heatprint_neural PRIVATE LINKER:--no-undefined)
