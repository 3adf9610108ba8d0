// RUN: opt %s --split-input-file --lower-program-id | FileCheck %s -DN=32
// RUN: opt %s --split-input-file --distribute-work-to-spyre-cores=grid=1 | FileCheck %s -DN=1
// RUN: opt %s --split-input-file --lower-program-id=grid=64 2> %t | FileCheck %s -DN=64
// RUN: FileCheck %s --check-prefix=MANY < %t
// MANY: warning: the grid has 64 programs, but the chip has 32 cores

/// title: Read the program id
/// tags: program-id
/// spyre_only: false
/// Each program runs on its own core. Every read of an axis shares one cast, the number of programs is a constant,
/// and a loop by which the kernel shares out its work stays as it is.
// CHECK-LABEL: func.func @kernel(
// CHECK-SAME: attributes {grid = [[[N]]]}
// CHECK-NEXT: %[[CORE:.*]] = ktdp.get_compute_tile_id : index
// CHECK-NEXT: %[[ID:.*]] = arith.index_cast %[[CORE]] : index to i32
// CHECK-NEXT: %[[COUNT:.*]] = arith.constant [[N]] : i32
// CHECK-NEXT: scf.for %{{.*}} = %[[ID]] to %arg0 step %[[COUNT]]
// CHECK-NEXT: }
// CHECK-NEXT: return %[[ID]]
func.func @kernel(%n: i32) -> i32 {
  %id = tt.get_program_id x : i32
  %count = tt.get_num_programs x : i32
  scf.for %i = %id to %n step %count : i32 {
  }
  %again = tt.get_program_id x : i32
  return %again : i32
}

// CHECK-LABEL: tt.func @second(
// CHECK-SAME: attributes {grid = [[[N]]]}
// CHECK-NEXT: ktdp.get_compute_tile_id : index
tt.func @second() -> i32 {
  %id = tt.get_program_id x : i32
  tt.return %id : i32
}

// -----

/// title: A kernel that reads no id runs once
/// tags: program-id
/// spyre_only: false
/// All its programs would do the same, so it gets one core.
// CHECK-LABEL: tt.func @alone() attributes {grid = [1]}
// CHECK-NEXT: tt.return
tt.func @alone() {
  tt.return
}

// -----

/// title: A callee may read the id
/// tags: program-id, call
/// spyre_only: false
/// A function that calls another keeps the whole grid. A declaration has none.
// CHECK-LABEL: tt.func private @work(){{$}}
tt.func private @work()

// CHECK: tt.func @caller() attributes {grid = [[[N]]]}
tt.func @caller() {
  tt.call @work() : () -> ()
  tt.return
}

// -----

/// title: Programs that work together keep their grid
/// tags: program-id, inter-tile
/// spyre_only: true
/// An inter-tile op needs every core, whether or not the kernel reads its id.
// CHECK-LABEL: tt.func @together(
// CHECK-SAME: attributes {grid = [[[N]]]}
tt.func @together(%x: tensor<8xf32>) -> tensor<8xf32> {
  %sum = tt.inter_tile_reduce partials(%x : tensor<8xf32>) identities(%x : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {coreIdToWkSlice = [{k = 0}, {k = 1}], numWkSlicesPerDim = {k = 2}} -> (tensor<8xf32>)
  tt.return %sum : tensor<8xf32>
}

// -----

/// title: Read the id in a branch
/// tags: program-id, control-flow
/// spyre_only: false
/// The core's id goes where it dominates every read.
// CHECK-LABEL: tt.func @nested(
// CHECK-NEXT: ktdp.get_compute_tile_id
// CHECK-NEXT: %[[ID:.*]] = arith.index_cast
// CHECK-NEXT: scf.if
// CHECK-NEXT: scf.yield %[[ID]]
// CHECK: else
// CHECK-NEXT: scf.yield %[[ID]]
tt.func @nested(%c: i1) -> i32 {
  %r = scf.if %c -> i32 {
    %id = tt.get_program_id x : i32
    scf.yield %id : i32
  } else {
    %id = tt.get_program_id x : i32
    scf.yield %id : i32
  }
  tt.return %r : i32
}

// CHECK-LABEL: tt.func @blocks(
// CHECK-NEXT: ktdp.get_compute_tile_id
// CHECK-NEXT: %[[ID:.*]] = arith.index_cast
// CHECK-NEXT: cf.cond_br
// CHECK-COUNT-2: tt.return %[[ID]]
tt.func @blocks(%c: i1) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %a = tt.get_program_id x : i32
  tt.return %a : i32
^right:
  %b = tt.get_program_id x : i32
  tt.return %b : i32
}
