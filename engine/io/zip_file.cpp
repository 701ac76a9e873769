#include "engine/io/zip_file.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <ostream>

namespace heatprint {

void write_zip(std::ostream& out, const std::function<void(const ZipAdder&)>& fill) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_OK)
            out.setstate(std::ios::badbit);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_zip_set_compression_store(zip.get());
    archive_write_set_bytes_per_block(zip.get(), 0);
    check(archive_write_open(
        zip.get(), &out, nullptr,
        [](archive*, void* stream, const void* bytes, std::size_t size) {
            static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes),
                                                      static_cast<std::streamsize>(size));
            return static_cast<la_ssize_t>(size);
        },
        nullptr));
    fill([&](const std::string& name, std::string_view bytes) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        check(archive_write_header(zip.get(), entry.get()));
        check(archive_write_data(zip.get(), bytes.data(), bytes.size()));
    });
    check(archive_write_close(zip.get()));
}

void read_zip(const std::filesystem::path& path, const Task& task, const ZipAdder& take) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    std::error_code error;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, error));
    if (error)
        throw Error(message("cannot read the file (%1)", error.message()));
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), path.string().c_str(), 1 << 20) != ARCHIVE_OK)
        return;
    // Another program may have compressed it, but not to a speck of its size.
    std::int64_t allowance = (64 << 20) + 20 * size;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        task.report(message("Reading"),
                    static_cast<double>(archive_filter_bytes(zip.get(), 0)) / static_cast<double>(size));
        const std::int64_t length =
            status == ARCHIVE_OK && archive_entry_pathname(entry) != nullptr ? archive_entry_size(entry) : -1;
        // Room for one more byte lets the reader reach the end, where it checks the sum.
        std::string bytes(length < 0 || length > allowance ? 0 : length + 1, '\0');
        if (bytes.empty() || archive_read_data(zip.get(), bytes.data(), bytes.size()) != length)
            throw Error(message("the project is damaged"));
        allowance -= length;
        take(archive_entry_pathname(entry), std::string_view(bytes).substr(0, length));
    }
}

} // namespace heatprint
