#pragma once

#include "engine/io/draft.h"

#include <pugixml.hpp>

#include <optional>

namespace heatprint {

/// A parsed XML file. pugixml reads no DTD and loads no entity.
class XmlFile {
public:
    /// Throws unless the root element is called `root`.
    XmlFile(std::string_view bytes, std::string_view root, Draft& draft);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
    /// Points the draft's messages at an element.
    void enter(pugi::xml_node element);
    /// Throws if the attribute is absent.
    std::string_view required(pugi::xml_node element, const char* attribute);

private:
    [[nodiscard]] std::int64_t line_of(std::ptrdiff_t offset) const;

    Draft& draft_;
    pugi::xml_document document_;
    std::vector<std::ptrdiff_t> line_ends_;
};

/// Without a namespace prefix.
std::string_view local_name(pugi::xml_node element);
std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name);
/// At any depth, in the file's order.
std::vector<pugi::xml_node> descendants_named(pugi::xml_node parent, std::string_view name);
/// Whether the bytes begin like XML and soon open this element.
bool opens_element(std::string_view bytes, std::string_view name);

/// A declared attribute of GraphML or GEXF.
struct XmlKey {
    std::string name;
    std::string type;
    std::optional<std::string> fallback;

    /// Booleans become "true" and "false", however they are written.
    void store(TextColumns& columns, std::int64_t row, std::string_view value) const;
};

} // namespace heatprint
