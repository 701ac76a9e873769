// NumPy's .npy: a square matrix, a stack of them, or integer pairs.
#include "engine/io/file_format.h"
#include "engine/io/formats/adjacency.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <regex>

namespace heatprint {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t longest_header = 2000;

template <class T>
double load(const char* bytes, bool is_swapped) {
    std::array<char, sizeof(T)> own{};
    std::memcpy(own.data(), bytes, sizeof(T));
    if (is_swapped)
        std::ranges::reverse(own);
    return static_cast<double>(std::bit_cast<T>(own));
}

class Array {
public:
    Array(std::string_view bytes, const Draft& draft) {
        if (!bytes.starts_with(magic) || bytes.size() < 12)
            throw draft.error(message("it is not a NumPy array"));
        const std::size_t start = bytes[6] == 1 ? 10 : 12;
        const auto length = static_cast<std::size_t>(
            (start == 10 ? load<std::uint16_t> : load<std::uint32_t>)(&bytes[8], false));
        const std::string header(bytes.substr(start, std::min(length, longest_header)));
        data_ = bytes.substr(std::min(bytes.size(), start + length));

        static const std::regex type_field(R"('descr':\s*'([<>|=])(\w+)')");
        static const std::regex shape_field(R"('shape':\s*\(([^)]*)\))");
        static const std::map<std::string, double (*)(const char*, bool)> loaders{
            {"b1", load<std::uint8_t>},  {"u1", load<std::uint8_t>},  {"u2", load<std::uint16_t>},
            {"u4", load<std::uint32_t>}, {"u8", load<std::uint64_t>}, {"i1", load<std::int8_t>},
            {"i2", load<std::int16_t>},  {"i4", load<std::int32_t>},  {"i8", load<std::int64_t>},
            {"f4", load<float>},         {"f8", load<double>}};
        std::smatch type;
        std::smatch sizes;
        if (!std::regex_search(header, type, type_field) || !loaders.contains(type[2]) ||
            !std::regex_search(header, sizes, shape_field))
            throw draft.error(message("it must hold booleans, integers, or floats of 32 or 64 bits"));
        load_ = loaders.at(type[2]);
        item_bytes_ = type.str(2)[1] - '0';
        is_swapped_ = type[1] == ">";
        is_fortran_ = header.find("True") != std::string::npos;
        is_integer = type.str(2)[0] != 'f';

        std::int64_t room = std::ssize(data_) / item_bytes_;
        for (const std::string all = sizes[1]; const std::string_view part : split(all, ",L")) {
            if (part.empty())
                continue;
            const std::int64_t size = shape.emplace_back(parse_integer(part).value_or(0));
            if (size < 1 || size > room)
                throw draft.error(
                    message("its shape (%1) is empty, or more than the file holds; is it cut short?", all));
            room /= size;
        }
    }

    /// A matrix counts as a stack of one.
    [[nodiscard]] double at(std::int64_t layer, std::int64_t row, std::int64_t column) const {
        const std::int64_t layers = shape.size() == 3 ? shape[0] : 1;
        const std::int64_t rows = shape[shape.size() - 2];
        const std::int64_t index = is_fortran_ ? (column * rows + row) * layers + layer
                                               : (layer * rows + row) * shape.back() + column;
        return load_(&data_[index * item_bytes_], is_swapped_);
    }

    std::vector<std::int64_t> shape;
    bool is_integer = false;

private:
    std::string_view data_;
    double (*load_)(const char*, bool) = nullptr;
    int item_bytes_ = 1;
    bool is_swapped_ = false;
    bool is_fortran_ = false;
};

void read_npy(std::string_view bytes, Draft& draft) {
    const Array array(bytes, draft);
    const auto& shape = array.shape;
    if ((shape.size() == 2 || shape.size() == 3) && shape.back() == shape[shape.size() - 2]) {
        for (std::int64_t layer = 0; layer < (shape.size() == 3 ? shape[0] : 1); ++layer) {
            draft.begin_graph();
            add_matrix(draft, draft.add_nodes(shape.back()), static_cast<int>(shape.back()),
                       [&](int i, int j) { return array.at(layer, i, j); });
        }
        return;
    }
    if (shape.size() != 2 || !array.is_integer || (shape[0] != 2 && shape[1] != 2))
        throw draft.error(message("expected an array of shape (n, n) or (graphs, n, n), or integers of shape "
                                  "(edges, 2) or (2, edges)"));
    draft.begin_graph();
    const auto end = [&](std::int64_t edge, int side) {
        return draft.node(number_text(shape[1] == 2 ? array.at(0, edge, side) : array.at(0, side, edge)));
    };
    for (std::int64_t edge = 0; edge < shape[0] * shape[1] / 2; ++edge) {
        const int first = end(edge, 0);
        draft.add_edge(first, end(edge, 1));
    }
    draft.sort_numbered_nodes();
}

} // namespace

FileFormat npy_format() {
    return {
        "npy", {".npy"}, [](std::string_view bytes) { return bytes.starts_with(magic); }, read_npy, false};
}

} // namespace heatprint
