// RUN: opt %s --convert-ub-to-spirv | FileCheck %s

/// title: Lower poison
/// spyre_only: false
/// It stays if the target lacks its type.
// CHECK: spirv.Undef : vector<2xi32>
// CHECK: ub.poison : f64
func.func @poison() -> (vector<2xindex>, f64) {
  %a = ub.poison : vector<2xindex>
  %b = ub.poison : f64
  return %a, %b : vector<2xindex>, f64
}
