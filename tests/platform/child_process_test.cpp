#include "support/files.hpp"

namespace corpuscle::test {

TEST_CASE("another program gets its arguments and its input unchanged") {
    const ScratchFolder folder;
    AtomicFile file(folder / "Пруд");
    const std::vector<std::string> arguments{
        CORPUSCLE_STAND_IN, "", "a b", R"("c\" \\"d\)", "%PATH% $HOME *", "file:" + file.draftPath().string()};
    std::string input(3'000'000, '\n');
    input[5] = '\x1a';
    ChildProcess child(arguments);
    CHECK(child.write(input));
    const ChildProcess::Outcome outcome = child.wait();
    CHECK(outcome.succeeded);
    std::string lines;
    for (const std::string& argument : std::span(arguments).subspan(1)) {
        lines += argument + "\n";
    }
    CHECK(outcome.output == lines);
    file.commit();
    CHECK((contentOf(folder / "Пруд") == input));
}

TEST_CASE("a program that fails or is missing is told from one that works") {
    const std::vector<std::string> arguments{CORPUSCLE_STAND_IN};
    ChildProcess child(arguments);
    CHECK_FALSE(child.write(std::string(3'000'000, 'x')));
    CHECK(child.wait().output == "it ended with status 1");
    CHECK_THROWS_WITH(runTool({"corpuscle-has-no-such-tool"}), mentions("No such file"));
}

} // namespace corpuscle::test
