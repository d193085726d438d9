#include "web/page_files.hpp"

#include "model/bodies.hpp"
#include "model/type_table.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/picture_chunk.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "sharing/text_format.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

WorldFile spawnedIfSmall(SharedScene shared) {
    std::size_t most = spawnCount(shared.scene.rules);
    for (const TimedEdit& timed : shared.edits) {
        const auto* change = std::get_if<SetRules>(&timed.edit);
        most = change != nullptr ? std::max(most, spawnCount(change->rules)) : most;
    }
    return most > kMaxPageParticles ? throw TooLarge(std::move(shared.scene), most) : worldFileOf(std::move(shared));
}

WorldFile keptIfSmall(WorldFile file) {
    if (file.world.particles.size() > kMaxPageParticles) {
        throw TooLarge(file.scene(), file.world.particles.size());
    }
    fitColumns(file.world.rules, file.world.particles);
    return file;
}

/// A script or another program's settings may well have a line such as "seed = 5".
bool isMeantAsScene(std::string_view text, const std::string& source) {
    return text.find("[[types]]") != std::string_view::npos || lowercase(source).ends_with(".toml");
}

} // namespace

TooLarge::TooLarge(Scene itsScene, std::size_t count)
    : Error(fmt::format("this world has {} particles, and the page runs {} at most: the desktop program opens it whole",
                        withCommas(count), withCommas(kMaxPageParticles))),
      scene(std::move(itsScene)) {}

WorldFile openOnPage(std::string bytes, const std::string& source) {
    if (bytes.size() > kMaxPageFileBytes) {
        throw Error(fmt::format("{}: the page opens files of {} MB at most", source, kMaxPageFileBytes >> 20U));
    }
    if (isPicture(bytes)) {
        std::optional<WorldFile> file = worldInPicture(bytes, source);
        return file ? keptIfSmall(std::move(*file)) : throw Error(fmt::format("{}: {}", source, kNoWorldInPicture));
    }
    if (isSnapshot(bytes)) {
        return keptIfSmall(decodeSnapshot(bytes, source));
    }
    const std::string text = decodeText(std::move(bytes));
    const TextFormat format = formatOfText(text);
    if (format == TextFormat::Scene && isMeantAsScene(text, source)) {
        return spawnedIfSmall({parseScene(text, source)});
    }
    if (format == TextFormat::ShareLine) {
        return openLinkOnPage(text, source);
    }
    throw Error(fmt::format("{}: this is not a scene, a saved world or a link. The desktop program also opens "
                            "creatures, tables and other programs' files",
                            source));
}

WorldFile openLinkOnPage(std::string_view text, std::string_view source) {
    return spawnedIfSmall(parseShareLine(text, source));
}

} // namespace corpuscle
