// RUN: run %s --entry=masked --grid=2 --arg=iota:6xf32 --arg=6 --print=x | FileCheck %s --check-prefix=MASKED
// MASKED: x: 6xf32 = [1, 2, 4, 8, 16, 32]
// RUN: not run %s --entry=masked --grid=2 --arg=iota:6xf32 --arg=7 2>&1 | FileCheck %s --check-prefix=BEYOND
tt.func @masked(%x: !tt.ptr<f32>, %n: i32) {
  %c4 = arith.constant 4 : i32
  %id = tt.get_program_id x : i32
  %start = arith.muli %id, %c4 : i32
  %starts = tt.splat %start : i32 -> tensor<4xi32>
  %range = tt.make_range {start = 0 : i32, end = 4 : i32} : tensor<4xi32>
  %offsets = arith.addi %starts, %range : tensor<4xi32>
  %ends = tt.splat %n : i32 -> tensor<4xi32>
  %mask = arith.cmpi slt, %offsets, %ends : tensor<4xi32>
  %bases = tt.splat %x : !tt.ptr<f32> -> tensor<4x!tt.ptr<f32>>
  %at = tt.addptr %bases, %offsets : tensor<4x!tt.ptr<f32>>, tensor<4xi32>
  // BEYOND: :[[@LINE+1]]:{{.*}} on core 1: out of bounds: the address for element [2] is element 6 of 'x', which has 6
  %v = tt.load %at, %mask : tensor<4x!tt.ptr<f32>>
  %powers = tt.extern_elementwise %v {libname = "", libpath = "", pure = true, symbol = "__nv_exp2f"} : (tensor<4xf32>) -> tensor<4xf32>
  tt.store %at, %powers, %mask : tensor<4x!tt.ptr<f32>>
  tt.return
}

// What was loaded stays as it was when its memory changes.
// RUN: run %s --entry=overwrite --arg=iota:128xf32 --expect=result0=iota:2x64xf32 --expect=x=zeros:128xf32
tt.func @overwrite(%x: !tt.ptr<f32>) -> tensor<2x64xf32> {
  %zeros = arith.constant dense<0.0> : tensor<128xf32>
  %range = tt.make_range {start = 0 : i32, end = 128 : i32} : tensor<128xi32>
  %bases = tt.splat %x : !tt.ptr<f32> -> tensor<128x!tt.ptr<f32>>
  %at = tt.addptr %bases, %range : tensor<128x!tt.ptr<f32>>, tensor<128xi32>
  %v = tt.load %at : tensor<128x!tt.ptr<f32>>
  %rows = tt.reshape %v : tensor<128xf32> -> tensor<2x64xf32>
  tt.store %at, %zeros : tensor<128x!tt.ptr<f32>>
  tt.return %rows : tensor<2x64xf32>
}

// Atomic updates are no race.
// RUN: run %s --entry=count --grid=5,3 --arg=zeros:1xi32 --check-races --print | FileCheck %s --check-prefix=COUNT
// COUNT: total: 1xi32 = [15]
tt.func @count(%total: !tt.ptr<i32>) {
  %one = arith.constant 1 : i32
  %old = tt.atomic_rmw add, acq_rel, gpu, %total, %one : (!tt.ptr<i32>, i32) -> i32
  tt.return
}

// RUN: not run %s --entry=unknown --arg=1 2>&1 | FileCheck %s --check-prefix=UNKNOWN
tt.func @unknown(%x: f32) {
  // UNKNOWN: :[[@LINE+1]]:{{.*}} does not know the function 'mine'
  %y = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "mine"} : (f32) -> f32
  tt.return
}
