#include "engine/api/model.h"

#include "engine/storage/model_file.h"

namespace heatprint::api {

std::vector<std::string> Model::targets() const {
    std::vector<std::string> names;
    for (const ModelPtr& part : parts_)
        names.push_back(part->target.name);
    return names;
}

Model Model::only(const std::vector<std::string>& targets) const {
    if (targets.empty())
        return *this;

    Parts kept;
    for (const std::string& target : targets) {
        kept.push_back(find_model(parts_, target));
        if (!kept.back())
            throw Error(
                message("the model has no target %1, only %2", in_quotes(target), listed(this->targets())));
    }
    return Model(std::move(kept));
}

void save(const Model& model, const std::filesystem::path& path) {
    save_models(model.parts(), path);
}

Model load(const std::filesystem::path& path) {
    return Model(load_models(path));
}

} // namespace heatprint::api
