// The morning: sky, hills, a village and a meadow, all worked out from the direction of view.
// Blades of grass are real, so that they can stand before it and sway.
#include "light.glsl"
pass vec3 world;
pass vec3 paint;
pass float blade;  // 0 on the dome; on a blade, from just above 0 at its root to 1.

#ifdef VERTEX
uniform mat4 placement;
layout(location = 0) in vec3 position;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 sway_and_blade;
invariant gl_Position;

void main() {
    float wind = sin(now * 1.3 + position.x * 1.7 + position.z * 2.3) + 0.4 * sin(now * 3.1 + position.x * 9.0);
    world = (placement * vec4(position + vec3(0.014, 0.0, 0.005) * wind * sway_and_blade.x, 1.0)).xyz;
    paint = color;
    blade = sway_and_blade.y;
    gl_Position = camera * vec4(world, 1.0);
}
#elif DEPTH_ONLY
void main() {}
#else
out vec4 pixel;

const vec3 SUN = vec3(0.322, 0.14, -0.936);
const vec3 MIST = vec3(1.0, 0.86, 0.66);

float chance(vec2 at) {
    uvec2 whole = uvec2(ivec2(at) + 4096);
    uint mixed = whole.x * 747796405u + whole.y * 2891336453u;
    mixed = (mixed ^ mixed >> 15) * 2246822519u;
    return float((mixed ^ mixed >> 13) & 1023u) / 1023.0;
}

float lumps(vec2 at) {
    vec2 corner = floor(at), along = smoothstep(0.0, 1.0, at - corner);
    return mix(mix(chance(corner), chance(corner + vec2(1.0, 0.0)), along.x),
               mix(chance(corner + vec2(0.0, 1.0)), chance(corner + 1.0), along.x), along.y);
}

vec3 sky(vec3 way, float sunward) {
    float up = max(way.y, 0.0);
    vec3 color = mix(vec3(1.0, 0.8, 0.56), vec3(0.62, 0.78, 0.92), smoothstep(0.02, 0.26, up));
    color = mix(color, vec3(0.24, 0.47, 0.84), smoothstep(0.16, 0.62, up));
    vec2 at = way.xz / (up + 0.1) * vec2(1.0, 1.5) + vec2(now * 0.025, 3.0);
    float cloud = lumps(at) * 0.55 + lumps(at * 2.3) * 0.28 + lumps(at * 5.7) * 0.17;
    vec3 lit = mix(vec3(1.0, 0.93, 0.82), vec3(0.86, 0.7, 0.72), smoothstep(0.62, 0.85, cloud));
    color = mix(color, lit, smoothstep(0.52, 0.7, cloud) * smoothstep(0.06, 0.2, up) * 0.9);
    return color + vec3(1.0, 0.9, 0.6) * smoothstep(0.9988, 0.9993, sunward);
}

// How much of this pixel lies below an outline.
float under(float height, float up) {
    return 1.0 - smoothstep(-0.0012, 0.0012, up - height);
}

vec3 hills(vec3 color, float turn, float up) {
    float far = 0.045 + 0.075 * lumps(vec2(turn * 3.0, 1.0)) + 0.014 * lumps(vec2(turn * 13.0, 2.0));
    color = mix(color, mix(MIST, vec3(0.56, 0.6, 0.76), smoothstep(0.0, 0.1, up) * 0.85), under(far, up));
    float middle = 0.018 + 0.035 * lumps(vec2(turn * 2.6, 5.0));
    // The village: gabled roofs, and a spire.
    float from_spire = abs(turn + 0.2), house = floor(turn * 48.0);
    float roofs = 0.012 + 0.008 * chance(vec2(house, 3.0)) - abs(fract(turn * 48.0) - 0.5) * 0.016;
    middle += max(roofs * step(from_spire, 0.105), max(0.072 - from_spire * 4.5, 0.0) * step(from_spire, 0.008));
    color = mix(color, mix(MIST, vec3(0.36, 0.48, 0.5), 0.35 + smoothstep(0.0, 0.05, up) * 0.5), under(middle, up));
    float woods = smoothstep(0.3, 0.85, abs(turn - 0.03)) * (0.03 + 0.08 * lumps(vec2(turn * 9.0, 7.0)));
    float leaves = lumps(vec2(turn, up) * 70.0) * 0.6 + lumps(vec2(turn, up) * 170.0) * 0.4;
    vec3 green = mix(vec3(0.13, 0.26, 0.16), vec3(0.42, 0.5, 0.22), leaves * smoothstep(0.0, 0.08, up));
    return mix(color, mix(green, MIST, 0.2), under(0.002 + woods * (0.75 + 0.4 * leaves), up));
}

vec3 meadow(vec3 way) {
    vec2 at = way.xz * (eye.y / max(-way.y, 0.002));
    float far = length(at), patches = lumps(at * 0.7) * 0.6 + lumps(at * 4.0) * 0.4;
    vec3 color = mix(vec3(0.2, 0.38, 0.09), vec3(0.56, 0.66, 0.18), patches * 0.7 + 0.35 * smoothstep(0.0, 6.0, far));
    // The path to the village.
    float aside = abs(at.x - 0.32 * sin(at.y * 0.8) * smoothstep(0.0, 3.0, far) - 0.2 * min(at.y + 2.0, 0.0));
    vec3 dust = vec3(0.8, 0.66, 0.44) * (0.85 + 0.2 * lumps(at * 22.0));
    color = mix(dust, color, smoothstep(0.13, 0.22, aside + (lumps(at * 9.0) - 0.5) * 0.08));
    return mix(color, MIST, 0.62 * far / (far + 22.0));
}

void main() {
    vec3 way = normalize(world - eye), color;
    float sunward = max(dot(way, SUN), 0.0), turn = atan(way.x, -way.z);
    if (blade > 0.0) color = paint * (0.45 + 0.65 * blade);
    else color = way.y < 0.0 ? meadow(way) : hills(sky(way, sunward), turn, way.y);
    float rays = 0.8 + 0.4 * lumps(vec2(atan(way.y - SUN.y, way.x - SUN.x) * 9.0, now * 0.15));
    color += vec3(1.0, 0.72, 0.34) * (pow(sunward, 14.0) * 0.2 * rays + pow(sunward, 160.0) * 0.45);
    pixel = vec4(color * min(sqrt(exposure), 1.1), 1.0);
}
#endif
