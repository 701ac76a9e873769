#include "app/gui/import/catalogue_dialog.h"

#include "engine/io/catalogue.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace heatprint {

CatalogueDialog::CatalogueDialog(Importer& importer, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Download a benchmark"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* list = described(new QTreeWidget, "catalogue list", tr("Well-known collections"));
    list->setHeaderLabels({tr("Name"), tr("Graphs"), QString()});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const Catalogue catalogue;
    for (const auto& [key, description] : Catalogue::entries())
        new QTreeWidgetItem(
            list, {key, translated(description), catalogue.has(key) ? tr("downloaded") : QString()});
    auto* name = described(new QLineEdit, "catalogue name", tr("The name of any collection in TUDataset"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(make_paragraph(
        tr("From TUDataset (Morris et al., 2020). Pick one, or type any other of its names."), "muted"));
    for (QWidget* part : std::initializer_list<QWidget*>{list, name, buttons})
        column->addWidget(part);
    resize(560, 420);

    connect(list, &QTreeWidget::currentItemChanged, name,
            [name](const QTreeWidgetItem* item) { name->setText(item->text(0)); });
    connect(list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, name, [&importer, name] {
        importer.open({QString::fromUtf8(catalogue_prefix) + name->text().trimmed()});
    });
    list->setCurrentItem(list->topLevelItem(0));
}

} // namespace heatprint
