#include "options/output_files.hpp"

#include "platform/files.hpp"
#include "sharing/snapshot.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

/// Standard output may have been sent to a file.
std::filesystem::path placeOf(const OutputFile& output) {
    return output.name == kStandardOutput ? "/dev/stdout" : output.name;
}

bool holdsSnapshot(const std::filesystem::path& path) {
    std::array<char, 64> start{};
    const OpenFile file = openFile(path, "rb");
    return file && isSnapshot({start.data(), std::fread(start.data(), 1, start.size(), file.get())});
}

void refuseToReplace(std::string_view flag, const std::string& input, const OutputFile& output) {
    std::error_code error;
    if (std::filesystem::is_regular_file(input, error) && isSameFile(input, placeOf(output)) &&
        (output.kind != OutputFile::Kind::Snapshot || !holdsSnapshot(input))) {
        throw UsageError(
            fmt::format("{} would overwrite {}, which is read as {}: name another file", output.flag, input, flag));
    }
}

bool collide(const OutputFile& a, const OutputFile& b) {
    if (a.name == kStandardOutput && b.name == kStandardOutput) {
        return true;
    }
    // Streams only ever add to a file, so both may lead to one log.
    return !(namesOpenStream(placeOf(a)) && namesOpenStream(placeOf(b))) && isSameFile(placeOf(a), placeOf(b));
}

} // namespace

void checkOutputFiles(const WorldOptions& world, std::vector<OutputFile> outputs) {
    std::erase_if(outputs, [](const OutputFile& output) { return output.name.empty(); });
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        refuseToReplace("WORLD", world.file, *output);
        refuseToReplace("--from", world.from, *output);
        for (auto earlier = outputs.begin(); earlier != output; ++earlier) {
            if (collide(*earlier, *output)) {
                throw UsageError(fmt::format("{} and {} both name {}", earlier->flag, output->flag, output->name));
            }
        }
        if (output->name != kStandardOutput) {
            checkWritable(output->name);
        } else if (output->kind != OutputFile::Kind::Text) {
            throw UsageError(fmt::format("{} needs a file's name: only tables go to standard output", output->flag));
        }
    }
}

} // namespace corpuscle
