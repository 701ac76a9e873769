#include "app/gui/compare/compare_page.h"

#include "app/gui/compare/plan_form.h"
#include "app/gui/compare/standings_table.h"
#include "app/gui/file_dialogs.h"
#include "widgets/colour_map.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include <cmath>
#include <utility>

namespace heatprint {
namespace {

/// A line for each method over the sizes of a study, or else a dot at its cost and score in one column.
LineChart chart_of(const Standings& table, Measure measure, std::size_t column) {
    const bool by_size = !std::isnan(table.columns[0].size);
    const QString score = translated(metric_kind(table.columns[column].metric).title);
    const QString quantity = measure == Measure::score ? score : translated(measure_title(measure));
    LineChart chart{.x_label = by_size ? ComparePage::tr("nodes") : quantity,
                    .y_label = by_size ? quantity : score,
                    .logarithmic_x = by_size || measure != Measure::score,
                    .logarithmic_y = by_size && measure != Measure::score};
    for (std::size_t method = 0; method < table.methods.size(); ++method) {
        Series series{QString::fromStdString(table.methods[method]),
                      category_colour(static_cast<int>(method)),
                      by_size ? Series::Style::bold : Series::Style::named_dot};
        for (std::size_t own = 0; own < table.columns.size(); ++own) {
            const Standings::Entry& entry = table.entries[method][own];
            if (entry.is_complete() &&
                (measure == Measure::score ? !std::isnan(entry[measure]) : entry[measure] > 0) &&
                (by_size || own == column)) {
                series.x.push_back(by_size ? table.columns[own].size : entry[measure]);
                series.y.push_back(entry[by_size ? measure : Measure::score]);
            }
        }
        if (!series.x.empty())
            chart.series.push_back(std::move(series));
    }
    return chart;
}

} // namespace

ComparePage::Plot ComparePage::make_plot(const char* name, const char* control, Measure first) {
    QComboBox* measure = make_combo(control, tr("What is plotted"));
    for (int own = 0; const char* key : spellings<Measure>)
        measure->addItem(translated(measure_title(static_cast<Measure>(own++))), QString(key));
    measure->setCurrentIndex(static_cast<int>(first));
    measure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    measure->setMinimumContentsLength(16);
    auto* view = new LinePlot(name);
    return {measure, view, new Card(tr("Cost"), view, {measure})};
}

ComparePage::ComparePage(Workspace& workspace)
    : benchmarking_(workspace.benchmarking), status_(make_label(QString(), "heading")),
      stop_(described(new QPushButton, "stop comparing",
                      tr("Finished folds are kept, and are not fitted again"))),
      export_(described(new QPushButton(tr("Export table…")), "export table",
                        tr("As LaTeX, Markdown or CSV, or as a folder that heatprint-cli can go on with"))),
      table_(new StandingsTable), notes_(make_paragraph(QString(), "muted")) {
    plots_ = {make_plot("cost", "cost measure", Measure::total_time),
              make_plot("memory", "memory measure", Measure::memory)};
    plots_[0].card->set_help(ComparePage::tr("Each method runs in a process of its own, so its time includes "
                                             "all preparation, and its memory the libraries that it loads."));
    status_->setObjectName("comparison status");
    auto* results = new QWidget;
    auto* rows = new QVBoxLayout(results);
    rows->setContentsMargins({});
    rows->addLayout(make_buttons());
    rows->addWidget(table_, 1);
    rows->addWidget(notes_);
    QSplitter* plots = make_splitter(Qt::Horizontal, {{plots_[0].card, 1}, {plots_[1].card, 1}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 8, 6);
    column->addWidget(
        make_splitter(Qt::Horizontal, {{new PlanForm(workspace), 20},
                                       {make_splitter(Qt::Vertical, {{results, 56}, {plots, 44}}), 80}}));

    connect(&benchmarking_, &Benchmarking::changed, this, &ComparePage::show_benchmark);
    connect(&benchmarking_, &Benchmarking::begun, this, [this] {
        plots_[0].measure->setCurrentIndex(static_cast<int>(benchmarking_.benchmark()->plan.plotted));
        show_plots();
    });
    connect(table_, &StandingsTable::chosen_changed, this, &ComparePage::show_plots);
    for (const Plot& plot : plots_)
        connect(plot.measure, &QComboBox::activated, this, &ComparePage::show_plots);
    show_benchmark();
    show_plots();
}

QLayout* ComparePage::make_buttons() {
    auto* open = described(new QPushButton(tr("Open results…")), "open results",
                           tr("A folder from heatprint-cli benchmark or study"));
    connect(open, &QPushButton::clicked, this, [this] {
        ask_for_folder(this, tr("Open a benchmark's folder"),
                       [this](const QString& path) { benchmarking_.open(path); });
    });
    connect(stop_, &QPushButton::clicked, this,
            [this] { benchmarking_.is_running() ? benchmarking_.stop() : benchmarking_.resume(); });
    connect(export_, &QPushButton::clicked, this, [this] {
        ask_to_save(
            this, tr("Export the table"),
            {tr("LaTeX (*.tex)"), tr("Markdown (*.md)"), tr("Tables (*.csv)"), tr("Benchmark folder (*)")},
            tr("comparison"), [this](const QString& path) { benchmarking_.export_to(path); });
    });
    return make_row({status_, nullptr, stop_, export_, open});
}

void ComparePage::show_benchmark() {
    const auto& table = benchmarking_.standings();
    int done = 0;
    int folds = 0;
    QStringList notes;
    for (std::size_t method = 0; table && method < table->methods.size(); ++method) {
        for (const Standings::Entry& entry : table->entries[method]) {
            done += entry.done;
            folds += entry.is_too_large ? entry.done : entry.folds;
            if (!entry.failure.empty() && notes.isEmpty())
                notes.append(tr("%1 did not finish: %2.")
                                 .arg(QString::fromStdString(table->methods[method]),
                                      QString::fromStdString(entry.failure)));
        }
    }
    const bool is_running = benchmarking_.is_running();
    status_->setText(!table         ? QString()
                     : is_running   ? tr("Running: %1 of %2 folds").arg(done).arg(folds)
                     : done < folds ? tr("Unfinished: %1 of %2 folds").arg(done).arg(folds)
                                    : tr("Finished"));
    stop_->setText(is_running || !table ? tr("Stop") : tr("Resume"));
    stop_->setEnabled(is_running || done < folds);
    export_->setEnabled(table != nullptr);
    if (std::exchange(shown_, table) == table && !notes_->text().isEmpty())
        return;
    for (const Message& note : table ? table->notes : std::vector<Message>())
        notes.append(translated(note));
    notes_->setText(table ? notes.join(' ')
                          : tr("Tick collections and methods on the left, and press Compare."));
    table_->show_standings(table ? *table : Standings());
    show_plots();
}

void ComparePage::show_plots() {
    const int column = shown_ && table_->chosen() < std::ssize(shown_->columns) ? table_->chosen() : 0;
    for (const Plot& plot : plots_) {
        LineChart chart = shown_
                              ? chart_of(*shown_, static_cast<Measure>(plot.measure->currentIndex()), column)
                              : LineChart();
        const QString title = !shown_ ? tr("Cost")
                              : std::isnan(shown_->columns[0].size)
                                  ? QString::fromStdString(shown_->columns[column].name)
                                  : tr("By size");
        plot.card->set_title(title);
        plot.card->set_caption(title + ": " + plot.measure->currentText());
        chart.series.empty() ? plot.view->set_placeholder(tr("A method appears here once it has finished."))
                             : plot.view->show_chart(std::move(chart));
    }
}

} // namespace heatprint
