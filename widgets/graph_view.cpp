#include "widgets/graph_view.h"

#include "widgets/graph_painting.h"
#include "widgets/vtk_canvas.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t most_painted_lines = 8000;

} // namespace

GraphView::GraphView(const char* name)
    : View(name), canvas_(VtkCanvas::is_supported() ? std::make_unique<VtkCanvas>(this) : nullptr),
      overlay_(new QWidget(this)) {
    overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
    overlay_->installEventFilter(this);
    overlay_->lower();
    if (canvas_)
        canvas_->widget().lower();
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
        canvas_->set_scene(*scene_);
    show_colours({});
}

void GraphView::show_colours(NodeColours colours) {
    colours_ = std::move(colours);
    if (canvas_)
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
    redraw();
}

QRectF GraphView::key_area(const QRectF& whole) const {
    return whole.adjusted(6, whole.height() - 2 * QFontMetricsF(small_font()).height() - 2, -6, 0);
}

QRectF GraphView::graph_area(const QRectF& whole) const {
    return whole.adjusted(8, 18, -8, -key_area(whole).height() - 6);
}

QPointF GraphView::node_position(int node) const {
    return camera_.project(scene_->nodes[node], graph_area(rect())).toPointF();
}

int GraphView::node_at(const QPointF& position) const {
    const QRectF area = graph_area(rect());
    double nearest = camera_.node_pixels(*scene_, area) + 3;
    int found = -1;
    for (int node = 0; node < std::ssize(scene_->nodes); ++node) {
        if (const double distance =
                QLineF(camera_.project(scene_->nodes[node], area).toPointF(), position).length();
            distance <= nearest) {
            nearest = distance;
            found = node;
        }
    }
    return found;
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
    if (canvas_)
        canvas_->draw(*scene_, camera_, graph_area(rect()), theme());
    overlay_->update();
}

void GraphView::paint_annotations(QPainter& painter, const QRectF& whole, const Theme& theme) const {
    const QRectF area = graph_area(whole);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(small_font());
    const double radius = camera_.node_pixels(*scene_, area) + 3;
    painter.setPen(QPen(theme.text, selected_.size() > 300 ? 1 : 1.8));
    painter.setBrush(Qt::NoBrush);
    for (const int node : selected_)
        if (node < std::ssize(scene_->nodes))
            painter.drawEllipse(camera_.project(scene_->nodes[node], area).toPointF(), radius, radius);
    if (labels_visible_)
        paint_node_labels(painter, area, *scene_, camera_, colours_, theme);
    painter.fillRect(key_area(whole).adjusted(-6, -3, 6, 0), theme.surface);
    paint_colour_key(painter, key_area(whole), colours_, theme);
}

void GraphView::paint_overlay() {
    const Theme own = theme();
    QPainter painter(overlay_);
    if (!canvas_) {
        painter.fillRect(rect(), own.surface);
        paint_graph(painter, graph_area(rect()), *scene_, camera_, colours_, own, most_painted_lines);
    }
    paint_annotations(painter, rect(), own);
    painter.setPen(own.muted);
    painter.drawText(rect().adjusted(6, 2, -6, 0), Qt::TextWordWrap,
                     hint_.isEmpty() && !canvas_ ? tr("No OpenGL: large graphs are drawn with fewer edges.")
                                                 : hint_);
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

QSize GraphView::figure_size() const {
    constexpr int width = 620;
    return {width,
            90 + qRound(width * std::clamp(camera_.extent.height() / camera_.extent.width(), 0.4, 1.0))};
}

void GraphView::draw_figure(QPaintDevice& device, const QString& title) {
    QPainter painter(&device);
    const QRect area = begin_figure(painter, figure_size(), title);
    painter.setClipRect(area);
    paint_graph(painter, graph_area(area), *scene_, camera_, colours_, Theme::light());
    paint_annotations(painter, area, Theme::light());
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
        camera_.centre -= camera_.unproject(pixels, graph_area(rect()));
    }
    redraw();
}

void GraphView::zoom(double factor, const QPointF& around) {
    const QRectF area = graph_area(rect());
    const double width = std::max(camera_.extent.width(), camera_.extent.height());
    camera_.centre += camera_.unproject(around - area.center(), area);
    camera_.extent *= std::clamp(width / factor, 0.2, 1e5) / width;
    move_camera(around - area.center(), false);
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
    std::set<int> nodes = adds ? std::set(selected_.begin(), selected_.end()) : std::set<int>();
    if (box) {
        for (int node = 0; node < std::ssize(scene_->nodes); ++node)
            if (box->contains(node_position(node)))
                nodes.insert(node);
    } else if (const int node = node_at(event->position()); node >= 0 && nodes.erase(node) == 0) {
        nodes.insert(node);
    }
    overlay_->update();
    emit nodes_selected({nodes.begin(), nodes.end()});
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {30, 0}}, {Qt::Key_Right, {-30, 0}}, {Qt::Key_Up, {0, 30}}, {Qt::Key_Down, {0, -30}}};
    const int key = event->key();
    const auto count = static_cast<int>(scene_->nodes.size());
    if (arrows.contains(key)) {
        move_camera(arrows[key], scene_->is_solid);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25, graph_area(rect()).center());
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
