// RUN: opt %s --mlir-print-local-scope | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops(%arg0: memref<?x8xf32>, %arg1: f32, %arg2: index) {
  // CHECK-NEXT: %0 = vector.broadcast %arg1 : f32 to vector<2x4xf32>
  %0 = vector.broadcast %arg1 : f32 to vector<2x4xf32>
  // CHECK-NEXT: %1 = vector.extract %0[%arg2] : vector<4xf32> from vector<2x4xf32>
  %1 = vector.extract %0[%arg2] : vector<4xf32> from vector<2x4xf32>
  // CHECK-NEXT: %2 = vector.insert %arg1, %0 [1, %arg2] : f32 into vector<2x4xf32>
  %2 = vector.insert %arg1, %0 [1, %arg2] : f32 into vector<2x4xf32>
  // CHECK-NEXT: %3 = vector.shuffle %1, %1 [7, -1] : vector<4xf32>, vector<4xf32>
  %3 = vector.shuffle %1, %1 [7, -1] : vector<4xf32>, vector<4xf32>
  // CHECK-NEXT: %4 = vector.outerproduct %3, %1, %2 {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<4xf32>
  %4 = vector.outerproduct %3, %1, %2 {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<4xf32>
  // CHECK-NEXT: %5 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %1, %1, %arg1 : vector<4xf32>, vector<4xf32> into f32
  %5 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %1, %1, %arg1 : vector<4xf32>, vector<4xf32> into f32
  // CHECK-NEXT: %6 = vector.create_mask %arg2 : vector<[4]xi1>
  %6 = vector.create_mask %arg2 : vector<[4]xi1>
  // CHECK-NEXT: %7 = vector.transfer_read %arg0[%arg2, %arg2], %5, %6 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x8xf32>, vector<[4]xf32>
  %7 = vector.transfer_read %arg0[%arg2, %arg2], %5, %6 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x8xf32>, vector<[4]xf32>
  // CHECK-NEXT: %8 = vector.mask %6, %7 { vector.transfer_read %arg0[%arg2, %arg2], %5 : memref<?x8xf32>, vector<[4]xf32> } : vector<[4]xi1> -> vector<[4]xf32>
  %8 = vector.mask %6, %7 { vector.transfer_read %arg0[%arg2, %arg2], %5 : memref<?x8xf32>, vector<[4]xf32> } : vector<[4]xi1> -> vector<[4]xf32>
  // CHECK-NEXT: %9 = vector.scalable.extract %8[4] : vector<4xf32> from vector<[4]xf32>
  %9 = vector.scalable.extract %8[4] : vector<4xf32> from vector<[4]xf32>
  // CHECK-NEXT: %10 = vector.reduction <mul>, %9, %5 fastmath<reassoc> : vector<4xf32> into f32
  %10 = vector.reduction <mul>, %9, %5 fastmath<reassoc> : vector<4xf32> into f32
  // CHECK-NEXT: %11:2 = vector.to_elements %3 : vector<2xf32>
  %11:2 = vector.to_elements %3 : vector<2xf32>
  // CHECK-NEXT: %dest, %accumulated_value = vector.scan <add>, %4, %1 {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
  %dest, %accumulated_value = vector.scan <add>, %4, %1 {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
  // CHECK-NEXT: vector.mask %6 { vector.transfer_write %8, %arg0[%arg2, %arg2] : vector<[4]xf32>, memref<?x8xf32> } : vector<[4]xi1>
  vector.mask %6 { vector.transfer_write %8, %arg0[%arg2, %arg2] : vector<[4]xf32>, memref<?x8xf32> } : vector<[4]xi1>
  // CHECK-NEXT: vector.store %9, %arg0[%arg2, %arg2] {alignment = 16 : i64, nontemporal = true} : memref<?x8xf32>, vector<4xf32>
  vector.store %9, %arg0[%arg2, %arg2] {alignment = 16 : i64, nontemporal = true} : memref<?x8xf32>, vector<4xf32>
  // CHECK-NEXT: vector.print %10 : f32 punctuation <comma>
  vector.print %10 : f32 punctuation <comma>
  // CHECK-NEXT: vector.print str "done"
  vector.print str "done"
  return
}
