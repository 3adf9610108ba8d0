// The program sees sticks of two columns, padded with zeros; the command line sees the array as it was.
// RUN: run %s --device-layout=%S/Inputs/sticks.ttir --arg=iota:2x3xf16 --arg=0 --arg=0 --print | FileCheck %s
// CHECK: x: 2x3xf16 = {{\[\[}}0, 1, 2], [3, 4, 5]]
// CHECK: result0: 2x2x2xf16 = {{\[\[\[}}0, 1], [3, 4]], {{\[\[}}2, 0], [5, 0]]]

// RUN: not run %s --device-layout=%S/Inputs/sticks.ttir --arg=iota:6xf16 --arg=0 --arg=0 2>&1 | FileCheck %s --check-prefix=RANK
// RANK: 'x' has the shape [6], but its layout is for 2 dimensions

func.func @kernel(%x: memref<2x2x2xf16>, %n: i32, %stride: i64) -> memref<2x2x2xf16> {
  return %x : memref<2x2x2xf16>
}
