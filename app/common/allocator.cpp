#include "app/common/allocator.h"

#include "engine/methods/learner.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace heatprint {

void tune_allocator_for(const Recipe& recipe) {
    if (!learner_of(recipe).is_neural)
        return;
#ifdef __GLIBC__
    // Every step frees and allocates the same tensors; giving their pages back costs a tenth of the time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 64 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace heatprint
