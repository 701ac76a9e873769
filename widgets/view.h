#pragma once

#include "widgets/theme.h"

#include <QWidget>

namespace heatprint {

/// A picture that can also be drawn as a figure. While it has nothing to show, it says why.
class View : public QWidget {
    Q_OBJECT
public:
    /// Hides the content behind a message; an empty one brings it back.
    void set_placeholder(const QString& text);
    [[nodiscard]] const QString& placeholder() const { return placeholder_; }
    [[nodiscard]] bool is_empty() const { return !placeholder_.isEmpty(); }

    [[nodiscard]] virtual QSize figure_size() const { return size().expandedTo({560, 380}); }
    /// Fills a device of figure_size(), in the light theme.
    virtual void draw_figure(QPaintDevice& device, const QString& title) = 0;

protected:
    explicit View(const char* name);
    [[nodiscard]] Theme theme() const { return Theme::of(QWidget::palette()); }
    /// The smaller type of labels inside pictures.
    [[nodiscard]] QFont small_font() const;
    /// Clears a figure's page, writes its title and returns the room below.
    QRect begin_figure(QPainter& painter, const QSize& size, const QString& title) const;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Cover;
    QString placeholder_;
    QWidget* cover_;
};

/// With vectors and live text.
QByteArray figure_pdf(View& view, const QString& title);
/// At three times the screen's resolution.
QImage figure_image(View& view, const QString& title);

} // namespace heatprint
