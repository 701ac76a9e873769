#include "app/gui/import/generator_dialog.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace heatprint {

GeneratorDialog::GeneratorDialog(Importer& importer, QWidget* parent)
    : QDialog(parent), importer_(importer), form_(new QFormLayout(this)),
      note_(make_paragraph(QString(), "muted")) {
    setWindowTitle(tr("Generate graphs"));
    setAttribute(Qt::WA_DeleteOnClose);
    form_->setSizeConstraint(QLayout::SetFixedSize);
    const QStringList titles{tr("Regular"), tr("Erdős–Rényi"), tr("Block model"), tr("Small world"),
                             tr("Preferential attachment")};
    for (const QString& title : titles) {
        QCheckBox* box = described(new QCheckBox(title), spellings<GraphModel>[models_.size()], title);
        box->setChecked(title == titles[1] || title == titles[2]);
        form_->addRow(models_.isEmpty() ? tr("Models") : QString(" "), box);
        connect(box, &QCheckBox::clicked, this, &GeneratorDialog::show_choices);
        models_.append(box);
    }
    const GeneratorSpec usual;
    add_number("generated graphs", tr("Graphs"), usual.graphs, 5e6, 0);
    add_number("nodes", tr("Nodes in each"), usual.nodes, 1e8, 0);
    add_number("degree", tr("Mean degree"), usual.degree, 1e4, 1);
    add_number("blocks", tr("Blocks"), usual.blocks, 1000, 0);
    add_number("mixing", tr("Edges between blocks"), usual.mixing, 1, 2)->setSingleStep(0.05);
    add_number("rewiring", tr("Edges rewired"), usual.rewiring, 1, 2)->setSingleStep(0.05);
    add_number("generator seed", tr("Seed"), usual.seed, 9999, 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Generate"));
    connect(buttons, &QDialogButtonBox::accepted, this, &GeneratorDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form_->addRow(note_);
    form_->addRow(buttons);
    show_choices();
}

QDoubleSpinBox* GeneratorDialog::add_number(const char* name, const QString& label, double value, double most,
                                            int decimals) {
    QDoubleSpinBox* spin = numbers_[name] = described(new QDoubleSpinBox, name, label);
    spin->setDecimals(decimals);
    spin->setMaximum(most);
    spin->setValue(value);
    form_->addRow(label, spin);
    return spin;
}

GeneratorSpec GeneratorDialog::spec() const {
    const auto whole = [this](const char* name) { return qRound(numbers_[name]->value()); };
    GeneratorSpec spec{.graphs = whole("generated graphs"),
                       .nodes = whole("nodes"),
                       .degree = numbers_["degree"]->value(),
                       .blocks = whole("blocks"),
                       .mixing = numbers_["mixing"]->value(),
                       .rewiring = numbers_["rewiring"]->value(),
                       .seed = whole("generator seed")};
    for (int model = 0; model < models_.size(); ++model)
        if (models_[model]->isChecked())
            spec.models.push_back(static_cast<GraphModel>(model));
    return spec;
}

void GeneratorDialog::show_choices() {
    for (const auto& [name, model] : {std::pair("blocks", GraphModel::block),
                                      {"mixing", GraphModel::block},
                                      {"rewiring", GraphModel::small_world}})
        form_->setRowVisible(numbers_[name], models_[static_cast<int>(model)]->isChecked());
    note_->setText(spec().models.size() > 1 ? tr("Each graph's model is its class.")
                                            : tr("The target is each graph's number of triangles."));
}

void GeneratorDialog::accept() {
    try {
        validate(spec());
    } catch (const Error& error) {
        return note_->setText(translated(error.cause()));
    }
    importer_.open({QString::fromStdString(generator_path(spec()))});
    QDialog::accept();
}

} // namespace heatprint
