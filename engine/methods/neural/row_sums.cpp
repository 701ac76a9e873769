#include "engine/methods/neural/row_sums.h"

#include "engine/methods/neural/tensors.h"
#include "engine/support/numbers.h"

#include <torch/csrc/autograd/custom_function.h>

#include <numeric>

namespace heatprint {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

at::Tensor product(const at::Tensor& x, const at::Tensor& columns, const at::Tensor& offsets) {
    return std::get<0>(at::embedding_bag(x.detach().contiguous(), columns, offsets, false, /*mode=*/0, false,
                                         {}, /*include_last_offset=*/true));
}

/// The gradient is the same product with the transpose, where embedding_bag's own would sort and scatter.
struct Product : torch::autograd::Function<Product> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x,
                              const std::vector<at::Tensor>* matrix) {
        context->save_for_backward({(*matrix)[2], (*matrix)[3]});
        return product(x, (*matrix)[0], (*matrix)[1]);
    }

    static variable_list backward(AutogradContext* context, const variable_list& upstream) {
        const variable_list transpose = context->get_saved_variables();
        return {product(upstream[0], transpose[0], transpose[1]), {}};
    }
};

} // namespace

void RowSums::add_row(std::span<const int> columns, int shift) {
    for (const int column : columns)
        columns_.push_back(column + shift);
    offsets_.push_back(static_cast<int>(columns_.size()));
}

void RowSums::add_stretch(int first, int count) {
    add_row(indices(count), first);
}

void RowSums::finish(int columns, c10::Device device) {
    std::vector<int> starts(columns + 1, 0);
    for (const int column : columns_)
        ++starts[column];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> owners(columns_.size());
    for (int row = 0; row < rows(); ++row)
        for (int at = offsets_[row]; at < offsets_[row + 1]; ++at)
            owners[--starts[columns_[at]]] = row;
    for (const auto* numbers : {&columns_, &offsets_, &owners, &starts})
        on_device_.push_back(to_tensor(*numbers, {std::ssize(*numbers)}).to(device));
}

at::Tensor RowSums::counts() const {
    return on_device_[1].diff().to(at::kFloat).unsqueeze(1);
}

at::Tensor RowSums::sum(const at::Tensor& x) const {
    return Product::apply(x, &on_device_);
}

at::Tensor RowSums::mean(const at::Tensor& x) const {
    return sum(x) * counts().clamp_min(1).reciprocal();
}

} // namespace heatprint
