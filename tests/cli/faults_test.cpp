#include "cli/terminal.hpp"

#include <algorithm>

namespace corpuscle::test {
namespace {

/// Starts a run that never ends, and waits until it steps, which shows in the rows that reach the pipe.
constexpr const char* kEndlessRun =
    "mkfifo pipe; $cli run scene.toml --steps 999999999999 --stats pipe --save a.corpuscle "
    "--csv a.csv & id=$!; exec 3<pipe; read -r <&3; ";

} // namespace

TEST_CASE("bad usage has status 2, and bad input has status 1 and one message") {
    const auto [arguments, status, message] = GENERATE(table<std::string, int, std::string>({
        {"", 2, "name a command"},
        {"rnu", 2, "run"},
        {"run scene.toml", 2, "--steps"},
        {"run --steps 1", 2, "WORLD is required"},
        {"run scene.toml --steps -1", 2, "--steps is \"-1\""},
        {"run scene.toml --steps 1 --size 64x", 2, "the height in --size is \"\""},
        {"run scene.toml --steps 1 --size 16385", 2, "from 1 to 16384"},
        {"run scene.toml --setps 1", 2, "did you mean \"--steps\"?"},
        {"run scene.toml --recipe life --steps 1", 2, "do not go with"},
        {"run scene.toml --steps 1 --csv a --save ./a", 2, "both name"},
        {"run scene.toml --steps 1 --png -", 2, "needs a file's name"},
        {"run absent.toml --steps 1", 1, "absent.toml: No such file"},
        {"run --recipe colonny --steps 1", 1, "colony"},
        {"run --recipe colony --particles 8000001 --steps 1", 1, "8000000"},
        {"run --recipe colony --types 33 --steps 1", 1, "32"},
        {"run scene.toml --set world.dt=nan --steps 1", 1, "world.dt is nan"},
        {"run scene.toml --from scene.toml --steps 1", 1, "the columns x and y"},
        {"run scene.toml --steps 999999999999 --png no/a.png", 1, "cannot write no/a.png"},
        {"run scene.toml --steps 999999999999 --video a.txt", 1, ".mp4"},
    }));
    CAPTURE(arguments);
    const Terminal terminal;
    const auto result = terminal.run("$cli " + arguments);
    CHECK(result.status == status);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, mentions(message));
    CHECK(std::ranges::count(result.err, '\n') == status); // Bad usage also points to --help.
    CHECK(terminal.folder().files() == 1);
}

TEST_CASE("Ctrl-C or a hang-up writes the outputs and names the step") {
    const std::string signal = GENERATE("INT", "TERM", "HUP");
    const Terminal terminal;
    const auto result = terminal.run(kEndlessRun + ("kill -" + signal) + " $id; cat <&3 >/dev/null; wait $id");
    CHECK(result.status == 1);
    const std::string step = std::to_string(opened(terminal.read("a.corpuscle")).world.step);
    CHECK_THAT(result.err, mentions("stopped at step " + step + ": interrupted"));
    CHECK(terminal.read("a.csv") == terminal.output("$cli run scene.toml --csv - --steps " + step));
}

TEST_CASE("Ctrl-C on the way to a share line's step writes the outputs") {
    const Terminal terminal;
    // The signal is sent once the program handles it, which Linux shows.
    if (!std::filesystem::exists("/proc/self/status")) {
        return;
    }
    const auto result = terminal.run(
        "$cli new scene.toml --share --step 1000000 -o line; "
        "$cli run line --steps 5 --save a --csv a.csv --stats b.csv & id=$!; "
        "until (( 0x$(sed -n 's/^SigCgt:\\s*//p' /proc/$id/status) & 0x4000 )) || ! kill -0 $id; do sleep 0.01; done; "
        "kill -TERM $id; wait $id");
    const std::string step = std::to_string(opened(terminal.read("a")).world.step);
    CHECK_THAT(result.err, mentions("stopped at step " + step + ": interrupted, on the way to step 1000000"));
    CHECK(terminal.read("a.csv") == terminal.output("$cli run scene.toml --csv - --steps " + step));
    CHECK_THAT(terminal.read("b.csv"), mentions("\n" + step + ","));
}

TEST_CASE("an output that is an input or another output is refused, under any name") {
    const Terminal terminal;
    terminal.write("t.csv", "x,y,mass\n0,0,1\n5,0,2\n");
    terminal.output("$cli run scene.toml --steps 0 --save s.corpuscle --png p.png --size 32; mkdir d; "
                    "ln t.csv hard; ln -s ../t.csv d/sweep.csv; ln -s unborn link");
    const std::string listing = "ls -R; cksum t.csv scene.toml s.corpuscle p.png";
    const std::string before = terminal.output(listing);
    for (const std::string command :
         {"run --recipe orbits --from t.csv --steps 1 --stats t.csv", "run t.csv --steps 1 --csv hard",
          "run d/sweep.csv --steps 1 --creatures d/../t.csv", "run t.csv --steps 1 --csv - >>t.csv",
          "run scene.toml --steps 1 --save scene.toml", "run p.png --steps 1 --png p.png",
          "run p.png --steps 1 --save p.png", "run s.corpuscle --steps 1 --csv s.corpuscle",
          "run pond --steps 1 --csv link --stats unborn", "run pond --steps 1 --csv hard --png t.csv",
          "run pond --steps 1 --csv - --stats -", "new s.corpuscle -o s.corpuscle", "new scene.toml -o ./scene.toml",
          "forces scene.toml --from t.csv --csv hard", "sweep t.csv --vary seed=1,2 -o d"}) {
        CAPTURE(command);
        const auto result = terminal.run("$cli " + command);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions("would overwrite") || mentions("both name"));
    }
    CHECK(terminal.output(listing) == before);

    terminal.output("$cli run s.corpuscle --steps 3 --save ./s.corpuscle && $cli run pond --steps 0 --csv pond");
    CHECK(opened(terminal.read("s.corpuscle")).world.step == 3);
}

TEST_CASE("an ffmpeg without the encoder is named, with the remedy") {
    const Terminal terminal;
    const std::string complaint = GENERATE("Unknown encoder 'libx264'", "Unrecognized option 'crf'.");
    terminal.write("ffmpeg", "#!/bin/sh\necho \"" + complaint + "\"; exit 1\n");
    CHECK_THAT(terminal.run("chmod +x ffmpeg; PATH=$PWD $cli run scene.toml --steps 0 --video a.mp4").err,
               mentions("lacks the encoder libx264: end the name in .webm"));
}

TEST_CASE("a kill in the middle of a save leaves the earlier file whole") {
    const Terminal terminal;
    terminal.write("a.csv", "old");
    terminal.run("$cli run scene.toml --steps 999999999999 --stats a.csv & id=$!; "
                 "until [ -n \"$(find . -name '*.tmp' -size +0)\" ] || ! kill -0 $id; do sleep 0.01; done; "
                 "kill -KILL $id; wait $id");
    CHECK(terminal.read("a.csv") == "old");
    CHECK(terminal.folder().files() == 3); // The draft shows that it was being written.
}

TEST_CASE("a full disk is reported, and leaves the earlier file whole") {
    const std::string output = GENERATE("run --steps 0 --save", "run --steps 0 --png", "run --steps 0 --csv",
                                        "run --steps 0 --video", "new -o");
    const Terminal terminal;
    terminal.write("a.gif", "old");
    const auto result = terminal.run("ulimit -f 1; $cli " + output + " a.gif --recipe colony --particles 200");
    CAPTURE(output);
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("cannot write a.gif"));
    CHECK(terminal.read("a.gif") == "old");
    CHECK(terminal.folder().files() == 2);
}

TEST_CASE("a missing or failing ffmpeg is named, and the other outputs are kept") {
    const Terminal terminal;
    const std::string command = "PATH=$PWD $cli run scene.toml --steps 50 --video a.mp4 --save a.corpuscle";
    CHECK_THAT(terminal.run(command).err, mentions("ffmpeg program, which is not installed"));
    terminal.write("ffmpeg", "#!/bin/sh\necho no such encoder; exit 1\n");
    const auto result = terminal.run("chmod +x ffmpeg; " + command);
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("ffmpeg failed: no such encoder"));
    CHECK_FALSE(opened(terminal.read("a.corpuscle")).world.particles.empty());
    CHECK_FALSE(std::filesystem::exists(terminal.folder() / "a.mp4"));
}

TEST_CASE("a step that would overflow ends the run at the last good state") {
    const Terminal terminal;
    terminal.write("fast.csv", "x,y,vx\n0,0,1e38\n");
    const auto result = terminal.run("$cli run scene.toml --from fast.csv --steps 99 --csv - --set world.boundary=open "
                                     "--set world.max_speed=0 --set decay.enabled=false");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("smaller dt"));
    CHECK(opened(result.out).world.particles.x.at(0) > 3e38F);
}

TEST_CASE("a closed pipe ends the run with its other outputs written") {
    const Terminal terminal;
    const std::string errors = GENERATE("", "2>&1");
    terminal.run("$cli run scene.toml --steps 999999999 --stats - --save a.corpuscle --csv a.csv " + errors +
                 " | head -2");
    const std::string step = std::to_string(opened(terminal.read("a.corpuscle")).world.step);
    CHECK(terminal.read("a.csv") == terminal.output("$cli run scene.toml --csv - --steps " + step));
}

#ifndef __SANITIZE_ADDRESS__ // It cannot start under a limit on memory.
TEST_CASE("a lack of memory in a step or in one output leaves the other outputs") {
    const Terminal terminal;
    terminal.write("swarm.toml", "format=1\n[world]\nwidth=99\nheight=99\nboundary='open'\ndt=1\ndrag=0\ndensity=1\n"
                                 "[interaction]\nlaw='none'\n[decay]\nenabled=true\n"
                                 "[[types]]\nname='a'\nmass=1\ncount=9\nhalf_life=0.1\nproducts=['a','a']");
    const std::string run = "ulimit -v 200000; $cli run swarm.toml --threads 1 ";
    CHECK_THAT(terminal.run(run + "--steps 99 --stats a.csv").err, mentions("stopped at step") && mentions("memory"));
    CHECK(terminal.read("a.csv").size() > 200);
    CHECK_THAT(terminal.run(run + "--steps 1 --png a.png --size 16384 --csv b.csv").err, mentions("memory"));
    CHECK(terminal.read("b.csv").starts_with("id,"));
}

TEST_CASE("a large picture needs less than twice the memory of its pixels") {
    Terminal().output("ulimit -v $((60000 + 2 * 3 * 5000 * 5000 / 1024)); "
                      "$cli run scene.toml --threads 1 --steps 0 --png a.png --size 5000");
}
#endif

TEST_CASE("an ffmpeg that writes nothing leaves the earlier video, and is told its codec") {
    const Terminal terminal;
    terminal.write("a.mp4", "old");
    terminal.write("ffmpeg", "#!/bin/sh\necho \"$@\" >arguments; cat >/dev/null\n");
    const auto result = terminal.run("chmod +x ffmpeg; PATH=$PWD:$PATH $cli run scene.toml --steps 0 --video a.mp4");
    CHECK_THAT(result.err, mentions("wrote nothing"));
    CHECK(terminal.read("a.mp4") == "old");
    CHECK_THAT(terminal.read("arguments"), mentions("-c:v libx264") && mentions("setparams="));
}

} // namespace corpuscle::test
