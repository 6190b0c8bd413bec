@group(0) @binding(0) var<storage, read> steps: array<u32>;

override WIDTH: u32;

// One triangle that covers the picture.
@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(f32(corner & 1) * 4 - 1, f32(corner >> 1) * 4 - 1, 0, 1);
}

@fragment
fn paint(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let own = f32(steps[u32(place.y) * WIDTH + u32(place.x)]);
    return vec4f(own, 2 * own, 4 * own + 40, 255) / 255;
}
