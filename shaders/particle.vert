// Makes a dot of a particle's own numbers, as view/dots.cpp does on the processor.

layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float vx;
layout(location = 3) in float vy;
layout(location = 4) in float mass;
layout(location = 5) in uint type;
layout(location = 6) in uint owner;
layout(location = 7) in vec3 clumpColor;

uniform vec3 centreAndScale; // The camera's centre, and pixels for each length.
uniform vec2 times;          // The lag, and the time since the last picture.
uniform vec2 period;         // Of a wrapped world, and else 0.
uniform vec2 tile;           // Which of its images this is.
uniform vec3 radii;          // Of a unit of mass, the largest that is drawn, and the largest that is a point.
uniform vec2 marker;         // The radius and the mass of the heaviest.
uniform vec2 markerLaw;      // The least share of that radius, and the power of the mass.
uniform vec2 highlight;      // The type or -1, and the shine of the others.
uniform vec2 coloring;       // 0 by type, 1 by speed and 2 by clump, and the typical speed.
uniform vec2 dustSpeeds;
uniform vec3 counts;         // Of types, of the ramp's colours, and of dust's looks.
uniform float isPoint;
uniform sampler2D looks;     // A LookTable.

const uint kFree = 0xffffffffu;

vec4 texel(int index) {
    int width = textureSize(looks, 0).x;
    return texelFetch(looks, ivec2(index % width, index / width), 0);
}

// The colour, and the factor on the radius.
vec4 lookOf(float speed) {
    ivec3 sizes = ivec3(counts);
    int plain = coloring.x == 1.0 ? sizes.x + int(speed / (speed + coloring.y) * (counts.y - 1.0)) : int(type);
    vec3 color = coloring.x == 2.0 ? clumpColor : texel(plain).rgb;
    if (owner == kFree) {
        return vec4(color, 1.0);
    }
    float freshness = clamp((speed - dustSpeeds.x) / (dustSpeeds.y - dustSpeeds.x), 0.0, 1.0);
    int look = owner == kFree - 1u ? int(round(freshness * (counts.z - 1.0))) : sizes.z + int(owner) * sizes.x + int(type);
    vec4 onBlack = texel(sizes.x + sizes.y + 2 * look);
    return vec4(mix(onBlack.rgb, texel(sizes.x + sizes.y + 2 * look + 1).rgb, color), onBlack.a * 255.0 / 128.0);
}

void main() {
    vec2 velocity = vec2(vx, vy) * centreAndScale.z;
    vec2 pixel = (vec2(x, y) - centreAndScale.xy) * centreAndScale.z + 0.5 * pictureSize - velocity * times.x;
    float marked = marker.y > 0.0 ? max(markerLaw.x, pow(max(mass / marker.y, 1e-30), markerLaw.y)) : 1.0;
    vec4 look = lookOf(length(vec2(vx, vy)));
    float radius = min(max(radii.x * sqrt(mass), marker.x * marked), radii.y) * look.a;
    vec2 streak = -velocity * times.y;
    streak = abs(streak.x) + abs(streak.y) < min(pictureSize.x, pictureSize.y) ? streak : vec2(0.0);
    if (period.x > 0.0) {
        pixel += period * (tile - floor((pixel + radius + 2.0 + abs(streak) * streakShare) / period));
    }
    float shine = highlight.x < 0.0 || highlight.x == float(type) ? 1.0 : highlight.y;
    placeCorner(vec3(pixel, radius), streak, vec4(look.rgb, shine));
    if (isPoint > 0.5) {
        local = pixel * targetScale; // The fragment shader takes it from its own place.
        gl_Position = vec4(2.0 * pixel / pictureSize - 1.0, 0.0, 1.0);
        gl_PointSize = 2.0 * (radiusAndLength.x + kEdge);
    }
    if ((radius <= radii.z) != (isPoint > 0.5)) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0); // The other pass draws it.
    }
}
