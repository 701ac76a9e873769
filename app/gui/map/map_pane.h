#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/map_view.h"

namespace heatprint {

/// The map with the controls that choose its signature, projection and colours.
class MapPane : public QObject {
    Q_OBJECT

public:
    MapPane(Workspace& workspace, QObject* parent);

    [[nodiscard]] Card* card() const { return card_; }
    [[nodiscard]] QBoxLayout* controls() const { return controls_; }
    [[nodiscard]] Diffusion diffusion() const;
    [[nodiscard]] Normalization normalization() const;

    /// Nothing is worked out while the map is not on show.
    void set_active(bool active);
    /// Also rings this graph; −1 for none.
    void set_partner(int graph);

signals:
    void signature_changed();

private:
    void request();
    void show_columns();
    void show_map();
    void show_selection();
    void show_tip(int graph);
    [[nodiscard]] std::string signature() const;
    [[nodiscard]] NodeColours colours() const;

    Workspace& workspace_;
    MapView* view_;
    QComboBox* signature_;
    QComboBox* normalization_;
    Choice* projection_;
    QSpinBox* clusters_;
    QComboBox* colour_;
    QLabel* caveat_;
    Card* card_ = nullptr;
    QBoxLayout* controls_ = nullptr;
    Job drawing_;
    std::vector<Column> columns_;
    int partner_ = -1;
    bool is_active_ = false;
};

} // namespace heatprint
