// A Ghoulie: bright at the rim, clear in the middle, rippling towards the tail.
#include "light.glsl"
uniform vec4 mood;  // Face, sated, dissolved, a phase of its own.
uniform vec3 hue;
uniform mat4 placement;
centroid pass vec3 to_eye;
centroid pass vec3 outward;
centroid pass vec3 own;
centroid pass vec3 skin;  // Body (0 on the whiskers' card), solidity, how much it faces forward.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 ripple_and_solidity;
invariant gl_Position;

void main() {
    own = position;
    vec3 bent = position;
    float belly = exp(-(position.y + 0.2) * (position.y + 0.2) * 160.0);
    bent.xz *= 1.0 + mood.y * belly * 0.45;
    float wave = now * 3.0 + mood.w + position.y * 14.0;
    bent.xz += vec2(sin(wave), cos(wave * 0.7)) * 0.022 * ripple_and_solidity.x;
    vec4 world = placement * vec4(bent, 1.0);
    to_eye = eye - world.xyz;
    outward = mat3(placement) * normal;
    skin = vec3(color.r, ripple_and_solidity.y, position.z < 0.0 ? -normal.z : 0.0);
    gl_Position = camera * world;
}
#elif DEPTH_ONLY
void main() {}
#else
uniform sampler2DArray faces;
uniform vec4 coat[3];  // Fur, and 1 if it has a coat at all; marks, and their pattern; eyes.
out vec4 pixel;

// How much of the marks' colour this spot has. The patterns are in the order of `PATTERNS`.
float marked(float pattern) {
    vec3 p = own;
    float wide = abs(p.x), paws = (1.0 - smoothstep(-0.09, -0.07, p.z)) * step(p.y, -0.09);
    float tail = smoothstep(0.15, 0.19, p.x) * smoothstep(-0.08, -0.03, p.y);
    float muzzle = (1.0 - smoothstep(0.042, 0.062, length(p.xy - vec2(0.0, -0.03)))) * step(p.z, 0.0);
    if (pattern == 1.0) return smoothstep(0.1, 0.5, sin(p.y * 125.0 + sin(wide * 45.0) * 1.6)) * smoothstep(0.02, 0.075, wide);
    if (pattern == 2.0) return max(muzzle, (1.0 - smoothstep(0.035, 0.05, wide + abs(p.y + 0.15) * 0.25)) * step(p.y, -0.05));
    if (pattern == 3.0) return smoothstep(0.35, 0.55, sin(p.x * 105.0 + sin(p.y * 60.0)) * sin(p.y * 115.0 + 1.0));
    if (pattern == 4.0) return smoothstep(0.0, 0.15, sin(p.x * 26.0 + mood.w + sin(p.y * 31.0)) * sin(p.y * 19.0 + mood.w * 2.0));
    if (pattern == 5.0) return max(max(muzzle, smoothstep(0.06, 0.1, p.y)), max(paws, tail));
    return pattern == 6.0 ? max(paws, tail) : 0.0;
}

void main() {
    float far = length(to_eye);
    vec3 n = normalize(outward);
    float rim = 1.0 - max(dot(n, to_eye) / far, 0.0);
    float mist = sin(own.x * 55.0 + 2.0 * sin(own.y * 38.0 - now * 2.0)) * sin(own.y * 47.0 - now * 2.6);
    float body = 0.36 + 0.13 * n.y + 0.035 * mist + smoothstep(0.1, 0.8, rim) * 0.42;
    vec4 ghost = vec4(mix(hue, vec3(1.0), 0.18 + rim * 0.4) * body, 0.36 + rim * 0.25) * skin.x;
    if (coat[0].a > 0.0) {
        vec3 fur = mix(coat[0].rgb, coat[1].rgb, marked(coat[1].a));
        vec3 furry = fur * (0.58 + 0.2 * n.y + 0.04 * mist) + mix(hue, vec3(1.0), 0.3) * (0.07 + rim * rim * 0.55);
        ghost = vec4(furry, 0.66 + rim * 0.1) * skin.x;
    }

    vec4 face = texture(faces, vec3(own.xy / mix(0.6, 0.3, skin.x) + 0.5, mood.x));
    float iris = clamp((face.g - face.b) * 1.7, 0.0, 1.0) * step(face.r, face.g);
    face.rgb = mix(face.rgb, coat[2].rgb, iris * coat[0].a);
    ghost = mix(ghost, vec4(face.rgb, 0.95), face.a * smoothstep(0.0, 0.25, skin.z));

    // It comes apart from the tail up; and it thins as it nears the eye or the dark.
    float whole = smoothstep(0.0, 0.3, 1.05 + own.y * 1.3 + mist * 0.12 + 0.55 - mood.z * 2.0);
    float seen = smoothstep(0.14, 0.42, far) * (1.0 - smoothstep(2.5, 7.0, far));
    ghost *= skin.y * whole * seen;
    pixel = vec4(ghost.rgb * min(sqrt(exposure), 1.1), ghost.a);
}
#endif
