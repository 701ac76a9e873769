#pragma once

#include "app/gui/state/importer.h"

#include <QDialog>

namespace heatprint {

/// Picks a TUDataset collection to download and open.
class CatalogueDialog : public QDialog {
    Q_OBJECT
public:
    CatalogueDialog(Importer& importer, QWidget* parent);
};

} // namespace heatprint
