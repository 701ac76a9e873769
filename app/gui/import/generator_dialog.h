#pragma once

#include "app/gui/state/importer.h"
#include "engine/graph/random_graphs.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace heatprint {

/// Opens a collection of random graphs.
class GeneratorDialog : public QDialog {
    Q_OBJECT
public:
    GeneratorDialog(Importer& importer, QWidget* parent);
    void accept() override;

private:
    QDoubleSpinBox* add_number(const char* name, const QString& label, double value, double most,
                               int decimals);
    [[nodiscard]] GeneratorSpec spec() const;
    void show_choices();

    Importer& importer_;
    QFormLayout* form_;
    QList<QCheckBox*> models_;
    QMap<QString, QDoubleSpinBox*> numbers_;
    QLabel* note_;
};

} // namespace heatprint
