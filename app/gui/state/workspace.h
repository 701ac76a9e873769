#pragma once

#include "app/gui/state/comparison.h"
#include "app/gui/state/current_graph.h"
#include "app/gui/state/exploration.h"
#include "app/gui/state/importer.h"
#include "app/gui/state/mapping.h"
#include "app/gui/state/prediction.h"
#include "app/gui/state/project_keeper.h"

namespace heatprint {

/// All that the window shows, without any widget. Views read it, and change it through its parts.
struct Workspace {
    JobRunner jobs;
    Selection selection;
    Document document{jobs};
    /// Connected before any other part, which must never see the old collection's selection.
    QMetaObject::Connection selection_reset =
        QObject::connect(&document, &Document::collection_changed, &selection, &Selection::reset);
    Importer importer{jobs, document};
    CurrentGraph graph{jobs, document, selection};
    Exploration exploration{jobs, document, selection};
    Training training{jobs, document};
    Prediction prediction{jobs, document, importer, training};
    Mapping mapping{jobs, document, selection, prediction};
    Comparison comparison{jobs};
    Benchmarking benchmarking{jobs, document.budget()};
    QMetaObject::Connection results_chosen =
        QObject::connect(&importer, &Importer::benchmark_chosen, &benchmarking, &Benchmarking::open);
    ProjectKeeper project{jobs,
                          {document, selection, importer, exploration, training, prediction, benchmarking}};
    std::shared_ptr<void> thread_limit;
    // The files that were last loaded, which no export may replace.
    QString recipe_file;
    QString model_file;
};

} // namespace heatprint
