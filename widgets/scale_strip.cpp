#include "widgets/scale_strip.h"

#include "widgets/graph_painting.h"
#include "widgets/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace heatprint {

void ScaleStrip::show_frames(ScenePtr scene, std::vector<NodeColours> frames) {
    scene_ = std::move(scene);
    frames_ = std::move(frames);
    set_placeholder({});
    update();
}

void ScaleStrip::paint_frames(QPainter& painter, const QRectF& area, const Theme& theme,
                              std::size_t most_lines) const {
    if (frames_.empty())
        return;
    painter.setFont(small_font());
    const QFontMetricsF metrics(small_font());
    const Camera camera = Camera::fitting(*scene_);
    const double width = area.width() / static_cast<double>(frames_.size());
    QRectF cell(area.left() + 5, area.top(), width - 10, area.height());
    for (const NodeColours& frame : frames_) {
        const QRectF bar(cell.left(), cell.bottom() - metrics.height() - 5, cell.width(), 4);
        paint_graph(painter, cell.adjusted(0, metrics.height() + 2, 0, -metrics.height() - 8), *scene_,
                    camera, frame, theme, most_lines);
        painter.fillRect(bar, colour_ramp(frame.scale, bar));
        painter.setPen(theme.text);
        painter.drawText(cell, Qt::AlignHCenter,
                         metrics.elidedText(frame.title, Qt::ElideRight, cell.width()));
        painter.setPen(theme.muted);
        const auto [low, high] = range_texts(frame.scale.range, 2);
        painter.drawText(cell, Qt::AlignBottom | Qt::AlignLeft, low);
        painter.drawText(cell, Qt::AlignBottom | Qt::AlignRight, high);
        cell.translate(width, 0);
    }
}

void ScaleStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::size_t most_lines = 800;
    QPainter painter(this);
    paint_frames(painter, rect(), theme(), most_lines);
}

void ScaleStrip::draw_figure(QPaintDevice& device, const QString& title) {
    QPainter painter(&device);
    paint_frames(painter, begin_figure(painter, figure_size(), title), Theme::light(), SIZE_MAX);
}

void ScaleStrip::mousePressEvent(QMouseEvent* event) {
    if (!is_empty() && !frames_.empty())
        emit frame_picked(event->pos().x() * static_cast<int>(frames_.size()) / width());
}

} // namespace heatprint
