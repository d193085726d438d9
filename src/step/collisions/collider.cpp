#include "step/collisions/collider.hpp"

#include "model/particle_columns.hpp"
#include "model/plan.hpp"
#include "model/type_table.hpp"
#include "step/collisions/contact.hpp"
#include "step/motion.hpp"

#include <numeric>
#include <set>

namespace corpuscle {
namespace {

/// Each round follows the bodies that the last one deflected. What is left after these is met in the next drift.
constexpr int kMostRounds = 64;
constexpr double kContactsForEach = 8.0;
/// Bounces in a heap never end, so their rounds stop after this many looks for each disc, and for this many more discs.
constexpr double kLooksInRounds = 16.0;
constexpr double kSpareDiscs = 2048.0;

struct Contact {
    double time;
    std::uint32_t first;
    std::uint32_t second; ///< The same as `first` for a wall.

    auto operator<=>(const Contact&) const = default;
};

} // namespace

class Collider::Drift {
public:
    Drift(Collider& scratch, const Rules& rules, double time, Particles& particles)
        : rules_(rules), time_(time), particles_(particles), since_(scratch.since_), heirs_(scratch.heirs_) {
        since_.assign(particles.size(), 0.0);
        heirs_.resize(particles.size());
        std::iota(heirs_.begin(), heirs_.end(), 0U);
        for (std::size_t i = 0; i < particles.size() && land_.rocks() != nullptr; ++i) {
            starts_.push_back(positionOf(particles, i));
        }
    }

    /// Moves each to the end of its line. Among rocks it goes there from where it began, as far as they let it.
    void finish() {
        for (std::size_t i = 0; i < starts_.size(); ++i) {
            const Vec3 end = bodyAtTime(i, time_).position;
            setBody(particles_, i, {lifted(starts_[i], end.z), velocityInSpace(particles_, i), particles_.mass[i]});
            land_.rocks()->carry(rules_, particles_, i, end.flat() - starts_[i]);
        }
        removeAll(particles_, gone_);
        corpuscle::moveHalfStep(rules_, particles_, 0, starts_.empty() ? particles_.size() : 0);
    }

    bool isGone(std::size_t index) const { return heirs_[index] != index; }

    SweptBox boxOf(std::uint32_t index) const {
        return sweptBox(particles_, index, std::sqrt(particles_.mass[index] * squaredRadius_),
                        static_cast<float>(since_[index]), static_cast<float>(time_));
    }

    /// Adds the contacts of a box's owner, up to a bound on the cost of a heap. Returns how many others it looked at.
    double addContacts(const SweptBox& box, const BoxIndex::Search& search, std::vector<Contact>& contacts) const {
        const std::size_t most = contacts.size() + static_cast<std::size_t>(kContactsForEach * search.share);
        const double mostLooks =
            rules_.collisions == Collisions::Bounce ? kLooksForEachBounce * search.share : HUGE_VAL;
        return search.forEachOverlap(rules_, box, mostLooks, [&](const SweptBox& other) {
            if (const auto contact = isGone(other.owner) ? std::nullopt : contactOf(box.owner, other.owner)) {
                contacts.push_back(*contact);
            }
            return contacts.size() < most;
        });
    }

    /// A wall turns a body as another would, so that it also meets what lies on its way back.
    void addWall(std::uint32_t index, std::vector<Contact>& contacts) const {
        if (const auto contact = rules_.boundary == Boundary::Bounce ? wallContactOf(index) : std::nullopt) {
            contacts.push_back(*contact);
        }
    }

    /// Acts on contacts in order of time, and returns the bodies that have a new line.
    std::set<std::uint32_t> resolve(std::vector<Contact>& contacts) {
        std::ranges::sort(contacts);
        std::set<std::uint32_t> deflected;
        for (const Contact& found : contacts) {
            const bool isStale = deflected.contains(found.first) || deflected.contains(found.second);
            // A bounce has to wait for the next round, which may find an earlier one. A merged body can sweep on.
            const bool isWall = found.first == found.second;
            if (isStale && (isWall || rules_.collisions == Collisions::Bounce)) {
                continue;
            }
            if (isWall) {
                turnAtWall(found);
                deflected.insert(found.first);
                continue;
            }
            if (const auto contact = contactOf(heirOf(found.first), heirOf(found.second))) {
                meet(*contact);
                deflected.insert({contact->first, contact->second});
            }
        }
        std::erase_if(deflected, [&](std::uint32_t index) { return isGone(index); });
        return deflected;
    }

private:
    std::uint32_t heirOf(std::uint32_t index) const {
        while (isGone(index)) {
            index = heirs_[index];
        }
        return index;
    }

    Body bodyAtTime(std::size_t index, double time) const {
        Body body = bodyAt(particles_, index);
        body.position = body.position + body.velocity * time;
        return body;
    }

    /// Whether a contact is left to Overlaps: that of discs that close slowly, or have sunk into each other already.
    bool waitsForKick(Vec3 way, Vec3 velocity, double reach) const {
        constexpr double kDeepestSinking = 0.25; // Of the reach, in a step.
        constexpr double kJustTouching = 0.999;
        return bouncesInKick_ && (dot(way, way) < kJustTouching * reach * reach ||
                                  -dot(way, velocity) * rules_.dt < kDeepestSinking * reach * reach);
    }

    std::optional<Contact> contactOf(std::uint32_t a, std::uint32_t b) const {
        const double start = std::max(since_[a], since_[b]);
        const Body first = bodyAtTime(a, start);
        const Body second = bodyAtTime(b, start);
        const Vec3 way = separationInSpace(rules_, first.position, second.position);
        const Vec3 velocity = second.velocity - first.velocity;
        const double reach = radiusOf(rules_, first.mass) + radiusOf(rules_, second.mass);
        const auto delay = timeToTouch(rules_.collisions, way, velocity, reach);
        if (a == b || !delay || start + *delay > time_ || waitsForKick(way + velocity * *delay, velocity, reach) ||
            (!starts_.empty() && !land_.isOpen(starts_[a], separation(rules_, starts_[a], starts_[b])))) {
            return std::nullopt;
        }
        return survives(first.mass, particles_.id[a], second.mass, particles_.id[b]) ? Contact{start + *delay, a, b}
                                                                                     : Contact{start + *delay, b, a};
    }

    /// When it reaches the wall ahead of it, along each axis.
    std::array<double, 3> timesToWalls(std::uint32_t index) const {
        const Body body = bodyAt(particles_, index);
        const auto along = [&](double position, double velocity, double size) {
            const double room = size / 2.0 - radiusOf(rules_, body.mass);
            return velocity != 0.0 && room > 0.0
                       ? std::max(since_[index], (std::copysign(room, velocity) - position) / velocity)
                       : HUGE_VAL;
        };
        return {along(body.position.x, body.velocity.x, rules_.width),
                along(body.position.y, body.velocity.y, rules_.height),
                along(body.position.z, body.velocity.z, rules_.depth)};
    }

    std::optional<Contact> wallContactOf(std::uint32_t index) const {
        const double time = std::ranges::min(timesToWalls(index));
        return time <= time_ ? std::optional(Contact{time, index, index}) : std::nullopt;
    }

    void turnAtWall(const Contact& contact) {
        const std::array times = timesToWalls(contact.first);
        Body body = bodyAtTime(contact.first, contact.time);
        body.velocity.*kAxes.at(std::ranges::min_element(times) - times.begin()) *= -1.0;
        setLine(contact.first, body, contact.time);
    }

    /// It is put where its new line would have begun, so that the whole drift takes it to the right place.
    void setLine(std::uint32_t index, Body body, double time) {
        body.position = body.position - body.velocity * time;
        setBody(particles_, index, body);
        since_[index] = time;
    }

    void meet(const Contact& contact) {
        Body first = bodyAtTime(contact.first, contact.time);
        Body second = bodyAtTime(contact.second, contact.time);
        const Vec3 way = separationInSpace(rules_, first.position, second.position);
        if (rules_.collisions == Collisions::Merge) {
            setLine(contact.first, merged(first, second, way), contact.time);
            heirs_[contact.second] = contact.first;
            gone_.push_back(contact.second);
        } else if (way != Vec3{}) {
            bounce(first, second, way);
            setLine(contact.first, first, contact.time);
            setLine(contact.second, second, contact.time);
        }
    }

    const Rules& rules_;
    bool bouncesInKick_ = planStep(rules_).bouncesInKick;
    double time_;
    float squaredRadius_ = representable(squaredRadiusPerMass(rules_)); ///< For each unit of mass.
    Particles& particles_;
    std::vector<double>& since_;        ///< The time from which each one's line holds.
    std::vector<std::uint32_t>& heirs_; ///< What each has merged into, or else itself.
    std::vector<std::uint32_t> gone_;
    Landscape land_{rules_};
    std::vector<Vec2> starts_; ///< Empty without rocks.
};

void Collider::moveHalfStep(const Rules& rules, Particles& particles, const Workers& workers) {
    if (!isFinite(particles, 0, particles.size())) { // The step is about to fail.
        return;
    }
    Drift drift(*this, rules, rules.dt / 2.0, particles);
    boxes_.resize(particles.size());
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            boxes_[i] = drift.boxOf(i);
        }
    });
    everyone_.build(rules, boxes_);
    std::vector<Contact> contacts =
        everyone_.collect<Contact>(workers, [&](const SweptBox& box, const BoxIndex::Search& search, auto& found) {
            if (search.isOwn) {
                drift.addWall(box.owner, found);
            }
            drift.addContacts(box, search, found);
        });

    double looksLeft = rules.collisions == Collisions::Bounce
                           ? kLooksInRounds * (static_cast<double>(particles.size()) + kSpareDiscs)
                           : HUGE_VAL;
    std::set<std::uint32_t> deflected;
    for (int round = 0; round < kMostRounds && !contacts.empty(); ++round) {
        const std::set<std::uint32_t> fresh = drift.resolve(contacts);
        if (looksLeft < 0.0) {
            break;
        }
        deflected.insert(fresh.begin(), fresh.end());
        std::vector<SweptBox> boxes(deflected.size());
        std::ranges::transform(deflected, boxes.begin(), [&](std::uint32_t index) { return drift.boxOf(index); });
        deflected_.build(rules, boxes);
        looksLeft -= static_cast<double>(boxes.size());
        contacts.clear();
        for (const std::uint32_t index : fresh) {
            drift.addWall(index, contacts);
            for (const BoxIndex* others : {&everyone_, &deflected_}) {
                for (const BoxIndex::Layer& layer : others->layers()) {
                    looksLeft -= drift.addContacts(drift.boxOf(index),
                                                   {layer, false, everyone_.shareAmong(fresh.size())}, contacts);
                }
            }
        }
    }
    drift.finish();
}

} // namespace corpuscle
