#include "io/document.hpp"

#include "io/files.hpp"

namespace corpuscle {

Document documentOf(Scene scene) {
    World world = spawnWorld(scene.rules, scene.seed);
    return {std::move(scene), std::move(world)};
}

Document openDocument(const std::filesystem::path& path, const Document* /*current*/, Settings settings) {
    return documentOf(parseScene(readFile(path, kMaxSceneBytes), path.string(), settings));
}

Document openPasted(std::string_view text, const Document* /*current*/) {
    return documentOf(parseScene(text, "the pasted text"));
}

} // namespace corpuscle
