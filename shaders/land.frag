// Lays the land over a finished picture.

in vec2 uv;

uniform sampler2D land;
uniform vec2 cells;
uniform vec2 corner; // These three are the picture's, in cells.
uniform vec2 across;
uniform vec2 up;
uniform float wraps;
uniform float pixelsPerCell;
uniform vec3 background;
uniform float isPaper;

out vec4 color;

void main() {
    vec2 place = landTexelAt(corner + uv.x * across + uv.y * up, cells, wraps > 0.5);
    vec4 texel = min(place.x, place.y) < -0.01 ? vec4(0.0) : textureLod(land, (place + 1.0) / (cells + 2.0), 0.0);
    color = landOver(texel, pixelsPerCell, background, isPaper > 0.5);
    color.rgb += min(100.0 * color.a, 1.0) * ditherAt(gl_FragCoord.xy) / 255.0;
}
