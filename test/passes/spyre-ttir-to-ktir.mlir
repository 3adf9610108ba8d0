// RUN: opt %s --split-input-file --spyre-ttir-to-ktir=grid=4,2 --verify-diagnostics | FileCheck %s --implicit-check-not=tt. --implicit-check-not=unrealized
// RUN: not opt %s --spyre-ttir-to-ktir=grid=0 2>&1 | FileCheck %s --check-prefix=GRID
// GRID: each extent of grid must be positive

/// title: Pick a batch with a pointer offset
/// tags: pointer, descriptor-load
/// spyre_only: false
/// `base + batch * size` becomes the address of the view. This kernel reads only the y axis of its grid.
// CHECK-LABEL: func.func @batched(
// CHECK-SAME: %[[BASE:.*]]: index) -> tensor<64xf32> attributes {grid = [4, 2]}
// CHECK: ktdp.get_compute_tile_id : index, index
// CHECK: %[[ADDRESS:.*]] = arith.addi %[[BASE]], %{{.*}} : index
// CHECK-NEXT: ktdp.construct_memory_view %[[ADDRESS]]
module attributes {tt.origin = "a hint"} {
  tt.func public @batched(%base: !tt.ptr<f32> {tt.divisibility = 16 : i32}) -> tensor<64xf32> {
    %start = arith.constant 0 : i32
    %size = arith.constant 64 : i32
    %stride = arith.constant 1 : i64
    %batch = tt.get_program_id y : i32
    %offset = arith.muli %batch, %size {tt.divisibility = dense<64> : tensor<1xi32>} : i32
    %p = tt.addptr %base, %offset : !tt.ptr<f32>, i32
    %row = tt.make_tensor_descriptor %p, [%size], [%stride] : <f32>, <64xf32>
    %x = tt.descriptor_load %row[%start] : !tt.tensordesc<64xf32> -> tensor<64xf32>
    tt.return %x : tensor<64xf32>
  }
}

// -----

/// title: Compute with a tensor of pointers
/// tags: pointer
/// spyre_only: false
/// Pointers need not end in a load or a store.
// CHECK-LABEL: func.func @addresses(
// CHECK-SAME: %{{.*}}: index, %{{.*}}: tensor<4xi32>) -> tensor<4xi64>
tt.func public @addresses(%base: !tt.ptr<f32>, %offsets: tensor<4xi32>) -> tensor<4xi64> {
  %bases = tt.splat %base : !tt.ptr<f32> -> tensor<4x!tt.ptr<f32>>
  %pointers = tt.addptr %bases, %offsets : tensor<4x!tt.ptr<f32>>, tensor<4xi32>
  %bytes = tt.ptr_to_int %pointers : tensor<4x!tt.ptr<f32>> -> tensor<4xi64>
  tt.return %bytes : tensor<4xi64>
}

// -----

/// title: What KTIR cannot express is an error
/// tags: pointer-store
/// spyre_only: false
/// The pipeline never succeeds with anything of Triton left.
tt.func public @counts(%base: !tt.ptr<i32>, %offsets: tensor<4xi32>) {
  %bases = tt.splat %base : !tt.ptr<i32> -> tensor<4x!tt.ptr<i32>>
  %pointers = tt.addptr %bases, %offsets : tensor<4x!tt.ptr<i32>>, tensor<4xi32>
  // expected-error @below {{'tt.atomic_rmw' op cannot be lowered to KTIR: Spyre has no atomic operations}}
  %old = tt.atomic_rmw add, relaxed, gpu, %pointers, %offsets : (tensor<4x!tt.ptr<i32>>, tensor<4xi32>) -> tensor<4xi32>
  tt.return
}
