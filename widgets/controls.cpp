#include "widgets/controls.h"

#include "engine/support/numbers.h"
#include "engine/support/text.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace heatprint {

QLabel* make_label(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* make_paragraph(const QString& text, const char* role) {
    QLabel* label = make_label(text, role);
    label->setWordWrap(true);
    return label;
}

QToolButton* make_icon_button(const char* name, Symbol symbol, const QString& tip) {
    auto* button = described(new QToolButton, name, tip);
    button->setIcon(symbol_icon(symbol));
    button->setAutoRaise(true);
    return button;
}

QToolButton* make_toggle(const char* name, const QString& text, const QString& tip) {
    auto* button = described(new QToolButton, name, tip);
    button->setText(text);
    button->setCheckable(true);
    button->setProperty("role", "choice");
    return button;
}

QComboBox* make_combo(const char* name, const QString& tip, const QStringList& items) {
    auto* combo = described(new QComboBox, name, tip);
    combo->addItems(items);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMinimumWidth(60);
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->setMaxVisibleItems(24);
    return combo;
}

QSpinBox* make_spin(const char* name, const QString& tip, int least, int most) {
    auto* spin = described(new QSpinBox, name, tip);
    spin->setRange(least, most);
    spin->setKeyboardTracking(false);
    return spin;
}

QBoxLayout* make_row(const QList<QWidget*>& widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        widget != nullptr ? row->addWidget(widget) : row->addStretch();
    return row;
}

QSplitter* make_splitter(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(6);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [part, share] : parts) {
        splitter->addWidget(part);
        sizes.append(share * 1000); // Sizes beyond any screen are taken as proportions.
    }
    splitter->setSizes(sizes);
    return splitter;
}

int nearest_place(const std::vector<QPointF>& places, const QPointF& position, double reach) {
    const auto gap = [&](const QPointF& place) {
        return QPointF::dotProduct(place - position, place - position);
    };
    const auto nearest = std::ranges::min_element(places, {}, gap);
    return nearest != places.end() && gap(*nearest) <= reach * reach
               ? static_cast<int>(nearest - places.begin())
               : -1;
}

std::optional<ViewMove> view_move(int key) {
    const QMap<int, ViewMove> moves{{Qt::Key_Left, {{30, 0}}},  {Qt::Key_Right, {{-30, 0}}},
                                    {Qt::Key_Up, {{0, 30}}},    {Qt::Key_Down, {{0, -30}}},
                                    {Qt::Key_Plus, {{}, 1.25}}, {Qt::Key_Equal, {{}, 1.25}},
                                    {Qt::Key_Minus, {{}, 0.8}}};
    return moves.contains(key) ? std::optional(moves[key]) : std::nullopt;
}

Choice::Choice(const char* name, const QStringList& texts, const QStringList& tips)
    : group_(new QButtonGroup(this)) {
    setObjectName(name);
    setLayout(make_row({}));
    layout()->setSpacing(2);
    for (int i = 0; i < texts.size(); ++i) {
        QToolButton* button = make_toggle("", texts[i], tips[i]);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        group_->addButton(button, i);
        layout()->addWidget(button);
    }
    set_current(0);
    connect(group_, &QButtonGroup::idClicked, this, &Choice::chosen);
}

int Choice::current() const {
    return group_->checkedId();
}

void Choice::set_current(int index) {
    group_->button(index)->setChecked(true);
}

ElidedLabel::ElidedLabel(const char* name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setProperty("role", "muted");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::set_text(const QString& text) {
    setText(text);
    setToolTip(text.isEmpty() ? text : plain_tooltip(text));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

NumberEdit::NumberEdit(const char* name, const QString& tip) {
    described(this, name, tip);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        // No thousands are grouped here, so a comma can only be a decimal mark.
        const auto number = parse_number(text().trimmed().replace(',', '.').toStdString());
        const bool is_cleared = text().trimmed().isEmpty();
        setModified(false);
        set_value(value_);
        if (number || is_cleared)
            emit edited(number.value_or(missing));
    });
}

void NumberEdit::set_value(double value) {
    if (isModified() && hasFocus())
        return;
    value_ = value;
    setText(std::isnan(value) ? QString() : QString::number(std::abs(value) < 1e-15 ? 0 : value, 'g', 4));
    setCursorPosition(0);
}

QSize NumberEdit::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-0.00000") + 10, QLineEdit::sizeHint().height()};
}

} // namespace heatprint
