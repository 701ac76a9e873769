#include "engine/graph/import_options.h"

#include <algorithm>

namespace heatprint {

RoleChoice parse_role_choice(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos || equals == 0)
        throw Error(message("expected a column and its role, such as charge=number or node:x=unused, not %1",
                            in_quotes(text)));

    RoleChoice choice{.column = std::string(text.substr(0, equals)),
                      .role = named<Role>(std::string(text.substr(equals + 1)))};
    for (const Level level : {Level::graph, Level::node, Level::edge}) {
        const std::string prefix = name_of(level) + ":";
        if (choice.column.starts_with(prefix)) {
            choice.level = level;
            choice.column.erase(0, prefix.size());
            break;
        }
    }
    return choice;
}

std::string role_choice_text(const RoleChoice& choice) {
    const std::string prefix = choice.level ? name_of(*choice.level) + ":" : "";
    return prefix + choice.column + "=" + name_of(choice.role);
}

ImportOptions with_answer(ImportOptions options, const ImportOptions& answer) {
    const ImportOptions defaults;
    const auto take = [&](auto member) {
        if (answer.*member != defaults.*member)
            options.*member = answer.*member;
    };
    take(&ImportOptions::weights);
    take(&ImportOptions::weight_column);
    take(&ImportOptions::negative);
    take(&ImportOptions::format);
    take(&ImportOptions::header);
    take(&ImportOptions::graph_column);
    take(&ImportOptions::node_labels);
    take(&ImportOptions::label_table);
    take(&ImportOptions::label_key);
    take(&ImportOptions::na);
    take(&ImportOptions::letter_case);
    take(&ImportOptions::whole_numbers);
    if (answer.thinning != Thinning::none) {
        options.thinning = answer.thinning;
        options.thinning_limit = answer.thinning_limit;
    }

    for (const RoleChoice& choice : answer.roles) {
        std::erase_if(options.roles, [&](const RoleChoice& earlier) {
            return earlier.column == choice.column && (!earlier.level || earlier.level == choice.level);
        });
        options.roles.push_back(choice);
    }
    for (const std::string& gap : answer.gaps)
        if (std::ranges::find(options.gaps, gap) == options.gaps.end())
            options.gaps.push_back(gap);
    return options;
}

} // namespace heatprint
