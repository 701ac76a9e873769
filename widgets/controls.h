#pragma once

#include "widgets/icons.h"

#include <QLabel>
#include <QLineEdit>

#include <optional>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QPushButton;
class QSpinBox;
class QSplitter;
class QToolButton;

namespace heatprint {

/// The property in which a list that is refilled keeps the entry that the user wants, by its data.
constexpr const char* wished = "wished";
/// Set on such a list, which may be asked for an entry that it does not have yet.
constexpr const char* takes_wishes_property = "takes wishes";

/// Always plain text. `role` is "heading" or "muted", which the theme styles.
QLabel* make_label(const QString& text = {}, const char* role = nullptr);
QLabel* make_paragraph(const QString& text = {}, const char* role = nullptr);
/// Each control has a `name` for scripts and tests, and a `tip` that is also its accessible name.
QToolButton* make_icon_button(const char* name, Symbol symbol, const QString& tip);
QToolButton* make_toggle(const char* name, const QString& text, const QString& tip);
QComboBox* make_combo(const char* name, const QString& tip, const QStringList& items = {});
QSpinBox* make_spin(const char* name, const QString& tip, int least, int most);
/// Without margins. A null widget is a stretch.
QBoxLayout* make_row(const QList<QWidget*>& widgets);

/// Each part comes with its share of the room.
QSplitter* make_splitter(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts);

template <class Widget>
Widget* described(Widget* widget, const char* name, const QString& tip) {
    widget->setObjectName(name);
    widget->setToolTip("<qt>" + tip.toHtmlEscaped() + "</qt>");
    widget->setAccessibleName(tip);
    return widget;
}

/// The index of the nearest of the `places` within `reach` pixels; −1 if there is none.
int nearest_place(const std::vector<QPointF>& places, const QPointF& position, double reach);

/// What an arrow key, + or − does to a view that pans and zooms.
struct ViewMove {
    QPointF pixels;
    double zoom = 1;
};
std::optional<ViewMove> view_move(int key);

/// A row of buttons of which one is down.
class Choice : public QWidget {
    Q_OBJECT
public:
    Choice(const char* name, const QStringList& texts, const QStringList& tips);
    [[nodiscard]] int current() const;
    void set_current(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* group_;
};

/// One muted line that never widens its window. The whole text is its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* name);
    void set_text(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A field for a number of any size. It speaks only when the user has typed another one.
class NumberEdit : public QLineEdit {
    Q_OBJECT
public:
    NumberEdit(const char* name, const QString& tip);
    [[nodiscard]] double value() const { return value_; }
    /// NaN leaves it empty.
    void set_value(double value);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// NaN if the field was cleared.
    void edited(double value);

private:
    double value_ = 0;
};

} // namespace heatprint
