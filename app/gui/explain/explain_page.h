#pragma once

#include "app/gui/explain/structure_pane.h"

#include "app/gui/state/workspace.h"
#include "engine/analysis/explanation.h"
#include "widgets/card.h"
#include "widgets/contact_sheet.h"
#include "widgets/controls.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"

#include <optional>

namespace heatprint {

/// Which histogram cells drove a prediction, and the nodes behind them.
class ExplainPage : public QWidget {
    Q_OBJECT
public:
    explicit ExplainPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Result {
        ModelPtr model;
        StorePtr store;
        int graph = -1;
        int output = 0;
        Predictions prediction;
        Explanation explanation; ///< Its cells are a class's mean if that was asked for.
        ScenePtr scene;          ///< Null unless the model reads other edges than are open.
    };

    struct Wanted {
        ModelPtr model;
        CollectionPtr collection; ///< As the model reads it.
        CohortPtr cohort;
        std::vector<int> fifth;
        int graph = 0;
        int output = -1; ///< Negative for the predicted class.
        bool for_class = false;
    };

    static Result compute(const Wanted& wanted, const Task& task);
    void request();
    void show_obstacle(const QString& text);
    void show_result();
    void show_nodes();
    void show_cells();

    Workspace& workspace_;
    QComboBox* class_;
    Choice* scope_;
    QLabel* verdict_;
    GraphView* graph_;
    ContactSheet* sheet_;
    ImagePlot* image_;
    Card* graph_card_;
    Card* image_card_;
    StructurePane* structures_;
    Job explaining_;
    std::optional<Result> result_;
    int channel_ = 0; ///< Among the model's.
};

} // namespace heatprint
