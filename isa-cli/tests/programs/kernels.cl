// OpenCL that needs no device library, chosen to reach many parts of a back end. It is compiled and never run.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

static uint lane(void) { return __builtin_amdgcn_workitem_id_x(); }
static uint item(void) { return __builtin_amdgcn_workgroup_id_x() * 256 + lane(); }

constant float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

kernel void blur(global float *out, global const float *in, uint n) {
  local float tile[260];
  tile[lane()] = item() < n ? in[item()] : 0;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  float total = 0;
  for (int i = 0; i < 5; i++)
    total += weights[i] * tile[lane() + i];
  out[item()] = total / in[0];
}

__attribute__((noinline)) ulong steps(ulong value, uint divisor) {
  ulong count = 0;
  for (; value > 1; count++)
    value = value & 1 ? value * 3 + 1 : value / divisor;
  return count;
}

kernel void search(global ulong *out, global uint *found, uint divisor) {
  uint recent[24];
  for (uint i = 0; i < 24; i++)
    recent[i] = found[i] ^ lane();
  switch (recent[divisor % 24] & 7) {
  case 0: out[item()] = steps(out[item()], divisor); break;
  case 1: __atomic_fetch_add(found, 1, __ATOMIC_RELAXED); break;
  case 4: out[item()] = __builtin_amdgcn_readfirstlane(recent[lane() % 24]) * (ulong)divisor + out[0]; break;
  default: found[item()] = __builtin_clz(recent[3] | 1);
  }
}

kernel void mixed(global half2 *halves, global double *doubles, global uchar4 *pixels) {
  uchar4 pixel = pixels[item()];
  half2 pair = halves[item()] * (half2)(pixel.x, 0.5h) + halves[0];
  halves[item()] = pair;
  doubles[item()] = __builtin_fma(doubles[item()], 1.0000001, __builtin_fabs((double)pair.y));
  pixels[item()] = pixel.wzyx + (uchar4)(pair.x > 0 ? 1 : 3);
}
