// RUN: opt %s --convert-index-to-spirv | FileCheck %s -DN=32
// RUN: opt %s --convert-index-to-spirv=use-64bit-index | FileCheck %s -DN=64

/// title: Lower index arithmetic
/// spyre_only: false
/// An index has 32 bits unless `use-64bit-index` is set.
// CHECK-LABEL: @bound
// CHECK: %[[BITS:.*]] = spirv.Constant [[N]] : i[[N]]
// CHECK: %[[LEAST:.*]] = spirv.GL.UMin %{{.*}}, %[[BITS]] : i[[N]]
// CHECK: spirv.SLessThan %[[LEAST]], %{{.*}} : i[[N]]
func.func @bound(%a: index, %b: index) -> i1 {
  %bits = index.sizeof
  %least = index.minu %a, %bits
  %r = index.cmp slt(%least, %b)
  return %r : i1
}
