#include "engine/io/archive.h"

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

} // namespace heatprint
