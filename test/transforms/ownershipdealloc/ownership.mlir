// RUN: opt %s --split-input-file --ownership-based-buffer-deallocation=private-function-dynamic-ownership | FileCheck %s

/// title: Pass ownership round a loop
/// spyre_only: false
/// The loop starts without owning its buffer, and each iteration frees the one that it replaces.
// CHECK-LABEL: @loop
// CHECK: %[[LAST:.*]]:2 = scf.for {{.*}} iter_args(%[[OLD:.*]] = %arg0, %[[OWNED:.*]] = %false
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK: %[[KEPT:.*]] = bufferization.dealloc ({{.*}}) if (%[[OWNED]], %true{{.*}}) retain (%[[NEW]] :
// CHECK-NEXT: scf.yield %[[NEW]], %[[KEPT]]
// CHECK: scf.if %[[LAST]]#1
// CHECK: bufferization.clone %[[LAST]]#0
func.func @loop(%m: memref<4xf32>, %n: index) -> memref<4xf32> {
  %0 = scf.for %i = %n to %n step %n iter_args(%old = %m) -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    scf.yield %new : memref<4xf32>
  }
  return %0 : memref<4xf32>
}

// -----

/// title: Let a private function report ownership
/// spyre_only: false
/// It returns its argument without a clone, and the caller frees the result only if told to.
// CHECK-LABEL: @same
// CHECK-SAME: -> (memref<4xf32>, i1)
// CHECK-NOT: bufferization.clone
// CHECK-LABEL: @caller
// CHECK: %[[GOT:.*]]:2 = call @same
// CHECK: bufferization.dealloc ({{.*}}) if (%false, %[[GOT]]#1)
func.func private @same(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}
func.func @caller(%m: memref<4xf32>) {
  %0 = call @same(%m) : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

/// title: Free on the edge that leaves a buffer behind
/// spyre_only: false
/// Each successor of a switch has a deallocation that applies only if it is taken.
// CHECK-LABEL: @switch
// CHECK: arith.cmpi ne, %arg0
// CHECK: bufferization.dealloc (%{{.*}} : memref<f32>) if (%{{[0-9]+}}){{$}}
// CHECK: arith.cmpi eq, %arg0
// CHECK: %[[OWNED:.*]] = bufferization.dealloc {{.*}} retain (%alloc :
// CHECK: 3: ^bb2(%alloc, %[[OWNED]] : memref<4xf32>, i1)
func.func @switch(%flag: i32) {
  %0 = memref.alloc() : memref<4xf32>
  cf.switch %flag : i32, [default: ^drop, 3: ^keep(%0 : memref<4xf32>)]
^drop:
  return
^keep(%m: memref<4xf32>):
  return
}
