#include "support/webs.hpp"
#include "ui/screen.hpp"

namespace corpuscle::test {

TEST_CASE("History opens on the ruling species, shows each page, and leads to its birth") {
    Screen screen(quickWeb());
    screen.app.editor.send(command::Advance{3000});
    screen.catchUp();
    screen.draw({{'Y'}});
    for (const char* page : {"Who eats whom", "Genes", "Events", "Tree"}) {
        screen.click(page);
    }
    const Species ruler = *rulerOf(screen.world().history);
    screen.click("Keep");
    screen.app.documents.findFavourites();
    screen.catchUp();
    REQUIRE(screen.app.documents.creatures().size() == 1);
    CHECK(screen.app.documents.creatures()[0].file.stem() == ruler.name);

    screen.click("Watch its first birth");
    CHECK(screen.app.dialog == Dialog::None);
    CHECK_THAT(screen.notices(), mentions(ruler.name));
    CHECK(screen.world().step < 3000);
}

} // namespace corpuscle::test
