#include "analysis/orbits.hpp"

#include <algorithm>
#include <numbers>

namespace corpuscle {
namespace {

double periodOf(double semiMajorAxis, double gravity) {
    return 2.0 * std::numbers::pi * semiMajorAxis * std::sqrt(semiMajorAxis / gravity);
}

double tideOf(const Body& source, double distance) {
    return distance > 0.0 ? source.mass / (distance * distance * distance) : 0.0;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0.0 : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

} // namespace

std::vector<Vec3> Orbit::path(double farthest) const {
    constexpr int kPoints = 512;
    const double size = eccentricity.length();
    const double widest =
        size > 0.0 ? std::acos(std::clamp((semiLatus / farthest - 1.0) / size, -1.0, 1.0)) : std::numbers::pi;
    const Vec3 inPlane =
        size > 1e-9 ? eccentricity
                    : cross(spin, std::abs(spin.x) < std::abs(spin.z) ? Vec3{1.0, 0.0, 0.0} : Vec3{0.0, 0.0, 1.0});
    const Vec3 nearest = inPlane * (1.0 / inPlane.length());
    const Vec3 aside = cross(spin, nearest) * (1.0 / spin.length());
    std::vector<Vec3> points;
    for (int point = 0; point <= kPoints && semiLatus > 0.0; ++point) {
        // The points crowd toward the far end, where a long orbit changes fastest with the angle.
        const double angle = widest * std::sin(std::numbers::pi * (1.0 * point / kPoints - 0.5));
        points.push_back((nearest * std::cos(angle) + aside * std::sin(angle)) *
                         (semiLatus / (1.0 + size * std::cos(angle))));
    }
    return points;
}

std::optional<Orbit> orbitOf(const World& world, std::size_t index) {
    const Body body = bodyAt(world.particles, index);
    Orbit orbit;
    double strongest = 0.0;
    for (std::size_t i = 0; i < world.particles.size() && world.rules.g > 0.0; ++i) {
        const Body other = bodyAt(world.particles, i);
        if (const double tide = tideOf(other, (other.position - body.position).length());
            other.mass >= body.mass && tide > strongest) {
            strongest = tide;
            orbit.primary = i;
        }
    }
    if (strongest == 0.0) {
        return std::nullopt;
    }
    const Body primary = bodyAt(world.particles, orbit.primary);
    const Vec3 way = body.position - primary.position;
    const Vec3 velocity = body.velocity - primary.velocity;
    const double gravity = world.rules.g * (primary.mass + body.mass);
    orbit.spin = cross(way, velocity);
    orbit.semiLatus = dot(orbit.spin, orbit.spin) / gravity;
    orbit.eccentricity = cross(velocity, orbit.spin) * (1.0 / gravity) - way * (1.0 / way.length());
    if (const double inverseAxis = 2.0 / way.length() - dot(velocity, velocity) / gravity; inverseAxis > 0.0) {
        orbit.period = periodOf(1.0 / inverseAxis, gravity);
    }
    return orbit;
}

SystemScales scalesOf(const Particles& particles) {
    SystemScales scales;
    std::vector<Body> bodies;
    double mass = 0.0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        mass += bodies.emplace_back(bodyAt(particles, i)).mass;
    }
    for (const Body& body : bodies) {
        const double share = mass > 0.0 ? body.mass / mass : 1.0 / static_cast<double>(bodies.size());
        scales.centre = scales.centre + body.position * share;
        scales.drift = scales.drift + body.velocity * share;
    }
    std::ranges::stable_sort(bodies, std::greater(), &Body::mass);

    // Each pair counts at its lighter body. Past the heaviest, a sample stands for the rest.
    constexpr std::size_t kSample = 200;
    const double testMass = 1e-12 * mass; // So that test particles have a say where nothing else moves.
    double twiceKinetic = 0.0;
    double potential = 0.0;
    std::vector<double> distances;
    std::vector<double> periods;
    std::vector<double> radii;
    for (std::size_t i = 0, stride = 1; i < bodies.size(); i += stride) {
        stride = i < kSample ? 1 : bodies.size() / kSample;
        const Body& body = bodies[i];
        const double weight = static_cast<double>(stride) * std::max(body.mass, testMass);
        twiceKinetic += weight * dot(body.velocity - scales.drift, body.velocity - scales.drift);
        radii.push_back((body.position - scales.centre).length());
        double strongest = 0.0;
        double distance = 0.0;
        double period = 0.0;
        for (std::size_t j = 0; j < i && bodies[j].mass > 0.0; ++j) {
            const double apart = (bodies[j].position - body.position).length();
            potential += apart > 0.0 ? weight * bodies[j].mass / apart : 0.0;
            if (const double tide = tideOf(bodies[j], apart); tide > strongest) {
                strongest = tide;
                distance = apart;
                period = periodOf(apart, bodies[j].mass + body.mass);
            }
        }
        if (strongest > 0.0) {
            distances.push_back(distance);
            periods.push_back(period);
        }
    }
    constexpr double kOutliers = 0.03; // It leaves none out of a few dozen bodies.
    scales.radius = quantile(radii, radii.size() > kSample ? 1.0 - kOutliers : 1.0);
    scales.balancingG = potential > 0.0 ? twiceKinetic / potential : 0.0;
    scales.closeOrbit = quantile(distances, kOutliers);
    scales.shortPeriod = quantile(periods, kOutliers);
    scales.usualPeriod = quantile(periods, 0.5);
    return scales;
}

} // namespace corpuscle
