#include "sharing/creature_file.hpp"

#include "model/failure.hpp"
#include "platform/files.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {

std::string creatureLine(const KeptCreature& kept) {
    return packLine(kCreatureLine, encodeSnapshot(kept.origin, kept.view, kept.world));
}

KeptCreature parseCreature(std::string_view text, std::string_view source) {
    WorldFile document = decodeSnapshot(unpackLine(kCreatureLine, text, source), source);
    KeptCreature kept{std::move(document.origin), document.view, std::move(document.world)};
    if (const auto cause = failureOf([&] { validate(kept); })) {
        throw Error(fmt::format("{}: {}", source, *cause));
    }
    return kept;
}

void saveCreature(const std::filesystem::path& path, const KeptCreature& kept) {
    writeFileAtomically(path, creatureLine(kept) + "\n");
}

} // namespace corpuscle
