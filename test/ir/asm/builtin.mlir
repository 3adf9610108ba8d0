// RUN: opt %s --allow-unregistered-dialect  | FileCheck %s --match-full-lines
// RUN: opt %s --allow-unregistered-dialect --mlir-print-op-generic  | opt --allow-unregistered-dialect  | FileCheck %s --match-full-lines

// Every builtin type and attribute, and the generic form of ops.
"t.types"() {a = [i0, i1, si7, ui128, index, none, bf16, tf32, f8E4M3FN, f4E2M1FN, f80, f128], b = [complex<f32>, tuple<>, tuple<i1, tuple<f16>>, (i32) -> ((i1) -> ())], c = [tensor<f32>, tensor<0x?x4xi8, "enc">, tensor<*xvector<2xf32>>, vector<f32>, vector<2x[4]xindex>], d = [memref<4xf32, 0>, memref<*xi8, 3>, memref<?x4xf32, strided<[?, 1], offset: ?>, "space">, memref<4xf32, affine_map<(i) -> (i)>>], e = [!x.y, !x.y<a -> [b]>, !x<"odd one">]} : () -> ()
"t.numbers"() {a = [1, -1 : i8, 255 : i8, 255 : ui8, 0x10 : index, 170141183460469231731687303715884105727 : i128, true], b = [1.0, 0.7 : f32, -0.0 : f16, 0x7FC00000 : f32, 0x7FF0000000000000 : f64, 1.5e-300, 448.0 : f8E4M3FN]} : () -> ()
"t.others"() {a = "tab\t\22\FF", "b c" = @outer::@"in ner", d, e = {z = 1, y = []}, f = "s" : i32, g = #x.y<1> : f32, h = distinct[7]<>, i = distinct[7]<>, j = distinct[3]<1 : i8>} : () -> ()
"t.elements"() {a = dense<[[1, 1], [1, 1]]> : tensor<2x2xi4>, b = dense<[1.5, -2.0]> : vector<2xbf16>, c = dense<> : tensor<0x3xi1>, d = dense<(1, 2)> : tensor<3xcomplex<i8>>, e = dense<"0x01000200"> : tensor<2xi16>, f = dense<["x>", "y"]> : tensor<2x!x.s>, g = sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>, h = array<i1: true, false>, i = array<f32: 0.5>, j = array<i128: -1>, k = dense_resource<blob> : tensor<2xi8>} : () -> ()
"t.affine"() {a = affine_map<(i, j)[n] -> (j + i * 2 - 3, (i + n) floordiv 4, 8 * i mod 4)>, b = affine_set<(i)[n] : (i <= n - 1, i == 0)>, c = affine_set<() : ()>} : () -> ()
%a:2, %b = "t.results"(%late) <{p = 1}> ({
^entry(%x: i32):
  "t.branch"(%a#1)[^next, ^next] : (i1) -> ()
^dead:
  "t.end"() : () -> ()
^next(%y: f32):
  "t.end"(%y) : (f32) -> ()
}, {}) : (i8) -> (i1, i1, f32)
%late = "t.graph"() : () -> i8
{-# dialect_resources: { builtin: { blob: "0x010000000102", unused: "0x0100000003" } } #-}

// CHECK: #distinct = distinct[0]<1 : i8>
// CHECK: #map = affine_map<(d0, d1)[s0] -> (d1 + d0 * 2 - 3, (d0 + s0) floordiv 4, 0)>
// CHECK: #set = affine_set<(d0)[s0] : (-d0 + s0 - 1 >= 0, d0 == 0)>
// CHECK: #set1 = affine_set<() : (0 == 0)>
// CHECK: module {
// CHECK:   "t.types"() {a = [i0, i1, si7, ui128, index, none, bf16, tf32, f8E4M3FN, f4E2M1FN, f80, f128], b = [complex<f32>, tuple<>, tuple<i1, tuple<f16>>, (i32) -> ((i1) -> ())], c = [tensor<f32>, tensor<0x?x4xi8, "enc">, tensor<*xvector<2xf32>>, vector<f32>, vector<2x[4]xindex>], d = [memref<4xf32>, memref<*xi8, 3>, memref<?x4xf32, strided<[?, 1], offset: ?>, "space">, memref<4xf32>], e = [!x.y, !x.y<a -> [b]>, !x<"odd one">]} : () -> ()
// CHECK:   "t.numbers"() {a = [1, -1 : i8, -1 : i8, 255 : ui8, 16 : index, 170141183460469231731687303715884105727 : i128, true], b = [1.000000e+00, 0.699999988 : f32, -0.000000e+00 : f16, 0x7FC00000 : f32, 0x7FF0000000000000 : f64, 1.500000e-300, 4.480000e+02 : f8E4M3FN]} : () -> ()
// CHECK:   "t.others"() {a = "tab\09\22\FF", "b c" = @outer::@"in ner", d, e = {y = [], z = 1 : i64}, f = "s" : i32, g = #x.y<1> : f32, h = distinct[1]<>, i = distinct[1]<>, j = #distinct} : () -> ()
// CHECK:   "t.elements"() {a = dense<1> : tensor<2x2xi4>, b = dense<[1.500000e+00, -2.000000e+00]> : vector<2xbf16>, c = dense<> : tensor<0x3xi1>, d = dense<(1,2)> : tensor<3xcomplex<i8>>, e = dense<[1, 2]> : tensor<2xi16>, f = dense<["x>", "y"]> : tensor<2x!x.s>, g = sparse<{{\[\[}}0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>, h = array<i1: true, false>, i = array<f32: 5.000000e-01>, j = array<i128: -1>, k = dense_resource<blob> : tensor<2xi8>} : () -> ()
// CHECK:   "t.affine"() {a = #map, b = #set, c = #set1} : () -> ()
// CHECK:   %0:3 = "t.results"(%1) <{p = 1 : i64}> ({
// CHECK:   ^bb0(%arg0: i32):
// CHECK:     "t.branch"(%0#1)[^bb2, ^bb2] : (i1) -> ()
// CHECK:   ^bb1:  // no predecessors
// CHECK:     "t.end"() : () -> ()
// CHECK:   ^bb2(%2: f32):  // 2 preds: ^bb0, ^bb0
// CHECK:     "t.end"(%2) : (f32) -> ()
// CHECK:   }, {
// CHECK:   }) : (i8) -> (i1, i1, f32)
// CHECK:   %1 = "t.graph"() : () -> i8
// CHECK: }
// CHECK: {-#
// CHECK:   dialect_resources: {
// CHECK:     builtin: {
// CHECK:       blob: "0x010000000102"
// CHECK:     }
// CHECK:   }
// CHECK: #-}
