#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace heatprint {
struct Model;
} // namespace heatprint

namespace heatprint::api {

/// What a method has learnt of one or several targets, with the schema by which it reads new data.
class Model {
public:
    using Parts = std::vector<std::shared_ptr<const heatprint::Model>>;

    explicit Model(Parts parts) : parts_(std::move(parts)) {}

    [[nodiscard]] std::vector<std::string> targets() const;
    /// With just these targets, or with none given all. Throws if it lacks one.
    [[nodiscard]] Model only(const std::vector<std::string>& targets) const;

    /// One for each target. Their type is Heatprint's own business.
    [[nodiscard]] const Parts& parts() const { return parts_; }

private:
    Parts parts_;
};

void save(const Model& model, const std::filesystem::path& path);
/// Throws if the file is damaged, or from a later version.
Model load(const std::filesystem::path& path);

} // namespace heatprint::api
