#include "widgets/banner.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace heatprint {

Banner::Banner() : label_(make_paragraph()) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = make_icon_button("dismiss", Symbol::close, tr("Dismiss"));
    setLayout(make_row({label_, close}));
    layout()->setContentsMargins(12, 6, 8, 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void Banner::show_message(const QString& text) {
    label_->setText(text);
    show();
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

} // namespace heatprint
