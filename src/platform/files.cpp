#include "platform/files.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <random>

namespace corpuscle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftStart = ".corpuscle-";

#if defined(_WIN32) || defined(__APPLE__)
constexpr bool kNamesHaveCase = false;
#else
constexpr bool kNamesHaveCase = true;
#endif

[[noreturn]] void failToRead(const fs::path& path) {
    throw Error(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
}

/// Reads on until the file ends or `bytes` is longer than `limit`.
void readPast(std::FILE* file, const fs::path& path, std::size_t limit, std::string& bytes) {
    constexpr std::size_t kBlock = std::size_t{1} << 16U;
    while (bytes.size() <= limit && std::feof(file) == 0) {
        const std::size_t start = bytes.size();
        bytes.resize(start + kBlock);
        bytes.resize(start + std::fread(bytes.data() + start, 1, kBlock, file));
        if (std::ferror(file) != 0) {
            failToRead(path);
        }
    }
}

/// Where a chain of links ends, whether or not a file is there.
fs::path followLinks(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

bool isStream(const fs::path& path) {
    std::error_code error;
    return namesOpenStream(path) || fs::is_other(fs::status(path, error));
}

} // namespace

std::string readFile(const fs::path& path, std::size_t limit) {
    return readFile(path, limit, [limit](std::string_view) { return limit; });
}

std::string readFile(const fs::path& path, std::size_t limit,
                     const std::function<std::size_t(std::string_view)>& limitFor) {
    const OpenFile file = openFile(path, "rb");
    if (!file) {
        failToRead(path);
    }
    std::string bytes;
    readPast(file.get(), path, limit, bytes);
    if (bytes.size() <= limit) {
        return bytes;
    }
    limit = limitFor(bytes);
    std::error_code isUnknown;
    const std::uintmax_t size = fs::file_size(path, isUnknown);
    const bool mayFit = isUnknown || size <= limit;
    if (mayFit) {
        bytes.reserve(isUnknown ? 0 : static_cast<std::size_t>(size) + (std::size_t{1} << 17U));
        readPast(file.get(), path, limit, bytes);
    }
    if (!mayFit || bytes.size() > limit) {
        throw Error(fmt::format("{}: the file is larger than the limit of {:.4g} MB", path.string(),
                                static_cast<double>(limit) / 0x1p20));
    }
    return bytes;
}

AtomicFile::AtomicFile(const fs::path& path) : name_(path), target_(path), draft_(path) {
    if (isStream(path)) {
        file_ = openFile(path, "ab");
        if (!file_) {
            fail(errno);
        }
        return;
    }
    std::error_code error;
    const fs::file_status earlier = fs::status(path, error);
    if (path.empty() || earlier.type() == fs::file_type::none) {
        fail(path.empty() ? ENOENT : error.value());
    }
    if (fs::is_directory(earlier) || !path.has_filename()) {
        fail(EISDIR);
    }
    if (fs::exists(earlier) && !isWritable(path)) {
        fail(errno);
    }
    target_ = followLinks(path);
    std::random_device random;
    draft_ = target_.parent_path() / fmt::format("{}{:08x}{:08x}.tmp", kDraftStart, random(), random());
    file_ = openFile(draft_, "wbx");
    if (!file_) {
        fail(errno);
    }
    if (fs::exists(earlier)) {
        fs::permissions(draft_, earlier.permissions(), error);
    }
}

AtomicFile::~AtomicFile() {
    file_.reset(); // Windows neither removes nor renames an open file.
    if (draft_ != target_) {
        std::error_code ignored;
        fs::remove(draft_, ignored);
    }
}

bool AtomicFile::isDraft(const fs::path& path) {
    return path.filename().string().starts_with(kDraftStart) && path.extension() == ".tmp";
}

void AtomicFile::fail(int error) const {
    throw Error(fmt::format("cannot write {}: {}", name_.string(), std::generic_category().message(error)));
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(errno);
    }
}

void AtomicFile::commit() {
    if (!flushToDisk(file_.get())) {
        fail(errno);
    }
    if (draft_ != target_) {
        file_.reset();
        if (!replaceFile(draft_, target_)) {
            fail(errno);
        }
        draft_ = target_;
    }
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code error;
    if (fs::exists(a, error) || fs::exists(b, error)) {
        return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
    }
    const auto placeOf = [](const fs::path& path) {
        std::string place = fullPath(followLinks(path)).string();
        if (!kNamesHaveCase) {
            std::ranges::transform(place, place.begin(), [](unsigned char letter) { return std::tolower(letter); });
        }
        return place;
    };
    return placeOf(a) == placeOf(b);
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    }
}

void checkWritable(const fs::path& path) {
    if (!isStream(path)) { // Opening and closing a pipe would end its reader.
        const AtomicFile trial(path);
    }
}

} // namespace corpuscle
