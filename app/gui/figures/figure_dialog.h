#pragma once

#include "app/gui/figures/style_form.h"

#include <QDialog>
#include <QTimer>

class QListWidget;

namespace heatprint {

/// Composes a figure from ticked pictures and previews it at its size on paper. Its signals ask
/// for the figure as it then is.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// The pictures from `first_kept` on are from earlier states of their views.
    FigureDialog(std::vector<Picture> pictures, int first_kept, int ticked, QWidget* parent);

    /// In the order of the list, before any splitting.
    [[nodiscard]] std::vector<Picture> ticked() const;
    [[nodiscard]] std::vector<Picture> panels() const;
    [[nodiscard]] bool is_split() const;
    [[nodiscard]] bool has_kept() const;
    [[nodiscard]] FigureStyle figure_style() const { return style_->figure_style(); }
    void show_note(const QString& text);

signals:
    void save_wanted();
    void numbers_wanted();
    void frames_wanted(int count);
    void copy_wanted();
    void command_wanted();
    void keep_wanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* make_buttons();
    [[nodiscard]] std::vector<int> ticked_numbers() const;
    void show_preview();

    std::vector<Picture> pictures_;
    int first_kept_;
    QListWidget* list_;
    QCheckBox* split_;
    StyleForm* style_;
    QLabel* preview_;
    QLabel* note_;
    QSpinBox* frame_count_;
    QPushButton* frames_ = nullptr;
    QList<QPushButton*> buttons_;
    QTimer delay_;
};

} // namespace heatprint
