#include "cli/terminal.hpp"

namespace corpuscle::test {

TEST_CASE("new writes the scene that its recipe runs") {
    const Terminal terminal;
    const std::string world = "--recipe life --seed 4 --particles 50 --types 3 --set world.drag=0.5";
    CHECK(terminal.output("$cli new " + world + " -o a.toml").empty());
    const Scene scene = opened(terminal.read("a.toml")).scene();
    CHECK(scene.rules.types.size() == 3);
    CHECK(scene.rules.drag == 0.5);
    CHECK(terminal.output("$cli run a.toml --steps 5 --csv -") ==
          terminal.output("$cli run " + world + " --steps 5 --csv -"));
}

TEST_CASE("new converts a file by its content, with notes on standard error") {
    const Terminal terminal;
    terminal.write("model.png", fixture("hunar-model.txt"));
    const auto result = terminal.run("$cli new model.png -o -");
    CHECK(opened(result.out).scene() == opened(fixture("hunar-model.txt")).scene());
    CHECK(result.err.starts_with("note: "));
}

TEST_CASE("every format runs as WORLD") {
    const Terminal terminal;
    for (const std::string name : {"particles.csv", "matrix.csv", "preset.json", "hunar-model.txt", "life-app.zip",
                                   "structures-settings.txt", "share-line-format-1.txt", "picture-format-1.png"}) {
        terminal.write("world", fixture(name));
        CHECK(terminal.output("$cli run world --steps 1 --csv -").starts_with("id,type,x,y,vx,vy,mass\n0,"));
    }
}

TEST_CASE("new writes a share line that opens as WORLD") {
    const Terminal terminal;
    CHECK(terminal.output("$cli new \"$($cli new scene.toml --share -o -)\" -o -") ==
          terminal.output("$cli new scene.toml -o -"));
}

TEST_CASE("a snapshot and a picture go on as the unbroken run does") {
    const Terminal terminal;
    terminal.output("$cli run scene.toml --steps 15 --save a --png b --size 40x30 --threads 1");
    const std::string unbroken = terminal.output("$cli run scene.toml --steps 40 --csv -");
    CHECK(terminal.output("$cli run a --steps 25 --csv - --threads 3") == unbroken);
    CHECK(terminal.output("$cli run b --steps 25 --csv -") == unbroken);
}

TEST_CASE("forces and stats are those of the particles given with --from") {
    const Terminal terminal;
    terminal.write("two.csv", "x,y,vx,mass\n0,0,3,2\n4,0,0,8\n");
    const std::string world = " scene.toml --from two.csv --set interaction.law=none --set world.boundary=open"
                              " --set gravity.g=1 --set world.softening=0 --set decay.enabled=false";
    const std::string forces = terminal.output("$cli forces" + world + " --csv -");
    REQUIRE(forces.starts_with("id,fx,fy\n0,"));
    CHECK(std::stod(forces.substr(11)) == Approx(2.0 * 8.0 / 16.0));
    const std::string stats = terminal.output("$cli run" + world + " --steps 5 --stats - --stats-every 2");
    CHECK(stats.starts_with("step,time,particles,kinetic_energy,momentum_x,momentum_y,count_amber,count_海\n"
                            "0,0,2,9,6,0,2,0\n2,0.5,2,"));
    CHECK_THAT(stats, mentions("\n4,1,2,") && mentions("\n5,1.25,2,"));
}

TEST_CASE("a video follows simulated time") {
    const Terminal terminal;
    terminal.output("$cli run scene.toml --steps 120 --video a.mp4 --size 64x48 --fps 20"); // One second.
    CHECK_THAT(probeVideo(terminal.folder() / "a.mp4"), mentions("h264,64,48,21"));
}

TEST_CASE("help and the version go to standard output") {
    const Terminal terminal;
    CHECK_THAT(terminal.output("$cli --help"), mentions("forces"));
    CHECK_THAT(terminal.output("$cli run --help"), mentions("--steps"));
    CHECK(terminal.output("$cli --version").starts_with("corpuscle-cli "));
    CHECK_THAT(terminal.output("$cli keys"), mentions("| `drag` |"));
}

TEST_CASE("a software driver is refused as gpu, and serves as software") {
    const Terminal terminal;
    const std::string forces = "ASAN_OPTIONS=detect_leaks=0 $cli forces --recipe life --particles 50 --csv - --device ";
    const std::string bench =
        terminal.run("ASAN_OPTIONS=detect_leaks=0 $cli bench tent --particles 50 --milliseconds 0 --device software")
            .out;
    if (bench.find("llvmpipe") == std::string::npos) {
        SUCCEED("this machine has a card, or no driver at all");
        return;
    }
    const Terminal::Result refused = terminal.run(forces + "gpu");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, mentions("only the software driver llvmpipe"));
    CHECK(terminal.output(forces + "software").starts_with("id,fx,fy\n0,"));
}

TEST_CASE("the card is refused, with the reason, where it has no driver or no solver") {
    const Terminal terminal;
    CHECK_THAT(terminal.run("$cli run two-bodies --device gpu --steps 1").err, mentions("only on the processor"));
    CHECK(terminal.run("$cli forces pond --device quantum --csv -").status == 2);
    const Terminal::Result bare =
        terminal.run("__EGL_VENDOR_LIBRARY_FILENAMES=none $cli run pond --device gpu --steps 1");
    CHECK(bare.status == 1);
    CHECK_THAT(bare.err, mentions("graphics"));
}

} // namespace corpuscle::test
