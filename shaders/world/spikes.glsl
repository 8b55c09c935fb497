// A burst's spikes, as shares of its radius.
const float SPIKES = 12;

float valley(float boldness) {
    return mix(0.33, 0.56, boldness);
}

float tip(float spike) {
    return 0.84 + 0.12 * cos(spike * 2.618);
}
