#pragma once

namespace heatprint {

class Learner;

/// Call it before a learner is fitted or applied. If it is a neural network, the process from then on
/// keeps the memory that it frees. Other work would only have a higher peak for that.
void tune_allocator_for(const Learner& learner);

} // namespace heatprint
