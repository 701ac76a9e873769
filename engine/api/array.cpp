#include "engine/api/detail/array_source.h"
#include "engine/api/detail/conversions.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <numeric>
#include <ostream>

namespace heatprint::api {
namespace {

constexpr std::int64_t values_at_once = 1 << 22;

std::int64_t value_count(const ArraySource& source) {
    return std::accumulate(source.shape.begin(), source.shape.end(), std::int64_t{1}, std::multiplies());
}

/// Hands the array's parts to `take` in order, for as long as that returns true.
void for_each_part(const ArraySource& source, const Context& context,
                   const std::function<bool(const Grid<float>&)>& take) {
    const std::span graphs(source.graphs);
    const std::int64_t values_per_graph = 1 + value_count(source) / std::ssize(graphs);
    const std::size_t at_once =
        source.is_one_by_one ? 1
                             : std::max(std::int64_t{4} * thread_count(), values_at_once / values_per_graph);

    const Task whole = task_of(context);
    for (std::size_t first = 0; first < graphs.size(); first += at_once) {
        const auto some = graphs.subspan(first, std::min(at_once, graphs.size() - first));
        const auto report = [&](const Message& stage, double fraction) {
            const double done = static_cast<double>(first) + fraction * static_cast<double>(some.size());
            whole.report(stage, done / static_cast<double>(graphs.size()));
        };
        for (const Grid<float>& part : source.rows(some, {whole.stop, report}))
            if (!take(part))
                return;
    }

    if (source.closing_note)
        note(context, source.closing_note());
}

} // namespace

const std::vector<std::int64_t>& Array::shape() const {
    return source_->shape;
}

const std::vector<std::string>& Array::column_names() const {
    return source_->column_names;
}

std::vector<float> Array::values(const Context& context) const {
    std::vector<float> all;
    all.reserve(value_count(*source_));
    for_each_part(*source_, context, [&](const Grid<float>& part) {
        all.insert(all.end(), part.flat().begin(), part.flat().end());
        return true;
    });
    return all;
}

void Array::save(const std::filesystem::path& path, bool with_names, const Context& context) const {
    const std::string extension = lower_case(path.extension().string());
    const bool is_csv = extension == ".csv";
    require_options(extension == ".npy" || (is_csv && shape().size() == 2),
                    "an array is saved as .npy, or with two dimensions also as .csv");
    require_options(!with_names || (is_csv && !column_names().empty()),
                    "only an embedding's .csv has named columns");

    write_file(path, [&](std::ostream& out) {
        if (with_names)
            write_csv_row(out, column_names());
        if (!is_csv)
            write_npy_header(out, shape());

        for_each_part(*source_, context, [&](const Grid<float>& part) {
            if (is_csv)
                write_csv_rows(out, part);
            else
                write_floats(out, part.flat());
            return out.good();
        });
    });
}

} // namespace heatprint::api
