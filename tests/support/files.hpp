#pragma once

#include "formats/opening.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"

#include <corpuscle/error.hpp>

#include <random>

namespace corpuscle::test {

/// An empty folder, which is removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    std::ptrdiff_t files() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("corpuscle-test-" + std::to_string(std::random_device()()));
};

inline std::string contentOf(const std::string& path) {
    return readFile(path, kMaxFileBytes);
}

inline std::string fixturePath(const std::string& name) {
    return CORPUSCLE_SOURCE_DIR "/tests/fixtures/" + name;
}

inline std::string fixture(const std::string& name) {
    return contentOf(fixturePath(name));
}

/// Every `from` becomes `to`. There must be one.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// As a file called "file".
inline WorldFile opened(const std::string& bytes, const WorldFile* current = nullptr) {
    return openBytes(bytes, "file", current);
}

/// The message with which the bytes are refused. It always begins with the file's name.
inline std::string refusalOf(const std::string& bytes, const WorldFile* current = nullptr) {
    try {
        opened(bytes, current);
    } catch (const Error& error) {
        CHECK(std::string_view(error.what()).starts_with("file"));
        return error.what();
    }
    return "(it opened)";
}

inline std::string notesOf(const WorldFile& document) {
    std::string notes;
    for (const std::string& note : document.notes) {
        notes += note + "\n";
    }
    return notes;
}

inline ChildProcess::Outcome runTool(const std::vector<std::string>& arguments) {
    return ChildProcess(arguments).wait();
}

/// What ffprobe finds when it decodes a video: "codec,width,height,frames".
inline std::string probeVideo(const std::string& path) {
    return runTool({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                    "stream=codec_name,width,height,nb_read_frames", "-of", "csv=p=0", path})
        .output;
}

} // namespace corpuscle::test
