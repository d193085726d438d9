#include "cli/terminal.hpp"
#include "media/png.hpp"

namespace corpuscle::test {
namespace {

/// The start of a command that takes a few milliseconds for each candidate.
std::string search(const std::string& rest) {
    return "\"$cli\" search --recipe life --particles 200 --seed 5 " + rest;
}

constexpr const char* kSameResults = "diff -r -x progress whole other";

} // namespace

TEST_CASE("a search writes a ranked row for each candidate and a scene for each find") {
    const Terminal terminal;
    CHECK(terminal.output(search("--candidates 9 --keep 4 -o out")).empty());
    CHECK(terminal.read("out/results.csv").starts_with("seed,score,creatures,"));
    terminal.output("tail -n +2 out/results.csv | LC_ALL=C sort -c -t, -k2,2gr -k1,1n");
    CHECK(terminal.output("tail -n +2 out/results.csv | cut -d, -f1 | sort -n | xargs") == "5 6 7 8 9 10 11 12 13\n");
    CHECK(terminal.output("ls out/*.toml | wc -l | xargs") == "4\n");
    terminal.output(R"(grep 'toml$' out/results.csv | while IFS=, read -r seed rest; do
        "$cli" new --recipe life --particles 200 --seed "$seed" -o - | cmp - "out/${rest##*,}" || exit 1; done)");
    CHECK(loadPng(terminal.folder() / "out/sheet.png").width > 500);

    terminal.output(search("--candidates 9 --keep 2 -o out"));
    CHECK(terminal.output("ls out/*.toml | wc -l | xargs") == "2\n");
}

TEST_CASE("shards that format 1 wrote still merge, and go on") {
    const Terminal terminal;
    std::filesystem::copy(fixturePath("format-1"), terminal.folder() / "", std::filesystem::copy_options::recursive);
    terminal.output("$cli merge shard-1 shard-2 --keep 0 -o merged");
    CHECK(terminal.read("merged/results.csv") == terminal.read("merged-results.csv"));
    terminal.output(search("--candidates 6 --keep 0 --shard 1/2 -o shard-1"));
    CHECK(terminal.output("tail -n +2 shard-1/results.csv | cut -d, -f1 | sort -n | xargs") == "5 7 9\n");
}

TEST_CASE("shards run by GNU parallel merge into what one run writes") {
    const Terminal terminal;
    terminal.output(search("--candidates 7 --keep 3 --goal cells --set world.drag=0.25 --threads 2 -o whole"));
    terminal.output("HOME=$PWD parallel -q -j2 " +
                    search("--candidates 7 --keep 1 --goal cells --set world.drag=0.25 --threads 1 "
                           "--shard {}/3 -o shards/{} ::: 1 2 3"));
    terminal.output("\"$cli\" merge shards/3 shards/1 shards/2 --keep 3 -o other");
    terminal.output(kSameResults);
}

TEST_CASE("a shard with no candidates merges too") {
    const Terminal terminal;
    terminal.output("for k in 1 2; do " + search("--candidates 1 --keep 5 --shard $k/2 -o s$k || exit 1; done"));
    CHECK(terminal.output("\"$cli\" merge '?2' 's*1' --keep 5 -o all && ls all/*.toml") == "all/life-5.toml\n");
}

TEST_CASE("an interrupted search goes on without rating anything twice") {
    const Terminal terminal;
    const std::string signal = GENERATE("TERM", "KILL");
    terminal.run(search("--candidates 100000 --keep 2 --threads 1 -o other & ") +
                 "until grep -qs ^7, other/progress/rated.csv; do sleep 0.01; done; kill -" + signal + " $!; wait");
    // A mark on a finished row, and half a row as a power cut would leave.
    terminal.output("cp -r other marked && printf '8,0.9,1' >>other/progress/rated.csv");
    terminal.output("sed 's/^5,[^,]*/5,0.9999/' other/progress/rated.csv >marked/progress/rated.csv");

    terminal.output(search("--candidates 12 --keep 2 -o whole"));
    CHECK_THAT(terminal.run(search("--candidates 12 --keep 2 -o other")).err, mentions("already rated"));
    terminal.output(kSameResults);
    terminal.output(search("--candidates 12 --keep 2 -o marked"));
    CHECK_THAT(terminal.read("marked/results.csv"), mentions("\n5,0.9999,"));
}

TEST_CASE("search and merge and sweep refuse by name and lose nothing") {
    const Terminal terminal;
    terminal.output(search("--candidates 4 --keep 1 --shard 1/4 -o one"));
    terminal.output(search("--candidates 4 --keep 1 --shard 3/4 -o three"));
    terminal.output(search("--candidates 4 --keep 1 --shard 2/4 --types 3 -o odd"));
    terminal.output("cp -r three cut && : >cut/progress/rated.csv && cp -r one before");
    const std::string merge = "\"$cli\" merge --keep 1 -o out ";
    const std::string sweep = "\"$cli\" sweep scene.toml -o out --vary ";
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {merge + "one three", 1, "missing: 2/4, 4/4"},
        {merge + "one odd", 1, "different searches: the first has --types 3, not 6"},
        {merge + "one one", 1, "both hold shard 1/4"},
        {merge + "one cut", 1, "shard 3/4 in cut is missing 1"},
        {merge + "one nowhere", 1, "nowhere holds no search"},
        {search("--candidates 4 --keep 1 --goal cells --shard 1/4 -o one"), 1, "--goal variety, not cells"},
        {search("--candidates 4 --keep 1 -o one"), 1, "--shard 1/4, not 1/1"},
        {search("--candidates 4 --keep 1 -o ."), 1, "scene.toml is not a find"},
        {search("--candidates 4 --keep 1 -o scene.toml/x"), 1, "cannot make the folder"},
        {search("--candidates 4 --keep 1 --set world.drg=1 -o out"), 1, "drag"},
        {search("--candidates 4 --keep 1 --shard 0/4 -o out"), 2, "from 1 to 4"},
        {search("--candidates 4 --keep 1 --goal cels -o out"), 2, "\"cells\""},
        {search("--candidates 1000001 --keep 1 -o out"), 2, "1000000"},
        {sweep + "world.drag=1:2", 2, "KEY=FROM:TO:COUNT"},
        {sweep + "world.drag=1:2:33", 2, "from 2 to 32"},
        {sweep + "world.drag=1:-1:3", 1, "world.drag"},
        {sweep + "seed=1,2 --vary seed=3", 2, "twice"},
    };
    for (const auto& [command, status, message] : cases) {
        CAPTURE(command);
        const Terminal::Result result = terminal.run(command);
        CHECK(result.status == status);
        CHECK_THAT(result.err, mentions(message));
    }
    terminal.output("diff -r before one && test ! -e out && test -f scene.toml");
}

TEST_CASE("a search leaves a find that was edited, and a scene that has a find's name") {
    const Terminal terminal;
    const std::string forget = GENERATE("true", "rm out/progress/checksums");
    terminal.output(search("--candidates 3 --keep 3 -o out && ") + forget);
    terminal.output("echo '# mine' >>out/life-5.toml && cp scene.toml out/life-6.toml && cp -r out before");
    for (const std::string keep : {"3", "0"}) {
        const auto result = terminal.run(search("--candidates 4 -o out --keep " + keep));
        CHECK(result.status == 0);
        CHECK_THAT(result.err, mentions("life-5.toml is not as the search wrote it"));
        terminal.output("cmp {before,out}/life-5.toml && cmp {before,out}/life-6.toml");
    }
    CHECK(terminal.output("cd out && echo *.toml") == "life-5.toml life-6.toml\n");
}

TEST_CASE("a table or a sheet is replaced only by the command that wrote it, and only if it is unchanged") {
    const std::string sweep = "$cli sweep scene.toml --steps 1 -o out --vary seed=";
    const auto [first, second, file] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {search("--candidates 1 --keep 0 -o out"), search("--candidates 2 --keep 1 -o out"), "results.csv"},
        {search("--candidates 1 --keep 0 -o out && rm out/progress/checksums"),
         search("--candidates 2 --keep 1 -o out"), "results.csv"},
        {search("--candidates 1 --keep 0 -o s && $cli merge s --keep 0 -o out"), "$cli merge s --keep 1 -o out",
         "sheet.png"},
        {sweep + "1,2", sweep + "3,4", "sweep.csv"},
        {sweep + "1,2", sweep + "3,4", "sweep.png"},
    }));
    CAPTURE(first, file);
    const Terminal terminal;
    const auto isRefused = [&terminal](const std::string& command) {
        const std::string listing = "ls -AR out; cksum out/*.*";
        const std::string before = terminal.output(listing);
        CHECK_THAT(terminal.run(command).err, mentions("move it away"));
        CHECK(terminal.output(listing) == before);
    };
    terminal.output("mkdir out && echo mine >out/" + file);
    isRefused(first);
    terminal.output("rm -r out && " + first + " && cp out/" + file + " unchanged && echo 1 >>out/" + file);
    isRefused(second);
    terminal.output("cp unchanged out/" + file + " && " + second + " && ! cmp unchanged out/" + file);
}

TEST_CASE("a sweep measures each pair of values") {
    const Terminal terminal;
    terminal.output("\"$cli\" sweep --recipe life --seed 279 --particles 400 --vary interaction.gain=0:1:3 "
                    "--vary interaction.asymmetry=0,1 -o out");
    CHECK(terminal.output("cut -d, -f1,2 out/sweep.csv | xargs") ==
          "interaction.gain,interaction.asymmetry 0,0 0.5,0 1,0 0,1 0.5,1 1,1\n");
    // Without forces nothing gathers, and without asymmetry nothing swims.
    CHECK(terminal.output("awk -F, 'NR > 1 { print ($5 > 0.3) ($14 > 1) }' out/sweep.csv | xargs") ==
          "00 10 10 00 11 11\n");
    const Image sheet = loadPng(terminal.folder() / "out/sweep.png");
    CHECK(sheet.width > sheet.height);
}

} // namespace corpuscle::test
