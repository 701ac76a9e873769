#pragma once

#include <QString>

#include <memory>

namespace heatprint {

/// A result that is on its way, or has come, or will not.
template <class T>
struct Pending {
    std::shared_ptr<const T> value;
    QString failure;
};

} // namespace heatprint
