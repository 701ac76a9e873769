#include "app/gui/compare/plan_form.h"

#include "app/gui/file_dialogs.h"
#include "engine/benchmark/studies.h"
#include "engine/evaluation/edits.h"
#include "engine/evaluation/results.h"
#include "engine/io/catalogue.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>

#include <algorithm>

namespace heatprint {
namespace {

QListWidgetItem* add_item(QListWidget& list, const QString& text, bool is_ticked) {
    auto* item = new QListWidgetItem(text, &list);
    item->setCheckState(is_ticked ? Qt::Checked : Qt::Unchecked);
    return item;
}

/// For results that belong to no project. Asking for the same again goes on from where it was.
QString lasting_folder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/studies/" + name;
}

QList<int> ticked_rows(const QListWidget& list) {
    QList<int> rows;
    for (int row = 0; row < list.count(); ++row)
        if (list.item(row)->checkState() == Qt::Checked && !list.item(row)->isHidden())
            rows.append(row);
    return rows;
}

} // namespace

PlanForm::PlanForm(Workspace& workspace)
    : workspace_(workspace), collections_(described(new QListWidget, "compared collections",
                                                    tr("Each ticked collection is a column"))),
      methods_(described(new QListWidget, "compared methods", tr("Each ticked method is a row"))),
      protocol_(make_paragraph(QString(), "muted")),
      start_(described(new QPushButton(tr("Compare")), "compare",
                       tr("Run every method on the same folds of every collection"))) {
    add_item(*collections_, QString(), true);
    add_item(*methods_, QString(), true);
    const QStringList ticked = qt_strings(default_comparison());
    QStringList names = qt_strings(method_names());
    std::ranges::stable_sort(names, std::less(), [&](const QString& name) {
        if (ticked.contains(name))
            return 0;
        return named_recipe(name.toStdString()).has_paper_learner() ? 2 : 1;
    });
    for (const QString& name : names)
        add_item(*methods_, name, ticked.contains(name));
    auto* add =
        described(new QPushButton(PlanForm::tr("Add")), "add collection", PlanForm::tr("Add a collection"));
    add->setMenu(make_add_menu());
    auto* study = described(new QPushButton(PlanForm::tr("Repeat a study")), "study",
                            PlanForm::tr("Run one of the papers' experiments"));
    study->setMenu(make_study_menu());
    start_->setProperty("role", "primary");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 2, 0);
    column->addLayout(make_row({make_label(PlanForm::tr("Collections"), "heading"), nullptr, add}));
    column->addWidget(collections_, 1);
    column->addWidget(make_label(PlanForm::tr("Methods"), "heading"));
    column->addWidget(methods_, 3);
    for (QWidget* part : std::initializer_list<QWidget*>{protocol_, start_, study})
        column->addWidget(part);

    connect(start_, &QPushButton::clicked, this, [this] { start(); });
    for (QListWidget* list : {collections_, methods_})
        connect(list, &QListWidget::itemChanged, this, &PlanForm::show_document);
    connect(&workspace.document, &Document::recipe_changed, this, &PlanForm::show_document);
    connect(&workspace.project, &ProjectKeeper::opened, this, &PlanForm::show_project);
    show_document();
}

QMenu* PlanForm::make_add_menu() {
    auto* menu = new QMenu(this);
    const auto add = [this](const QString& path) { add_collection(path); };
    menu->addAction(tr("File…"), this,
                    [this, add] { ask_to_open(this, tr("Add a collection"), QString(), add); });
    menu->addAction(tr("Folder…"), this, [this, add] { ask_for_folder(this, tr("Add a collection"), add); });
    menu->addSection(tr("Download"));
    for (const Catalogue::Entry& entry : Catalogue::entries())
        menu->addAction(entry.name, this,
                        [add, name = entry.name] { add(QString::fromUtf8(catalogue_prefix) + name); });
    return menu;
}

QMenu* PlanForm::make_study_menu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Study& study : studies()) {
        QAction* action = menu->addAction(translated(study.title), this, [this, name = study.name] {
            workspace_.benchmarking.start([name](const Task& task) { return plan_study(name, {}, task); },
                                          lasting_folder(QString::fromStdString(name)));
        });
        action->setToolTip(translated(study.description));
    }
    return menu;
}

void PlanForm::add_collection(const QString& path) {
    QListWidgetItem* item = add_item(*collections_, QFileInfo(path).fileName(), true);
    item->setData(Qt::UserRole, path);
    item->setToolTip(plain_tooltip(path));
}

void PlanForm::show_document() {
    const Document& document = workspace_.document;
    collections_->item(0)->setHidden(!document.cohort());
    collections_->item(0)->setText(document.cohort() ? QString::fromStdString(document.collection()->name)
                                                     : QString());
    methods_->item(0)->setText(tr("My recipe: %1").arg(translated(recipe_title(document.recipe()))));
    ProtocolSpec protocol = document.recipe().protocol;
    if (document.cohort())
        protocol.group = grouping_of(protocol, document.collection()->schema);
    protocol_->setText(ticked_rows(*collections_).isEmpty()
                           ? tr("Add a collection to compare methods on.")
                           : tr("%1, as set on the Train page.").arg(translated(protocol_name(protocol))));
    start_->setEnabled(!ticked_rows(*collections_).isEmpty() && !ticked_rows(*methods_).isEmpty());
}

void PlanForm::show_project() {
    const auto benchmark = workspace_.benchmarking.for_project();
    if (!benchmark)
        return;
    while (collections_->count() > 1)
        delete collections_->item(1);
    for (QListWidget* list : {collections_, methods_})
        for (int row = 0; row < list->count(); ++row)
            list->item(row)->setCheckState(Qt::Unchecked);
    for (const Source& source : benchmark->plan.sources) {
        if (qt_strings(source.paths) == workspace_.importer.paths())
            collections_->item(0)->setCheckState(Qt::Checked);
        else
            add_collection(QString::fromStdString(source.paths.front()));
    }
    for (const Contender& method : benchmark->plan.methods)
        methods_->findItems(QString::fromStdString(method.name), Qt::MatchExactly)
            .value(0, methods_->item(0))
            ->setCheckState(Qt::Checked);
    show_document();
}

void PlanForm::start() {
    Document& document = workspace_.document;
    if (ticked_rows(*collections_).contains(0) && ticked_rows(*methods_).contains(0) &&
        method_of(document.recipe()).empty())
        document.mark_fifth_seen();
    workspace_.benchmarking.start([own = plan()](const Task&) { return own; },
                                  document.cohort() ? QString() : lasting_folder("comparison"));
}

Plan PlanForm::plan() const {
    const Document& document = workspace_.document;
    const Recipe& own = document.recipe();
    const bool is_named = !method_of(own).empty();
    const QList<int> rows = ticked_rows(*methods_);
    std::vector<std::string> names;
    for (const int row : rows)
        if (row > 0 || is_named)
            names.push_back(row > 0 ? methods_->item(row)->text().toStdString() : method_of(own));
    Plan plan{.methods = named_methods(names),
              .seed = workspace_.training.seed(),
              .device = workspace_.training.device()};
    for (Contender& method : plan.methods)
        method.recipe.learner = learner_like(method.recipe.learner.name(), own.learner);
    if (rows.contains(0) && !is_named)
        plan.methods.insert(plan.methods.begin(),
                            tuned_method(translated(recipe_title(own)).toStdString(), own));
    for (const int row : ticked_rows(*collections_))
        plan.sources.push_back(
            row == 0 ? Source{std_strings(workspace_.importer.paths()), workspace_.importer.options(),
                              document.target().column, document.target().kind, own.protocol}
                     : Source{.paths = {collections_->item(row)->data(Qt::UserRole).toString().toStdString()},
                              .protocol = for_other_data(own.protocol)});
    return plan;
}

} // namespace heatprint
