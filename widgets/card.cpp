#include "widgets/card.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>
#include <QWhatsThis>

namespace heatprint {

Card::Card(const QString& title, View* view, const QList<QWidget*>& controls)
    : view_(view), label_(make_label({}, "heading")), column_(new QVBoxLayout(this)) {
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setVisible(!title.isEmpty());
    label_->installEventFilter(this);
    set_title(title);
    QToolButton* save =
        make_icon_button("export", Symbol::save, tr("Export or copy this figure, or its numbers"));
    QBoxLayout* header = make_row(QList<QWidget*>{label_} + controls + QList<QWidget*>{save});
    header->setStretch(0, 1);
    header->setContentsMargins(4, 0, 0, 0);
    column_->setContentsMargins(5, 4, 5, 5);
    column_->setSpacing(2);
    column_->addLayout(header);
    column_->addWidget(view, 1);
    connect(save, &QToolButton::clicked, this, &Card::export_requested);
}

void Card::set_title(const QString& title) {
    title_ = title;
    label_->setText(label_->fontMetrics().elidedText(title, Qt::ElideRight, label_->width()));
    label_->setToolTip(plain_tooltip(title));
    if (!title.isEmpty())
        view_->setAccessibleName(title);
}

Picture Card::picture() const {
    Picture own = view_->picture();
    own.name = view_->objectName();
    own.title = caption();
    own.sweep = sweep;
    return own;
}

void Card::set_help(const QString& text) {
    view_->setWhatsThis(text);
    QToolButton* button = make_icon_button("help", Symbol::help, tr("What is this?"));
    auto* header = static_cast<QBoxLayout*>(column_->itemAt(0)->layout());
    header->insertWidget(header->count() - 1, button);
    connect(button, &QToolButton::clicked, this, [button, text] {
        QWhatsThis::showText(button->mapToGlobal(button->rect().bottomLeft()),
                             "<p>" + text.toHtmlEscaped() + "</p>", button);
    });
}

void Card::add_footer(QBoxLayout* row) {
    row->setContentsMargins(4, 0, 0, 0);
    column_->addLayout(row);
}

bool Card::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        set_title(title_);
    return QFrame::eventFilter(watched, event);
}

} // namespace heatprint
