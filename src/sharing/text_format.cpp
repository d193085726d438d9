#include "sharing/text_format.hpp"

#include "scenes/scene_keys.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/share_line.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// How much a text is like a scene. A table's title may well be "seed = 5", but not "[world]".
enum class Likeness : std::uint8_t { None, HasKey, HasSection };

Likeness likenessOfLine(std::string_view line) {
    const bool isHeading = line.starts_with('[');
    const std::size_t end = line.find(isHeading ? ']' : '=');
    if (end == std::string_view::npos) {
        return Likeness::None;
    }
    const std::size_t start = line.find_first_not_of('[');
    const std::string word = lowercase(trimmed(line.substr(start, end - start)));
    const auto isAmong = [&](std::string_view name, std::string_view SceneKey::* part) {
        return !name.empty() && std::ranges::find(sceneKeys(), name, part) != sceneKeys().end();
    };
    if (isHeading) {
        const bool isLink = line.substr(end).starts_with("](");
        return !isLink && isAmong(word, &SceneKey::section) ? Likeness::HasSection : Likeness::None;
    }
    if (word == "format") {
        return Likeness::HasSection;
    }
    return isAmong(nameOf(word), &SceneKey::name) ? Likeness::HasKey : Likeness::None;
}

Likeness likenessToScene(std::string_view text) {
    Likeness likeness = Likeness::None;
    while (!text.empty() && likeness != Likeness::HasSection) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        likeness = std::max(likeness, likenessOfLine(trimmed(text.substr(0, end))));
        text.remove_prefix(end);
    }
    return likeness;
}

} // namespace

TextFormat formatOfText(std::string_view text, bool (*isTable)(std::string_view)) {
    text = trimmed(text).substr(0, kMaxSceneBytes);
    if (text.empty()) {
        return TextFormat::Empty;
    }
    const auto isControl = [](char letter) { return static_cast<unsigned char>(letter) < '\t'; };
    if (std::ranges::count_if(text.substr(0, 1024), isControl) > 1) {
        return TextFormat::NoText;
    }
    const Likeness likeness = likenessToScene(text);
    if (likeness == Likeness::HasSection) {
        return TextFormat::Scene;
    }
    if (text.starts_with('{') || text.starts_with("//") || text.starts_with("/*")) {
        return TextFormat::Json;
    }
    if (hasLine(kCreatureLine, text)) {
        return TextFormat::Creature;
    }
    if (isTable != nullptr && isTable(text) && !hasLine(kShareLine, text.substr(0, 4096))) {
        return TextFormat::ParticleTable;
    }
    if (hasLine(kShareLine, text)) {
        return TextFormat::ShareLine;
    }
    return likeness == Likeness::HasKey ? TextFormat::Scene : TextFormat::Numbers;
}

} // namespace corpuscle
