#include <corpuscle/scene_file.hpp>

#include "platform/files.hpp"
#include "scenes/scene_text.hpp"

namespace corpuscle {

Scene loadScene(const std::filesystem::path& path) {
    return parseScene(readFile(path, kMaxSceneBytes), path.string());
}

void saveScene(const std::filesystem::path& path, const Scene& scene) {
    writeFileAtomically(path, formatScene(scene));
}

} // namespace corpuscle
