#include "app/cli/array_output.h"

#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <numeric>
#include <ostream>

namespace heatprint::cli {

void write_array(const std::string& path, const std::vector<std::int64_t>& shape, std::span<const int> graphs,
                 Progress& progress,
                 const std::function<std::vector<Grid<float>>(std::span<const int>, const Task&)>& rows,
                 bool one_by_one) {
    constexpr std::int64_t values_at_once = 1 << 22;
    const std::int64_t values =
        std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
    const std::size_t at_once =
        one_by_one ? 1
                   : std::max<std::int64_t>(std::int64_t{4} * thread_count(),
                                            values_at_once / (1 + values / std::ssize(graphs)));
    const bool is_csv = lower_case(path).ends_with(".csv");
    write_file(path, [&](std::ostream& out) {
        if (!is_csv)
            write_npy_header(out, shape);
        for (std::size_t first = 0; first < graphs.size() && out; first += at_once) {
            const auto some = graphs.subspan(first, std::min(at_once, graphs.size() - first));
            const Task task{.on_progress = [&](const Message& stage, double fraction) {
                progress.show(stage.str(),
                              (static_cast<double>(first) + fraction * static_cast<double>(some.size())) /
                                  static_cast<double>(graphs.size()));
            }};
            for (const Grid<float>& part : rows(some, task))
                is_csv ? write_csv_rows(out, part) : write_floats(out, part.flat());
        }
    });
}

} // namespace heatprint::cli
