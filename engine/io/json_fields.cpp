#include "engine/io/json_fields.h"

#include "engine/io/lines.h"

namespace heatprint {

Json parse_json(std::string_view text, const std::string& place) {
    constexpr int most_depth = 32;
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t, Json&) {
            return depth <= most_depth
                       ? true
                       : throw Error(place, message("it nests deeper than %1 levels", most_depth));
        });
    } catch (const Json::parse_error& error) {
        throw Error(place, line_at(text, error.byte - 1),
                    error.byte > text.size() ? message("the file is cut short")
                                             : message("this is not valid JSON"));
    } catch (const Json::out_of_range&) {
        throw Error(place, message("a number is too large"));
    }
}

void check_format(const Json& json, const std::string& format, int newest_version) {
    if (!json.is_object() || json.value("format", Json()) != format ||
        !json.value("version", Json()).is_number_integer())
        throw Error(message(R"(it does not begin with "format": "%1" and a "version")", format));
    if (json["version"] > newest_version)
        throw Error(
            message("it has format version %1, and this Heatprint reads up to version %2; please update",
                    json["version"].dump(), newest_version));
}

void JsonReader::nested(const char* name, const std::function<void(const Json&)>& read) {
    known_.insert(name);
    try {
        if (object_.contains(name))
            read(object_[name]);
    } catch (const Json::exception&) {
        throw Error(message("%1 has the wrong kind of value", in_quotes(name)));
    } catch (const Error& error) {
        throw Error(message("in %1: %2", in_quotes(name), error.cause()));
    }
}

void JsonReader::finish() const {
    for (const auto& [name, value] : object_.items())
        if (!known_.contains(name))
            throw Error(message("there is no setting %1, only %2", in_quotes(name),
                                listed({known_.begin(), known_.end()})));
}

} // namespace heatprint
