#include "widgets/graph_strip.h"

#include "widgets/graph_painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace heatprint {
namespace {

void paint_frames(QPainter& painter, const QRectF& area, const std::vector<GraphStrip::Frame>& frames,
                  const Theme& theme, std::size_t most_lines) {
    const QFontMetricsF metrics(painter.font());
    const double width = area.width() / static_cast<double>(frames.size());
    QRectF cell(area.left() + 5, area.top(), width - 10, area.height());
    for (const auto& [scene, colours, title] : frames) {
        const QRectF bar(cell.left(), cell.bottom() - metrics.height() - 5, cell.width(), 4);
        const bool has_bar = colours.categories.isEmpty();
        const QRectF inside = cell.adjusted(0, metrics.height() + 2, 0, has_bar ? -metrics.height() - 8 : 0);
        const Camera camera = Camera::fitting(*scene);
        paint_graph(painter, inside, *scene, camera, colours, theme, most_lines);
        if (!has_bar && !scene->symbols.isEmpty())
            paint_node_marks(painter, inside, *scene, camera, colours, theme, {}, true);
        painter.setPen(theme.text);
        painter.drawText(cell, Qt::AlignHCenter, metrics.elidedText(title, Qt::ElideRight, cell.width()));
        if (has_bar) {
            painter.fillRect(bar, colour_ramp(colours.scale, bar));
            painter.setPen(theme.muted);
            const auto [low, high] = range_texts(colours.scale.range, 2);
            painter.drawText(cell, Qt::AlignBottom | Qt::AlignLeft, low);
            painter.drawText(cell, Qt::AlignBottom | Qt::AlignRight, high);
        }
        cell.translate(width, 0);
    }
}

} // namespace

void GraphStrip::show_frames(std::vector<Frame> frames) {
    frames_ = std::move(frames);
    set_placeholder({});
    update();
}

void GraphStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::size_t most_lines = 3200;
    QPainter painter(this);
    painter.setFont(small_font());
    if (!frames_.empty())
        paint_frames(painter, rect(), frames_, theme(), most_lines / frames_.size());
}

Picture GraphStrip::picture() const {
    const auto count = static_cast<int>(frames_.size());
    Picture whole{.aspect = 1.1 / count,
                  .least = {100 * count, 110},
                  .draw = [frames = frames_](const Canvas& canvas, const QRect& area) {
                      auto own = frames;
                      for (Frame& frame : own)
                          frame.colours = frame.colours.on(canvas.recoloured(frame.colours.scale));
                      paint_frames(canvas.painter, area, own, canvas.theme, SIZE_MAX);
                  }};
    std::vector<std::pair<QString, std::function<std::vector<Column>()>>> tables;
    for (const auto& [scene, colours, title] : frames_) {
        Picture& part = whole.parts.emplace_back(graph_picture(scene, Camera::fitting(*scene), colours));
        part.title = title;
        tables.emplace_back(title, part.numbers);
    }
    whole.numbers = [tables] {
        std::vector<Column> all{{.name = "panel"}};
        for (const auto& [title, numbers] : tables) {
            const auto own = numbers();
            all.resize(1 + own.size());
            all[0].values.resize(all[0].values.size() + own[0].values.size(),
                                 static_cast<double>(all[0].categories.size()));
            all[0].categories.push_back(title.toStdString());
            for (std::size_t i = 0; i < own.size(); ++i)
                append_rows(own[i], all[1 + i]);
        }
        all.back().name = "value";
        return all;
    };
    return whole;
}

void GraphStrip::mousePressEvent(QMouseEvent* event) {
    if (!is_empty() && !frames_.empty())
        emit frame_picked(event->pos().x() * static_cast<int>(frames_.size()) / width());
}

} // namespace heatprint
