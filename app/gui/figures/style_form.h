#pragma once

#include "widgets/controls.h"
#include "widgets/figure.h"

class QCheckBox;

namespace heatprint {

/// A figure's size, type, colours and resolution. It begins with those last used.
class StyleForm : public QWidget {
    Q_OBJECT

public:
    StyleForm();

    [[nodiscard]] FigureStyle figure_style() const;
    void remember() const;
    static FigureStyle remembered();

signals:
    void changed();

private:
    void show_size(const FigureStyle& style);

    QComboBox* preset_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* font_size_;
    QSpinBox* dpi_;
    QSpinBox* columns_;
    QComboBox* map_;
    Choice* background_;
    QCheckBox* titles_;
};

} // namespace heatprint
