#pragma once

#include "engine/support/message.h"

#include <array>
#include <string>
#include <vector>

namespace heatprint {

/// How files and the command line spell an enumeration, in the order of its values.
template <class Enum>
constexpr std::array<const char*, 0> spellings{};

template <class Enum>
std::vector<std::string> names_of() {
    return {spellings<Enum>.begin(), spellings<Enum>.end()};
}

template <class Enum>
std::string name_of(Enum value) {
    return spellings<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum named(const std::string& name) {
    for (std::size_t i = 0; i < spellings<Enum>.size(); ++i)
        if (name == spellings<Enum>[i])
            return static_cast<Enum>(i);
    throw Error(message("%1 is not one of %2", in_quotes(name), listed(names_of<Enum>())));
}

} // namespace heatprint
