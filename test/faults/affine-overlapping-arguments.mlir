// Were %a and %b one buffer, tiling or fusing these nests would change what is read.
// RUN: opt %s --affine-loop-tile="tile-size=2 arguments-may-overlap" --affine-loop-fusion=arguments-may-overlap | FileCheck %s
// RUN: not opt %s --affine-for-tile="sizes=2,2 arguments-may-overlap" 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED: error: {{.*}}dependence

// CHECK-COUNT-2: affine.for %{{.*}} = 0 to 8 {
// CHECK: affine.store
// CHECK-COUNT-2: affine.for %{{.*}} = 0 to 8 {
func.func @transpose(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %c: memref<8x8xf32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%j, %i] : memref<8x8xf32>
      affine.store %x, %b[%i, %j] : memref<8x8xf32>
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %b[%i, %j] : memref<8x8xf32>
      affine.store %x, %c[%i, %j] : memref<8x8xf32>
    }
  }
  return
}
