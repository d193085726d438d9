#include "cli/terminal.hpp"

namespace corpuscle::test {
namespace {

std::string runEcosystem(const std::string& arguments) {
    return "$cli run --recipe ecosystem --seed 3 --particles 400 --set life_cycle.gather_steps=150"
           " --set life_cycle.round_steps=5 --set life_cycle.divide_at=50 " +
           arguments;
}

} // namespace

TEST_CASE("the table of creatures lists each creature once, and a child is born when its parent ends") {
    const Terminal terminal;
    terminal.output(runEcosystem("--steps 400 --creatures log.csv --csv end.csv"));
    CHECK(terminal.read("log.csv").starts_with("id,parent,founder,generation,born,ended,family\n"));
    const std::string faults = terminal.output(R"(tail -n +2 log.csv | sort -n | awk -F, '
        { founder[$1] = $3; generation[$1] = $4; ended[$1] = $6; children += $2 != "" }
        $1 != NR { print "a gap at", $0 }
        $2 == "" && ($3 != $1 || $4 != 0 || $5 != 150) { print "no founder:", $0 }
        $2 != "" && ($3 != founder[$2] || $4 != generation[$2] + 1 || $5 != ended[$2]) { print "no child:", $0 }
        END { if (children < 6) print "too few children" }')");
    CHECK(faults.empty());

    CHECK(terminal.read("end.csv").starts_with("id,type,x,y,vx,vy,mass,creature\n"));
    CHECK(terminal.output("awk -F, 'NR > 1 && $8 { print $8 }' end.csv | sort -nu") ==
          terminal.output(R"(awk -F, '$6 == "" { print $1 }' log.csv | sort -n)"));
}

TEST_CASE("an ecosystem goes on from a picture, and its table of particles can be read back") {
    const Terminal terminal;
    terminal.output(runEcosystem("--steps 202 --png a.png --size 40x30 --csv a.csv"));
    CHECK(terminal.output("$cli run a.png --steps 98 --csv -") ==
          terminal.output(runEcosystem("--steps 300 --csv - --threads 1")));
    CHECK(terminal.output("$cli run a.png --from a.csv --steps 0 --csv - | cut -d, -f2-7") ==
          terminal.output("cut -d, -f2-7 a.csv"));
}

TEST_CASE("only a world with the life cycle has its columns and keys") {
    const Terminal terminal;
    CHECK_THAT(terminal.output(runEcosystem("--steps 1 --stats -")),
               mentions(",creatures,families,dust,mean_generation,mean_speed\n"));
    CHECK_THAT(terminal.output("$cli run --recipe colony --particles 50 --steps 1 --stats -"), !mentions("creatures"));
    CHECK_THAT(terminal.output("$cli new --recipe colony -o -"), !mentions("life_cycle"));
    CHECK_THAT(terminal.run("$cli run --recipe galaxy --set life_cycle.enabled=true --steps 1").err,
               mentions("life_cycle.enabled") && mentions("interaction.law"));
}

TEST_CASE("a food web's tables have its genes, the causes of death and its hunters") {
    const Terminal terminal;
    const std::string web = "$cli run --recipe food-web --seed 5 --particles 900 --set life_cycle.divide_at=60 --set "
                            "life_cycle.round_steps=5 ";
    terminal.output(web + "--steps 1200 --creatures log.csv --stats stats.csv --stats-every 1200 --csv end.csv");
    CHECK_THAT(terminal.read("log.csv"), mentions(",family,hunts,size,food,fear,kin,cause,eater,") &&
                                             mentions(",eaten,") && mentions(",divided,,"));
    CHECK(terminal
              .output(R"(tail -n +2 log.csv | sort -n | awk -F, '
        { hunts[$1] = $8; eater[$1] = $14 }
        ($6 == "") != ($13 == "") || ($13 == "eaten") != ($14 != "") { print }
        END { for (id in eater) if (eater[id] != "" && !hunts[eater[id]]) print id }')")
              .empty());
    CHECK(terminal.output(R"(awk -F, '$6 == "" { hunters += $8 } END { print hunters }' log.csv)") ==
          terminal.output("awk -F, 'END { print $NF }' stats.csv"));
    terminal.output(web + "--steps 777 --save part.corpuscle");
    CHECK(terminal.output("$cli run part.corpuscle --steps 423 --csv -") == terminal.read("end.csv"));
}

TEST_CASE("a run that goes on from a snapshot writes the same history, species and guide as an unbroken one") {
    const Terminal terminal;
    const std::string web = "$cli run --recipe food-web --seed 1 --particles 900 --set life_cycle.divide_at=60 --set "
                            "life_cycle.round_steps=5 --set 'name=<b>&' ";
    terminal.output(web + "--steps 3000 --history a.csv --species b.csv --guide c.html");
    terminal.output(web + "--steps 1234 --save part.corpuscle");
    terminal.output(
        "$cli run part.corpuscle --steps 1766 --threads 1 --history a2.csv --species b2.csv --guide c2.html");
    terminal.output("cmp a.csv a2.csv && cmp b.csv b2.csv && cmp c.html c2.html && tail -n +2 a.csv | sort -snc");
    CHECK(terminal.read("a.csv").starts_with("step,event,family,text\n"));
    CHECK_THAT(terminal.read("a.csv"), mentions(",new species,") && mentions(",first hunter,"));
    CHECK(terminal.read("b.csv").starts_with("family,name,ancestor,first,last,"));
    const std::string name = terminal.output("awk -F, 'NR == 2 { printf $2 }' b.csv");
    CHECK_THAT(terminal.read("c.html"), mentions("<h3>" + name) && mentions("<svg") && !mentions("<b>") &&
                                            !mentions("src=") && !mentions("http"));
}

TEST_CASE("a run goes on from the step that a share line names") {
    const Terminal terminal;
    const std::string world = "--recipe ecosystem --particles 300";
    terminal.output("$cli new " + world + " --share --step 40 -o line.txt");
    CHECK(terminal.output("$cli run line.txt --steps 2 --csv -") ==
          terminal.output("$cli run " + world + " --steps 42 --csv -"));
    CHECK(terminal.output("$cli new line.txt --share -o -") == terminal.read("line.txt"));
    CHECK(terminal.run("$cli new --step 40 -o -").status == 2);
}

} // namespace corpuscle::test
