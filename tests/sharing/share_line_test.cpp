#include "sharing/gallery.hpp"
#include "sharing/share_line.hpp"
#include "support/files.hpp"

namespace corpuscle::test {

TEST_CASE("the share line of format 1 opens") {
    CHECK(opened(fixture("share-line-format-1.txt")).scene() == opened(fixture("scene-format-1.toml")).scene());
}

TEST_CASE("a share line is short, has nothing that is markup, and reads back") {
    const std::string line = shareLine(makeScene(usualRecipe(RecipeKind::Colony), 3));
    CHECK(line.size() < 1200);
    CHECK(line.starts_with("corpuscle1-"));
    CHECK(std::all_of(line.begin() + 11, line.end(), [](char letter) { return std::isalnum(letter) != 0; }));
    for (const GalleryEntry& entry : galleryScenes()) {
        CHECK(parseShareLine(shareLine(entry.scene)).scene == entry.scene);
    }
}

TEST_CASE("a share line can name a step") {
    const Scene scene = makeScene(usualRecipe(RecipeKind::Ecosystem), 3);
    const WorldFile document = openPasted("see " + shareLine(scene, kLatestMoment));
    CHECK(document.scene() == scene);
    CHECK(document.moment == kLatestMoment);
    CHECK(openPasted(shareLine(scene)).moment == 0);
    CHECK_THROWS_WITH(shareLine(scene, kLatestMoment + 1), mentions("1,000,000,000"));
    for (const std::string step : {"1000000001", "-1", "soon"}) {
        CHECK_THAT(refusalOf(packLine(kShareLine, "# step " + step + "\n" + formatScene(scene))),
                   mentions("step must be"));
    }
}

TEST_CASE("a share line survives a chat program") {
    const Scene scene = opened(fixture("scene-format-1.toml")).scene();
    const std::string line = shareLine(scene);
    std::string wrapped;
    for (std::size_t start = 0; start < line.size(); start += 50) {
        wrapped += "> " + line.substr(start, 50) + "\u200b\r\n";
    }
    for (const std::string& message :
         {"Look at Corpuscle, x y: " + line + " isn't it fine?", "`" + line + "`", "C" + line.substr(1), wrapped,
          "https://example.org/corpuscle2-web/index.html?format=1#" + line,
          "[world](https://example.org/#" + line + ")", "```\n" + line + "\n```", "```" + line + "\n```"}) {
        CAPTURE(message);
        CHECK(openPasted(message).scene() == scene);
    }
}

TEST_CASE("a share line that is cut, altered or newer is refused") {
    const std::string line = shareLine(opened(fixture("scene-format-1.toml")).scene());
    for (std::size_t place = 11; place + 11 < line.size(); place += 13) {
        CAPTURE(place);
        CHECK_THAT(refusalOf(line.substr(0, place)), mentions("cut short or altered"));
        std::string altered = line;
        altered[place] = altered[place] == 'a' ? 'b' : 'a';
        CHECK_THAT(refusalOf(altered), mentions("cut short or altered"));
    }
    CHECK_THAT(refusalOf(replaced(line, "corpuscle1-", "corpuscle3-")), mentions("newer"));
}

TEST_CASE("a share line is unpacked no further than the limit of a scene") {
    // 5 MB of spaces.
    CHECK_THAT(refusalOf(fixture("oversize-share-line.txt")), mentions("limit of 4 MB"));
}

} // namespace corpuscle::test
