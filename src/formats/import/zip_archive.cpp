#include "formats/import/zip_archive.hpp"

#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <zip.h>

#include <array>

namespace corpuscle {

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

ZipArchive::ZipArchive(std::string_view bytes, std::string_view source)
    : source_(source), archive_(nullptr, zip_discard) {
    zip_error_t error{};
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> freed(&error, zip_error_fini);
    zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    archive_.reset(buffer == nullptr ? nullptr : zip_open_from_source(buffer, ZIP_RDONLY, &error));
    if (!archive_) {
        zip_source_free(buffer);
        throw Error(fmt::format("{}: the zip file is cut short or damaged ({})", source, zip_error_strerror(&error)));
    }
}

std::optional<std::uint64_t> ZipArchive::find(std::string_view name) const {
    std::optional<std::uint64_t> found;
    const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (zip_uint64_t index = 0; index < entries; ++index) {
        const char* stored = zip_get_name(archive_.get(), index, 0);
        const std::string_view path = stored == nullptr ? "" : stored;
        if (lowercase(path.substr(path.find_last_of("/\\") + 1)) != name) {
            continue;
        }
        if (found) {
            throw Error(fmt::format("{}: {} is the second {} in the zip file: keep one save in each", source_,
                                    inQuotes(path), name));
        }
        found = index;
    }
    return found;
}

std::optional<std::string> ZipArchive::read(std::string_view name, std::size_t limit) const {
    const std::optional<std::uint64_t> index = find(name);
    if (!index) {
        return std::nullopt;
    }
    const auto unreadable = [&](const char* cause) {
        return Error(fmt::format("{}: {} cannot be unpacked ({})", source_, name, cause));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), *index, 0),
                                                                 zip_fclose);
    zip_stat_t stated{};
    if (!file || zip_stat_index(archive_.get(), *index, 0, &stated) != 0) {
        throw unreadable(zip_strerror(archive_.get()));
    }
    if (stated.size > limit) {
        throw Error(fmt::format("{}: {} unpacks to {} bytes, but the limit is {} MB", source_, name, stated.size,
                                limit >> 20U));
    }
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    for (zip_int64_t length = 1; length != 0;) { // The checksum is tested at the end.
        length = zip_fread(file.get(), block.data(), block.size());
        if (length < 0 || bytes.size() + static_cast<std::size_t>(length) > stated.size) {
            throw unreadable(length < 0 ? zip_file_strerror(file.get()) : "it is larger than it claims");
        }
        bytes.append(block.data(), static_cast<std::size_t>(length));
    }
    return bytes;
}

} // namespace corpuscle
