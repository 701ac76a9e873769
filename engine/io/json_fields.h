#pragma once

#include "engine/support/names.h"
#include "engine/support/numbers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace heatprint {

using Json = nlohmann::ordered_json;

/// Throws Error with the line of a syntax error.
Json parse_json(std::string_view text, const std::string& place, int most_members = 10'000);
/// The line of `text` on which an object or list within `root`, its parsed form, begins.
std::int64_t json_line_of(std::string_view text, const Json& root, const Json& element);

/// JSON has no NaN, and writes null for it.
inline double number_or_missing(const Json& json) {
    return json.is_null() ? missing : json.get<double>();
}

/// Refuses another kind of file, and a newer version of this one.
void check_format(const Json& json, const std::string& format, int newest_version);

/// Reads the members of one object, and names the member when its value is wrong.
class JsonReader {
public:
    explicit JsonReader(const Json& object) : object_(object) {
        if (!object.is_object())
            throw Error(message("expected an object in braces"));
    }

    /// Leaves `value` as it is if the member is absent.
    template <class T>
    void operator()(const char* name, T& value) {
        nested(name, [&](const Json& json) { convert(json, value); });
    }

    void nested(const char* name, const std::function<void(const Json&)>& read);
    /// Throws if the object has a member that nobody asked for, which is most likely a typing slip.
    void finish() const;

private:
    template <class T>
    static void convert(const Json& json, T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = named<T>(json.get<std::string>());
        } else if constexpr (std::is_same_v<T, Range>) {
            if (json.size() != 2)
                throw Error(message("expected two numbers"));
            value = {json.at(0).get<double>(), json.at(1).get<double>()};
        } else if constexpr (requires { value.has_value(); }) {
            json.is_null() ? value.reset() : convert(json, value.emplace());
        } else {
            if constexpr (std::is_same_v<T, int>)
                if (const double number = json.get<double>();
                    number != std::clamp(std::round(number), -1e9, 1e9))
                    throw Error(message("expected a whole number"));
            json.get_to(value);
        }
    }

    const Json& object_;
    std::set<std::string> known_;
};

/// The counterpart of JsonReader, so that one list of fields serves both ways.
struct JsonWriter {
    Json object = Json::object();

    template <class T>
    void operator()(const char* name, const T& value) {
        if constexpr (std::is_enum_v<T>) {
            object[name] = name_of(value);
        } else if constexpr (std::is_same_v<T, Range>) {
            object[name] = {value.low, value.high};
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                (*this)(name, *value);
        } else {
            object[name] = value;
        }
    }
};

} // namespace heatprint
