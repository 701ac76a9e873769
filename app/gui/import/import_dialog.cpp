#include "app/gui/import/import_dialog.h"

#include "app/gui/collection/summary_text.h"
#include "app/gui/file_dialogs.h"
#include "engine/io/file_format.h"
#include "widgets/graph_painting.h"
#include "widgets/text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>
#include <array>
#include <optional>

namespace heatprint {
namespace {

constexpr QSize picture_size(170, 130);

/// From a list that begins with automatic, yes and no.
std::optional<bool> tristate(const QComboBox& combo) {
    return combo.currentIndex() == 0 ? std::nullopt : std::optional(combo.currentIndex() != 2);
}

int tristate_index(std::optional<bool> value) {
    return !value ? 0 : *value ? 1 : 2;
}

QPixmap draw_graph(const GraphScene& scene, qreal pixel_ratio) {
    QPixmap picture(picture_size * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint_graph(painter, QRectF({}, picture_size), scene, Camera::fitting(scene),
                {.values = std::vector(scene.nodes.size(), 0.0), .categories = {""}}, Theme::neutral(), 1500);
    return picture;
}

} // namespace

ImportDialog::ImportDialog(Importer& importer, QWidget* parent)
    : QDialog(parent), importer_(importer), options_(importer.attempt().options), form_(new QFormLayout),
      format_(make_combo("import format", tr("The format, where name and content do not tell"),
                         {tr("Automatic")})),
      header_(make_combo("import header", tr("Whether a table's first row names its columns"),
                         {tr("Automatic"), tr("Is a header"), tr("Is data")})),
      graph_column_(described(
          new QLineEdit, "import graph column",
          tr("The column of an edge table that says which graph an edge is in, by name or number"))),
      weights_(make_combo("import weights", tr("Whether edges have weights, and from which attribute"),
                          {tr("As the file has them"), tr("Use"), tr("Ignore")})),
      negative_(make_combo("import negative", tr("Heat cannot spread along a negative weight"),
                           {tr("Ask"), tr("Drop those edges"), tr("Take absolute values")})),
      thinning_(
          make_combo("import thinning", tr("Correlation matrices join every pair; keep the strongest edges"),
                     {tr("All"), tr("From a weight of"), tr("To a density of"), tr("Each node's top")})),
      limit_(new NumberEdit("import limit",
                            tr("The least weight, the share of all pairs, or the edges for each node"))),
      table_(described(new QPushButton, "import table",
                       tr("A table whose rows name the graphs and give their labels"))),
      target_(new TargetCombo("import target")),
      node_labels_(described(new QListWidget, "import node labels",
                             tr("Ticked attributes combine into the one label of a node"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(importer.attempt().paths.front()).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setObjectName("import open");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    make_form();
    auto* halves = new QHBoxLayout;
    halves->setSpacing(18);
    auto* left = new QVBoxLayout;
    left->addLayout(form_);
    left->addStretch();
    halves->addLayout(left, 4);
    halves->addLayout(make_preview(), 5);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addWidget(buttons);
    form_->setRowVisible(node_labels_, false);
    resize(880, 440);
    connect(&importer, &Importer::attempt_changed, this, &ImportDialog::show_attempt);
    show_options();
    show_attempt();
}

void ImportDialog::make_form() {
    for (const FileFormat& format : file_formats())
        format_->addItem(QString::fromStdString(format.id), QString::fromStdString(format.id));
    graph_column_->setPlaceholderText(tr("Automatic"));
    table_->setAutoDefault(false);
    node_labels_->setMaximumHeight(5 * fontMetrics().height() + 12);
    form_->setVerticalSpacing(7);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(make_label(tr("Labels"), "heading"));
    form_->addRow(tr("Target"), target_);
    form_->addRow(tr("Table of labels"), table_);
    form_->addRow(tr("Node label"), node_labels_);
    form_->addRow(make_label(tr("Edges"), "heading"));
    form_->addRow(tr("Weights"), weights_);
    form_->addRow(tr("If negative"), negative_);
    form_->addRow(tr("Keep"), make_row({thinning_, limit_}));
    form_->addRow(make_label(tr("File"), "heading"));
    form_->addRow(tr("Format"), format_);
    form_->addRow(tr("First row"), header_);
    form_->addRow(tr("Graph ids in"), graph_column_);

    for (QComboBox* combo : {format_, header_, weights_, negative_})
        connect(combo, &QComboBox::activated, this, &ImportDialog::retry);
    connect(graph_column_, &QLineEdit::editingFinished, this, [this] {
        if (graph_column_->text().toStdString() != options_.graph_column)
            retry();
    });
    connect(node_labels_, &QListWidget::itemChanged, this, &ImportDialog::retry);
    connect(thinning_, &QComboBox::activated, this, [this](int rule) {
        options_.thinning_limit = std::array{0.0, 0.3, 0.1, 10.0}[rule];
        retry();
    });
    connect(limit_, &NumberEdit::edited, this, [this](double limit) {
        options_.thinning_limit = limit;
        retry();
    });
    connect(table_, &QPushButton::clicked, this, [this] {
        ask_to_open(this, tr("Open a table of labels"), tr("Tables (*.csv *.tsv *.txt)"),
                    [this](const QString& path) {
                        options_.label_table = path.toStdString();
                        retry();
                    });
    });
}

QLayout* ImportDialog::make_preview() {
    beginning_ = described(new QPlainTextEdit, "import beginning", tr("The beginning of the file"));
    beginning_->setLineWrapMode(QPlainTextEdit::NoWrap);
    beginning_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    report_ =
        described(new QPlainTextEdit, "import report", tr("What the import merged, dropped or assumed"));
    for (QPlainTextEdit* text : {beginning_, report_})
        text->setReadOnly(true);
    picture_ = described(new QLabel, "import picture", tr("The first graph"));
    picture_->setFixedSize(picture_size);
    counts_ = make_label({}, "heading");
    counts_->setObjectName("import counts");
    auto* column = new QVBoxLayout;
    column->addWidget(make_label(tr("Preview"), "heading"));
    column->addWidget(beginning_, 1);
    column->addWidget(counts_);
    column->addLayout(make_row({picture_, report_}), 1);
    return column;
}

void ImportDialog::show_options() {
    format_->setCurrentIndex(std::max(0, format_->findData(QString::fromStdString(options_.format))));
    header_->setCurrentIndex(tristate_index(options_.header));
    graph_column_->setText(QString::fromStdString(options_.graph_column));
    if (const QString column = QString::fromStdString(options_.weight_column);
        !column.isEmpty() && weights_->findData(column) < 0)
        weights_->addItem(tr("From %1").arg(column), column);
    weights_->setCurrentIndex(options_.weight_column.empty()
                                  ? tristate_index(options_.weights)
                                  : weights_->findData(QString::fromStdString(options_.weight_column)));
    negative_->setCurrentIndex(static_cast<int>(options_.negative));
    thinning_->setCurrentIndex(static_cast<int>(options_.thinning));
    limit_->setEnabled(options_.thinning != Thinning::none);
    limit_->set_value(limit_->isEnabled() ? options_.thinning_limit : missing);
    table_->setText(options_.label_table.empty()
                        ? tr("Choose…")
                        : plain_caption(QFileInfo(QString::fromStdString(options_.label_table)).fileName()));
}

void ImportDialog::retry() {
    options_.format = format_->currentData().toString().toStdString();
    options_.header = tristate(*header_);
    options_.graph_column = graph_column_->text().toStdString();
    options_.weights = tristate(*weights_);
    options_.weight_column = weights_->currentData().toString().toStdString();
    options_.negative = static_cast<NegativeWeights>(negative_->currentIndex());
    options_.thinning = static_cast<Thinning>(thinning_->currentIndex());
    options_.node_labels.clear();
    for (int row = 0; row < node_labels_->count(); ++row)
        if (node_labels_->item(row)->checkState() == Qt::Checked)
            options_.node_labels.push_back(node_labels_->item(row)->text().toStdString());
    show_options();
    open_->setEnabled(false);
    counts_->setText(tr("Reading…"));
    importer_.retry(options_);
}

void ImportDialog::show_attempt() {
    const Importer::Attempt& attempt = importer_.attempt();
    open_->setEnabled(attempt.collection != nullptr);
    beginning_->setPlainText(attempt.beginning);
    beginning_->setVisible(!attempt.beginning.isEmpty());
    picture_->setVisible(attempt.first_graph && !attempt.first_graph->nodes.empty());
    if (!attempt.collection) {
        for (QComboBox* combo : {negative_, thinning_})
            combo->setEnabled(true);
        counts_->setText(tr("It cannot be opened this way"));
        report_->setPlainText(attempt.problem);
        return;
    }
    const Collection& collection = *attempt.collection;
    counts_->setText(tr("Graphs: %1   Nodes: %2   Edges: %3")
                         .arg(count_text(collection.size()), count_text(collection.node_count()),
                              count_text(collection.edge_count())));
    picture_->setPixmap(draw_graph(*attempt.first_graph, devicePixelRatioF()));
    report_->setPlainText(SummaryText::import_report(collection));
    show_columns(collection);
}

void ImportDialog::show_columns(const Collection& collection) {
    const bool keeps_target = find_column(collection.graph_columns, target_->column()) != nullptr;
    target_->show_columns(collection, keeps_target ? target_->column() : collection.target,
                          keeps_target ? target_->kind() : TargetKind::automatic);
    target_->setEnabled(target_->count() > 0);
    for (const Column& column : collection.edge_columns)
        if (const QString name = QString::fromStdString(column.name);
            !column.is_categorical() && weights_->findData(name) < 0)
            weights_->addItem(tr("From %1").arg(name), name);

    // With a label combined from them, that comes first, and the file's own may have been renamed.
    const QSignalBlocker quiet(node_labels_);
    const int current = node_labels_->currentRow();
    node_labels_->clear();
    for (const Column& column :
         std::span(collection.node_columns).subspan(options_.node_labels.empty() ? 0 : 1)) {
        const std::string name = column.name == displaced_label ? "label" : column.name;
        const bool is_ticked = std::ranges::find(options_.node_labels, name) != options_.node_labels.end();
        if (column.is_categorical() || is_ticked)
            (new QListWidgetItem(QString::fromStdString(name), node_labels_))
                ->setCheckState(is_ticked ? Qt::Checked : Qt::Unchecked);
    }
    node_labels_->setCurrentRow(current, QItemSelectionModel::NoUpdate);
    form_->setRowVisible(node_labels_, node_labels_->count() > 1);
    for (QComboBox* combo : {negative_, thinning_})
        combo->setEnabled(!collection.weights.empty() || combo->currentIndex() > 0 ||
                          weights_->currentIndex() > 0);
}

// Enter in a field applies it, and must not also open the collection.
void ImportDialog::keyPressEvent(QKeyEvent* event) {
    if (qobject_cast<QLineEdit*>(focusWidget()) == nullptr ||
        (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QDialog::keyPressEvent(event);
}

void ImportDialog::done(int result) {
    result == Accepted ? importer_.accept(target_->column(), target_->kind()) : importer_.dismiss();
    QDialog::done(result);
}

} // namespace heatprint
