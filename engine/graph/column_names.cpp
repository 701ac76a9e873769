#include "engine/graph/column_names.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cctype>

namespace heatprint {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> plain_names) {
    return std::ranges::find(plain_names, plain_name(name)) != plain_names.end();
}

} // namespace

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
    return plain;
}

bool is_key_name(std::string_view name) {
    return is_among(name, {"id", "graphid", "graph", "name", "file", "filename", "graphname", "index",
                           "subject", "subjectid", "participantid"});
}

bool is_id_name(std::string_view name) {
    const std::string lower = lower_case(name);
    return is_key_name(name) || is_among(name, {"num", "idx", "smiles", "nodeid", "nodeindex"}) ||
           lower.ends_with(" id") || lower.ends_with("_id");
}

bool is_target_name(std::string_view name) {
    return is_among(name, {"target", "label", "class", "y", "activity", "active", "exp", "expt", "diagnosis",
                           "group", "pnp", "graphlabel"}) ||
           plain_name(name).starts_with("measured");
}

bool is_class_name(std::string_view name) {
    return is_among(name, {"class", "classlabel", "graphclass", "category", "type", "diagnosis", "dx",
                           "group", "cluster", "condition", "site"});
}

bool is_na(std::string_view cell) {
    return cell == "NA" || cell == "na";
}

} // namespace heatprint
