file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(heatprint_widgets STATIC ${sources})
set_target_properties(heatprint_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(heatprint_widgets
  PUBLIC heatprint_engine Qt6::Widgets
  PRIVATE qcustomplot Qt6::OpenGLWidgets Qt6::Svg ${VTK_LIBRARIES})
# Views index into results that arrive in any order; a slip there must not pass in silence.
target_compile_definitions(heatprint_widgets PUBLIC _GLIBCXX_ASSERTIONS)
target_precompile_headers(heatprint_widgets PRIVATE <qcustomplot.h>)
vtk_module_autoinit(TARGETS heatprint_widgets MODULES ${VTK_LIBRARIES})
