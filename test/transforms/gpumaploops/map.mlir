// RUN: opt %s --gpu-map-parallel-loops | FileCheck %s
// RUN: opt %s --gpu-map-parallel-loops=mapping-policy=innermost-first | FileCheck %s --check-prefix=INNER

/// title: Map a nest to blocks and threads
/// spyre_only: false
/// A fourth dimension and a third loop are sequential.
// CHECK: processor = sequential
// CHECK: processor = thread_x{{.*}}processor = thread_y
// CHECK: processor = block_x{{.*}}processor = block_y{{.*}}processor = block_z{{.*}}processor = sequential
// INNER: processor = thread_y{{.*}}processor = thread_x
// INNER: processor = block_z{{.*}}processor = block_y{{.*}}processor = block_x{{.*}}processor = sequential
func.func @nest(%lb: index, %ub: index, %s: index) {
  scf.parallel (%a, %b, %c, %d) = (%lb, %lb, %lb, %lb) to (%ub, %ub, %ub, %ub) step (%s, %s, %s, %s) {
    scf.parallel (%e, %f) = (%lb, %lb) to (%ub, %ub) step (%s, %s) {
      scf.parallel (%g) = (%lb) to (%ub) step (%s) {
      }
    }
  }
  return
}
