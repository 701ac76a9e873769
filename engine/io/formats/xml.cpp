#include "engine/io/formats/xml.h"

#include "engine/io/file_set.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

constexpr int max_depth = 200;

struct Walker final : pugi::xml_tree_walker {
    std::function<bool(pugi::xml_node, int)> visit;
    explicit Walker(decltype(visit) own) : visit(std::move(own)) {}
    bool for_each(pugi::xml_node& node) override { return visit(node, depth()); }
};

} // namespace

XmlFile::XmlFile(std::string_view bytes, std::string_view root, Draft& draft) : draft_(draft) {
    const pugi::xml_parse_result result = document_.load_buffer(bytes.data(), bytes.size());
    const char line_end = bytes.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (std::size_t at = 0; (at = bytes.find(line_end, at)) != std::string_view::npos; ++at)
        line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    if (result.encoding == pugi::encoding_utf8)
        as_text(bytes, draft.position.place);
    if (!result)
        throw Error(draft.position.place, line_of(result.offset),
                    message("this is not well-formed XML, or is cut short (%1)", result.description()));
    if (local_name(this->root()) != root)
        throw draft.error(
            message("expected the element <%1>, but found %2", root, in_quotes(this->root().name())));
    if (Walker walker([](pugi::xml_node, int depth) { return depth <= max_depth; });
        !document_.traverse(walker))
        throw draft.error(message("it nests deeper than %1 levels", max_depth));
}

std::int64_t XmlFile::line_of(std::ptrdiff_t offset) const {
    return 1 + (std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

void XmlFile::enter(pugi::xml_node element) {
    draft_.position.line = line_of(element.offset_debug());
}

std::string_view XmlFile::required(pugi::xml_node element, const char* attribute) {
    enter(element);
    if (element.attribute(attribute).empty())
        throw draft_.error(message("this <%1> has no %2", local_name(element), in_quotes(attribute)));
    return element.attribute(attribute).value();
}

std::string_view local_name(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](pugi::xml_node child) { return local_name(child) == name; });
    return found;
}

std::vector<pugi::xml_node> descendants_named(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    Walker walker([&](pugi::xml_node node, int) {
        if (local_name(node) == name)
            found.push_back(node);
        return true;
    });
    parent.traverse(walker);
    return found;
}

bool opens_element(std::string_view bytes, std::string_view name) {
    const std::string_view start = trimmed(bytes.substr(0, 4000));
    return start.starts_with('<') && start.find("<" + std::string(name)) != std::string_view::npos;
}

void XmlKey::store(TextColumns& columns, std::int64_t row, std::string_view value) const {
    const Declared declared = type == "double" || type == "float" ? Declared::number
                              : type == "boolean"                 ? Declared::text
                                                                  : Declared::nothing;
    if (const std::string lower = lower_case(trimmed(value)); type == "boolean" && !lower.empty())
        value = lower == "1" || lower == "true" ? "true" : lower == "0" || lower == "false" ? "false" : value;
    columns.set(columns.column(name, declared), row, value);
}

} // namespace heatprint
