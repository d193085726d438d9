#include "formats/creature_file.hpp"

#include "formats/snapshot.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"
#include "sharing/share_line.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {

std::string creatureLine(const Specimen& specimen) {
    return packLine(kCreatureLine, encodeSnapshot(specimen.origin, specimen.view, specimen.world));
}

Specimen parseCreature(std::string_view text, std::string_view source) {
    Document document = decodeSnapshot(unpackLine(kCreatureLine, text, source), source);
    Specimen specimen{std::move(document.origin), document.view, std::move(document.world)};
    if (const auto cause = failureOf([&] { validate(specimen); })) {
        throw Error(fmt::format("{}: {}", source, *cause));
    }
    return specimen;
}

void saveCreature(const std::filesystem::path& path, const Specimen& specimen) {
    writeFileAtomically(path, creatureLine(specimen) + "\n");
}

} // namespace corpuscle
