#include "widgets/theme.h"

#include <QApplication>
#include <QStyleHints>

namespace heatprint {
namespace {

// Fields keep Fusion's own look; this only flattens the frames around them.
constexpr const char* style_sheet = R"(
heatprint--Card, QFrame[role=card] { background: %1; border: 1px solid %2; border-radius: 6px; }
heatprint--Banner { background: %6; border-bottom: 1px solid %5; }
heatprint--QuestionBar { background: %7; border-bottom: 1px solid %4; }
QDialog heatprint--QuestionBar { border: 1px solid %4; border-radius: 6px; }
QLabel[role=heading] { font-weight: 600; }
QLabel[role=muted] { color: %3; }
QLabel[role=desk] { background: #A9AFB8; color: black; border-radius: 6px; }
QFrame[role=rule] { background: %2; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QCheckBox::indicator:unchecked:enabled { width: 12px; height: 12px; background: %1; border: 1px solid %3; border-radius: 2px; }
QTabWidget::pane { border: 0; }
QTabBar::tab { border: 0; border-bottom: 2px solid transparent; padding: 7px 14px; color: %3; font-weight: 600; }
QTabBar::tab:selected, QTabBar::tab:hover { color: palette(text); }
QTabBar::tab:selected { border-color: %4; }
QTabBar::tab:disabled { color: %2; }
#standings QHeaderView, #standings QTableCornerButton::section { background: %1; border: 0; }
#standings QHeaderView::section { color: palette(text); }
QSplitter::handle { background: transparent; }
QStatusBar { border-top: 1px solid %2; }
QStatusBar::item { border: 0; }
QTableView::item { padding: 0 3px; }
QTableView::item:selected { background: palette(highlight); color: palette(text); }
QHeaderView::section { background: %1; color: %3; border: 0; border-bottom: 1px solid %2; padding: 4px 6px; }
QPushButton[role=primary] { background: %4; color: %1; border: 2px solid %4; border-radius: 5px; padding: 4px 16px; font-weight: 600; }
QPushButton[role=primary]:focus, QPushButton[role=primary]:hover { border-color: palette(text); }
QPushButton[role=primary]:disabled { background: %2; border-color: %2; color: %3; }
QPushButton[role=tile] { background: %1; border: 1px solid %2; border-radius: 8px; }
QPushButton[role=tile]:hover, QPushButton[role=tile]:focus { border-color: %4; }
QToolButton[role=choice] { border: 1px solid %2; border-radius: 4px; padding: 2px 3px; background: %1; }
QToolButton[role=choice]:checked { background: %7; border-color: %4; }
QToolButton[role=choice]:hover, QToolButton[role=choice]:focus { border-color: palette(text); }
QProgressBar { background: %2; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: %4; border-radius: 3px; }
)";

} // namespace

Theme Theme::light() {
    return {0xF3F4F6, 0xFFFFFF, 0x1C2027, 0x626B78, 0xD9DDE3, 0xC8441B, 0xB3261E};
}

Theme Theme::dark() {
    return {0x17191D, 0x21242A, 0xE6E8EB, 0x9AA3AF, 0x393E47, 0xFF8F5A, 0xFF8A80};
}

Theme Theme::neutral() {
    return {.surface = 0x969EAA, .muted = 0x969EAA};
}

Theme Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128 ? dark() : light();
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

void apply_theme(Qt::ColorScheme scheme) {
    const bool is_dark = (scheme == Qt::ColorScheme::Unknown ? QApplication::styleHints()->colorScheme()
                                                             : scheme) == Qt::ColorScheme::Dark;
    const Theme theme = is_dark ? Theme::dark() : Theme::light();
    QPalette palette(is_dark ? theme.line : theme.surface, theme.window);
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Highlight, is_dark ? QColor(0x7A4630) : QColor(0xF7D3C3));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faded(theme.muted, 0.6));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString(style_sheet)
                            .arg(theme.surface.name(), theme.line.name(), theme.muted.name(),
                                 theme.accent.name(), theme.warning.name(),
                                 faded(theme.warning, 0.14).name(QColor::HexArgb),
                                 faded(theme.accent, 0.16).name(QColor::HexArgb)));
}

} // namespace heatprint
