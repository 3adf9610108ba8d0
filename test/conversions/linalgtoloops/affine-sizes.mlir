// RUN: opt %s --convert-linalg-to-affine-loops | FileCheck %s

/// title: Use scf.for where a size is not affine
/// spyre_only: false
// CHECK-LABEL: @growing(
// CHECK: scf.for %[[N:.*]] = %arg0
// CHECK: scf.for %[[I:.*]] = %c0 to %[[N]]
// CHECK-NEXT: memref.store %arg1, %{{.*}}[%[[I]]]
func.func @growing(%n: index, %x: f32) {
  scf.for %size = %n to %n step %n {
    %m = memref.alloc(%size) : memref<?xf32>
    linalg.fill ins(%x : f32) outs(%m : memref<?xf32>)
  }
  return
}
