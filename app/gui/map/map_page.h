#pragma once

#include "app/gui/state/workspace.h"

#include <QWidget>

namespace heatprint {

class MapPane;
class SimilarList;

/// The map, the list of similar graphs, and a pair from either side by side.
class MapPage : public QWidget {
    Q_OBJECT

public:
    explicit MapPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void choose_pair();

    Workspace& workspace_;
    MapPane* map_;
    SimilarList* list_;
};

} // namespace heatprint
