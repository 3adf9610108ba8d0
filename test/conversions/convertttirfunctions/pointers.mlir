// RUN: opt %s --split-input-file --convert-ttir-functions | FileCheck %s --implicit-check-not=tt. --implicit-check-not=unrealized

/// title: Offset a pointer
/// tags: pointer
/// spyre_only: false
/// Addresses count elements, so the offset is added unscaled. This is how a kernel picks the batch that a descriptor covers.
// CHECK-LABEL: func.func @offset(
// CHECK-SAME: %[[P:.*]]: index, %[[N:.*]]: i32)
// CHECK-NEXT: %[[OFFSET:.*]] = arith.index_cast %[[N]] : i32 to index
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[P]], %[[OFFSET]] : index
// CHECK-NEXT: return %[[SUM]]
tt.func @offset(%p: !tt.ptr<f32>, %n: i32) -> index {
  %q = tt.addptr %p, %n : !tt.ptr<f32>, i32
  %address = builtin.unrealized_conversion_cast %q : !tt.ptr<f32> to index
  tt.return %address : index
}

// -----

/// title: Carry and select pointers
/// tags: pointer, control-flow
/// spyre_only: false
/// Pointers pass through loops, conditionals and selects as addresses.
// CHECK-LABEL: func.func @carried(
// CHECK: arith.select %{{.*}} : index
// CHECK: scf.for {{.*}} -> (index) : i32
// CHECK: scf.if %{{.*}} -> (index)
// CHECK: arith.addi %{{.*}} : index
// CHECK: scf.while {{.*}} : (index) -> index
// CHECK: ub.poison : index
tt.func @carried(%p: !tt.ptr<f32>, %q: !tt.ptr<f32>, %c: i1, %n: i32) -> !tt.ptr<f32> {
  %first = arith.select %c, %p, %q : !tt.ptr<f32>
  %last = scf.for %i = %n to %n step %n iter_args(%at = %first) -> !tt.ptr<f32> : i32 {
    %next = scf.if %c -> !tt.ptr<f32> {
      %moved = tt.addptr %at, %i : !tt.ptr<f32>, i32
      scf.yield %moved : !tt.ptr<f32>
    } else {
      scf.yield %at : !tt.ptr<f32>
    }
    scf.yield %next : !tt.ptr<f32>
  }
  %r = scf.while (%at = %last) : (!tt.ptr<f32>) -> !tt.ptr<f32> {
    scf.condition(%c) %at : !tt.ptr<f32>
  } do {
  ^bb0(%at: !tt.ptr<f32>):
    %any = ub.poison : !tt.ptr<f32>
    scf.yield %any : !tt.ptr<f32>
  }
  tt.return %r : !tt.ptr<f32>
}

// -----

/// title: Reinterpret a pointer
/// tags: pointer, cast
/// spyre_only: false
/// The same place has another address for elements of another size.
// CHECK-LABEL: func.func @reinterpret(
// CHECK-SAME: %[[P:.*]]: index)
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[HALVES:.*]] = arith.muli %[[P]], %[[TWO]]
// CHECK-NEXT: %[[OTHER_TWO:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[DOUBLES:.*]] = arith.divui %[[P]], %[[OTHER_TWO]]
// CHECK-NEXT: return %[[HALVES]], %[[P]], %[[DOUBLES]]
tt.func @reinterpret(%p: !tt.ptr<f32>) -> (!tt.ptr<f16>, !tt.ptr<i32>, !tt.ptr<f64>) {
  %halves = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<f16>
  %words = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<i32>
  %doubles = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<f64>
  tt.return %halves, %words, %doubles : !tt.ptr<f16>, !tt.ptr<i32>, !tt.ptr<f64>
}

// -----

/// title: Convert between pointers and integers
/// tags: pointer, cast
/// spyre_only: false
/// The integer counts bytes. Tensors of pointers become tensors of addresses.
// CHECK-LABEL: func.func @bytes(
// CHECK-SAME: %[[P:.*]]: index, %[[N:.*]]: tensor<4xi64>)
// CHECK-NEXT: %[[FOUR:.*]] = arith.constant 4 : index
// CHECK-NEXT: %[[BYTES:.*]] = arith.muli %[[P]], %[[FOUR]]
// CHECK-NEXT: arith.index_cast %[[BYTES]] : index to i64
// CHECK-NEXT: %[[CAST:.*]] = arith.index_cast %[[N]] : tensor<4xi64> to tensor<4xindex>
// CHECK-NEXT: %[[TWO:.*]] = arith.constant dense<2> : tensor<4xindex>
// CHECK-NEXT: arith.divui %[[CAST]], %[[TWO]]
tt.func @bytes(%p: !tt.ptr<f32>, %n: tensor<4xi64>) -> (i64, tensor<4x!tt.ptr<f16>>) {
  %bytes = tt.ptr_to_int %p : !tt.ptr<f32> -> i64
  %pointers = tt.int_to_ptr %n : tensor<4xi64> -> tensor<4x!tt.ptr<f16>>
  tt.return %bytes, %pointers : i64, tensor<4x!tt.ptr<f16>>
}

// -----

/// title: Pass a pointer between the blocks of a region
/// tags: pointer, control-flow
/// spyre_only: false
/// Block arguments are converted wherever they are.
// CHECK-LABEL: func.func @inner_blocks(
// CHECK: cf.br ^bb1(%arg0 : index)
// CHECK-NEXT: ^bb1(%{{.*}}: index):
tt.func @inner_blocks(%p: !tt.ptr<i8>) -> i64 {
  %r = scf.execute_region -> i64 {
    cf.br ^next(%p : !tt.ptr<i8>)
  ^next(%q: !tt.ptr<i8>):
    %bytes = tt.ptr_to_int %q : !tt.ptr<i8> -> i64
    scf.yield %bytes : i64
  }
  tt.return %r : i64
}
