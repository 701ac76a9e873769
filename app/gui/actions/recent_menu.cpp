#include "app/gui/actions/recent_menu.h"

#include "widgets/text.h"

#include <QDir>
#include <QSettings>

namespace heatprint {

RecentMenu::RecentMenu(Workspace& workspace, QWidget* parent)
    : QMenu(tr("Open Recen&t"), parent), workspace_(workspace) {
    const auto note = [this] {
        remember(workspace_.project.path().isEmpty() ? workspace_.importer.paths()
                                                     : QStringList{workspace_.project.path()});
    };
    connect(&workspace.document, &Document::opened, this, note);
    connect(&workspace.project, &ProjectKeeper::saved, this, note);
    connect(this, &QMenu::aboutToShow, this, &RecentMenu::fill);
    fill();
}

void RecentMenu::remember(const QStringList& paths) {
    constexpr int most = 10;
    QVariantList recent = QSettings().value("recent").toList();
    recent.removeIf([&](const QVariant& own) { return own.toStringList() == paths; });
    recent.prepend(paths);
    QSettings().setValue("recent", recent.mid(0, most));
    setEnabled(true);
}

void RecentMenu::fill() {
    clear();
    for (const QVariant& entry : QSettings().value("recent").toList()) {
        const QStringList paths = entry.toStringList();
        const QString first =
            fontMetrics().elidedText(QDir::toNativeSeparators(paths.value(0)), Qt::ElideMiddle, 520);
        addAction(plain_caption(paths.size() > 1
                                    ? tr("%1 and %2 more").arg(first, count_text(paths.size() - 1))
                                    : first),
                  this, [this, paths] { workspace_.importer.open(paths); });
    }
    setEnabled(!isEmpty());
    addSeparator();
    addAction(tr("&Clear This List"), this, [this] {
        QSettings().remove("recent");
        setEnabled(false);
    });
}

} // namespace heatprint
