#pragma once

#include "widgets/picture.h"

#include <QWidget>

namespace heatprint {

/// Shows data, and gives a picture of it for a figure. While it has nothing to show, it says why.
class View : public QWidget {
    Q_OBJECT

public:
    /// Hides the content behind a message; an empty one brings it back.
    void set_placeholder(const QString& text);
    [[nodiscard]] const QString& placeholder() const { return placeholder_; }
    [[nodiscard]] bool is_empty() const { return !placeholder_.isEmpty(); }

    [[nodiscard]] virtual bool has_picture() const { return !is_empty(); }
    /// Without name and title.
    [[nodiscard]] virtual Picture picture() const = 0;

protected:
    explicit View(const char* name);

    [[nodiscard]] Theme theme() const { return Theme::of(QWidget::palette()); }
    /// The smaller type of labels inside pictures.
    [[nodiscard]] virtual QFont small_font() const;

    void resizeEvent(QResizeEvent* event) override;

private:
    class Cover;

    QString placeholder_;
    QWidget* cover_;
};

} // namespace heatprint
