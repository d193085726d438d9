#include "fuzz/readers.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"
#include "text/text.hpp"

namespace corpuscle::test {
namespace {

/// For text whose only letter outside ASCII is the one in the scene fixture.
std::string asUtf16(const std::string& text, bool isBigEndian) {
    std::string bytes;
    for (const char letter : replaced(text + "海", "海", "\x01")) {
        const std::string unit = letter == '\x01' ? std::string{0x77, 0x6d} : std::string{letter, '\0'};
        bytes += isBigEndian ? std::string{unit[1], unit[0]} : unit;
    }
    return bytes.substr(0, bytes.size() - 2);
}

} // namespace

TEST_CASE("every text format reads the same in any encoding and with any line ending") {
    const std::string name = GENERATE("scene-format-1.toml", "share-line-format-1.txt", "particles.csv", "matrix.csv",
                                      "preset.json", "hunar-model.txt", "structures-settings.txt");
    const std::string clean = fixture(name) + "\n";
    const WorldFile expected = opened(clean);
    for (const std::string& saved :
         {"\ufeff" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\n\n" + clean,
          std::string(trimmed(clean)), "```text\n" + clean + "```\n", "\xff\xfe" + asUtf16(clean, false),
          "\xfe\xff" + asUtf16(clean, true), asUtf16(clean, false)}) {
        CAPTURE(name, saved);
        const WorldFile document = opened(saved);
        CHECK(document.scene() == expected.scene());
        CHECK(document.world == expected.world);
    }
}

TEST_CASE("Windows-1252 and surrogate pairs become UTF-8") {
    CHECK(decodeText("caf\xe9 \x80 \x96") == "café € –");
    CHECK(decodeText("\xff\xfe\x3e\xd8\xa0\xdd") == "🦠");
}

TEST_CASE("what is no format at all is refused as such") {
    CHECK_THAT(refusalOf(""), mentions("empty"));
    CHECK_THAT(refusalOf("\ufeff \r\n"), mentions("empty"));
    CHECK_THAT(refusalOf("\xff\xd8\xff\xe0\x01\x02\x03JFIF"), mentions("not text"));
    CHECK_THAT(refusalOf("Dear reader,\nhello"), mentions("is no scene"));
}

TEST_CASE("each reader takes its fixtures, and meets damage to them with nothing but an Error") {
    for (const FuzzedReader& reader : fuzzedReaders()) {
        int fixtures = 0;
        for (const auto& entry : std::filesystem::directory_iterator(fixturePath(""))) {
            if (!entry.path().filename().string().starts_with(reader.name)) {
                continue;
            }
            ++fixtures;
            const std::string clean = contentOf(entry.path().string());
            CHECK_NOTHROW(reader.read(clean));
            Random random = randomFrom(clean.size());
            for (int round = 0; round < 60; ++round) {
                std::string bytes = clean;
                bytes[random.below(bytes.size())] = bytes[random.below(bytes.size())];
                const std::size_t cut = random.below(bytes.size());
                bytes.erase(cut, random.below(3));
                CAPTURE(reader.name, round);
                try {
                    reader.read(bytes);
                } catch (const Error& error) {
                    CHECK_FALSE(std::string_view(error.what()).empty());
                }
            }
        }
        CHECK(fixtures > 0);
    }
}

TEST_CASE("a large file that is no world is called so, and not too large") {
    const ScratchFolder scratch;
    writeFileAtomically(scratch / "a.gif", "GIF89a" + std::string(5 << 20, '\x01'));
    CHECK_THROWS_WITH(openDocument(scratch / "a.gif"), mentions("not text"));
}

} // namespace corpuscle::test
