// RUN: run %s --entry=scale --arg=iota:2x2xf32 --arg=1.5 --print | FileCheck %s
// RUN: run - --entry=scale --arg=iota:2x2xf32 --arg=1.5 --print=0 < %s | FileCheck %s
// CHECK: x: 2x2xf32 = {{\[\[}}0, 1.5], [3, 4.5]]

// RUN: run %s --entry=scale --arg=iota:1x100xf32 --arg=1 --print | FileCheck %s --check-prefix=BRIEF
// BRIEF: x: 1x100xf32 = {{\[\[}}0, 1, 2, ..., 97, 98, 99]]

// What one run writes, another reads. A file keeps its name.
// RUN: rm -rf %t && run %s --entry=scale --arg=random:3x2xf32,seed=7,min=1,max=2 --arg=2 --output-dir=%t/first
// RUN: run %s --entry=scale --arg=%t/first/x.npy --arg=0.5 --expect=x.npy=random:3x2xf32,seed=7,min=1,max=2 --rtol=0 --atol=0 --output-dir=%t/second
// RUN: run %s --entry=scale --arg=%t/first/x.npy --arg=0.5 --expect=x=%t/second/x.npy

// RUN: not run %s --entry=scale --arg=iota:2x2xf32 --arg=1.01 --expect=x=iota:2x2xf32 2>&1 | FileCheck %s --check-prefix=MISMATCH
// MISMATCH: run: error: 'x' is not as expected: 3 of 4 elements differ; the worst is at [1, 1]: got 3.03, want 3
// RUN: run %s --entry=scale --arg=iota:2x2xf32 --arg=1.01 --expect=x=iota:2x2xf32 --rtol=0.02
// RUN: run %s --entry=scale --arg=iota:2x2xf32 --arg=1.01 --expect=x=iota:2x2xf32 --atol=0.04

// RUN: run %s --entry=first --auto --print=x | FileCheck %s --check-prefix=AUTO
// AUTO: x: 2xi8 = [0, 0]
// RUN: not run %s --entry=scale --auto 2>&1 | FileCheck %s --check-prefix=SHAPELESS
// SHAPELESS: cannot make up parameter 'x', because the program gives it no constant shape
// RUN: not run %s --entry=scale --arg=zeros:1x1xf32 --auto 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: cannot make up parameter 'by', which is a number

// RUN: not run %s 2>&1 | FileCheck %s --check-prefix=ENTRY
// ENTRY: choose the entry among 'scale', 'first'
// RUN: not run %s --entry=scale 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: 'scale' takes 2 arguments (x, by), but was given 0
// RUN: not run %s --entry=scale --arg=zeros:1x1xf16 --arg=1 2>&1 | FileCheck %s --check-prefix=ELEM
// ELEM: parameter 'x' has elements of type 'f32', but 'x' holds f16
// RUN: not run %s --entry=first --arg=zeros:3xi8 2>&1 | FileCheck %s --check-prefix=SHAPE
// SHAPE: parameter 'x' has type 'memref<2xi8>', but 'x' has the shape [3]
// RUN: not run %s --entry=first --arg=zeros:2y 2>&1 | FileCheck %s --check-prefix=SPEC
// SPEC: '2y' is not a shape and a type
// RUN: not run %s --entry=first --arg=zeros:99999x99999xi8 2>&1 | FileCheck %s --check-prefix=HUGE
// HUGE: at most 4 GiB
// RUN: not run %s --entry=first --arg=%s 2>&1 | FileCheck %s --check-prefix=FILE
// FILE: run: error: parameter 'x': {{.*}}command-line.mlir:
// RUN: not run %s --entry=first --auto --grid=0 2>&1 | FileCheck %s --check-prefix=GRID
// GRID: '0' is not one to three positive integers
// RUN: not run %s --entry=first --auto --grid=2 2>&1 | FileCheck %s --check-prefix=OWN
// OWN: 'first' has its own grid, [1]; leave out --grid
// RUN: not run %s --entry=first --auto --print=y 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: there is no array 'y'; the arrays are: x
// RUN: not run %s --entry=first --auto --place=2097152@0=zeros:1xi8 2>&1 | FileCheck %s --check-prefix=PLACE
// PLACE: outside a memory of 2097152 bytes

func.func @scale(%x: memref<?x?xf32>, %by: f32) {
  linalg.map outs(%x : memref<?x?xf32>) (%old: f32) {
    %new = arith.mulf %old, %by : f32
    linalg.yield %new : f32
  }
  return
}

func.func @first(%x: memref<2xi8>) attributes {grid = [1]} {
  return
}
