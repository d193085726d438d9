#include "io/document.hpp"

#include "io/files.hpp"
#include "io/picture.hpp"
#include "io/share_line.hpp"
#include "io/snapshot.hpp"
#include "io/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {

Document documentOf(Scene scene) {
    World world = spawnWorld(scene.rules, scene.seed);
    return {std::move(scene), std::move(world)};
}

Document openBytes(std::string bytes, std::string_view source, const Document* /*current*/, Settings settings) {
    if (isSnapshot(bytes) || isPicture(bytes)) {
        Document document = isPicture(bytes) ? decodePicture(bytes, source) : decodeSnapshot(bytes, source);
        document.scene = withSettings(document.scene, settings);
        document.world.rules = document.scene.rules;
        return document;
    }
    const std::string text = decodeText(std::move(bytes));
    if (trimmed(text).empty()) {
        throw Error(fmt::format("{}: there is nothing to open, because it is empty", source));
    }
    if (hasShareLine(text) && text.find("[world]") == std::string::npos) {
        return documentOf(withSettings(parseShareLine(text, source), settings));
    }
    return documentOf(parseScene(text, source, settings));
}

Document openDocument(const std::filesystem::path& path, const Document* current, Settings settings) {
    const auto limitFor = [](std::string_view start) {
        return isSnapshot(start) || isPicture(start) ? kMaxFileBytes : kMaxSceneBytes;
    };
    return openBytes(readFile(path, kMaxSceneBytes, limitFor), path.string(), current, settings);
}

Document openPasted(std::string_view text, const Document* current) {
    return openBytes(std::string(text), "the pasted text", current);
}

} // namespace corpuscle
