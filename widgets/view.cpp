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

} // namespace heatprint
