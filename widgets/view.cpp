#include "widgets/view.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <utility>

namespace heatprint {

class View::Cover final : public QWidget {
public:
    explicit Cover(View* view) : QWidget(view), view_(view) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), view_->theme().surface);
        painter.setPen(view_->theme().muted);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         view_->placeholder());
    }

private:
    View* view_;
};

View::View(const char* name) : cover_(new Cover(this)) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 70);
    cover_->hide();
}

void View::set_placeholder(const QString& text) {
    if (std::exchange(placeholder_, text) == text)
        return;
    cover_->setVisible(is_empty());
    cover_->raise();
    cover_->update();
}

void View::resizeEvent(QResizeEvent* /*event*/) {
    cover_->resize(size());
}

// In pixels, so that it has the same size on the screen and on a page.
QFont View::small_font() const {
    QFont small = font();
    small.setPixelSize(qRound(fontInfo().pixelSize() * 0.86));
    return small;
}

QRect View::begin_figure(QPainter& painter, const QSize& size, const QString& title) const {
    constexpr int margin = 8;
    const QRect page(QPoint(), size);
    painter.fillRect(page, Theme::light().surface);
    QFont heading = font();
    heading.setPixelSize(fontInfo().pixelSize());
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.setPen(Theme::light().text);
    QRect used;
    painter.drawText(page.adjusted(margin, margin, -margin, 0), Qt::AlignHCenter | Qt::TextWordWrap, title,
                     &used);
    painter.setFont(small_font());
    return page.adjusted(margin, used.height() + 2 * margin, -margin, -margin);
}

QByteArray figure_pdf(View& view, const QString& title) {
    constexpr int dots_per_inch = 96;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(title);
        writer.setCreator("Heatprint");
        writer.setResolution(dots_per_inch);
        writer.setPageSize(QPageSize(QSizeF(view.figure_size()) / dots_per_inch, QPageSize::Inch, {},
                                     QPageSize::ExactMatch));
        writer.setPageMargins({});
        view.draw_figure(writer, title);
    }
    return buffer.data();
}

QImage figure_image(View& view, const QString& title) {
    constexpr int scale = 3;
    QImage image(view.figure_size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    view.draw_figure(image, title);
    return image;
}

} // namespace heatprint
