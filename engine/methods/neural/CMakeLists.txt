include(LibTorch)

# Loaded when first needed, so that programs that do not train never pay for LibTorch.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(heatprint_neural MODULE ${sources})
target_link_libraries(heatprint_neural PRIVATE heatprint_engine libtorch)
target_precompile_headers(heatprint_neural PRIVATE <ATen/ATen.h>)
# Other systems' linkers refuse undefined symbols without being asked.
target_link_options(heatprint_neural PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-undefined>)
