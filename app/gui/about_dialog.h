#pragma once

#include <QDialog>

namespace heatprint {

/// The version, the papers to cite, and the licences.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace heatprint
