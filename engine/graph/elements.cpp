#include "engine/graph/elements.h"

#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {

std::span<const std::string_view> element_symbols() {
    static const auto symbols = split(
        "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr "
        "Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm "
        "Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No "
        "Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og",
        " ");
    return symbols;
}

bool holds_elements(const Column& column) {
    const auto& titles = column.titles();
    if (column.name != "element" && std::ranges::find(titles, "C") == titles.end())
        return false;

    const auto known = std::ranges::count_if(titles, [](const std::string& title) {
        return std::ranges::find(element_symbols(), title) != element_symbols().end();
    });
    return known > 0 && 10 * known >= 9 * (std::ssize(titles) - (known > 2 ? 1 : 0));
}

bool has_hydrogen_nodes(const Column& elements) {
    const auto& titles = elements.titles();
    const auto hydrogen = static_cast<double>(std::ranges::find(titles, "H") - titles.begin());
    return 20 * std::ranges::count(elements.values, hydrogen) > std::ssize(elements.values);
}

} // namespace heatprint
