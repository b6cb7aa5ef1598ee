// A figure that is lit from below by its own glow, burns at the rim, and frays towards the floor.
#include "light.glsl"
uniform vec3 hue;
uniform vec4 mood;  // How far the jaw has dropped, how brightly the eyes burn, solidity, unrest.
centroid pass vec3 world;
centroid pass vec3 outward;
centroid pass vec3 own;
centroid pass vec3 paint;
centroid pass float matter;  // From 0, mist, to 1, solid; 2 is an eye.

#ifdef VERTEX
uniform mat4 placement;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 motion_and_matter;  // Above 0 it flutters; below, it goes with the jaw.
invariant gl_Position;

void main() {
    float flutter = max(motion_and_matter.x, 0.0), jaw = max(-motion_and_matter.x, 0.0);
    own = position;
    vec3 bent = position + vec3(0.0, -0.05, -0.004) * jaw * mood.x;
    float wave = now * 3.1 + position.y * 21.0 + position.x * 17.0 + position.z * 13.0;
    bent += vec3(sin(wave), sin(wave * 1.3) * 0.4, cos(wave * 0.8) - mood.w * 2.5) * 0.014 * flutter;
    world = (placement * vec4(bent, 1.0)).xyz;
    outward = mat3(placement) * normal;
    paint = color;
    matter = motion_and_matter.y;
    gl_Position = camera * vec4(world, 1.0);
}
#elif DEPTH_ONLY
void main() {}
#else
uniform sampler2DArray textures;
out vec4 pixel;

void main() {
    vec3 to_eye = eye - world;
    float far = length(to_eye);
    vec3 v = to_eye / far, n = normalize(outward);
    n *= sign(dot(n, v));
    vec2 flat_place = vec2(own.x + own.z * 0.6, own.y);
    float wear = texture(textures, vec3(flat_place * 2.2, 4.0)).b;
    float mist = texture(textures, vec3(flat_place * vec2(0.9, 0.22) - vec2(0.0, now * 0.012), 4.0)).b;

    vec3 side = normalize(cross(v, vec3(0.0, 1.0, 0.0)));
    float below = max(dot(n, normalize(v * 0.6 + side * 0.45 - vec3(0.0, 0.62, 0.0))), 0.0);
    float facing = clamp(dot(n, v), 0.0, 1.0), rim = pow(1.0 - facing, 4.0);
    // Only what squarely meets the light is pale: all the rest sinks into his colour.
    below *= below;
    vec3 pale = mix(hue, vec3(0.8, 0.9, 0.85), below * min(paint.g * 1.5, 0.75));
    float blotches = smoothstep(0.5, 0.85, wear);
    vec3 light = paint * (0.35 + 0.8 * blotches) * (pale * below * below * 1.25 + hue * (0.008 + facing * 0.03));
    light += hue * rim * (0.12 + mist * mist * 0.9) * smoothstep(0.0, 0.008, paint.g);

    float body = min(matter, 1.0), frayed = 1.0 - body;
    float solid = smoothstep(0.0, 0.55, body + (mist - 0.75) * 2.4 * frayed);
    light += hue * frayed * frayed * mist * 0.8;
    if (matter > 1.5) light = (hue * 1.5 + pow(facing, 12.0) * 2.5) * mood.y;
    solid *= mood.z * smoothstep(0.06, 0.17, far) * (1.0 - smoothstep(7.0, 10.0, far));
    pixel = vec4(developed(light), 0.96) * solid;
}
#endif
