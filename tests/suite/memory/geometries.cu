// Each thread samples the layer, face or level of its own index.

extern "C" __global__ void rows(cudaTextureObject_t texture, float* out) {
    out[threadIdx.x] = tex1DLayered<float>(texture, 1.5f, threadIdx.x);
}

extern "C" __global__ void planes(cudaTextureObject_t texture, float* out) {
    out[threadIdx.x] = tex2DLayered<float>(texture, 1.5f, 0.5f, threadIdx.x);
}

// The direction of the middle of a face.
__device__ float3 towards(int face) {
    const float sign = face % 2 ? -1 : 1;
    return make_float3(face / 2 == 0 ? sign : 0, face / 2 == 1 ? sign : 0, face / 2 == 2 ? sign : 0);
}

extern "C" __global__ void faces(cudaTextureObject_t texture, float* out) {
    const float3 to = towards(threadIdx.x);
    out[threadIdx.x] = texCubemap<float>(texture, to.x, to.y, to.z);
}

extern "C" __global__ void cubes(cudaTextureObject_t texture, float* out) {
    const float3 to = towards(threadIdx.x % 6);
    out[threadIdx.x] = texCubemapLayered<float>(texture, to.x, to.y, to.z, threadIdx.x / 6);
}

#ifdef LEVELS
// The levels go up in quarters.
extern "C" __global__ void quarters(cudaTextureObject_t texture, float* out) {
    out[threadIdx.x] = tex2DLod<float>(texture, 0.01f, 0.01f, threadIdx.x / 4.0f);
}

extern "C" __global__ void last_face(cudaTextureObject_t texture, float* out) {
    out[threadIdx.x] = texCubemapLod<float>(texture, 0, 0, -1, threadIdx.x);
}

// A linear filter gives the mean of the four texels around a corner.
extern "C" __global__ void halve(cudaTextureObject_t from, cudaSurfaceObject_t to) {
    const float mean = tex2D<float>(from, 2 * threadIdx.x + 1, 2 * threadIdx.y + 1);
    surf2Dwrite(mean, to, threadIdx.x * sizeof(float), threadIdx.y);
}
#endif
