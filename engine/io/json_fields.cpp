#include "engine/io/json_fields.h"

#include "engine/io/lines.h"

namespace heatprint {

namespace {

/// Calls visit(offset) for each bracket, brace and colon outside strings, until it returns false.
void scan_structure(std::string_view text, const std::function<bool(std::size_t)>& visit) {
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            in_string = !in_string;
        else if (in_string)
            i += c == '\\' ? 1 : 0;
        else if ((c == '{' || c == '}' || c == '[' || c == ']' || c == ':') && !visit(i))
            return;
    }
}

/// Counts the objects and lists before `element`; returns whether it was found.
bool count_before(const Json& json, const Json& element, std::int64_t& count) {
    if (&json == &element || !json.is_structured())
        return &json == &element;
    ++count;
    return std::ranges::any_of(json, [&](const Json& child) { return count_before(child, element, count); });
}

} // namespace

std::int64_t json_line_of(std::string_view text, const Json& root, const Json& element) {
    std::int64_t before = 0;
    count_before(root, element, before);
    std::size_t offset = 0;
    scan_structure(text, [&](std::size_t at) {
        offset = at;
        return (text[at] != '{' && text[at] != '[') || before-- > 0;
    });
    return line_at(text, offset);
}

Json parse_json(std::string_view text, const std::string& place, int most_members) {
    // Objects keep their order, so a huge one would take quadratic time.
    constexpr std::size_t most_depth = 64;
    std::vector<int> members{0};
    scan_structure(text, [&](std::size_t at) {
        if (text[at] == '{' || text[at] == '[')
            members.push_back(0);
        else if (text[at] == ':')
            ++members.back();
        else if (members.size() > 1)
            members.pop_back();
        if (members.size() > most_depth || members.back() > most_members)
            throw Error(place, line_at(text, at),
                        members.size() > most_depth
                            ? message("it nests deeper than %1 levels", most_depth)
                            : message("an object has more than %1 members", most_members));
        return true;
    });
    try {
        return Json::parse(text);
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
