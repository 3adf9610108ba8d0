// No pass lets the end or the step of a tile wrap around. Each loop counts its four trips.
// DEFINE: %{check} = run - --arg=zeros:i64 --print | FileCheck %s
// RUN: opt %s --affine-loop-tile=tile-size=2 | %{check}
// RUN: opt %s --affine-loop-normalize | %{check}
// RUN: opt %s --scf-parallel-loop-tiling=parallel-loop-tile-sizes=2 | %{check}
// RUN: opt %s --gpu-tile-parallel-loops | %{check}
// CHECK: i64 = 16{{$}}
// RUN: not opt %s --affine-for-tile=sizes=2 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not opt %s --scf-for-strip-mine=size=2 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED: error: {{.*}} could wrap around

func.func @f(%trips: memref<i64>) {
  %one = arith.constant 1 : i64
  %low = arith.constant -9223372036854775807 : index
  %high = arith.constant 9223372036854775807 : index
  %step = arith.constant 4611686018427387904 : index
  affine.for %i = 9223372036854775800 to 9223372036854775807 step 2 {
    %old = memref.atomic_rmw addi %one, %trips[] : (i64, memref<i64>) -> i64
  }
  affine.for %i = -9223372036854775807 to 9223372036854775807 step 4611686018427387904 {
    %old = memref.atomic_rmw addi %one, %trips[] : (i64, memref<i64>) -> i64
  }
  scf.parallel (%i) = (%low) to (%high) step (%step) {
    %old = memref.atomic_rmw addi %one, %trips[] : (i64, memref<i64>) -> i64
  }
  scf.for %i = %low to %high step %step {
    %old = memref.atomic_rmw addi %one, %trips[] : (i64, memref<i64>) -> i64
  }
  return
}
