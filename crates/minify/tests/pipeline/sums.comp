#version 430
// A prefix sum, whose every step depends on the order of reads, writes and barriers.
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Sums {
    uint total;
    uint running[];
};
layout(binding = 0, r32ui) uniform uimage2D marks;
shared uint partial[gl_WorkGroupSize.x];

void wait() {
    memoryBarrierShared();
    barrier();
}

void main() {
    uint own = gl_LocalInvocationIndex;
    partial[own] = own * own % 11u;
    for (uint reach = 1u; reach < gl_WorkGroupSize.x; reach *= 2u) {
        wait();
        uint earlier = own >= reach ? partial[own - reach] : 0u;
        wait();
        partial[own] += earlier;
    }
    ivec2 texel = ivec2(own % 8u, own / 8u);
    imageStore(marks, texel, uvec4(own));
    uint before = imageAtomicAdd(marks, texel, partial[own]);
    uint ignored = atomicAdd(total, before);
    uint previous = running[own];
    running[own] = partial[own];
    running[own] += previous + imageLoad(marks, texel).x;
}
