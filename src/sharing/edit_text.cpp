#include "sharing/edit_text.hpp"

#include "model/parameters.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/snapshot.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>

#include <utility>

namespace corpuscle {
namespace {

constexpr std::size_t kMostPainted = 100'000;                  ///< By one edit.
constexpr std::size_t kMostRuleBytes = std::size_t{32} << 20U; ///< Of all scenes, which is some seconds of reading.

void countRuleBytes(std::size_t& total, std::string_view sceneText) {
    total += sceneText.size();
    if (total > kMostRuleBytes) {
        throw Error(fmt::format("its changes of the rules come to more than {} MB", kMostRuleBytes >> 20U));
    }
}

/// Each field is followed by a space. With EditReader, it lets one function say what is written and what is read.
class EditWriter {
public:
    EditWriter(std::string_view sceneText, const View& view) : sceneText_(sceneText), view_(view) {}

    void number(double value, Range /*limits*/ = kAnyNumber) { text += fmt::format("{} ", value); }

    template <class Whole>
    void whole(Whole value, std::uint64_t /*most*/ = UINT64_MAX) {
        text += fmt::format("{} ", static_cast<std::uint64_t>(value));
    }

    void bytes(std::string_view value) { text += fmt::format("{} {} ", value.size(), value); }

    void type(std::optional<TypeIndex> value) { whole(value ? *value + 1 : 0); }

    template <class Value, std::size_t Count>
    void oneOf(Value value, const std::array<Value, Count>& all) {
        whole(std::ranges::find(all, value) - all.begin());
    }

    void scene(const Origin& origin, const Rules& rules) {
        std::string next = formatScene(origin.sceneWith(rules, view_));
        const auto front = static_cast<std::size_t>(std::ranges::mismatch(next, sceneText_).in1 - next.begin());
        const auto ends = std::mismatch(next.rbegin(), next.rend() - static_cast<std::ptrdiff_t>(front),
                                        sceneText_.rbegin(), sceneText_.rend() - static_cast<std::ptrdiff_t>(front));
        const auto back = static_cast<std::size_t>(ends.first - next.rbegin());
        whole(front);
        whole(back);
        bytes(std::string_view(next).substr(front, next.size() - front - back));
        sceneText_ = std::move(next);
        countRuleBytes(ruleBytes_, sceneText_);
    }

    void creature(const std::shared_ptr<const KeptCreature>& kept) {
        bytes(encodeSnapshot(kept->origin, kept->view, kept->world));
    }

    std::string text;

private:
    std::string sceneText_;
    View view_;
    std::size_t ruleBytes_ = 0;
};

class EditReader {
public:
    EditReader(std::string_view text, std::string_view sceneText) : rest_(text), sceneText_(sceneText) {}

    bool isDone() const { return rest_.empty(); }

    std::string_view word() { return take(rest_.find(' ')); }

    void number(double& value, Range limits = kAnyNumber) {
        const std::string_view field = word();
        value = parseReal<double>(field).value_or(NAN);
        require(limits.contains(value), field);
    }

    template <class Whole>
    void whole(Whole& value, std::uint64_t most = UINT64_MAX) {
        const std::string_view field = word();
        const std::optional<std::uint64_t> found = parseWhole(field);
        require(found && *found <= most, field);
        value = static_cast<Whole>(found.value_or(0));
    }

    void bytes(std::string& value) { value = take(upTo(rest_.size())); }

    void type(std::optional<TypeIndex>& value) {
        const std::size_t found = upTo(kMaxTypes);
        value = found > 0 ? std::optional(static_cast<TypeIndex>(found - 1)) : std::nullopt;
    }

    template <class Value, std::size_t Count>
    void oneOf(Value& value, const std::array<Value, Count>& all) {
        value = all.at(upTo(Count - 1));
    }

    void scene(Origin& origin, Rules& rules) {
        const std::size_t front = upTo(sceneText_.size());
        const std::size_t back = upTo(sceneText_.size() - front);
        sceneText_.replace(front, sceneText_.size() - front - back, take(upTo(rest_.size())));
        countRuleBytes(ruleBytes_, sceneText_);
        Scene changed = parseScene(sceneText_, "its rules");
        origin = originOf(changed);
        rules = std::move(changed.rules);
    }

    void creature(std::shared_ptr<const KeptCreature>& kept) {
        WorldFile file = decodeSnapshot(take(upTo(rest_.size())), "its creature");
        kept = std::make_shared<const KeptCreature>(
            KeptCreature{std::move(file.origin), file.view, std::move(file.world)});
        validate(*kept);
    }

private:
    std::size_t upTo(std::size_t most) {
        std::size_t value = 0;
        whole(value, most);
        return value;
    }

    std::string_view take(std::size_t length) {
        if (length >= rest_.size() || rest_[length] != ' ') {
            throw Error("it is cut short");
        }
        return std::exchange(rest_, rest_.substr(length + 1)).substr(0, length);
    }

    static void require(bool holds, std::string_view field) {
        if (!holds) {
            throw Error(fmt::format("the value {} is out of range", inQuotes(asUtf8(std::string(field)))));
        }
    }

    std::string_view rest_;
    std::string sceneText_;
    std::size_t ruleBytes_ = 0;
};

template <class Io>
void transferVector(Io& io, Vec2& vector) {
    io.number(vector.x);
    io.number(vector.y);
}

template <class Io>
void transferDisc(Io& io, Disc& disc) {
    transferVector(io, disc.centre);
    io.number(disc.radius, kNotNegative);
    for (Vec3* unit : {&disc.attitude.right, &disc.attitude.up}) {
        for (const auto axis : kAxes) {
            io.number(unit->*axis, {-1.001, 1.001});
        }
    }
}

/// Calls `visit(name, blank, transfer)` for each kind that a journey can have. Links rest on the names and the fields.
template <class Io, class Visit>
void forEachKindOfEdit(Io& io, Visit visit) {
    visit("rules", SetRules{}, [&](SetRules& edit) {
        io.number(edit.stretch, kPositive);
        io.type(edit.removedType);
        io.scene(edit.origin, edit.rules);
    });
    visit("paint", Paint{}, [&](Paint& edit) {
        transferDisc(io, edit.disc);
        io.type(edit.type);
        io.whole(edit.count, kMostPainted);
        transferVector(io, edit.velocity);
    });
    visit("launch", Launch{}, [&](Launch& edit) {
        transferVector(io, edit.at);
        transferVector(io, edit.velocity);
        io.type(edit.type);
        io.number(edit.mass, kPositive);
        io.bytes(edit.name);
    });
    visit("erase", Erase{}, [&](Erase& edit) { transferDisc(io, edit.disc); });
    visit("convert", Convert{}, [&](Convert& edit) {
        transferDisc(io, edit.disc);
        io.type(edit.type);
    });
    visit("current", SetCurrent{}, [&](SetCurrent& edit) {
        transferDisc(io, edit.disc);
        io.oneOf(edit.current, std::array{Current::None, Current::Attract, Current::Repel, Current::Stir});
        io.number(edit.speed);
    });
    visit("grab", Grab{}, [&](Grab& edit) {
        transferDisc(io, edit.disc);
        io.whole(edit.takesAll, 1);
    });
    visit("carry", Carry{}, [&](Carry& edit) { transferVector(io, edit.to); });
    visit("release", Release{}, [&](Release& edit) { transferVector(io, edit.velocity); });
    visit("fate", DealFate{}, [&](DealFate& edit) {
        io.whole(edit.creature);
        io.oneOf(edit.fate, std::array{Fate::Divided, Fate::Killed});
    });
    visit("stamp", Stamp{}, [&](Stamp& edit) {
        transferVector(io, edit.at);
        io.number(edit.turn);
        io.creature(edit.specimen);
    });
    visit("adjust", Adjust{}, [&](Adjust& edit) {
        io.whole(edit.particle);
        io.oneOf(edit.number,
                 std::array{&ExactValues::x, &ExactValues::y, &ExactValues::vx, &ExactValues::vy, &ExactValues::mass});
        io.number(edit.value);
    });
    visit("rename", Rename{}, [&](Rename& edit) {
        io.whole(edit.family);
        io.bytes(edit.name);
    });
}

Edit readEdit(EditReader& reader) {
    const std::string_view word = reader.word();
    std::optional<Edit> found;
    forEachKindOfEdit(reader, [&](std::string_view name, auto edit, auto transfer) {
        if (name == word) {
            transfer(edit);
            found = std::move(edit);
        }
    });
    return found ? std::move(*found)
                 : throw Error(fmt::format("there is no kind {}", inQuotes(asUtf8(std::string(word)))));
}

} // namespace

std::string formatEdits(std::span<const TimedEdit> edits, std::string_view sceneText, const View& view) {
    EditWriter writer(sceneText, view);
    std::uint64_t step = 0;
    for (const TimedEdit& timed : edits) {
        writer.whole(timed.step - std::exchange(step, timed.step));
        forEachKindOfEdit(writer, [&]<class Kind>(std::string_view name, Kind edit, auto transfer) {
            if (const Kind* own = std::get_if<Kind>(&timed.edit)) {
                writer.text.append(name).append(" ");
                transfer(edit = *own);
            }
        });
    }
    return std::move(writer.text);
}

std::vector<TimedEdit> parseEdits(std::string_view text, std::string_view sceneText, std::uint64_t lastStep) {
    std::vector<TimedEdit> edits;
    std::uint64_t step = 0;
    for (EditReader reader(text, sceneText); !reader.isDone();) {
        if (edits.size() == kMostJourneyEdits) {
            throw Error(fmt::format("it has more than {} edits", withCommas(kMostJourneyEdits)));
        }
        try {
            std::uint64_t wait = 0;
            reader.whole(wait, lastStep - step);
            step += wait;
            edits.push_back({step, readEdit(reader)});
        } catch (const Error& error) {
            throw Error(fmt::format("its edit {} is not valid: {}", edits.size() + 1, error.what()));
        }
    }
    return edits;
}

} // namespace corpuscle
