// RUN: opt %s --split-input-file --finalize-memref-to-llvm --verify-diagnostics | FileCheck %s

func.func @bytes() -> memref<4611686018427387904xf32> {
  // expected-error @below {{needs more bytes for 'memref<4611686018427387904xf32>' than an index of 64 bits can count}}
  %m = memref.alloc() : memref<4611686018427387904xf32>
  return %m : memref<4611686018427387904xf32>
}

// -----

func.func @elements(%n: index) {
  // expected-error @below {{needs more bytes}}
  %m = memref.alloca(%n) : memref<4294967296x?x4294967296xi8>
  return
}

// -----

// expected-error @below {{needs more bytes}}
memref.global @table : memref<4294967296x4294967296xi8> = uninitialized

// -----

// CHECK-LABEL: func.func @empty
// CHECK: llvm.call @malloc
func.func @empty() {
  %m = memref.alloc() : memref<4294967296x0x4294967296xi8>
  return
}
