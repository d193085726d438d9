#include "fuzz/readers.hpp"
#include "edits/stamp.hpp"
#include "formats/import/import.hpp"
#include "formats/import/life_app_save.hpp"
#include "formats/import/matrix_table.hpp"
#include "formats/import/orbit_fit.hpp"
#include "formats/import/particle_table.hpp"
#include "formats/import/tables.hpp"
#include "formats/picture.hpp"
#include "model/failure.hpp"
#include "recipes/recipes.hpp"
#include "sharing/bytes.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "sharing/text_format.hpp"
#include "text/text.hpp"

#include <array>
#include <stdexcept>

// Scenes are not spawned here, because a count of millions would slow the fuzzer without testing a reader.

namespace corpuscle::test {
namespace {

void checkReadsBack(const Scene& scene) {
    const std::string text = formatScene(scene);
    try {
        if (parseScene(text, "") == scene) {
            return;
        }
    } catch (const std::exception& error) {
        throw std::logic_error(error.what());
    }
    throw std::logic_error("a scene did not read back as itself");
}

/// A fuzzer cannot guess a checksum, so it is given the right one.
template <std::endian Order>
void mendChecksum(std::string& bytes, std::size_t begin, std::size_t end) {
    if (begin <= end && end + 4 <= bytes.size()) {
        storeWhole<Order>(&bytes[end], checksumOf(std::string_view(bytes).substr(begin, end - begin)));
    }
}

void fuzzScene(std::string_view bytes) {
    checkReadsBack(parseScene(bytes, "fuzz"));
}

std::string mendedSnapshot(std::string_view bytes) {
    std::string mended(bytes);
    if (mended.size() >= 64 && mended[8] == 3) {
        for (std::size_t start = 12, end = 0; start + 20 <= mended.size(); start = end + 4) {
            std::string_view length = bytes.substr(start + 8);
            end =
                start + 16 + std::min<std::size_t>(takeWhole<std::endian::little, std::uint64_t>(length), bytes.size());
            mendChecksum<std::endian::little>(mended, start, end);
        }
    } else if (mended.size() >= 64) {
        const std::size_t header = mended[8] == 1 ? 52 : 60; // By its format.
        mendChecksum<std::endian::little>(mended, 0, header - 4);
        mendChecksum<std::endian::little>(mended, header, mended.size() - 4);
    }
    return mended;
}

void fuzzSnapshot(std::string_view bytes) {
    const WorldFile document = decodeSnapshot(mendedSnapshot(bytes), "fuzz");
    if (decodeSnapshot(encodeSnapshot(document.origin, document.view, document.world), "").world != document.world) {
        throw std::logic_error("a snapshot did not read back as itself");
    }
}

/// Few changes to a line get past its compression, so any other input is packed into one. What is read gets stamped.
void fuzzCreature(std::string_view bytes) {
    const std::string line =
        hasLine(kCreatureLine, bytes) ? std::string(bytes) : packLine(kCreatureLine, mendedSnapshot(bytes));
    const auto specimen = std::make_shared<const KeptCreature>(parseCreature(line, "fuzz"));
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.law = specimen->world.rules.law == Law::Tent ? Law::Tent : Law::Lattice;
    const Rules habitat = makeScene(recipe, 1).rules;
    for (World host : {specimen->world, World{.rules = habitat}}) {
        stampInto(host, {specimen});
        if (const auto cause = failureOf([&] { decodeSnapshot(encodeSnapshot({}, {}, host), ""); })) {
            throw std::logic_error("a stamp spoiled its world: " + *cause);
        }
    }
}

void fuzzPicture(std::string_view bytes) {
    std::string mended(bytes);
    for (std::size_t start = 8; start + 12 <= mended.size();) {
        std::string_view length = bytes.substr(start);
        const std::size_t end = start + 8 + takeWhole<std::endian::big, std::uint32_t>(length);
        mendChecksum<std::endian::big>(mended, start + 4, end);
        start = end + 4;
    }
    decodePicture(mended, "fuzz");
}

/// As with a creature, any other input is packed into a line.
void fuzzShareLine(std::string_view bytes) {
    const std::string line = hasLine(kShareLine, bytes) ? std::string(bytes) : packLine(kShareLine, bytes, 2);
    checkReadsBack(parseShareLine(line, "fuzz").scene);
}

void fuzzParticleTable(std::string_view bytes) {
    const std::string text = decodeText(std::string(bytes));
    if (hasParticleHeader(text)) {
        openParticleTable(text, "fuzz", nullptr, {});
    }
    openAsOrbits(text, "fuzz");
}

void fuzzMatrix(std::string_view bytes) {
    Spreadsheet sheet(decodeText(std::string(bytes)), "fuzz");
    const MatrixTable table = readMatrixTable(sheet, "fuzz");
    Scene scene = lifeAppScene(table.matrix.size());
    applyMatrixTable(table, scene.rules);
}

template <std::size_t Count, Import (*Read)(Spreadsheet&)>
void fuzzList(std::string_view bytes) {
    if (Spreadsheet sheet(decodeText(std::string(bytes)), "fuzz"); sheet.list().size() == Count) {
        checkReadsBack(Read(sheet).scene);
    }
}

void fuzzPreset(std::string_view bytes) {
    checkReadsBack(readSciencePreset(decodeText(std::string(bytes)), "fuzz").scene);
}

void fuzzLifeAppSave(std::string_view bytes) {
    readLifeAppSave(bytes, "fuzz");
}

} // namespace

std::span<const FuzzedReader> fuzzedReaders() {
    static constexpr auto kReaders = std::to_array<FuzzedReader>({
        {"scene", fuzzScene},
        {"snapshot", fuzzSnapshot},
        {"creature", fuzzCreature},
        {"picture", fuzzPicture},
        {"share-line", fuzzShareLine},
        {"particles", fuzzParticleTable},
        {"matrix", fuzzMatrix},
        {"hunar-model", fuzzList<kHunarModelNumbers, readHunarModel>},
        {"structures-settings", fuzzList<kStructuresSettingsNumbers, readStructuresSettings>},
        {"preset", fuzzPreset},
        {"life-app", fuzzLifeAppSave},
    });
    return kReaders;
}

} // namespace corpuscle::test
