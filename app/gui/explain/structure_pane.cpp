#include "app/gui/explain/structure_pane.h"

#include "engine/analysis/structures.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QComboBox>

namespace heatprint {

StructurePane::StructurePane(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace),
      group_(make_combo("typical of", tr("The class whose structures are shown"))),
      strip_(new GraphStrip("structures")), finding_(workspace.jobs, tr("Finding structures")) {
    card_ = new Card(tr("Typical structures"), strip_, {group_});
    card_->set_help(StructurePane::tr(
        "The surroundings of a node that are far more common in this class than in the others, with the "
        "share "
        "of graphs that have them. Each adds most to those on its left. Grey nodes are only an example of "
        "what lies beyond. Click one to select its graphs."));
    group_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(&workspace.document, &Document::cohort_changed, this, &StructurePane::list_groups);
    connect(group_, &QComboBox::activated, this, &StructurePane::request);
    connect(&finding_, &Job::abandoned, strip_, &View::set_placeholder);
    connect(strip_, &GraphStrip::frame_picked, this, [this](int frame) {
        workspace_.selection.select_graphs(graphs_[frame], graphs_[frame].front());
    });
    strip_->set_placeholder(StructurePane::tr("Typical structures need graphs of several classes."));
}

void StructurePane::list_groups() {
    const Column& groups = workspace_.document.cohort()->groups;
    group_->clear();
    for (std::size_t group = 0; group < std::min(groups.categories.size(), max_shown_groups); ++group)
        group_->addItem(group_name(groups, static_cast<int>(group)));
    group_->setEnabled(workspace_.document.cohort()->has_groups());
    request();
}

StructurePane::Found StructurePane::find(const Cohort& cohort, int group, const Task& task) {
    Found found;
    for (const auto& [example, core, graphs, inside, outside] : telling_structures(cohort, group, 5, task)) {
        NodeColours colours{.values = std::vector(example.node_count(), 1.0),
                            .categories = {tr("centre"), tr("neighbour")}};
        colours.values[0] = 0;
        if (const Column* labels = example.node_labels())
            colours = {.values = labels->values, .categories = qt_strings(labels->titles())};
        std::fill(colours.values.begin() + core, colours.values.end(), missing);
        found.frames.push_back(
            {make_scene(example, 0, {}, task), colours,
             tr("%1% against %2%").arg(short_number(100 * inside, 2), short_number(100 * outside, 2))});
        found.graphs.push_back(graphs);
    }
    return found;
}

void StructurePane::request() {
    finding_.drop();
    const CohortPtr cohort = workspace_.document.cohort();
    if (!cohort || !cohort->has_groups() || !card_->isVisible())
        return strip_->set_placeholder(tr("Typical structures need graphs of several classes."));
    strip_->set_placeholder(tr("Computing…"));
    finding_.start(
        [cohort, group = group_->currentIndex()](const Task& task) { return find(*cohort, group, task); },
        [this](Found found) {
            graphs_ = std::move(found.graphs);
            card_->set_title(
                tr("Structures typical of %1: the share of its graphs with each, against the rest")
                    .arg(group_->currentText()));
            graphs_.empty() ? strip_->set_placeholder(tr("No small structure stands out in this class."))
                            : strip_->show_frames(std::move(found.frames));
        });
}

} // namespace heatprint
