#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/card.h"
#include "widgets/graph_strip.h"

class QComboBox;

namespace heatprint {

/// The small structures that are typical of a class. It needs no model.
class StructurePane : public QObject {
    Q_OBJECT
public:
    StructurePane(Workspace& workspace, QObject* parent);
    [[nodiscard]] Card* card() const { return card_; }
    /// Looks for them, if the card is on show.
    void request();

private:
    struct Found {
        std::vector<GraphStrip::Frame> frames;
        std::vector<std::vector<int>> graphs;
    };
    static Found find(const Cohort& cohort, int group, const Task& task);
    void list_groups();

    Workspace& workspace_;
    QComboBox* group_;
    GraphStrip* strip_;
    Card* card_;
    Job finding_;
    std::vector<std::vector<int>> graphs_;
};

} // namespace heatprint
