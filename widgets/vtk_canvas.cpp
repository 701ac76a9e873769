#include "widgets/vtk_canvas.h"

#include "widgets/graph_painting.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QVTKOpenGLNativeWidget.h>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkDiskSource.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkGlyph3DMapper.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRegularPolygonSource.h>
#include <vtkRenderer.h>
#include <vtkSphereSource.h>
#include <vtkUnsignedCharArray.h>

#include <array>
#include <utility>

namespace heatprint {
namespace {

std::array<double, 3> triple(const QVector3D& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

std::array<double, 3> triple(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

/// Renders when Qt next paints, so that many changes cost one frame.
class LazyWidget final : public QVTKOpenGLNativeWidget {
public:
    using QVTKOpenGLNativeWidget::QVTKOpenGLNativeWidget;

    void invalidate() {
        is_stale_ = true;
        update();
    }

protected:
    void paintGL() override {
        if (std::exchange(is_stale_, false))
            renderWindow()->Render();
        QVTKOpenGLNativeWidget::paintGL();
    }

private:
    bool is_stale_ = false;
};

} // namespace

struct VtkCanvas::Pipeline {
    LazyWidget* widget;
    vtkNew<vtkRenderer> renderer;
    vtkNew<vtkPolyData> nodes;
    vtkNew<vtkPolyData> lines;
    vtkNew<vtkUnsignedCharArray> colours;
    vtkNew<vtkRegularPolygonSource> disc;
    vtkNew<vtkDiskSource> ring;
    vtkNew<vtkSphereSource> ball;
    vtkNew<vtkGlyph3DMapper> node_mapper;
    vtkNew<vtkGlyph3DMapper> ring_mapper;
    vtkNew<vtkActor> node_actor;
    vtkNew<vtkActor> ring_actor;
    vtkNew<vtkActor> line_actor;
    bool is_flat = true;
};

void VtkCanvas::prepare_surface_format() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

bool VtkCanvas::is_supported() {
    static const bool supported = [] {
        QOpenGLContext context;
        return QGuiApplication::platformName() != "offscreen" && context.create() &&
               context.format().version() >= std::pair(3, 2);
    }();
    return supported;
}

VtkCanvas::VtkCanvas(QWidget* parent) : vtk_(std::make_unique<Pipeline>(new LazyWidget(parent))) {
    Pipeline& p = *vtk_;
    p.widget->setAttribute(Qt::WA_TransparentForMouseEvents);
    p.widget->setFocusPolicy(Qt::NoFocus);
    p.widget->renderWindow()->SetMultiSamples(4);
    p.widget->renderWindow()->AddRenderer(p.renderer);
    p.renderer->GetActiveCamera()->ParallelProjectionOn();

    p.colours->SetNumberOfComponents(3);
    p.disc->SetRadius(1);
    p.disc->GeneratePolylineOff();
    p.ring->SetInnerRadius(0.95);
    p.ring->SetOuterRadius(1.04);
    p.ball->SetRadius(1);
    for (vtkGlyph3DMapper* mapper : {p.node_mapper.Get(), p.ring_mapper.Get()}) {
        mapper->SetInputData(p.nodes);
        mapper->OrientOff();
        mapper->SetScaleModeToNoDataScaling();
    }
    p.node_mapper->SetSourceConnection(p.disc->GetOutputPort());
    p.node_mapper->SetColorModeToDirectScalars();
    p.ring_mapper->SetSourceConnection(p.ring->GetOutputPort());
    p.ring_mapper->ScalarVisibilityOff();
    const vtkNew<vtkPolyDataMapper> line_mapper;
    line_mapper->SetInputData(p.lines);
    p.line_actor->SetMapper(line_mapper);
    p.node_actor->SetMapper(p.node_mapper);
    p.ring_actor->SetMapper(p.ring_mapper);
    for (vtkActor* actor : {p.line_actor.Get(), p.node_actor.Get(), p.ring_actor.Get()}) {
        actor->GetProperty()->LightingOff();
        p.renderer->AddActor(actor);
    }
}

VtkCanvas::~VtkCanvas() = default;

QWidget& VtkCanvas::widget() const {
    return *vtk_->widget;
}

void VtkCanvas::set_scene(const GraphScene& scene) {
    Pipeline& p = *vtk_;
    const vtkNew<vtkPoints> centres;
    for (const QVector3D& node : scene.nodes)
        centres->InsertNextPoint(triple(node).data());
    p.is_flat = !scene.is_solid;
    p.nodes->SetPoints(centres);
    p.colours->SetNumberOfTuples(centres->GetNumberOfPoints());
    p.nodes->GetPointData()->SetScalars(p.colours);

    const vtkNew<vtkPoints> ends;
    const vtkNew<vtkCellArray> cells;
    for (std::size_t i = 0; i < scene.lines.size(); i += 2)
        cells->InsertNextCell({ends->InsertNextPoint(triple(scene.lines[i]).data()),
                               ends->InsertNextPoint(triple(scene.lines[i + 1]).data())});
    p.lines->SetPoints(ends);
    p.lines->SetLines(cells);

    const int sides = scene.nodes.size() > 5000 ? 6 : scene.nodes.size() > 300 ? 12 : 32;
    p.disc->SetNumberOfSides(sides);
    p.ring->SetCircumferentialResolution(sides);
    p.ball->SetThetaResolution(sides);
    p.ball->SetPhiResolution(sides / 2 + 1);
    p.node_mapper->SetSourceConnection(scene.is_solid ? p.ball->GetOutputPort() : p.disc->GetOutputPort());
    vtkProperty& look = *p.node_actor->GetProperty();
    look.SetLighting(scene.is_solid);
    look.SetAmbient(scene.is_solid ? 0.45 : 0);
    look.SetDiffuse(scene.is_solid ? 0.6 : 1);
}

void VtkCanvas::set_colours(const NodeColours& colours) {
    for (vtkIdType node = 0; node < vtk_->colours->GetNumberOfTuples(); ++node) {
        const QColor colour = colours.colour(node);
        vtk_->colours->SetTuple3(node, colour.red(), colour.green(), colour.blue());
        // In a flat drawing each node gets a depth of its own, above the lines.
        if (vtk_->is_flat)
            vtk_->nodes->GetPoints()->GetData()->SetComponent(
                node, 2, 0.1 + 3 * colours.prominence(node) + 0.001 * static_cast<double>(node % 100));
    }
    if (vtk_->nodes->GetPoints() != nullptr)
        vtk_->nodes->GetPoints()->Modified();
    vtk_->colours->Modified();
}

void VtkCanvas::draw(const GraphScene& scene, const Camera& camera, const QRectF& area, const Theme& theme) {
    Pipeline& p = *vtk_;
    const double radius = camera.node_pixels(scene, area);
    p.renderer->SetBackground(triple(theme.surface).data());
    p.node_mapper->SetScaleFactor(radius / camera.scale(area));
    p.ring_mapper->SetScaleFactor(radius / camera.scale(area));
    p.ring_actor->SetVisibility(static_cast<vtkTypeBool>(!scene.is_solid && radius > 3));
    p.ring_actor->GetProperty()->SetColor(triple(theme.muted).data());
    p.line_actor->GetProperty()->SetColor(triple(edge_colour(scene, theme)).data());
    p.line_actor->GetProperty()->SetLineWidth(
        static_cast<float>(edge_pixels(radius) * p.widget->devicePixelRatioF()));

    const QRectF whole = p.widget->rect();
    const QVector3D focus = camera.centre + camera.unproject(whole.center() - area.center(), area);
    float reach = 10;
    for (const QVector3D& node : scene.nodes)
        reach = std::max(reach, 2 * (node - focus).length());
    const QQuaternion back = camera.rotation.conjugated();
    vtkCamera& eye = *p.renderer->GetActiveCamera();
    eye.SetPosition(triple(focus + back.rotatedVector({0, 0, reach})).data());
    eye.SetFocalPoint(triple(focus).data());
    eye.SetViewUp(triple(back.rotatedVector({0, 1, 0})).data());
    eye.SetParallelScale(whole.height() / 2 / camera.scale(area));
    eye.SetClippingRange(0.1 * reach, 1.9 * reach);
    p.widget->invalidate();
}

} // namespace heatprint
