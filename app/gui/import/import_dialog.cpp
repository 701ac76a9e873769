#include "app/gui/import/import_dialog.h"

#include "app/gui/file_dialogs.h"
#include "app/gui/import/column_table.h"
#include "app/gui/import/import_preview.h"
#include "engine/io/file_format.h"
#include "engine/support/text.h"
#include "widgets/question_bar.h"
#include "widgets/text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>
#include <array>
#include <optional>

namespace heatprint {
namespace {

/// From a list that begins with automatic, yes and no.
std::optional<bool> tristate(const QComboBox& combo) {
    return combo.currentIndex() == 0 ? std::nullopt : std::optional(combo.currentIndex() != 2);
}

int tristate_index(std::optional<bool> value) {
    if (!value)
        return 0;
    return *value ? 1 : 2;
}

/// Without the answers that no field of the form shows.
ImportOptions without_answers(ImportOptions options) {
    options.gaps.clear();
    options.na = NaMeaning::automatic;
    options.letter_case = LetterCase::automatic;
    return options;
}

} // namespace

ImportDialog::ImportDialog(Importer& importer, QWidget* parent)
    : QDialog(parent), importer_(importer), options_(importer.attempt().options),
      wished_target_(importer.attempt().target), form_(new QFormLayout),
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
                             tr("Ticked attributes combine into the one label of a node"))),
      label_key_(make_combo("import label key", tr("How the table's rows belong to the graphs"))),
      ask_again_(described(new QPushButton(tr("Ask again")), "import ask again",
                           tr("Forget your answers about gaps and spellings"))),
      question_(new QuestionBar("import question")), counts_(make_label(tr("Reading…"), "heading")),
      columns_(new ColumnTable), preview_(new ImportPreview) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(importer.attempt().paths.front()).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setObjectName("import open");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    make_form();
    connect_form();

    auto* left = new QVBoxLayout;
    left->addLayout(form_);
    left->addStretch();
    counts_->setObjectName("import counts");
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addWidget(counts_);
    right->addWidget(columns_, 3);
    right->addWidget(preview_, 2);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(24);
    halves->addLayout(left, 1);
    halves->addLayout(right, 2);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(question_);
    column->addLayout(halves, 1);
    column->addWidget(buttons);
    form_->setRowVisible(node_labels_, false);
    resize(1000, 520);

    connect(question_, &QuestionBar::answered, this, &ImportDialog::answer);
    connect(columns_, &ColumnTable::role_chosen, this, &ImportDialog::choose_role);
    connect(columns_, &ColumnTable::choice_withdrawn, this, [this](const RoleChoice& choice) {
        std::erase(options_.roles, choice);
        if (choice.role == Role::target && choice.column == wished_target_.column)
            wished_target_ = {};
        retry();
    });
    connect(&importer, &Importer::attempt_changed, this, &ImportDialog::show_attempt);
    show_options();
    show_attempt();
}

void ImportDialog::make_form() {
    for (const FileFormat& format : file_formats())
        format_->addItem(QString::fromStdString(format.id), QString::fromStdString(format.id));
    graph_column_->setPlaceholderText(tr("Automatic"));
    for (QPushButton* button : {table_, ask_again_})
        button->setAutoDefault(false);
    label_key_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    node_labels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    node_labels_->setMaximumHeight(4 * fontMetrics().height() + 12);
    form_->setVerticalSpacing(7);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    const auto add_section = [this](const QString& title) {
        QLabel* heading = make_label(title, "heading");
        heading->setContentsMargins(0, form_->rowCount() > 0 ? 10 : 0, 0, 0);
        form_->addRow(heading);
    };
    add_section(tr("Labels"));
    form_->addRow(tr("Target"), target_);
    form_->addRow(tr("Answers"), ask_again_);
    form_->addRow(tr("Table of labels"), table_);
    form_->addRow(tr("Joined by"), label_key_);
    form_->addRow(tr("Node label"), node_labels_);
    add_section(tr("Edges"));
    form_->addRow(tr("Weights"), weights_);
    form_->addRow(tr("If negative"), negative_);
    form_->addRow(tr("Keep"), make_row({thinning_, limit_}));
    add_section(tr("File"));
    form_->addRow(tr("Format"), format_);
    form_->addRow(tr("First row"), header_);
    form_->addRow(tr("Graph ids in"), graph_column_);
}

void ImportDialog::connect_form() {
    connect(target_, &QComboBox::activated, this, [this] {
        wished_target_ = {target_->column(), target_->kind()};
        show_target();
    });
    connect(ask_again_, &QPushButton::clicked, this, [this] {
        options_ = without_answers(options_);
        retry();
    });
    connect(label_key_, &QComboBox::activated, this, [this] {
        options_.label_key = label_key_->currentData().toString().toStdString();
        retry();
    });
    for (QComboBox* combo : {format_, header_, weights_, negative_})
        connect(combo, &QComboBox::activated, this, &ImportDialog::apply_form);
    connect(graph_column_, &QLineEdit::editingFinished, this, [this] {
        if (graph_column_->text().toStdString() != options_.graph_column)
            apply_form();
    });
    connect(node_labels_, &QListWidget::itemChanged, this, &ImportDialog::apply_form);
    connect(thinning_, &QComboBox::activated, this, [this](int rule) {
        options_.thinning_limit = std::array{0.0, 0.3, 0.1, 10.0}[rule];
        apply_form();
    });
    connect(limit_, &NumberEdit::edited, this, [this](double limit) {
        options_.thinning_limit = limit;
        retry();
    });
    connect(table_, &QPushButton::clicked, this, [this] {
        ask_to_open(this, tr("Open a table of labels"), tr("Tables (*.csv *.tsv *.txt)"),
                    [this](const QString& path) {
                        options_.label_table = path.toStdString();
                        options_.label_key.clear();
                        retry();
                    });
    });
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
    form_->setRowVisible(ask_again_, options_ != without_answers(options_));
}

void ImportDialog::apply_form() {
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
    retry();
}

void ImportDialog::retry() {
    show_options();
    open_->setEnabled(false);
    question_->setEnabled(false);
    counts_->setText(tr("Reading…"));
    importer_.retry(options_);
}

void ImportDialog::answer(const ImportOptions& answer) {
    // The kind is asked about this one column, and takes no new reading.
    if (answer.whole_numbers != TargetKind::automatic) {
        wished_target_ = {target_->column(), answer.whole_numbers};
        return show_attempt();
    }
    options_ = with_answer(options_, answer);
    retry();
}

void ImportDialog::choose_role(const RoleChoice& choice) {
    if (choice.role == Role::target)
        wished_target_ = {choice.column};
    else if (choice.level == Level::graph && choice.column == wished_target_.column)
        wished_target_ = {};

    // There is one weight, which the form can choose too.
    if (choice.role == Role::weight) {
        std::erase_if(options_.roles, [](const RoleChoice& other) { return other.role == Role::weight; });
        options_.weights.reset();
    }
    if (choice.role == Role::weight ||
        (choice.level == Level::edge && choice.column == options_.weight_column))
        options_.weight_column.clear();

    options_ = with_answer(options_, {.roles = {choice}});
    retry();
}

void ImportDialog::show_attempt() {
    const Importer::Attempt& attempt = importer_.attempt();
    open_->setEnabled(attempt.collection != nullptr);
    question_->setEnabled(true);
    preview_->show_attempt(attempt);
    show_label_keys();

    if (const CollectionPtr& collection = attempt.collection) {
        schema_ = collection->schema;
        counts_->setText(tr("Graphs: %1   Nodes: %2   Edges: %3")
                             .arg(count_text(collection->size()), count_text(collection->node_count()),
                                  count_text(collection->edge_count())));
        show_choices(*collection);
    } else {
        for (QComboBox* combo : {negative_, thinning_})
            combo->setEnabled(true);
        if (!attempt.problem.isEmpty())
            counts_->setText(attempt.answers.empty() ? tr("It cannot be opened this way")
                                                     : tr("It can be opened once this is answered"));
    }
    show_target();
}

void ImportDialog::show_target() {
    const Importer::Attempt& attempt = importer_.attempt();
    target_->setEnabled(target_->count() > 0);
    columns_->show_columns(schema_, options_.roles, target_->column());
    columns_->setVisible(!schema_.columns.empty());

    std::optional<ChoiceNeeded> question;
    if (attempt.collection)
        question = target_question(*attempt.collection, target_->column(), target_->kind());
    if (!question && attempt.answers.empty())
        return question_->hide();

    // The title says what is being opened, so the question can do without the way there.
    QString text = question ? translated(question->cause()) : attempt.problem;
    if (const QString folder = QFileInfo(attempt.paths.front()).path() + '/'; text.startsWith(folder))
        text.remove(0, folder.size());
    question_->ask(text, question ? question->answers : attempt.answers);
}

void ImportDialog::show_label_keys() {
    label_key_->clear();
    label_key_->addItem(tr("Automatic"), QString());
    label_key_->addItem(tr("The rows' order"), QString::fromUtf8(row_key));
    for (int number = 0; const std::string& header : importer_.attempt().label_headers) {
        ++number;
        const bool is_name =
            !header.empty() && !parse_number(header) && header != row_key && header != best_fit_key;
        const QString key = is_name ? QString::fromStdString(header) : QString::number(number);
        label_key_->addItem(tr("Column %1").arg(key), key);
    }

    const QString key =
        options_.label_key == best_fit_key ? QString() : QString::fromStdString(options_.label_key);
    if (!key.isEmpty() && label_key_->findData(key) < 0)
        label_key_->addItem(key, key);
    label_key_->setCurrentIndex(std::max(0, label_key_->findData(key)));
    form_->setRowVisible(label_key_, !options_.label_table.empty() || !key.isEmpty());
}

void ImportDialog::show_choices(const Collection& collection) {
    const bool is_there = find_column(collection.graph_columns, wished_target_.column) != nullptr;
    const bool has_kind = is_there || wished_target_.column.empty();
    target_->show_columns(collection, is_there ? wished_target_.column : collection.target,
                          has_kind ? wished_target_.kind : TargetKind::automatic);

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
    result == Accepted ? importer_.accept({target_->column(), target_->kind()}) : importer_.dismiss();
    QDialog::done(result);
}

} // namespace heatprint
