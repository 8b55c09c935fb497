// How much of this pixel lies where `depth` is negative.
float cover(float depth) {
    return clamp(0.5 - depth / max(fwidth(depth), 1e-5), 0.0, 1.0);
}
