#include "engine/io/partial_output.h"

#include <format>
#include <mutex>
#include <new>
#include <random>
#include <regex>
#include <vector>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

struct UnderWay {
    std::recursive_mutex mutex;
    std::vector<const fs::path*> paths;
};

UnderWay& under_way() {
    // Never destroyed, since a signal may come while the program exits.
    static auto* const outputs = new UnderWay;
    return *outputs;
}

void discard(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    try {
        if (error)
            fs::remove_all(path, error);
    } catch (const std::bad_alloc&) {
        return; // Listing a folder takes memory, and the lack of it may be why we are here.
    }
}

} // namespace

PartialOutput::PartialOutput(fs::path destination, const std::function<void(const fs::path&)>& create)
    : destination_(std::move(destination)),
      path_(fs::path(destination_).concat(std::format(".{:08x}.part", std::random_device()()))) {
    const std::scoped_lock lock(under_way().mutex);
    try {
        create(path_);
        under_way().paths.push_back(&path_);
    } catch (const std::bad_alloc&) {
        discard(path_);
        throw;
    }
}

PartialOutput::~PartialOutput() {
    const std::scoped_lock lock(under_way().mutex);
    discard(path_);
    std::erase(under_way().paths, &path_);
}

std::error_code PartialOutput::commit() const {
    const std::scoped_lock lock(under_way().mutex);
    std::error_code error;
    fs::rename(path_, destination_, error);
    return error;
}

bool is_partial_output(const std::string& name) {
    static const std::regex ending(R"(\.[0-9a-f]{8,10}\.part(/|$))");
    return name.find(".part") != std::string::npos && std::regex_search(name, ending);
}

void abandon_partial_outputs() {
    under_way().mutex.lock();
    for (const fs::path* path : under_way().paths)
        discard(*path);
}

} // namespace heatprint
