// RUN: opt %s --split-input-file --arith-expand | FileCheck %s

/// title: Divide, rounding up
/// Subtracting first means that nothing overflows.
// CHECK-LABEL: @up
// CHECK: %0 = arith.cmpi eq, %arg0, %c0_i8
// CHECK: %1 = arith.subi %arg0, %c1_i8
// CHECK-NEXT: %2 = arith.divui %1, %arg1
// CHECK-NEXT: %3 = arith.addi %2, %c1_i8
// CHECK-NEXT: arith.select %0, %c0_i8, %3
func.func @up(%a: i8, %b: i8) -> i8 {
  %0 = arith.ceildivui %a, %b : i8
  return %0 : i8
}

// -----

/// title: Order the zeros
/// +0 and -0 compare as equal, so their bits decide.
// CHECK-LABEL: @zeros
// CHECK: arith.cmpf ugt
// CHECK: arith.andi
// CHECK: arith.cmpf oeq
// CHECK: arith.cmpf uno
func.func @zeros(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  return %0 : f32
}

// -----

/// title: Clamp at zero
/// A tie goes to the right operand, which here is the right answer.
// CHECK-LABEL: @relu
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.cmpf ugt
// CHECK-NEXT: arith.select
// CHECK-NEXT: arith.cmpf uno
// CHECK-NEXT: arith.select
// CHECK-NEXT: return
func.func @relu(%a: f32) -> f32 {
  %c = arith.constant 0.0 : f32
  %0 = arith.maximumf %a, %c : f32
  return %0 : f32
}

// -----

/// title: Apply a scale
/// The scale is first rounded to a power of two.
// CHECK-LABEL: @scaled
// CHECK-NEXT: arith.truncf %arg1 : f16 to f8E8M0FNU
// CHECK-NEXT: arith.extf %0 : f8E8M0FNU to f32
// CHECK-NEXT: arith.extf %arg0
// CHECK-NEXT: arith.mulf %2, %1
func.func @scaled(%a: f4E2M1FN, %s: f16) -> f32 {
  %0 = arith.scaling_extf %a, %s : f4E2M1FN, f16 to f32
  return %0 : f32
}

// -----

/// title: Fold the static parts of a layout
/// As in MLIR, a size that the type gives becomes a constant.
// CHECK-LABEL: func.func @static_size
// CHECK-NEXT: %c7 = arith.constant 7
// CHECK: return %sizes#0, %c7
func.func @static_size(%m: memref<?x7xf32>) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x7xf32> -> memref<f32>, index, index, index, index, index
  return %sizes#0, %sizes#1 : index, index
}

// -----

/// title: Leave vector ops as they are
/// As in MLIR, they are not even folded.
// CHECK-LABEL: func.func @read
// CHECK-NOT: in_bounds
func.func @read(%m: memref<4xf32>, %pad: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %m[%c0], %pad : memref<4xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
