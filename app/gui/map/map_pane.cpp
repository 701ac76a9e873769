#include "app/gui/map/map_pane.h"

#include "app/gui/explore/trace_chart.h"
#include "app/gui/state/graph_columns.h"
#include "engine/analysis/clusters.h"
#include "widgets/graph_painting.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <optional>

namespace heatprint {

MapPane::MapPane(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), view_(new MapView("map")),
      signature_(make_combo("signature", tr("What graphs are compared by"))),
      normalization_(make_normalization_combo("map normalization")),
      projection_(new Choice("projection", {tr("PCA"), tr("UMAP")},
                             {tr("The two directions of most variance"),
                              tr("Keeps neighbours together; distances between groups mean little")})),
      clusters_(make_spin("clusters", tr("The number of clusters"), 1, max_clusters)),
      colour_(make_combo("map colour", tr("What colours the points"))), caveat_(make_label({}, "muted")),
      drawing_(workspace.jobs, tr("Drawing thumbnails")) {
    for (const FingerprintKind& kind : fingerprint_kinds())
        signature_->addItem(translated(kind.title), QString::fromStdString(kind.defaults.name));
    signature_->addItem(tr("The recipe"), Mapping::of_recipe);
    signature_->addItem(tr("Model's hidden layer"), Mapping::of_model);
    signature_->setCurrentIndex(signature_->findData("heat"));
    clusters_->setSpecialValueText(tr("auto"));
    projection_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    caveat_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* fit =
        make_icon_button("fit map", Symbol::fit,
                         tr("Fit the map (F). Drag a lasso to select, Shift-drag to pan, scroll to zoom."));
    card_ = new Card(tr("Map"), view_, {make_label(tr("Colour"), "muted"), colour_, projection_, fit});
    card_->set_help(
        tr("Each point is a graph. Its signature is a list of numbers that does not depend on how its nodes "
           "are numbered, and graphs with similar "
           "signatures lie close together. Drag a lasso around points to select them in every view."));
    controls_ = make_row({make_label(tr("Compare by"), "muted"), signature_, normalization_, caveat_,
                          make_label(tr("Clusters"), "muted"), clusters_});
    controls_->setStretch(3, 1);

    for (QComboBox* combo : {signature_, normalization_})
        connect(combo, &QComboBox::activated, this, &MapPane::request);
    connect(projection_, &Choice::chosen, this, &MapPane::request);
    connect(clusters_, &QSpinBox::valueChanged, this, &MapPane::request);
    colour_->setProperty(takes_wishes_property, true);
    connect(colour_, &QComboBox::activated, this, [this] {
        colour_->setProperty(wished, colour_->currentData());
        show_map();
    });
    connect(fit, &QToolButton::clicked, view_, &MapView::fit);
    connect(view_, &MapView::hovered, this, &MapPane::show_tip);
    connect(view_, &MapView::graphs_selected, this, [this](const std::vector<int>& graphs, int current) {
        workspace_.selection.select_graphs(graphs, current < 0 ? workspace_.selection.current() : current);
    });
    connect(&workspace.document, &Document::collection_changed, this, [this] { view_->set_viewpoint({}); });
    connect(&workspace.mapping, &Mapping::changed, this, &MapPane::show_map);
    connect(&workspace.mapping, &Mapping::columns_changed, this, &MapPane::show_columns);
    connect(&workspace.prediction, &Prediction::changed, this, &MapPane::show_columns);
    connect(&workspace.document, &Document::cohort_changed, this, &MapPane::show_columns);
    connect(&workspace.document, &Document::summary_changed, this, &MapPane::show_columns);
    connect(&workspace.selection, &Selection::graphs_changed, this, &MapPane::show_selection);
}

std::string MapPane::signature() const {
    return signature_->currentData().toString().toStdString();
}
Diffusion MapPane::diffusion() const {
    return signature() == "wave" ? Diffusion::wave : Diffusion::heat;
}
Normalization MapPane::normalization() const {
    return static_cast<Normalization>(normalization_->currentIndex());
}

void MapPane::set_active(bool active) {
    is_active_ = active;
    request();
    show_columns();
}

void MapPane::set_partner(int graph) {
    partner_ = graph;
    show_selection();
}

void MapPane::request() {
    const bool is_trace = FingerprintSpec{signature()}.is_diffusion();
    normalization_->setEnabled(is_trace);
    workspace_.mapping.want({is_active_, signature(), normalization(),
                             static_cast<Projection>(projection_->current()),
                             clusters_->value() > 1 ? std::optional(clusters_->value()) : std::nullopt});
    emit signature_changed();
}

void MapPane::show_columns() {
    if ((!is_active_ && !workspace_.mapping.atlas().value) || !workspace_.document.cohort())
        return;
    columns_ = graph_columns(workspace_);
    columns_.erase(columns_.begin());
    colour_->clear();
    for (const Column& column : columns_)
        colour_->addItem(column_title(column.name), QString::fromStdString(column.name));
    const int wish = colour_->findData(colour_->property(wished));
    colour_->setCurrentIndex(wish >= 0 ? wish
                             : workspace_.document.cohort()->target->name.empty()
                                 ? std::max(0, colour_->findData("cluster"))
                                 : 0);
    show_map();
    show_selection();
}

NodeColours MapPane::colours() const {
    const Cohort& cohort = *workspace_.document.cohort();
    const Column& column = columns_[colour_->currentIndex()];
    NodeColours result{column.values, ColourScale::covering(ColourMap::amount, range_of(column.values)),
                       colour_->currentText()};
    if (const Range range = result.scale.range; range.low > 0 && range.high > 100 * range.low)
        result.scale.is_logarithmic = true;
    for (const std::string& title : column.titles())
        result.categories.append(QString::fromStdString(title));

    // Any column that could be a target may become one, and the errors give the labels away.
    const ColumnRole* role = cohort.collection->schema.find(Level::graph, column.name);
    const bool shows_labels = column.name == cohort.target->name ||
                              (role != nullptr && role->can_be_target) || column.name == "error" ||
                              column.name == "correct";
    if (workspace_.mapping.shows_recipe() && shows_labels && !cohort.set_aside.empty()) {
        for (const int graph : cohort.set_aside)
            result.values[graph] = missing;
        result.title = tr("%1 (grey: set aside)").arg(result.title);
    }
    if (result.scale.is_logarithmic && result.categories.isEmpty())
        result.title = tr("%1, logarithmic").arg(result.title);
    return result;
}

void MapPane::show_map() {
    const auto& [places, failure] = workspace_.mapping.places();
    const CollectionPtr collection = workspace_.document.collection();
    caveat_->clear();
    if (!places || columns_.empty() || std::ssize(columns_.front().values) != places->rows())
        return view_->set_placeholder(failure.isEmpty() ? tr("Computing…") : failure);
    const Mapping::Atlas& atlas = *workspace_.mapping.atlas().value;
    const auto label = [&](int axis) {
        return projection_->current() == 1
                   ? tr("UMAP %1").arg(axis + 1)
                   : tr("PC %1 (%2%)").arg(axis + 1).arg(fixed_number(100 * atlas.space.axes.share(axis), 1));
    };
    view_->show_chart({places, colours(), label(0), label(1), {collection, &collection->graph_names}});
    QStringList caveats;
    for (const Message& caveat : atlas.caveats)
        caveats.append(translated(caveat));
    caveat_->setText(caveats.join(' '));
    caveat_->setToolTip(plain_tooltip(caveat_->text()));
    const QString caption =
        tr("%1 by %2").arg(QString::fromStdString(collection->name), signature_->currentText());
    card_->set_caption(caveats.isEmpty() ? caption : tr("%1. %2").arg(caption, caveat_->text()));
}

void MapPane::show_selection() {
    std::vector marked{workspace_.selection.current()};
    if (partner_ >= 0)
        marked.push_back(partner_);
    view_->set_selected(workspace_.selection.graphs(), marked);
}

void MapPane::show_tip(int graph) {
    const CohortPtr cohort = workspace_.document.cohort();
    if (graph < 0 || graph >= cohort->collection->size())
        return drawing_.drop();
    const NodeColours& shown = view_->chart().colours;
    const QString text = tr("Graph %1\n%2: %3")
                             .arg(QString::fromStdString(cohort->collection->graph_name(graph)).left(40),
                                  colour_->currentText(), shown.text(graph).left(40));
    view_->set_tip(graph, text, {});
    drawing_.start(
        [cohort, graph, category = shown.categories.isEmpty() ? missing : shown.values[graph],
         ratio = view_->devicePixelRatioF()](const Task& task) {
            return graph_thumbnail(*cohort->collection, graph, category, {120, 90}, ratio, task);
        },
        [this, graph, text](const QImage& image) { view_->set_tip(graph, text, image); });
}

} // namespace heatprint
