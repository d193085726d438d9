#include "formats/picture.hpp"
#include "media/painter.hpp"
#include "media/png.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

TEST_CASE("a picture is both its pixels and its world") {
    const ScratchFolder folder;
    const WorldFile saved = opened(fixture("snapshot-format-1.corpuscle"));
    const Image image = paintWorld(saved.world, saved.scene().view, 61, 40);
    CHECK_FALSE(savePicture(folder / "a.png", image, saved.origin, saved.view, saved.world));
    CHECK(loadPng(folder / "a.png") == image);
    CHECK(openDocument(folder / "a.png").world == saved.world);
}

TEST_CASE("a picture of too many particles carries the scene, and says so") {
    const ScratchFolder folder;
    const Image dot{1, 1, {1, 2, 3}};
    const Scene scene{.name = "crowd", .rules = emptySpace()};
    World world = scatteredWorld(scene.rules, kMaxPictureParticles, 1);
    CHECK_FALSE(savePicture(folder / "a.png", dot, originOf(scene), scene.view, world));
    CHECK(openDocument(folder / "a.png").world == world);
    CHECK(loadPng(folder / "a.png") == dot);

    place(world, {});
    CHECK_THAT(savePicture(folder / "a.png", dot, originOf(scene), scene.view, world).value_or(""),
               mentions("not the particles"));
    const WorldFile document = openDocument(folder / "a.png");
    CHECK(document.scene() == scene);
    CHECK_THAT(notesOf(document), mentions("only its scene"));
}

TEST_CASE("a picture that is plain, cut or altered is refused") {
    CHECK_THAT(refusalOf(encodePng({1, 1, {0, 0, 0}})), mentions("holds no world"));
    const std::string bytes = fixture("picture-format-1.png");
    for (std::size_t place = 4; place < bytes.size(); place += 7) {
        CAPTURE(place);
        CHECK_THAT(refusalOf(bytes.substr(0, place)), mentions("cut short"));
        std::string altered = bytes;
        altered[place] ^= 1;
        CHECK_THAT(refusalOf(altered), mentions("damaged") || mentions("cut short"));
    }
    CHECK_THROWS_WITH(decodePng(bytes.substr(0, 100)), mentions("not a whole PNG"));
}

TEST_CASE("a particle is painted at its place, in its colour, with y up") {
    World world{.rules = emptySpace()};
    world.rules.types[0].color = {255, 0, 0};
    place(world, {.x = 50, .y = 80, .mass = 100});
    const Image image = paintWorld(world, {.glow = 0}, 100, 100);
    const auto channel = [&](std::size_t x, std::size_t y, std::size_t of) {
        return image.rgb[3 * (100 * y + x) + of];
    };
    // One disc is a light of 1, which the tone curve shows at sqrt(1 / 1.3), and pales by 0.4 / 15.
    CHECK(std::abs(channel(75, 10, 0) - 224) <= 2);
    CHECK(std::abs(channel(75, 10, 1) - 37) <= 2);
    CHECK(channel(75, 90, 0) < 30);
    CHECK(channel(25, 10, 0) < 30);
}

} // namespace corpuscle::test
