#pragma once

#include "app/gui/state/workspace.h"

#include <QTabWidget>

namespace heatprint {

class Card;

/// Explore, Map, Train, Explain and Compare methods.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    /// The only one that needs no open collection.
    static constexpr int compare_page = 4;

    /// The Train page has a button for each of the `run_actions`.
    Pages(Workspace& workspace, const QList<QAction*>& run_actions);

    /// The cards of all pages that have something to show.
    [[nodiscard]] QList<Card*> open_cards() const;
    /// By its view's name; null if there is none.
    [[nodiscard]] Card* card(const QString& name) const;
    void turn_to(const QWidget& part);
    /// That of all cards on the page.
    void show_help();
};

} // namespace heatprint
