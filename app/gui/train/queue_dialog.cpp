#include "app/gui/train/queue_dialog.h"

#include "engine/support/text.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>

namespace heatprint {
namespace {

std::vector<double> numbers_in(const QLineEdit& field) {
    static const QRegularExpression separators("[,;\\s]+");
    std::vector<double> numbers;
    for (const QString& part : field.text().split(separators, Qt::SkipEmptyParts)) {
        const auto number = parse_number(part.toStdString());
        if (!number || std::abs(*number) > 1e9)
            throw Error(message("%1 is not a usable number", in_quotes(part.toStdString())));
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

QueueDialog::QueueDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), tabs_(new QTabWidget),
      recipes_(described(new QListWidget, "recipes", tr("Each ticked recipe becomes a run"))),
      bins_(described(new QLineEdit("8, 16, 32"), "grid bins", tr("Numbers of bins to try"))),
      widths_(described(new QLineEdit, "grid widths", tr("Widths to try"))),
      rates_(described(new QLineEdit, "grid rates", tr("Learning rates to try"))),
      problem_(make_paragraph()) {
    setWindowTitle(tr("Queue runs"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Preset& preset : presets_)
        (new QListWidgetItem(preset.name, recipes_))->setCheckState(Qt::Unchecked);
    tabs_->addTab(recipes_, tr("Several recipes"));
    tabs_->addTab(make_grid_form(), tr("Grid search"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Queue"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QueueDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{tabs_, problem_, buttons})
        column->addWidget(part);
    resize(440, 380);
}

QWidget* QueueDialog::make_grid_form() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(make_paragraph(tr("Every combination is trained in every fold, and each fold tests the one "
                                   "with its lowest validation loss."),
                                "muted"));
    for (const QString& name : {tr("Rectangular"), tr("Gaussian"), tr("Silverman")})
        kernels_.append(new QCheckBox(name));
    form->addRow(tr("Kernels"), make_row({kernels_.begin(), kernels_.end()}));
    for (const auto& [name, field] :
         {std::pair(tr("Bins"), bins_), {tr("Widths"), widths_}, {tr("Rates"), rates_}}) {
        field->setPlaceholderText(tr("as in the recipe"));
        form->addRow(name, field);
    }
    return page;
}

SearchGrid QueueDialog::grid() const {
    SearchGrid grid{.widths = numbers_in(*widths_), .rates = numbers_in(*rates_)};
    for (const double count : numbers_in(*bins_))
        grid.bins.push_back(qRound(count));
    for (int kernel = 0; kernel < kernels_.size(); ++kernel)
        if (kernels_[kernel]->isChecked())
            grid.kernels.push_back(static_cast<Kernel>(kernel));
    return grid;
}

std::vector<Recipe> QueueDialog::ticked_recipes() const {
    std::vector<Recipe> recipes;
    for (int row = 0; row < recipes_->count(); ++row) {
        if (recipes_->item(row)->checkState() != Qt::Checked)
            continue;
        recipes.push_back(workspace_.document.recipe());
        adopt_features(recipes.back(), presets_[row].recipe);
    }
    return recipes;
}

void QueueDialog::accept() {
    try {
        if (tabs_->currentWidget() != recipes_)
            workspace_.training.start(workspace_.document.recipe(), grid());
        else
            for (const Recipe& recipe : ticked_recipes())
                workspace_.training.start(recipe);
    } catch (const Error& error) {
        return problem_->setText(translated(error.cause()));
    }
    QDialog::accept();
}

} // namespace heatprint
