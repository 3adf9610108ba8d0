// RUN: opt %s --scf-count-trips | FileCheck %s

/// title: Count a loop's trips
/// spyre_only: false
/// Near the greatest index, adding the step wraps around, and so a plain lowering would never end.
// CHECK-LABEL: @strided(
// CHECK: %[[RUNS:.*]] = arith.cmpi slt, %arg0, %arg1
// CHECK: %[[TRIPS:.*]] = arith.select %[[RUNS]]
// CHECK-NEXT: scf.for unsigned %[[COUNT:.*]] = %c0{{.*}} to %[[TRIPS]] step %c1
// CHECK-NEXT: %[[OFFSET:.*]] = arith.muli %[[COUNT]], %arg2
// CHECK-NEXT: %[[INDEX:.*]] = arith.addi %[[OFFSET]], %arg0
// CHECK-NEXT: vector.print %[[INDEX]]
func.func @strided(%from: index, %to: index, %step: index) {
  scf.for %i = %from to %to step %step {
    vector.print %i : index
  }
  return
}

/// title: Leave loops that cannot wrap
/// spyre_only: false
/// A step of 1 stops at the bound, and small constants are far from the end of the range.
// CHECK-LABEL: @plain(
// CHECK: scf.for %{{.*}} = %arg0 to %arg1 step %c1
// CHECK: scf.for %{{.*}} = %arg0 to %c100 step %c8
// CHECK: scf.parallel (%{{.*}}) = (%c0) to (%arg1) step (%c1)
func.func @plain(%from: index, %to: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c100 = arith.constant 100 : index
  scf.for %i = %from to %to step %c1 {}
  scf.for %i = %from to %c100 step %c8 {}
  scf.parallel (%i) = (%c0) to (%to) step (%c1) {}
  return
}
