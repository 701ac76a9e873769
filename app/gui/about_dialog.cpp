#include "app/gui/about_dialog.h"

#include "widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFile>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace heatprint {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Heatprint"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tabs = described(new QTabWidget, "about", windowTitle());
    tabs->setToolTip({});
    for (const auto& [title, resource] : {std::pair(tr("Papers to cite"), ":/cite.txt"),
                                          {tr("Libraries"), ":/libraries.txt"},
                                          {tr("Licence"), ":/LICENSE"}}) {
        QFile file(resource);
        auto* text = new QPlainTextEdit(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll())
                                                                       : QString());
        text->setReadOnly(true);
        text->setAccessibleName(title);
        tabs->addTab(text, title);
    }
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(64));
    auto* words = new QVBoxLayout;
    words->addWidget(make_label("Heatprint " + QCoreApplication::applicationVersion(), "heading"));
    words->addWidget(make_paragraph(tr("See what tells your graphs apart, tune it, and train on it.")));
    words->addWidget(make_paragraph(
        tr("Free software under the GNU GPL, version 3 or later, with no warranty."), "muted"));
    QBoxLayout* header = make_row({icon});
    header->addSpacing(10);
    header->addLayout(words, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(header);
    column->addWidget(tabs, 1);
    column->addWidget(buttons);
    resize(620, 480);
}

} // namespace heatprint
