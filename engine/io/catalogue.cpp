#include "engine/io/catalogue.h"

#include "engine/io/file_set.h"
#include "engine/io/writers.h"

#include <curl/curl.h>

#include <algorithm>
#include <memory>
#include <ostream>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t most_bytes = std::int64_t{2} << 30;

std::string variable(const char* name, const std::string& fallback) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

std::size_t append(char* data, std::size_t /*size*/, std::size_t count, void* bytes) {
    return static_cast<std::string*>(bytes)->append(data, count).size() > most_bytes ? 0 : count;
}

int on_progress(void* context, curl_off_t total, curl_off_t done, curl_off_t /*to_send*/,
                curl_off_t /*sent*/) {
    const Task& task = *static_cast<const Task*>(context);
    if (task.on_progress)
        task.on_progress(message("Downloading"),
                         total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0);
    return task.stop.stop_requested() ? 1 : 0;
}

std::string download(const std::string& url, const Task& task) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    CURL* curl = handle.get();
    std::string bytes;
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, url.starts_with("https") ? "https" : "http,https");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(most_bytes));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &bytes);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &task);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    const CURLcode result = curl_easy_perform(curl);
    task.check();
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    if (status == 404)
        throw Error(url, message("the server has no collection of this name; letter case counts"));
    if (result != CURLE_OK)
        throw Error(url, message("the download failed (%1)", curl_easy_strerror(result)));
    return bytes;
}

} // namespace

Catalogue::Catalogue()
    : Catalogue(
          variable("HEATPRINT_CATALOGUE", "https://www.chrsmrrs.com/graphkerneldatasets"),
          fs::path(variable("HEATPRINT_CACHE",
                            variable("XDG_CACHE_HOME", variable("HOME", ".") + "/.cache") + "/heatprint")) /
              "collections") {}

std::vector<Catalogue::Entry> Catalogue::entries() {
    return {{"MUTAG", message("188 molecules, by mutagenic effect")},
            {"Mutagenicity", message("4,337 molecules, by mutagenic effect")},
            {"NCI1", message("4,110 molecules, by activity against a cancer")},
            {"AIDS", message("2,000 molecules, by activity against HIV")},
            {"COX2", message("467 enzyme inhibitors, with coordinates")},
            {"PROTEINS", message("1,113 proteins: enzymes or not")},
            {"ENZYMES", message("600 enzymes of six classes")},
            {"DD", message("1,178 large proteins: enzymes or not")},
            {"IMDB-BINARY", message("1,000 actors' networks of two genres")},
            {"IMDB-MULTI", message("1,500 actors' networks of three genres")},
            {"COLLAB", message("5,000 dense networks of co-authors")},
            {"REDDIT-BINARY", message("2,000 large discussion threads")},
            {"Letter-high", message("2,250 distorted drawings of letters")}};
}

fs::path Catalogue::fetch(const std::string& name, const Task& task) const {
    if (name.empty() || !std::ranges::all_of(name, [](unsigned char c) {
            return c < 0x80 && (std::isalnum(c) != 0 || c == '-' || c == '_');
        }))
        throw Error(message("%1 is not the name of a collection", in_quotes(name)));
    fs::path path = cache_ / (name + ".zip");
    if (has(name))
        return path;
    const std::string url = server_ + "/" + name + ".zip";
    const std::string bytes = download(url, task);
    // A server may send a page, or stop early without saying so.
    check_archive(bytes, url, task);
    fs::create_directories(cache_);
    write_file(path, [&](std::ostream& out) { out << bytes; });
    return path;
}

} // namespace heatprint
