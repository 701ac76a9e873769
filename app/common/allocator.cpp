#include "app/common/allocator.h"

#include "engine/methods/learner_kind.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace heatprint {

void tune_allocator_for(const Learner& learner) {
    if (!learner.kind().is_neural)
        return;
#ifdef __GLIBC__
    // Every step frees and allocates the same tensors; giving their pages back costs a tenth of the time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 64 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

} // namespace heatprint
