#pragma once

#include "engine/support/message.h"
#include "engine/support/numbers.h"

#include <map>
#include <string>
#include <vector>

namespace heatprint {

/// A setting that a learner or a fingerprint declares. Files and front ends need nothing else to offer it.
struct Parameter {
    enum class Type : std::uint8_t { whole, real, flag, choice };

    std::string name;
    Message title;
    Type type = Type::real;
    Range limits;
    double default_value = missing; ///< Missing if it depends on the data.
    std::vector<std::string> choices;

    static Parameter flag(std::string name, Message title);
    /// Its value is the position among the `choices`, by default the first.
    static Parameter choice(std::string name, Message title, std::vector<std::string> choices);

    /// From a number, `true` or `false`, or one of the choices.
    [[nodiscard]] double parse(const std::string& text) const;
    /// Throws if the value is not one that it can have.
    void check(double value) const;
};

/// By name, the values that differ from their defaults.
using ParameterValues = std::map<std::string, double>;

/// Null if there is none of that name.
const Parameter* find_parameter(const std::vector<Parameter>& parameters, std::string_view name);
/// Throws, naming the parameters that `owner` has.
const Parameter& require_parameter(const std::vector<Parameter>& parameters, const std::string& name,
                                   const std::string& owner);

double value_of(const Parameter& parameter, const ParameterValues& values);
/// Checks the value. A missing one stands for the default.
void set_value(const Parameter& parameter, double value, ParameterValues& values);

} // namespace heatprint
