// RUN: run %s --entry=fibonacci --arg=10 | FileCheck %s --check-prefix=FIBONACCI
// FIBONACCI: result0: i32 = 55
func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %one : i32
  cf.cond_br %small, ^done(%n : i32), ^recurse
^recurse:
  %m = arith.subi %n, %one : i32
  %l = arith.subi %m, %one : i32
  %a = call @fibonacci(%m) : (i32) -> i32
  %b = call @fibonacci(%l) : (i32) -> i32
  %sum = arith.addi %a, %b : i32
  cf.br ^done(%sum : i32)
^done(%result: i32):
  return %result : i32
}

// Carried tensors change places, and the ones that they started from stay as they were.
// RUN: run %s --entry=carry --arg=iota:2xf32 | FileCheck %s --check-prefix=CARRY
// CARRY: result0: 2xf32 = [0, 3]
// CARRY: result1: 2xf32 = [0, 5]
// CARRY: result2: 2xf32 = [0, 1]
func.func @carry(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %n = affine.min affine_map<(i) -> (i * 3, i + 7)>(%c1)
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %x) -> (tensor<2xf32>, tensor<2xf32>) {
    %sum = linalg.add ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
    %same = linalg.copy ins(%b : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
    scf.yield %same, %sum : tensor<2xf32>, tensor<2xf32>
  }
  return %r#0, %r#1, %x : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// RUN: run %s --entry=loops --arg=27 | FileCheck %s --check-prefix=LOOPS
// LOOPS: result0: index = 3
// LOOPS: result1: index = 351
// LOOPS: result2: 5xindex = [27, 0, 2, 4, 27]
func.func @loops(%n: index) -> (index, index, tensor<5xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %log:2 = scf.while (%left = %n, %count = %c0) : (index, index) -> (index, index) {
    %more = index.cmp ugt(%left, %c1)
    scf.condition(%more) %left, %count : index, index
  } do {
  ^bb0(%left: index, %count: index):
    %third = index.divu %left, %c3
    %next = index.add %count, %c1
    scf.yield %third, %next : index, index
  }
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %both = arith.addi %a, %b : index
      scf.reduce.return %both : index
    }
  }
  %empty = tensor.empty() : tensor<3xindex>
  %evens = scf.forall (%i) in (3) shared_outs(%out = %empty) -> tensor<3xindex> {
    %twice = affine.apply affine_map<(i) -> (i * 2)>(%i)
    %one = tensor.from_elements %twice : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xindex> into tensor<3xindex>
    }
  }
  %padded = tensor.pad %evens low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<3xindex> to tensor<5xindex>
  return %log#1, %sum, %padded : index, index, tensor<5xindex>
}

// RUN: run %s --entry=scalars --arg=200.5 --arg=100 | FileCheck %s --check-prefix=SCALARS
// SCALARS: result0: i8 = -56
// SCALARS: result1: i8 = 44
// RUN: not run %s --entry=scalars --arg=1 --arg=0 2>&1 | FileCheck %s --check-prefix=ZERO
func.func @scalars(%x: f32, %n: i8) -> (i8, i8) {
  %byte = arith.fptoui %x : f32 to i8
  %wrapped = arith.addi %byte, %n : i8
  // ZERO: :[[@LINE+1]]:{{.*}} division by zero
  %ratio = arith.divui %byte, %n : i8
  return %byte, %wrapped : i8, i8
}

// RUN: not run %s --entry=forever 2>&1 | FileCheck %s --check-prefix=FOREVER
func.func @forever() {
  // FOREVER: :[[@LINE+1]]:{{.*}} calls are nested more than 10000 deep
  call @forever() : () -> ()
  return
}
