// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: opt %s --split-input-file \
// RUN:   --convert-vector-to-llvm='reassociate-fp-reductions use-vector-alignment force-32bit-vector-indices=0 enable-x86vector' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,TUNED

/// title: Sum floats
/// The lanes are added in order, unless `reassociate-fp-reductions` is set.
// CHECK-LABEL: @sum(
// PLAIN: "llvm.intr.vector.reduce.fadd"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<nnan>}>
// TUNED: "llvm.intr.vector.reduce.fadd"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<nnan, reassoc>}>
func.func @sum(%v: vector<4xf32>, %acc: f32) -> f32 {
  %0 = vector.reduction <add>, %v, %acc fastmath<nnan> : vector<4xf32> into f32
  return %0 : f32
}

// -----

/// title: Align an access
/// It has its own alignment, or else its element's, or with `use-vector-alignment` its vector's.
// CHECK-LABEL: @copy(
// PLAIN: llvm.load %{{.*}} {alignment = 8 : i64, nontemporal}
// TUNED: llvm.load %{{.*}} {alignment = 32 : i64, nontemporal}
// CHECK: llvm.store {{.*}} {alignment = 2 : i64}
// CHECK: llvm.intr.masked.compressstore{{.*}}[{}, {llvm.align = 16 : i64}, {}]
func.func @copy(%m: memref<?xi64>, %i: index, %on: vector<4xi1>) {
  %0 = vector.load %m[%i] {nontemporal = true} : memref<?xi64>, vector<4xi64>
  vector.store %0, %m[%i] {alignment = 2} : memref<?xi64>, vector<4xi64>
  vector.compressstore %m[%i], %on, %0 {alignment = 16} : memref<?xi64>, vector<4xi1>, vector<4xi64>
  return
}

// -----

/// title: Choose the width of a mask's bound
/// It is 32 bits, unless `force-32bit-vector-indices` is off.
// CHECK-LABEL: @mask(
// PLAIN: arith.cmpi {{.*}} : vector<[4]xi32>
// TUNED: arith.cmpi {{.*}} : vector<[4]xi64>
func.func @mask(%n: index) -> vector<[4]xi1> {
  %0 = vector.create_mask %n : vector<[4]xi1>
  return %0 : vector<[4]xi1>
}
