#include "model/genome.hpp"
#include "model/palette.hpp"
#include "sharing/snapshot_bytes.hpp"

namespace corpuscle {
namespace {

/// With Reader, it lets one function say what is saved and what is read.
struct Writer {
    static constexpr bool kReads = false;

    template <class Value>
    void operator()(const Value& value) {
        appendValues(bytes, std::span(&value, 1));
    }

    std::string& bytes;
};

struct Reader {
    static constexpr bool kReads = true;

    template <class Value>
    void operator()(Value& value) {
        value = takeValue<Value>(bytes);
    }

    std::string_view& bytes;
};

template <class Archive, class Value>
auto& open(Shared<Value>& shared) {
    if constexpr (Archive::kReads) {
        return shared.edit();
    } else {
        return const_cast<Value&>(*shared); // A Writer changes nothing.
    }
}

/// Passes a value as a number of 8 bytes.
template <class Archive, class Set>
void passAsWord(Archive& archive, std::uint64_t word, Set set) {
    archive(word);
    if constexpr (Archive::kReads) {
        set(word);
    }
}

/// A count, and then each item. They are read one by one, so a false count cannot claim memory.
template <class Archive, class List, class Pass>
void passList(Archive& archive, List& list, Pass pass) {
    std::uint64_t count = list.size();
    archive(count);
    for (std::size_t index = 0; index < count; ++index) {
        if constexpr (Archive::kReads) {
            list.push_back({});
        }
        pass(list[index]);
    }
}

template <class Archive, class List>
void passList(Archive& archive, List& list) {
    passList(archive, list, [&](auto& item) { archive(item); });
}

template <class Archive>
void passSpecies(Archive& archive, Species& species) {
    for (std::uint64_t* number : {&species.family, &species.source, &species.first, &species.named, &species.last}) {
        archive(*number);
    }
    passAsWord(archive, hexOf(species.color),
               [&](std::uint64_t hex) { species.color = colorFromHex(static_cast<std::uint32_t>(hex)); });
    passAsWord(archive, species.hunts ? 1 : 0, [&](std::uint64_t hunts) { species.hunts = hunts != 0; });
    archive(species.speed);
    passList(archive, species.name);
    passList(archive, species.counts);
    passList(archive, species.meals);

    Specimen& specimen = open<Archive>(species.specimen);
    passAsWord(archive, typesIn(specimen.genome), [&](std::uint64_t types) { specimen.genome = genomeFor(types); });
    std::uint64_t geneCount = genes().size(); // A later version may know more.
    archive(geneCount);
    if (geneCount > genes().size()) {
        throw Error("a species has genes that this version does not know: it needs a newer Corpuscle");
    }
    for (const Gene& gene : genes().first(static_cast<std::size_t>(geneCount))) {
        std::ranges::for_each(gene.entries(specimen.genome), std::ref(archive));
    }
    passList(archive, specimen.body);
}

template <class Archive>
void passHistory(Archive archive, NaturalHistory& history) {
    archive(history.notes);
    passList(archive, history.families);
    passList(archive, open<Archive>(history.species),
             [&](Shared<Species>& species) { passSpecies(archive, open<Archive>(species)); });
    passList(archive, open<Archive>(history.events));
    passList(archive, open<Archive>(history.surveys));
    passList(archive, open<Archive>(history.edits));
}

} // namespace

void appendHistory(std::string& bytes, NaturalHistory history) {
    passHistory(Writer{bytes}, history);
}

NaturalHistory takeHistory(std::string_view& bytes) {
    NaturalHistory history;
    passHistory(Reader{bytes}, history);
    return history;
}

} // namespace corpuscle
