// MDL's molfiles and SD files, V2000 and V3000.
#include "engine/io/file_format.h"
#include "engine/io/formats/molecule.h"
#include "engine/io/formats/words.h"

#include <array>
#include <optional>
#include <utility>

namespace heatprint {
namespace {

std::string_view bond_kind(std::int64_t type) {
    return type >= 1 && type <= 4 ? std::array{"single", "double", "triple", "aromatic"}[type - 1] : "other";
}

bool is_counts_line(std::string_view line) {
    return line.ends_with("V2000") || line.ends_with("V3000");
}

class SdfReader {
public:
    SdfReader(std::string_view text, Draft& draft) : lines_(text, draft.position.place), draft_(draft) {}

    void read() {
        while (!trimmed(lines_.rest()).empty()) {
            std::vector<std::string_view> heading;
            // Three lines come before the counts, unless a blank one was lost or gained.
            while (!is_counts_line(next()) && !(heading.size() >= 3 && number_at(0, 3) && number_at(3, 3))) {
                heading.push_back(lines_.line());
                if (heading.size() > 8)
                    throw lines_.error(message("expected a molfile's line of counts"));
            }
            const int graph =
                draft_.begin_graph(heading.size() < 3 ? std::string_view() : heading[heading.size() - 3]);
            add_molecule(lines_.line().ends_with("V3000") ? read_v3000() : read_v2000(), draft_);
            read_fields(graph);
        }
    }

private:
    std::string_view next() {
        if (!lines_.next_any())
            throw lines_.error(message("the file is cut short"));
        draft_.position.line = lines_.number();
        return lines_.line();
    }

    [[nodiscard]] std::string_view field(std::size_t start, std::size_t length) const {
        return trimmed(lines_.untrimmed().substr(std::min(start, lines_.untrimmed().size()), length));
    }
    [[nodiscard]] std::optional<double> number_at(std::size_t start, std::size_t length) const {
        return parse_number(field(start, length));
    }

    [[nodiscard]] int integer_at(std::size_t start, int least, int most) const {
        const auto value = parse_integer(field(start, 3));
        if (!value || *value < least || *value > most)
            throw lines_.error(message("expected a whole number from %1 to %2, but found %3", least, most,
                                       in_quotes(field(start, 3))));
        return static_cast<int>(*value);
    }

    Molecule read_v2000() {
        const int atoms = integer_at(0, 0, 999);
        const int bonds = integer_at(3, 0, 999);
        Molecule molecule;
        for (int atom = 0; atom < atoms; ++atom) {
            next();
            const std::array place{number_at(0, 10), number_at(10, 10), number_at(20, 10)};
            if (!place[0] || !place[1] || !place[2] || field(31, 3).empty())
                throw lines_.error(message("expected an atom's coordinates and element"));
            molecule.atoms.push_back(
                {std::string(field(31, 3)), std::array{*place[0], *place[1], *place[2]}});
        }
        for (int bond = 0; bond < bonds; ++bond) {
            next();
            molecule.bonds.push_back({{integer_at(0, 1, atoms) - 1, integer_at(3, 1, atoms) - 1},
                                      bond_kind(integer_at(6, 0, 99))});
        }
        return molecule;
    }

    Molecule read_v3000() {
        Molecule molecule;
        Dictionary ids;
        std::string_view block;
        for (bool continues = false; !next().starts_with("M  END");) {
            if (std::exchange(continues, lines_.line().ends_with('-')) ||
                !lines_.line().starts_with("M  V30"))
                continue;
            Words words(lines_);
            words.next();
            words.next();
            const std::string_view first = words.next();
            if (first == "BEGIN" || first == "END") {
                block = first == "BEGIN" ? words.next() : "";
            } else if (block == "ATOM" && ids.add(first).second) {
                molecule.atoms.push_back(
                    {std::string(words.next()), std::array{words.number(), words.number(), words.number()}});
            } else if (block == "BOND") {
                const std::string_view kind = bond_kind(words.integer(0, 99));
                const Edge ends{ids.find(words.next()), ids.find(words.next())};
                if (ends[0] < 0 || ends[1] < 0)
                    throw lines_.error(message("this bond names an atom that is not listed"));
                molecule.bonds.push_back({ends, kind});
            }
        }
        return molecule;
    }

    void read_fields(int graph) {
        while (lines_.next_any() && lines_.line() != "$$$$") {
            const std::string_view line = lines_.line();
            const std::size_t open = line.find('<');
            if (!line.starts_with('>') || open == std::string_view::npos)
                continue;
            std::string value;
            while (lines_.next_any() && !lines_.line().empty() && lines_.line() != "$$$$")
                value += (value.empty() ? "" : " ") + std::string(lines_.line());
            draft_.position.line = lines_.number() - 1;
            draft_.graph_values.set(line.substr(open + 1, line.find('>', open) - open - 1), graph, value);
            if (lines_.line() == "$$$$")
                return;
        }
    }

    Lines lines_;
    Draft& draft_;
};

bool is_sdf(std::string_view text) {
    Lines lines(text.substr(0, 2000), {});
    while (lines.number() < 5 && lines.next_any())
        if (is_counts_line(lines.line()) && lines.line().size() > 20)
            return true;
    return false;
}

} // namespace

FileFormat sdf_format() {
    return {"sdf", {".sdf", ".sd", ".mol"}, is_sdf, [](std::string_view text, Draft& draft) {
                SdfReader(text, draft).read();
            }};
}

} // namespace heatprint
