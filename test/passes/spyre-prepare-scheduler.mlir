// RUN: opt %s --split-input-file --spyre-ttir-to-ktir=grid=4 --spyre-prepare-scheduler=base-addresses=1024,4096 --verify-diagnostics | FileCheck %s

/// title: Prepare a kernel for the scheduler
/// spyre_only: true
/// The addresses become constants, arithmetic becomes `linalg.generic` into a fresh tensor, and the load and the store
/// of one place get an access tile each.
// CHECK-LABEL: func.func @square_in_place() attributes {grid = [4]}
// CHECK: %[[BASE:.*]] = arith.constant 1280 : index
// CHECK: ktdp.construct_memory_view %[[BASE]]
// CHECK: ktdp.construct_access_tile
// CHECK-NEXT: %[[X:.*]] = ktdp.load
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty()
// CHECK-NEXT: %[[SQUARES:.*]] = linalg.generic {{.*}} ins(%[[X]], %[[X]] : {{.*}}) outs(%[[EMPTY]] :
// CHECK: %[[TILE:.*]] = ktdp.construct_access_tile
// CHECK-NEXT: ktdp.store %[[SQUARES]], %[[TILE]]
tt.func @square_in_place(%rows: !tt.ptr<f16>, %unused: !tt.ptr<f16>) {
  %block = arith.constant 64 : i32
  %size = arith.constant 256 : i32
  %stride = arith.constant 1 : i64
  %second = tt.addptr %rows, %size : !tt.ptr<f16>, i32
  %row = tt.make_tensor_descriptor %second, [%size], [%stride] : <f16>, <64xf16>
  %id = tt.get_program_id x : i32
  %start = arith.muli %id, %block : i32
  %x = tt.descriptor_load %row[%start] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %squares = arith.mulf %x, %x : tensor<64xf16>
  tt.descriptor_store %row[%start], %squares : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// -----

/// title: Learn what the scheduler would refuse
/// spyre_only: true
/// Each error is at the kernel's own op.
tt.func @exponential(%in: !tt.ptr<f16>, %out: !tt.ptr<f16>) {
  %start = arith.constant 0 : i32
  %size = arith.constant 64 : i32
  %stride = arith.constant 1 : i64
  %from = tt.make_tensor_descriptor %in, [%size], [%stride] : <f16>, <64xf16>
  %to = tt.make_tensor_descriptor %out, [%size], [%stride] : <f16>, <64xf16>
  %x = tt.descriptor_load %from[%start] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  // expected-error @below {{'math.exp' op cannot be scheduled}}
  %y = math.exp %x : tensor<64xf16>
  tt.descriptor_store %to[%start], %y : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
