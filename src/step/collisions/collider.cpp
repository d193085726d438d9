#include "step/collisions/collider.hpp"

#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/collisions/contact.hpp"
#include "step/motion.hpp"

#include <numeric>
#include <set>

namespace corpuscle {
namespace {

/// Each round follows the bodies that the last one deflected. What is left after these is met in the next drift.
constexpr int kMostRounds = 64;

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
    }

    bool isGone(std::size_t index) const { return heirs_[index] != index; }
    const std::vector<std::uint32_t>& gone() const { return gone_; }

    SweptBox boxOf(std::size_t index) const {
        const auto radius = std::sqrt(particles_.mass[index] * squaredRadius_);
        const auto along = [&](float start, float velocity) {
            const float from = start + velocity * static_cast<float>(since_[index]);
            const float to = start + velocity * static_cast<float>(time_);
            const float margin = radius + 1e-6F * (radius + std::abs(start) + std::abs(to)); // It covers rounding.
            constexpr float kFarthest = 1e38F;
            return std::pair(std::max(-kFarthest, std::min(from, to) - margin),
                             std::min(kFarthest, std::max(from, to) + margin));
        };
        const auto [left, right] = along(particles_.x[index], particles_.vx[index]);
        const auto [bottom, top] = along(particles_.y[index], particles_.vy[index]);
        return {{left, bottom}, {right, top}, static_cast<std::uint32_t>(index)};
    }

    /// Adds the contacts of a box's owner with those of a layer, up to `most`, which bounds the cost of a heap.
    void addContacts(const SweptBox& box, const BoxIndex::Layer& layer, bool isMember, std::size_t most,
                     std::vector<Contact>& contacts) const {
        const bool wraps = rules_.boundary == Boundary::Wrap;
        most += contacts.size();
        layer.forEachNear(box, isMember, [&](const SweptBox& other) {
            const float gap = std::max(
                {other.min.x - box.max.x, box.min.x - other.max.x, other.min.y - box.max.y, box.min.y - other.max.y});
            if ((gap > 0.0F && !wraps) || other.owner == box.owner || isGone(other.owner)) {
                return true;
            }
            if (const auto contact = contactOf(box.owner, other.owner)) {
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

    std::optional<Contact> contactOf(std::uint32_t a, std::uint32_t b) const {
        const double start = std::max(since_[a], since_[b]);
        const Body first = bodyAtTime(a, start);
        const Body second = bodyAtTime(b, start);
        const auto delay =
            timeToTouch(rules_.collisions, separation(rules_, first.position, second.position),
                        second.velocity - first.velocity, radiusOf(rules_, first.mass) + radiusOf(rules_, second.mass));
        if (a == b || !delay || start + *delay > time_) {
            return std::nullopt;
        }
        return survives(first.mass, particles_.id[a], second.mass, particles_.id[b]) ? Contact{start + *delay, a, b}
                                                                                     : Contact{start + *delay, b, a};
    }

    /// When it reaches the wall ahead of it, along each axis.
    Vec2 timesToWalls(std::uint32_t index) const {
        const Body body = bodyAt(particles_, index);
        const auto along = [&](double position, double velocity, double size) {
            const double room = size / 2.0 - radiusOf(rules_, body.mass);
            return velocity != 0.0 && room > 0.0
                       ? std::max(since_[index], (std::copysign(room, velocity) - position) / velocity)
                       : HUGE_VAL;
        };
        return {along(body.position.x, body.velocity.x, rules_.width),
                along(body.position.y, body.velocity.y, rules_.height)};
    }

    std::optional<Contact> wallContactOf(std::uint32_t index) const {
        const Vec2 times = timesToWalls(index);
        const double time = std::min(times.x, times.y);
        return time <= time_ ? std::optional(Contact{time, index, index}) : std::nullopt;
    }

    void turnAtWall(const Contact& contact) {
        const Vec2 times = timesToWalls(contact.first);
        Body body = bodyAtTime(contact.first, contact.time);
        (times.x <= times.y ? body.velocity.x : body.velocity.y) *= -1.0;
        setLine(contact.first, body, contact.time);
    }

    void setLine(std::uint32_t index, Body body, double time) {
        body.position = body.position - body.velocity * time;
        setBody(rules_.method, particles_, index, body);
        since_[index] = time;
    }

    void meet(const Contact& contact) {
        Body first = bodyAtTime(contact.first, contact.time);
        Body second = bodyAtTime(contact.second, contact.time);
        const Vec2 way = separation(rules_, first.position, second.position);
        if (rules_.collisions == Collisions::Merge) {
            setLine(contact.first, merged(first, second, way), contact.time);
            heirs_[contact.second] = contact.first;
            gone_.push_back(contact.second);
        } else if (way != Vec2{}) {
            bounce(first, second, way);
            setLine(contact.first, first, contact.time);
            setLine(contact.second, second, contact.time);
        }
    }

    const Rules& rules_;
    double time_;
    float squaredRadius_ = representable(squaredRadiusPerMass(rules_)); ///< For each unit of mass.
    Particles& particles_;
    std::vector<double>& since_;        ///< The time from which each one's line holds.
    std::vector<std::uint32_t>& heirs_; ///< What each has merged into, or else itself.
    std::vector<std::uint32_t> gone_;
};

void Collider::collide(const Rules& rules, double time, Particles& particles, const Workers& workers) {
    if (!isFinite(particles, 0, particles.size())) { // The step is about to fail.
        return;
    }
    Drift drift(*this, rules, time, particles);
    const auto mostForEachOf = [&](std::size_t seekers) { return 8 * (particles.size() + 64) / seekers; };
    boxes_.resize(particles.size());
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            boxes_[i] = drift.boxOf(i);
        }
    });
    everyone_.build(rules, boxes_);

    std::vector<Contact> contacts;
    for (std::size_t own = 0; own < everyone_.layers().size(); ++own) {
        const std::span boxes = everyone_.layers()[own].boxes();
        const std::size_t most = mostForEachOf(boxes.size());
        const auto findInSpan = [&](std::size_t begin, std::size_t end) {
            std::vector<Contact> found;
            for (const SweptBox& box : boxes.subspan(begin, end - begin)) {
                drift.addWall(box.owner, found);
                for (std::size_t layer = 0; layer <= own; ++layer) {
                    drift.addContacts(box, everyone_.layers()[layer], layer == own, most, found);
                }
            }
            return found;
        };
        for (const std::vector<Contact>& found : workers.mapSpans(boxes.size(), findInSpan)) {
            contacts.insert(contacts.end(), found.begin(), found.end());
        }
    }

    std::set<std::uint32_t> deflected;
    for (int round = 0; round < kMostRounds && !contacts.empty(); ++round) {
        const std::set<std::uint32_t> fresh = drift.resolve(contacts);
        deflected.insert(fresh.begin(), fresh.end());
        std::vector<SweptBox> boxes(deflected.size());
        std::ranges::transform(deflected, boxes.begin(), [&](std::uint32_t index) { return drift.boxOf(index); });
        deflected_.build(rules, boxes);
        contacts.clear();
        for (const std::uint32_t index : fresh) {
            drift.addWall(index, contacts);
            for (const BoxIndex* others : {&everyone_, &deflected_}) {
                for (const BoxIndex::Layer& layer : others->layers()) {
                    drift.addContacts(drift.boxOf(index), layer, false, mostForEachOf(fresh.size()), contacts);
                }
            }
        }
    }
    removeAll(particles, drift.gone());
}

} // namespace corpuscle
