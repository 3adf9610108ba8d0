// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s

/// title: Broadcast a scalar
/// One shuffle fills a row, which then fills the array of rows.
// CHECK-LABEL: @broadcast(
// CHECK: %[[ONE:.*]] = llvm.insertelement %arg0
// CHECK: %[[ROW:.*]] = llvm.shufflevector %[[ONE]], %[[ONE]] [0, 0, 0]
// CHECK: llvm.insertvalue %[[ROW]], %{{.*}}[0]
// CHECK: llvm.insertvalue %[[ROW]], %{{.*}}[1] : !llvm.array<2 x vector<3xf32>>
func.func @broadcast(%x: f32) -> vector<2x3xf32> {
  %0 = vector.broadcast %x : f32 to vector<2x3xf32>
  return %0 : vector<2x3xf32>
}

// -----

/// title: Move an element
/// Leading indices choose a row, and the last, which may be dynamic, a lane.
// CHECK-LABEL: @move(
// CHECK-DAG: %[[I:.*]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK: %[[FROM:.*]] = llvm.extractvalue %[[ROWS:.*]][1]
// CHECK: %[[X:.*]] = llvm.extractelement %[[FROM]][%[[I]] : i64]
// CHECK: %[[TO:.*]] = llvm.extractvalue %[[ROWS]][0]
// CHECK: %[[TWO:.*]] = llvm.mlir.constant(2 : i64)
// CHECK: %[[NEW:.*]] = llvm.insertelement %[[X]], %[[TO]][%[[TWO]] : i64]
// CHECK: llvm.insertvalue %[[NEW]], %[[ROWS]][0]
func.func @move(%v: vector<2x3xi8>, %i: index) -> vector<2x3xi8> {
  %0 = vector.extract %v[1, %i] : i8 from vector<2x3xi8>
  %1 = vector.insert %0, %v[0, 2] : i8 into vector<2x3xi8>
  return %1 : vector<2x3xi8>
}

// -----

/// title: Extract a vector of one element
/// The element goes into a new vector.
// CHECK-LABEL: @single(
// CHECK: %[[X:.*]] = llvm.extractelement %arg0
// CHECK: %[[V:.*]] = llvm.insertelement %[[X]], {{.*}} : vector<1xi8>
// CHECK: return %[[V]]
func.func @single(%v: vector<4xi8>) -> vector<1xi8> {
  %0 = vector.extract %v[3] : vector<1xi8> from vector<4xi8>
  return %0 : vector<1xi8>
}

// -----

/// title: Take a vector apart and build another
/// Only the elements that are used are extracted.
// CHECK-LABEL: @elements(
// CHECK: %[[X:.*]] = llvm.extractelement %arg0
// CHECK-NOT: llvm.extractelement
// CHECK: %[[V:.*]] = llvm.insertelement %arg1
// CHECK: llvm.insertelement %[[X]], %[[V]]
func.func @elements(%v: vector<3xi8>, %y: i8) -> vector<2xi8> {
  %e:3 = vector.to_elements %v : vector<3xi8>
  %0 = vector.from_elements %y, %e#2 : vector<2xi8>
  return %0 : vector<2xi8>
}

// -----

/// title: Interleave fixed vectors
/// Fixed lanes move by shuffles.
// CHECK-LABEL: @fixed(
// CHECK: %[[BOTH:.*]] = llvm.shufflevector %arg0, %arg1 [0, 2, 1, 3]
// CHECK: %[[BYTES:.*]] = llvm.bitcast %[[BOTH]] : vector<4xi16> to vector<8xi8>
// CHECK: llvm.shufflevector %[[BYTES]], %{{.*}} [0, 2, 4, 6]
// CHECK: llvm.shufflevector %[[BYTES]], %{{.*}} [1, 3, 5, 7]
func.func @fixed(%a: vector<2xi16>, %b: vector<2xi16>) -> (vector<4xi8>, vector<4xi8>) {
  %0 = vector.interleave %a, %b : vector<2xi16> -> vector<4xi16>
  %1 = vector.bitcast %0 : vector<4xi16> to vector<8xi8>
  %2, %3 = vector.deinterleave %1 : vector<8xi8> -> vector<4xi8>
  return %2, %3 : vector<4xi8>, vector<4xi8>
}

// -----

/// title: Work on scalable vectors
/// Their lanes cannot be listed, so each op is an intrinsic.
// CHECK-LABEL: @scalable(
// CHECK: llvm.intr.vector.insert %arg1, %arg0[0]
// CHECK: llvm.intr.vector.interleave2
// CHECK: llvm.intr.fmuladd
// CHECK: llvm.intr.vector.deinterleave2
// CHECK: llvm.intr.vector.extract %{{.*}}[2]
// CHECK: llvm.intr.vscale
// CHECK: %[[LANES:.*]] = llvm.intr.stepvector : vector<[4]xi32>
// CHECK: arith.cmpi slt, %[[LANES]]
// CHECK: llvm.intr.stepvector : vector<[4]xi64>
func.func @scalable(%a: vector<[4]xf32>, %b: vector<2xf32>) -> (vector<2xf32>, vector<[4]xi1>, vector<[4]xindex>) {
  %0 = vector.scalable.insert %b, %a[0] : vector<2xf32> into vector<[4]xf32>
  %1 = vector.interleave %0, %a : vector<[4]xf32> -> vector<[8]xf32>
  %2 = vector.fma %1, %1, %1 : vector<[8]xf32>
  %3, %4 = vector.deinterleave %2 : vector<[8]xf32> -> vector<[4]xf32>
  %5 = vector.scalable.extract %4[2] : vector<2xf32> from vector<[4]xf32>
  %n = vector.vscale
  %6 = vector.create_mask %n : vector<[4]xi1>
  %7 = vector.step : vector<[4]xindex>
  return %5, %6, %7 : vector<2xf32>, vector<[4]xi1>, vector<[4]xindex>
}

// -----

/// title: Print scalars and text
/// Each calls the run-time library. Integers are extended as their sign says.
// CHECK: llvm.mlir.global private constant @vector_print_str(dense<[111, 107, 0]>
// CHECK-LABEL: @print(
// CHECK: arith.extsi
// CHECK-NEXT: llvm.call @printI64
// CHECK-NEXT: llvm.call @printComma
// CHECK-NEXT: arith.extui
// CHECK-NEXT: llvm.call @printU64
// CHECK-NEXT: llvm.bitcast
// CHECK-NEXT: llvm.call @printBF16
// CHECK-NEXT: llvm.call @printNewline
// CHECK-NEXT: %[[FORMAT:.*]] = llvm.mlir.constant(10 : i32)
// CHECK: llvm.call @printApFloat(%[[FORMAT]],
// CHECK: llvm.call @printString
func.func @print(%a: i8, %b: ui8, %c: bf16, %d: f8E4M3FN) {
  vector.print %a : i8 punctuation <comma>
  vector.print %b : ui8 punctuation <no_punctuation>
  vector.print %c : bf16
  vector.print %d : f8E4M3FN
  vector.print str "ok"
  return
}
