#pragma once

#include "app/gui/actions/commands.h"

#include <QWidget>

namespace heatprint {

/// What a newcomer sees first: Open, and samples that need no download.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage(Workspace& workspace, const Commands& commands);

private:
    Job drawing_;
};

} // namespace heatprint
