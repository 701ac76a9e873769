#pragma once

#include "app/cli/command.h"
#include "engine/api/heatprint.h"

// The command line's spellings of the interface's options. Each list writes to the value that it is given.

namespace heatprint::cli {

Option path_option(std::vector<std::string>& paths);
Option output_option(std::string& path, const std::string& help);

std::vector<Option> options_of(api::ImportOptions& import);
std::vector<Option> options_of(api::ProtocolOptions& protocol);
std::vector<Option> options_of(api::FingerprintOptions& fingerprint);
std::vector<Option> options_of(api::MethodOptions& method, std::string_view by_default);
/// `model` gets the path of --model.
std::vector<Option> options_of(api::SignatureOptions& signature, std::string& model);

inline std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace heatprint::cli
