// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-fusion | FileCheck %s

/// title: Fuse a producer through a reshape
/// The buffer between the nests shrinks to one element.
// CHECK-LABEL: @flatten
// CHECK-NEXT: memref.alloc() : memref<1xf32>
// CHECK-NEXT: affine.for %{{.*}} = 0 to 64
// CHECK-NEXT: d0 floordiv 8
// CHECK-NEXT: d0 mod 8
// CHECK-NOT: affine.for
func.func @flatten(%a: memref<8x8xf32>, %b: memref<64xf32>) {
  %t = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %0 = affine.load %a[%i, %j] : memref<8x8xf32>
      affine.store %0, %t[%i * 8 + %j] : memref<64xf32>
    }
  }
  affine.for %k = 0 to 64 {
    %0 = affine.load %t[%k] : memref<64xf32>
    affine.store %0, %b[%k] : memref<64xf32>
  }
  return
}

// -----

/// title: Fuse siblings
/// Independent nests that read the same buffer share a loop.
// CHECK-LABEL: @siblings
// CHECK: affine.for
// CHECK-NOT: affine.for
func.func @siblings(%a: memref<8xf32>, %b: memref<8xf32>, %c: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %b[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %c[%i] : memref<8xf32>
  }
  return
}

// -----

/// title: An update in place is not repeated
/// The first nest must stay for the other half of the buffer, and a slice of it would negate the first half again.
// CHECK-LABEL: @in_place
// CHECK: arith.negf
// CHECK-NOT: arith.negf
func.func @in_place(%a: memref<8xf32>, %b: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xf32>
    %1 = arith.negf %0 : f32
    affine.store %1, %a[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 4 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %b[%i] : memref<8xf32>
  }
  return
}

// -----

/// title: Unknown ops keep their order
/// All the reading must come before any of the printing.
// CHECK-LABEL: @effects
// CHECK-COUNT-2: affine.for
func.func @effects() {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %0 = "read"() : () -> f32
    affine.store %0, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %t[%i] : memref<8xf32>
    "print"(%0) : (f32) -> ()
  }
  return
}

// -----

/// title: Leave nests that share indices
/// The size of an index is the target's choice, so the saving cannot be weighed.
// CHECK-LABEL: @indices
// CHECK-COUNT-2: affine.for
func.func @indices(%out: memref<8xindex>) {
  %t = memref.alloc() : memref<8xindex>
  affine.for %i = 0 to 8 {
    affine.store %i, %t[%i] : memref<8xindex>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %t[%i] : memref<8xindex>
    affine.store %0, %out[%i] : memref<8xindex>
  }
  return
}

// -----

/// title: Keep an early read on the old buffer
/// Only the store and what follows it use the small buffer.
// CHECK-LABEL: @early_read
// CHECK: affine.load {{.*}} : memref<8xf32>
// CHECK: affine.store {{.*}} : memref<1xf32>
// CHECK-NEXT: affine.load {{.*}} : memref<1xf32>
func.func @early_read(%out: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.load %t[%i] : memref<8xf32>
    %1 = arith.negf %0 : f32
    affine.store %1, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %t[%i] : memref<8xf32>
    affine.store %0, %out[%i] : memref<8xf32>
  }
  return
}

// -----

/// title: Reorder a tiled reduction, but do not slice it
/// The parallel loop moves out past both loops of the sum, which together are no box.
// CHECK-LABEL: @tiled_sum
// CHECK: affine.for %{{.*}} = 0 to 6 {
// CHECK-NEXT: affine.for %{{.*}} = 0 to 8 step 2 {
// CHECK: affine.for %{{.*}} = 0 to 6 {
func.func @tiled_sum(%x: f32, %out: memref<6xf32>) {
  %t = memref.alloc() : memref<6xf32>
  affine.for %tile = 0 to 8 step 2 {
    affine.for %k = affine_map<(d0) -> (d0)>(%tile) to affine_map<(d0) -> (d0 + 2)>(%tile) {
      affine.for %j = 0 to 6 {
        %0 = affine.load %t[%j] : memref<6xf32>
        %1 = arith.addf %0, %x : f32
        affine.store %1, %t[%j] : memref<6xf32>
      }
    }
  }
  affine.for %j = 0 to 6 {
    %0 = affine.load %t[%j] : memref<6xf32>
    affine.store %0, %out[%j] : memref<6xf32>
  }
  return
}
