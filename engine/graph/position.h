#pragma once

#include "engine/support/message.h"

namespace heatprint {

/// A place in a file, for messages.
struct Position {
    std::string place;
    std::int64_t line = 0; ///< 0 if it is not known.

    [[nodiscard]] Error error(const Message& cause) const {
        return line > 0 ? Error(place, line, cause) : Error(place, cause);
    }
};

} // namespace heatprint
