#pragma once

#include "engine/graph/elements.h"
#include "engine/io/draft.h"

#include <array>
#include <optional>

namespace heatprint {

struct Molecule {
    struct Atom {
        std::string element;
        std::optional<std::array<double, 3>> place;
    };
    struct Bond {
        Edge ends;
        std::string_view kind; ///< "single", "double", "triple", "quadruple", "aromatic" or "other".
    };

    std::vector<Atom> atoms;
    std::vector<Bond> bonds;
};

/// OpenSMILES, up to the first blank. Bonds are as written: no aromaticity is perceived.
/// Throws Error with the cause.
Molecule parse_smiles(std::string_view text);

/// Adds the heavy atoms and their bonds to the draft's current graph.
void add_molecule(const Molecule& molecule, Draft& draft);

} // namespace heatprint
