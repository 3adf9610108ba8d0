// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

func.func @ops(%arg0: index, %arg1: ui8) {
  // CHECK: %idx-4 = index.constant -4
  %idx-4 = index.constant -4
  // CHECK: %false = index.bool.constant false
  %false = index.bool.constant false
  // CHECK: = index.sizeof
  %2 = index.sizeof
  // CHECK: = index.ceildivs %arg0, %arg0
  %3 = index.ceildivs %arg0, %arg0
  // CHECK: = index.cmp uge(%arg0, %arg0)
  %4 = index.cmp uge(%arg0, %arg0)
  // CHECK: = index.casts %arg0 : index to i32
  %5 = index.casts %arg0 : index to i32
  // CHECK: = index.castu %arg1 : ui8 to index
  %6 = index.castu %arg1 : ui8 to index
  return
}
