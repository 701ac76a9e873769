#include "app/gui/explain/explain_page.h"

#include "app/gui/explore/graph_pane.h"
#include "app/gui/explore/histogram_content.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

#include <algorithm>
#include <array>
#include <numeric>

namespace heatprint {
namespace {

double magnitude(std::span<const float> cells) {
    return std::accumulate(cells.begin(), cells.end(), 0.0,
                           [](double sum, float cell) { return sum + std::abs(cell); });
}

/// With the labels that the model predicts, which need not be those on show.
Cohort cohort_for(const Model& model, const Cohort& shown, std::vector<int> fifth) {
    Cohort cohort{.collection = shown.collection, .target = shown.target, .set_aside = std::move(fifth)};
    if (find_column(shown.collection->graph_columns, model.target.name) != nullptr) {
        const TargetKind kind = model.target.is_categorical() ? TargetKind::classes : TargetKind::number;
        cohort.target =
            std::make_shared<const Column>(choose_target(*shown.collection, model.target.name, kind));
    }
    return cohort;
}

} // namespace

ExplainPage::ExplainPage(Workspace& workspace)
    : workspace_(workspace), class_(make_combo("explained class", tr("The class that the evidence is for"))),
      scope_(new Choice("explained scope", {tr("This graph"), tr("Whole class")},
                        {tr("The cells behind this graph's prediction"),
                         tr("The mean over graphs of the class, without those set aside. If the model has "
                            "learnt from those, "
                            "they are then no fair test.")})),
      verdict_(make_paragraph()), graph_(new GraphView("explained graph")),
      sheet_(new ContactSheet("explained channels")), image_(new ImagePlot("explained cells")),
      graph_card_(new Card(tr("Nodes"), graph_)), image_card_(new Card(tr("Cells"), image_)),
      structures_(new StructurePane(workspace, this)), explaining_(workspace.jobs, tr("Explaining")) {
    verdict_->setObjectName("verdict");
    graph_card_->set_help(tr("Red cells and nodes speak for the class, and blue ones against it. A cell's "
                             "evidence is shared among the nodes that it counts."));
    scope_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* header = make_row({verdict_, class_, scope_});
    header->setStretch(0, 1);
    QSplitter* cells =
        make_splitter(Qt::Vertical, {{image_card_, 1},
                                     {new Card(tr("Channels, by their share of the evidence"), sheet_), 1}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 6);
    column->addLayout(header);
    column->addWidget(
        make_splitter(Qt::Vertical, {{make_splitter(Qt::Horizontal, {{graph_card_, 52}, {cells, 48}}), 72},
                                     {structures_->card(), 28}}),
        1);

    follow_current_graph(*graph_, workspace, [this] { show_nodes(); });
    connect(&workspace.prediction, &Prediction::changed, this, &ExplainPage::request);
    connect(&workspace.selection, &Selection::current_changed, this, &ExplainPage::request);
    connect(class_, &QComboBox::activated, this, &ExplainPage::request);
    connect(scope_, &Choice::chosen, this, &ExplainPage::request);
    connect(&explaining_, &Job::abandoned, this, &ExplainPage::show_obstacle);
    connect(sheet_, &ContactSheet::channel_picked, this, [this](int channel) {
        channel_ = channel;
        show_cells();
    });
}

void ExplainPage::showEvent(QShowEvent* /*event*/) {
    request();
    structures_->request();
}

ExplainPage::Result ExplainPage::compute(const Wanted& wanted, const Task& task) {
    const Model& model = *wanted.model;
    const Predictor predictor(wanted.model, wanted.collection);
    const Explainer explainer(predictor, task);
    Result result{.model = wanted.model,
                  .store = predictor.store(),
                  .graph = wanted.graph,
                  .prediction = predictor.predict(std::array{wanted.graph}, task)};
    if (model.target.is_categorical())
        result.output = wanted.output < 0 ? qRound(result.prediction.answer(0)) : wanted.output;
    result.explanation = explainer.explain(wanted.graph, result.output, task);

    const Graph graph = wanted.collection->graph(wanted.graph);
    if (graph.edge_count() != wanted.cohort->collection->graph(wanted.graph).edge_count())
        result.scene = make_scene(*wanted.collection, wanted.graph, {.quick = graph.is_large()}, task);

    if (wanted.for_class) {
        const Cohort cohort = cohort_for(model, *wanted.cohort, wanted.fifth);
        result.explanation.cells =
            explainer.mean_cells(visible_graphs_of_class(cohort, model, result.output), result.output, task);
    }
    return result;
}

void ExplainPage::request() {
    explaining_.drop();
    const ModelPtr model = workspace_.prediction.model_for(workspace_.selection.current());
    if (!model || !isVisible())
        return show_obstacle(tr("Press Train or Train Auto, or apply a saved model from the Model menu, to "
                                "see what drives its predictions."));
    QStringList classes{tr("For the predicted class")};
    for (int own = 0; own < std::ssize(model->target.categories); ++own)
        classes.append(tr("For %1").arg(group_name(model->target, own)));
    const int chosen = class_->count() == classes.size() ? class_->currentIndex() : 0;
    class_->clear();
    class_->addItems(classes);
    class_->setCurrentIndex(chosen);
    class_->setVisible(model->target.is_categorical());

    if (!result_)
        show_obstacle(tr("Explaining…"));
    const Wanted wanted{.model = model,
                        .collection = workspace_.prediction.collection(),
                        .cohort = workspace_.document.cohort(),
                        .fifth = workspace_.document.fifth(),
                        .graph = workspace_.selection.current(),
                        .output = chosen - 1,
                        .for_class = scope_->current() == 1};
    const bool shows_fifth =
        wanted.for_class && workspace_.training.may_have_learnt_from(model, wanted.fifth);
    explaining_.start([wanted](const Task& task) { return compute(wanted, task); },
                      [this, shows_fifth](Result result) {
                          if (shows_fifth)
                              workspace_.document.mark_fifth_seen();
                          result_ = std::move(result);
                          show_result();
                      },
                      workspace_.document.collection()->has_large_graph());
}

void ExplainPage::show_obstacle(const QString& text) {
    result_.reset();
    verdict_->clear();
    class_->setEnabled(explaining_.is_busy() ||
                       workspace_.prediction.model_for(workspace_.selection.current()));
    scope_->setEnabled(class_->isEnabled());
    if (!class_->isEnabled())
        class_->hide();
    sheet_->set_placeholder(text);
    image_->set_placeholder(text);
    if (const ScenePtr& open = workspace_.graph.scene().value)
        graph_->show_scene(open);
    graph_->show_colours({});
}

void ExplainPage::show_result() {
    if (!result_)
        return;
    const Column& target = result_->model->target;
    const Predictions& prediction = result_->prediction;
    const QString answer = target.is_categorical()
                               ? tr("%1, with probability %2")
                                     .arg(group_name(target, qRound(prediction.answer(0))),
                                          fixed_number(prediction.confidence(0), 2))
                               : short_number(prediction.answer(0), 4);
    verdict_->setText(
        tr("Predicted %1: %2 (model %3)")
            .arg(QString::fromStdString(target.name), answer, workspace_.prediction.model_name()));
    const Bins& bins = result_->model->features.bins;
    const std::span<const float> cells = result_->explanation.cells;
    channel_ = std::ranges::max(indices(std::ssize(bins.channels)), {},
                                [&](int c) { return magnitude(bins.part(cells, c)); });
    show_nodes();
    show_cells();
}

void ExplainPage::show_nodes() {
    if (!result_ || result_->graph != workspace_.selection.current() || !workspace_.graph.scene().value)
        return;
    const Column& target = result_->model->target;
    const auto& values = result_->explanation.nodes;
    const QString evidence = target.is_categorical()
                                 ? tr("evidence against and for %1").arg(group_name(target, result_->output))
                                 : tr("contribution to %1").arg(QString::fromStdString(target.name));
    graph_->show_scene(result_->scene ? result_->scene : workspace_.graph.scene().value);
    graph_->set_labels_visible(has_element_labels(*workspace_.document.collection()));
    graph_->show_colours({values, ColourScale::covering(ColourMap::diverging, range_of(values)), evidence});
    graph_card_->set_title(
        (result_->scene ? tr("Graph %1, as the model reads it") : tr("Nodes of graph %1"))
            .arg(QString::fromStdString(workspace_.document.collection()->graph_name(result_->graph))));
}

void ExplainPage::show_cells() {
    if (!result_)
        return;
    const Bins& bins = result_->model->features.bins;
    const Fingerprint& fingerprint = result_->store->fingerprint();
    const std::span<const float> cells = result_->explanation.cells;
    const ColourScale scale = ColourScale::covering(ColourMap::diverging, range_of(cells));
    const auto name = [&](int c) {
        return translated(fingerprint.channels()[bins.channels[c].channel].title);
    };
    std::vector<ChannelTile> tiles;
    tiles.reserve(bins.channels.size());
    for (int c = 0; c < std::ssize(bins.channels); ++c)
        tiles.push_back({c, name(c), HistogramContent::cells_of(bins, cells, c), scale,
                         magnitude(bins.part(cells, c)) / std::max(1e-12, magnitude(cells))});
    std::ranges::stable_sort(tiles, std::greater(), &ChannelTile::score);
    sheet_->show_tiles(std::move(tiles), channel_, scale.map, tr("evidence against and for"));

    ImageChart chart = HistogramContent::axes(fingerprint, bins.channels[channel_]);
    chart.panels = {{.cells = HistogramContent::cells_of(bins, cells, channel_)}};
    chart.scale = scale;
    chart.value_label = tr("evidence");
    image_->show_chart(std::move(chart));
    image_card_->set_title(tr("Cells of %1").arg(name(channel_)));
}

} // namespace heatprint
