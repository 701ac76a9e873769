#include "app/gui/figures/figure_dialog.h"

#include "app/gui/figures/figure_files.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

#include <algorithm>

namespace heatprint {

FigureDialog::FigureDialog(std::vector<Picture> pictures, int first_kept, int ticked, QWidget* parent)
    : QDialog(parent), pictures_(std::move(pictures)), first_kept_(first_kept),
      list_(described(new QListWidget, "panels", tr("Tick the panels, and drag them into order"))),
      split_(described(new QCheckBox(tr("Letter each scale or class")), "split",
                       tr("Make a lettered panel of each part of a view"))),
      style_(new StyleForm), preview_(described(new QLabel, "preview", tr("Preview"))),
      note_(make_paragraph({}, "muted")),
      frame_count_(make_spin("frame count", tr("The number of frames"), 2, 999)) {
    setWindowTitle(tr("Export a figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int i = 0; i < std::ssize(pictures_); ++i) {
        auto* item =
            new QListWidgetItem(i < first_kept ? pictures_[i].title : tr("Kept: %1").arg(pictures_[i].title));
        item->setData(Qt::UserRole, i);
        item->setToolTip(plain_tooltip(item->text()));
        item->setCheckState(i == ticked ? Qt::Checked : Qt::Unchecked);
        list_->insertItem(i == ticked ? 0 : i, item);
    }
    preview_->setToolTip({});
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setProperty("role", "desk");
    note_->setObjectName("figure note");
    frame_count_->setValue(24);

    auto* side = new QVBoxLayout;
    side->addWidget(make_label(tr("Panels"), "heading"));
    side->addWidget(list_, 1);
    side->addWidget(split_);
    side->addWidget(style_);
    auto* page = new QVBoxLayout;
    page->addWidget(preview_, 1);
    page->addWidget(note_);
    auto* both = new QHBoxLayout;
    both->addLayout(page, 1);
    both->addLayout(side);
    auto* column = new QVBoxLayout(this);
    column->addLayout(both, 1);
    column->addLayout(make_buttons());
    resize(QSize(1060, 660).boundedTo(parent->size()));

    delay_.setSingleShot(true);
    const auto soon = [this] { delay_.start(0); };
    connect(&delay_, &QTimer::timeout, this, &FigureDialog::show_preview);
    connect(style_, &StyleForm::changed, this, soon);
    connect(split_, &QCheckBox::clicked, this, soon);
    connect(list_, &QListWidget::itemChanged, this, soon);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, soon);
    connect(this, &QDialog::finished, style_, &StyleForm::remember);
}

QLayout* FigureDialog::make_buttons() {
    const auto add = [this](const char* name, const QString& text, const QString& tip, auto then) {
        auto* button = buttons_.emplace_back(described(new QPushButton(text), name, tip));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, then);
        return button;
    };
    frames_ = add("save frames", tr("&Frames…"), tr("Save a sweep of the scale as numbered files"),
                  [this] { emit frames_wanted(frame_count_->value()); });
    QPushButton* save =
        add("save figure", tr("&Save…"), tr("Save as PDF, SVG or PNG"), &FigureDialog::save_wanted);
    save->setProperty("role", "primary");
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    return make_row(
        {add("save numbers", tr("&Numbers…"), tr("Save the numbers behind each panel as CSV"),
             &FigureDialog::numbers_wanted),
         add("copy figure", tr("&Copy"), tr("Copy the figure to the clipboard"), &FigureDialog::copy_wanted),
         add("copy figure command", tr("Copy as Co&mmand"), tr("Copy the command that draws this figure"),
             &FigureDialog::command_wanted),
         add("keep figure", tr("&Keep for Later"),
             tr("Keep these panels as they are, to set them beside later ones"), &FigureDialog::keep_wanted),
         frames_, frame_count_, nullptr, close, save});
}

std::vector<int> FigureDialog::ticked_numbers() const {
    std::vector<int> numbers;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            numbers.push_back(list_->item(row)->data(Qt::UserRole).toInt());
    return numbers;
}

std::vector<Picture> FigureDialog::ticked() const {
    std::vector<Picture> chosen;
    for (const int number : ticked_numbers())
        chosen.push_back(pictures_[number]);
    return chosen;
}

bool FigureDialog::is_split() const {
    return split_->isChecked() && split_->isEnabled();
}

bool FigureDialog::has_kept() const {
    return std::ranges::any_of(ticked_numbers(), [&](int number) { return number >= first_kept_; });
}

std::vector<Picture> FigureDialog::panels() const {
    return is_split() ? split_pictures(ticked()) : ticked();
}

void FigureDialog::show_note(const QString& text) {
    note_->setText(text);
}

void FigureDialog::resizeEvent(QResizeEvent* /*event*/) {
    delay_.start(preview_->pixmap().isNull() ? 0 : 150);
}

void FigureDialog::show_preview() {
    const auto chosen = ticked();
    for (QPushButton* button : buttons_)
        button->setEnabled(!chosen.empty());
    split_->setEnabled(std::ranges::any_of(chosen, [](const Picture& own) { return !own.parts.empty(); }));
    for (QWidget* part : std::initializer_list<QWidget*>{frames_, frame_count_})
        part->setVisible(chosen.size() == 1 && chosen.front().sweep.most_frames > 1 && !has_kept());
    if (chosen.empty()) {
        note_->clear();
        return preview_->setText(tr("Tick a panel."));
    }
    const Figure figure(panels(), figure_style());
    const QSizeF inches = figure.millimetres() / 25.4;
    const double true_dpi = std::clamp(screen()->physicalDotsPerInch(), 72.0, 200.0);
    const double dpi = std::min(
        {true_dpi, (preview_->width() - 16) / inches.width(), (preview_->height() - 16) / inches.height()});
    QImage image = figure.image(std::max(5.0, dpi) * devicePixelRatioF());
    if (figure_style().is_clear) {
        QPainter behind(&image);
        behind.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        behind.fillRect(image.rect(), QBrush(QColor(225, 228, 232), Qt::DiagCrossPattern));
        behind.fillRect(image.rect(), Qt::white);
    }
    image.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(image));
    QString note = (dpi < true_dpi ? tr("%1 × %2 mm, shown at %3% of that size.")
                                         .arg(figure.millimetres().width())
                                         .arg(figure.millimetres().height())
                                         .arg(qRound(100 * dpi / true_dpi))
                                   : tr("%1 × %2 mm, shown at that size.")
                                         .arg(figure.millimetres().width())
                                         .arg(figure.millimetres().height()));
    if (figure.font_size() < figure_style().font_size - 0.05)
        note +=
            " " + tr("The text is %1 pt, so that all labels fit.").arg(fixed_number(figure.font_size(), 1));
    note_->setText(note);
}

} // namespace heatprint
