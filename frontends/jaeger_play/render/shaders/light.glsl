// The light that every surface shares.
uniform mat4 camera;
uniform vec3 eye;
uniform vec3 hand;
uniform vec3 beam_axes[3];
uniform float flashlight;
uniform vec3 exposure;
uniform float now;

const vec3 BEAM = vec3(1.0, 0.88, 0.68);
// Just enough to tell a wall from an opening at arm's length with the flashlight off.
const vec3 GLOOM = vec3(0.009, 0.014, 0.028);

vec3 in_beam_space(vec3 point) {
    vec3 ray = point - hand;
    return vec3(dot(ray, beam_axes[0]), dot(ray, beam_axes[1]), dot(ray, beam_axes[2]));
}

// A bright core in a soft spill. It is spent at about eight cells.
float beam_at(vec3 ray, float squared) {
    float ahead = max(ray.z, 0.0);
    float aim = ahead * ahead / squared;
    float cone = smoothstep(0.58, 0.93, aim);
    float core = smoothstep(0.88, 0.99, aim);
    float reach = max(1.0 - squared / 64.0, 0.0) / (0.75 + squared * 0.75);
    return flashlight * (cone * cone * 0.95 + core * 0.85 + aim * aim * 0.02) * reach;
}

// Ends at just over a cell, which is as far as the scene hands a glow on.
float glow_at(float squared) {
    float left = max(1.0 - squared * 0.8, 0.0);
    return left * left / (0.8 + squared * 7.0);
}

vec3 developed(vec3 light) {
    light *= exposure;
    // A film's curve: black stays black, and the beam's core does not burn out.
    return light * inversesqrt((light + 0.012) * (light * 0.7 + 0.56));
}
