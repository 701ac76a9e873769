#include "engine/support/parameters.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

Parameter Parameter::flag(std::string name, Message title) {
    return {std::move(name), std::move(title), Type::flag, {0, 1}, 0, {"false", "true"}};
}

Parameter Parameter::choice(std::string name, Message title, std::vector<std::string> choices) {
    const Range limits{0, static_cast<double>(choices.size() - 1)};
    return {std::move(name), std::move(title), Type::choice, limits, 0, std::move(choices)};
}

double Parameter::parse(const std::string& text) const {
    if (choices.empty()) {
        const auto number = parse_number(text);
        if (!number)
            throw Error(message("%1 is not a number", in_quotes(text)));
        return *number;
    }

    const auto found = std::ranges::find(choices, text);
    if (found == choices.end())
        throw Error(message("%1 is not one of %2", in_quotes(text), listed(choices)));
    return static_cast<double>(found - choices.begin());
}

void Parameter::check(double value) const {
    require_within(in_quotes(name), value, limits.low, limits.high);
    if (type != Type::real && value != std::round(value))
        throw Error(message("%1 must be a whole number", in_quotes(name)));
}

const Parameter* find_parameter(const std::vector<Parameter>& parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

const Parameter& require_parameter(const std::vector<Parameter>& parameters, const std::string& name,
                                   const std::string& owner) {
    if (const Parameter* found = find_parameter(parameters, name))
        return *found;
    if (parameters.empty())
        throw Error(message("%1 has no setting %2", owner, in_quotes(name)));

    std::vector<std::string> names;
    std::ranges::transform(parameters, std::back_inserter(names), &Parameter::name);
    throw Error(message("%1 has no setting %2, only %3", owner, in_quotes(name), listed(names)));
}

double value_of(const Parameter& parameter, const ParameterValues& values) {
    const auto found = values.find(parameter.name);
    return found == values.end() ? parameter.default_value : found->second;
}

void set_value(const Parameter& parameter, double value, ParameterValues& values) {
    if (std::isnan(value) || value == parameter.default_value) {
        values.erase(parameter.name);
        return;
    }
    parameter.check(value);
    values[parameter.name] = value;
}

} // namespace heatprint
