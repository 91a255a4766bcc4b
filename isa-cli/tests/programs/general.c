// Ordinary C, chosen to reach many parts of a back end. It is compiled and never run.
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

struct record {
  int key;
  short flags : 5, level : 7;
  double weight;
  char name[21];
};

extern int outside(int);
extern void consume(void *, size_t);
extern int optional(void) __attribute__((weak));
extern int shared_counter;
static _Thread_local int depth;
static uint16_t histogram[300];
const char *const words[] = {"zero", "one", "t\"wo\n", "\377"};

int dispatch(int op, int a, int b) {
  switch (op) {
  case 0: return a + b;
  case 1: return a - outside(b);
  case 2: return a * b;
  case 3: return b ? a / b : 0;
  case 4: return a << (b & 31);
  case 5: return a > b ? a : b;
  case 6: return __builtin_popcount(a) + __builtin_clz(b | 1);
  case 9: return outside(a ^ 0x12345678);
  default: return optional ? optional() : -1;
  }
}

int interpret(const uint8_t *code) {
  static const void *const labels[] = {&&add, &&twice, &&stop};
  int total = 0;
  goto *labels[*code++];
add:
  total += *code++;
  goto *labels[*code++];
twice:
  total *= 2;
  goto *labels[*code++];
stop:
  return total;
}

long sum(int count, ...) {
  va_list list;
  va_start(list, count);
  long total = 0;
  while (count--)
    total += count & 1 ? va_arg(list, long) : (long)va_arg(list, double);
  va_end(list);
  return total;
}

int frames(int n) {
  if (n < 2)
    return n;
  _Alignas(64) char large[5000];
  int varying[n];
  consume(large, sizeof large);
  consume(varying, sizeof varying);
  return large[4321] + varying[n / 2] + frames(n - 1) + ++depth;
}

struct record heavier(struct record a, struct record b) {
  struct record best = a.weight > b.weight ? a : b;
  best.level += a.flags;
  return best;
}

void multiply(size_t n, float *restrict out, const float *a, const float *b) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < n; j++) {
      float total = 0;
      for (size_t k = 0; k < n; k++)
        total += a[i * n + k] * b[k * n + j];
      out[i * n + j] = __builtin_fabsf(total) + 0.3f;
    }
}

uint64_t hash(const uint8_t *bytes, size_t len) {
  uint64_t state = 0x9e3779b97f4a7c15;
  for (size_t i = 0; i < len; i++) {
    state = (state << 13 | state >> 51) * 0x100000001b3 + bytes[i];
    histogram[bytes[i]]++;
  }
  consume(histogram, sizeof histogram);
  return __builtin_bswap64(state) % 1000003;
}

int exchange(int *word, uint8_t *byte, int expected) {
  __atomic_fetch_add(&shared_counter, 1, __ATOMIC_RELAXED);
  __atomic_fetch_or(byte, 4, __ATOMIC_ACQ_REL);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  return __atomic_compare_exchange_n(word, &expected, 7, 0, __ATOMIC_SEQ_CST, __ATOMIC_ACQUIRE);
}

int checked(int (*next)(int), int a, int b) {
  int product;
  if (__builtin_mul_overflow(a, b, &product))
    __builtin_trap();
  __asm__ volatile("addi %0, %0, %1\n.p2align 3" : "+r"(product) : "i"(5) : "memory");
  return next(product);
}

double convert(int i, unsigned long u, float f) { return f < 0 ? (double)i / u : (unsigned)f * 1e100; }
