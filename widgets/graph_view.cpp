#include "widgets/graph_view.h"

#include "widgets/controls.h"
#include "widgets/vtk_canvas.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t most_painted_lines = 8000;
constexpr std::size_t most_pixel_lines = 30'000;

} // namespace

GraphView::GraphView(const char* name)
    : View(name), canvas_(VtkCanvas::is_supported() ? std::make_unique<VtkCanvas>(this) : nullptr),
      overlay_(new QWidget(this)) {
    overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
    overlay_->installEventFilter(this);
    overlay_->lower();
    if (canvas_)
        canvas_->widget().lower();
    setAccessibleName(tr("Graph"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

GraphView::~GraphView() = default;

void GraphView::show_scene(ScenePtr scene) {
    set_placeholder(scene->nodes.empty() ? tr("This graph has no nodes.") : QString());
    if (scene == scene_)
        return;
    scene_ = std::move(scene);
    hovered_ = -1;
    // A solid is first seen from a little above, so that it looks like one.
    camera_ =
        Camera::fitting(*scene_, scene_->is_solid ? QQuaternion::fromEulerAngles(20, -20, 0) : QQuaternion());

    if (canvas_)
        canvas_->widget().setVisible(uses_vtk());
    if (uses_vtk())
        canvas_->set_scene(*scene_);
    set_viewpoint(viewpoint_);
    show_colours({});
}

void GraphView::show_colours(NodeColours colours) {
    colours_ = std::move(colours);
    if (uses_vtk())
        canvas_->set_colours(colours_);
    redraw();
}

void GraphView::set_selected(std::vector<int> nodes) {
    selected_ = std::move(nodes);
    overlay_->update();
}

void GraphView::set_labels_visible(bool visible) {
    labels_visible_ = visible;
    overlay_->update();
}

void GraphView::set_hint(const QString& hint) {
    hint_ = hint;
    overlay_->update();
}

void GraphView::fit() {
    camera_ = Camera::fitting(*scene_, camera_.rotation);
    camera_.rotation.isIdentity() ? forget_viewpoint() : note_viewpoint();
    redraw();
}

QString GraphView::viewpoint() const {
    return viewpoint_;
}

void GraphView::set_viewpoint(const QString& text) {
    const QStringList numbers = text.split(',');
    const auto at = [&](int i) { return numbers.value(i).toFloat(); };
    if (!(at(7) > 0 && at(8) > 0))
        return text.isEmpty() && !viewpoint_.isEmpty() ? fit() : void();
    viewpoint_ = text;
    camera_ = {QQuaternion(at(0), at(1), at(2), at(3)).normalized(), {at(4), at(5), at(6)}, {at(7), at(8)}};
    redraw();
}

void GraphView::note_viewpoint() {
    const auto& [turn, centre, extent] = camera_;
    QStringList numbers;
    for (const double number :
         std::initializer_list<double>{turn.scalar(), turn.x(), turn.y(), turn.z(), centre.x(), centre.y(),
                                       centre.z(), extent.width(), extent.height()})
        numbers.append(QString::number(number, 'g', 7));
    viewpoint_ = numbers.join(',');
}

QPointF GraphView::node_position(int node) const {
    return camera_.project(scene_->nodes[node], area()).toPointF();
}

int GraphView::node_at(const QPointF& position) const {
    return nearest_place(camera_.project_all(*scene_, area()), position,
                         camera_.node_pixels(*scene_, area()) + 3);
}

QString GraphView::hover_text() const {
    if (hovered_ < 0)
        return {};
    QString text = tr("Node %1").arg(scene_->names.value(hovered_));
    if (!scene_->symbols.value(hovered_).isEmpty())
        text = tr("%1 (%2)").arg(text, scene_->symbols[hovered_]);
    return colours_.values.empty() ? text : tr("%1: %2").arg(text, colours_.text(hovered_));
}

void GraphView::redraw() {
    painted_ = {};
    area_ = graph_area(rect(), small_font(), colours_);
    if (uses_vtk())
        canvas_->draw(*scene_, camera_, area(), theme());
    overlay_->update();
}

void GraphView::paint_overlay() {
    const Theme own = theme();
    QPainter painter(overlay_);
    if (!uses_vtk() && painted_.isNull()) {
        painted_ = QPixmap(size() * devicePixelRatioF());
        painted_.setDevicePixelRatio(devicePixelRatioF());
        painted_.fill(own.surface);
        QPainter buffer(&painted_);
        paint_graph(buffer, area(), *scene_, camera_, colours_, own,
                    scene_->is_large() ? most_pixel_lines : most_painted_lines);
    }
    painter.drawPixmap(0, 0, painted_);
    painter.setFont(small_font());
    paint_node_marks(painter, area(), *scene_, camera_, colours_, own, selected_, labels_visible_);
    painter.fillRect(key_area(rect(), small_font(), colours_).adjusted(-6, -3, 6, 0), own.surface);
    paint_colour_key(painter, key_area(rect(), small_font(), colours_), colours_, own);
    painter.setPen(own.muted);
    painter.drawText(rect().adjusted(6, 2, -6, 0), Qt::TextWordWrap,
                     !hint_.isEmpty() || uses_vtk() ? hint_
                     : scene_->is_large() ? tr("Only some edges are drawn; zoom in for more.")
                                          : tr("No OpenGL: large graphs are drawn with fewer edges."));
    if (box_) {
        painter.setPen(own.accent);
        painter.setBrush(faded(own.accent, 0.12));
        painter.drawRect(*box_);
    }
    if (hovered_ >= 0) {
        QRectF bubble = QFontMetricsF(small_font()).boundingRect(hover_text()).adjusted(-6, -3, 6, 3);
        bubble.moveBottomLeft(node_position(hovered_) + QPointF(10, -10));
        bubble.translate(std::min(0.0, width() - 2 - bubble.right()), std::max(0.0, 2 - bubble.top()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(own.text);
        painter.drawRoundedRect(bubble, 4, 4);
        painter.setPen(own.surface);
        painter.drawText(bubble, Qt::AlignCenter, hover_text());
    }
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        overlay_->resize(size());
        if (canvas_)
            canvas_->widget().resize(size());
    }
    if (event->type() == QEvent::Leave)
        hovered_ = -1;
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        redraw();
    else if (event->type() == QEvent::Leave)
        overlay_->update();
    return View::event(event);
}

bool GraphView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint)
        paint_overlay();
    return event->type() == QEvent::Paint;
}

void GraphView::move_camera(const QPointF& pixels, bool turns) {
    if (turns) {
        const QVector3D axis(QPointF(pixels.y(), pixels.x()));
        camera_.rotation =
            (QQuaternion::fromAxisAndAngle(axis, axis.length() / 2) * camera_.rotation).normalized();
    } else {
        camera_.centre -= camera_.unproject(pixels, area());
    }
    note_viewpoint();
    redraw();
}

void GraphView::zoom(double factor, const QPointF& around) {
    const double width = std::max(camera_.extent.width(), camera_.extent.height());
    camera_.centre += camera_.unproject(around - area().center(), area());
    camera_.extent *= std::clamp(width / factor, 0.02, 1e5) / width;
    move_camera(around - area().center(), false);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    pressed_at_ = last_position_ = event->position();
    is_dragging_ = false;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (event->buttons() == Qt::NoButton) {
        if (const int node = node_at(position); std::exchange(hovered_, node) != node)
            overlay_->update();
        return;
    }
    is_dragging_ = is_dragging_ || (position - pressed_at_).manhattanLength() > 4;
    if (!is_dragging_)
        return;
    hovered_ = -1;
    const bool is_left = event->buttons().testFlag(Qt::LeftButton);
    if (box_ || (is_left && event->modifiers().testFlag(Qt::ShiftModifier))) {
        box_ = QRectF(pressed_at_, position).normalized();
        overlay_->update();
    } else {
        move_camera(position - std::exchange(last_position_, position), is_left && scene_->is_solid);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    const auto box = std::exchange(box_, std::nullopt);
    if (event->button() != Qt::LeftButton || (is_dragging_ && !box))
        return;
    const bool adds = event->modifiers().testFlag(Qt::ControlModifier) ||
                      (!box && event->modifiers().testFlag(Qt::ShiftModifier));
    std::vector<int> hit;
    if (box) {
        for (int node = 0; const QPointF& place : camera_.project_all(*scene_, area())) {
            if (box->contains(place))
                hit.push_back(node);
            ++node;
        }
    } else if (const int node = node_at(event->position()); node >= 0) {
        hit = {node};
    }
    std::vector<int> nodes;
    if (!adds)
        nodes = hit;
    else if (box)
        std::ranges::set_union(selected_, hit, std::back_inserter(nodes));
    else
        std::ranges::set_symmetric_difference(selected_, hit, std::back_inserter(nodes));
    overlay_->update();
    emit nodes_selected(nodes);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void GraphView::keyPressEvent(QKeyEvent* event) {

    const int key = event->key();
    const auto count = static_cast<int>(scene_->nodes.size());
    if (const auto move = view_move(key)) {
        move->zoom == 1 ? move_camera(move->pixels, scene_->is_solid) : zoom(move->zoom, area().center());
    } else if (key == Qt::Key_F) {
        fit();
    } else if (key == Qt::Key_Escape) {
        emit nodes_selected({});
    } else if ((key == Qt::Key_N || key == Qt::Key_P) && count > 0) {
        hovered_ = selected_.empty() ? 0 : (selected_.back() + (key == Qt::Key_N ? 1 : count - 1)) % count;
        emit nodes_selected({hovered_});
    } else {
        View::keyPressEvent(event);
    }
}

} // namespace heatprint
