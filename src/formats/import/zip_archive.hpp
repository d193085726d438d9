#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip; // NOLINT(readability-identifier-naming): libzip's.

namespace corpuscle {

bool isZip(std::string_view bytes);

/// A zip file in memory. Nothing is unpacked to disk. Each member throws Error with `source` and the cause.
class ZipArchive {
public:
    /// Both must outlive the archive.
    ZipArchive(std::string_view bytes, std::string_view source);

    /// Whether an entry has this lower-case name, in any letter case and in any folder.
    bool has(std::string_view name) const { return find(name).has_value(); }

    /// Empty if there is no such entry. One of more than `limit` bytes is refused before it is unpacked.
    std::optional<std::string> read(std::string_view name, std::size_t limit) const;

private:
    std::optional<std::uint64_t> find(std::string_view name) const;

    std::string_view source_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace corpuscle
