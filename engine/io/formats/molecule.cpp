#include "engine/io/formats/molecule.h"

#include "engine/support/text.h"

#include <algorithm>
#include <map>
#include <utility>

namespace heatprint {
namespace {

class SmilesParser {
public:
    explicit SmilesParser(std::string_view text) : text_(text.substr(0, text.find_first_of(" \t"))) {}

    Molecule parse() {
        while (at_ < text_.size())
            step();
        if (!branches_.empty() || !rings_.empty() || !bond_.empty())
            throw error(!branches_.empty() ? message("a branch is never closed")
                        : !rings_.empty()  ? message("a ring is never closed")
                                           : message("it ends in a bond"));
        return std::move(molecule_);
    }

private:
    [[nodiscard]] Error error(const Message& cause) const {
        return Error(message("%1 is not valid SMILES: %2", in_quotes(text_), cause));
    }

    void require(bool holds) const {
        if (!holds)
            throw error(message("character %1 is out of place", at_));
    }

    void step() {
        static const std::map<char, std::string_view> kinds{
            {'-', "single"}, {'/', "single"},    {'\\', "single"},  {'=', "double"},
            {'#', "triple"}, {'$', "quadruple"}, {':', "aromatic"}, {'~', "other"}};
        const char c = text_[at_++];
        if (c == '<' || (c == '-' && text_.substr(at_).starts_with('>'))) {
            require(last_ >= 0 && text_.substr(at_).starts_with(c == '<' ? '-' : '>'));
            ++at_;
            bond_ = "other";
        } else if (const auto kind = kinds.find(c); kind != kinds.end()) {
            require(last_ >= 0 && bond_.empty());
            bond_ = kind->second;
        } else if (c == '(' || c == ')' || c == '.') {
            require(bond_.empty() && (c == ')' ? !branches_.empty() : last_ >= 0));
            if (c == '(')
                branches_.push_back(last_);
            last_ = c == '.' ? -1 : branches_.back();
            if (c == ')')
                branches_.pop_back();
        } else if (c == '%' || (c >= '0' && c <= '9')) {
            close_or_open_ring(c == '%' ? take_ring_number() : c - '0');
        } else {
            add_atom(c == '[' ? take_bracket_symbol() : take_organic_symbol());
        }
    }

    std::int64_t take_ring_number() {
        const bool is_long = text_.substr(at_).starts_with('(');
        const std::size_t end = is_long ? text_.find(')', at_) : at_ + 2;
        require(end <= text_.size());
        const auto number =
            parse_integer(text_.substr(at_ + (is_long ? 1 : 0), end - at_ - (is_long ? 1 : 0)));
        require(number.has_value());
        at_ = end + (is_long ? 1 : 0);
        return number.value_or(0);
    }

    void close_or_open_ring(std::int64_t number) {
        require(last_ >= 0);
        const std::string_view kind = std::exchange(bond_, {});
        if (const auto opened = rings_.extract(number))
            add_bond(opened.mapped().first, kind.empty() ? opened.mapped().second : kind);
        else
            rings_[number] = {last_, kind};
    }

    std::string_view take_organic_symbol() {
        const std::string_view rest = text_.substr(at_ - 1);
        require(std::string_view("BCNOPSFIbcnops*").find(rest.front()) != std::string_view::npos);
        const std::size_t length = rest.starts_with("Cl") || rest.starts_with("Br") ? 2 : 1;
        at_ += length - 1;
        return rest.substr(0, length);
    }

    /// Isotope, chirality, hydrogens, charge and class do not bear on the graph.
    std::string_view take_bracket_symbol() {
        const std::size_t start = text_.find_first_not_of("0123456789", at_);
        const std::size_t end = text_.find(']', at_);
        require(end != std::string_view::npos && start < end);
        const std::string_view symbol =
            text_.substr(start, text_[start + 1] >= 'a' && text_[start + 1] <= 'z' ? 2 : 1);
        require(symbol == "*" ||
                std::ranges::find(element_symbols(), element_of(symbol)) != element_symbols().end());
        require(text_.substr(start + symbol.size(), end - start - symbol.size())
                    .find_first_not_of("@THALSPBO0123456789+-:") == std::string_view::npos);
        at_ = end + 1;
        return symbol;
    }

    static std::string element_of(std::string_view symbol) {
        std::string element(symbol);
        element[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(element[0])));
        return element;
    }

    void add_atom(std::string_view symbol) {
        molecule_.atoms.push_back({element_of(symbol)});
        is_aromatic_.push_back(symbol.front() >= 'a');
        if (const int before = std::exchange(last_, static_cast<int>(molecule_.atoms.size()) - 1);
            before >= 0)
            add_bond(before, std::exchange(bond_, {}));
    }

    void add_bond(int other, std::string_view kind) {
        require(other != last_);
        molecule_.bonds.push_back({{other, last_},
                                   !kind.empty()                                ? kind
                                   : is_aromatic_[other] && is_aromatic_[last_] ? "aromatic"
                                                                                : "single"});
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Molecule molecule_;
    std::vector<bool> is_aromatic_;
    int last_ = -1;
    std::string_view bond_;
    std::vector<int> branches_;
    std::map<std::int64_t, std::pair<int, std::string_view>> rings_;
};

} // namespace

Molecule parse_smiles(std::string_view text) {
    return SmilesParser(text).parse();
}

void add_molecule(const Molecule& molecule, Draft& draft) {
    const int element = draft.node_values.column("element", Declared::text);
    const int kind = draft.edge_values.column("bond", Declared::text);
    std::vector<int> nodes;
    nodes.reserve(molecule.atoms.size());
    for (const Molecule::Atom& atom : molecule.atoms) {
        if (atom.element == "H" || atom.element == "D" || atom.element == "T") {
            nodes.push_back(-1);
            continue;
        }
        draft.node_values.set(element, nodes.emplace_back(draft.add_nodes(1)), atom.element);
        for (int axis = 0; atom.place && axis < 3; ++axis)
            draft.node_values.set(draft.node_values.column(std::array{"x", "y", "z"}[axis], Declared::number),
                                  nodes.back(), (*atom.place)[axis]);
    }
    if (std::ranges::find(nodes, -1) != nodes.end())
        draft.note(message("Hydrogen atoms are left out."));
    for (const auto& [ends, name] : molecule.bonds)
        if (nodes[ends[0]] >= 0 && nodes[ends[1]] >= 0)
            draft.edge_values.set(kind, draft.add_edge(nodes[ends[0]], nodes[ends[1]]), name);
}

} // namespace heatprint
