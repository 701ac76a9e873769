#include "engine/features/fingerprint/fingerprint.h"

#include <algorithm>

namespace heatprint {

// Each is defined in its fingerprint's file.
FingerprintKind feather_kind();
FingerprintKind heat_kind();
FingerprintKind wave_kind();
FingerprintKind scattering_kind();
FingerprintKind fused_kind();
FingerprintKind fgsd_kind();
FingerprintKind spectral_features_kind();
FingerprintKind netsimile_kind();
FingerprintKind blind_kind();

const std::vector<FingerprintKind>& fingerprint_kinds() {
    static const std::vector all{feather_kind(),           heat_kind(),      wave_kind(),
                                 scattering_kind(),        fused_kind(),     fgsd_kind(),
                                 spectral_features_kind(), netsimile_kind(), blind_kind()};
    return all;
}

std::vector<std::string> fingerprint_names() {
    std::vector<std::string> names;
    for (const FingerprintKind& kind : fingerprint_kinds())
        names.push_back(kind.defaults.name);
    return names;
}

const FingerprintKind& fingerprint_kind(std::string_view name) {
    for (const FingerprintKind& kind : fingerprint_kinds())
        if (kind.defaults.name == name)
            return kind;
    throw Error(message("there is no fingerprint %1, only %2", in_quotes(name), listed(fingerprint_names())));
}

} // namespace heatprint
