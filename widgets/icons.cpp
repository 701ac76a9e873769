#include "widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace heatprint {
namespace {

/// Draws on a 16 × 16 grid.
class DrawnIcon final : public QIconEngine {
public:
    explicit DrawnIcon(std::function<void(QPainter&)> draw) : draw_(std::move(draw)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center() - QPointF(side, side) / 2);
        painter->scale(side / 16, side / 16);
        painter->setPen(QPen(colour, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(colour);
        draw_(*painter);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    std::function<void(QPainter&)> draw_;
};

void draw_symbol(QPainter& painter, Symbol symbol) {
    switch (symbol) {
    case Symbol::play:
        return painter.drawPolygon(QPolygonF{{5, 3.5}, {12.5, 8}, {5, 12.5}});
    case Symbol::pause:
        return painter.drawRects(QList<QRectF>{{4.5, 3.5, 2, 9}, {9.5, 3.5, 2, 9}});
    case Symbol::save:
        painter.drawLine(QLineF(8, 2.5, 8, 10));
        painter.drawPolyline(QPolygonF{{5, 7}, {8, 10}, {11, 7}});
        return painter.drawPolyline(QPolygonF{{3, 11}, {3, 13.5}, {13, 13.5}, {13, 11}});
    case Symbol::fit:
        painter.translate(8, 8);
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF{{2, 5.5}, {5.5, 5.5}, {5.5, 2}});
            painter.rotate(90);
        }
        return;
    case Symbol::help: {
        painter.drawPoint(QPointF(8, 11.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(8, 8), 6.3, 6.3);
        QPainterPath hook({6, 6.4});
        hook.cubicTo(6, 3.6, 10, 3.8, 10, 6.3);
        hook.cubicTo(10, 7.8, 8, 7.6, 8, 9.2);
        return painter.drawPath(hook);
    }
    case Symbol::close:
        return painter.drawLines(QList<QLineF>{{4, 4, 12, 12}, {4, 12, 12, 4}});
    }
}

} // namespace

QIcon symbol_icon(Symbol symbol) {
    return QIcon(new DrawnIcon([symbol](QPainter& painter) { draw_symbol(painter, symbol); }));
}

QIcon colour_icon(const QColor& colour) {
    return QIcon(new DrawnIcon([colour](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(8, 8), 5, 5);
    }));
}

} // namespace heatprint
