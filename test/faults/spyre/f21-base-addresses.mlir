// F21. Attributes stay with their parameters, and callers keep passing their own addresses.
// RUN: opt %s --materialize-base-addresses=base-addresses=64 | FileCheck %s
// RUN: run %s --entry=caller --materialize-base-addresses=base-addresses=64 --arg=zeros:2xi32 --expect='y=dense<[0, 7]> : tensor<2xi32>'

// CHECK: func.func @put(%{{.*}}: i32 {my.value})
func.func @put(%y: index {my.address}, %n: i32 {my.value}) {
  %view = ktdp.construct_memory_view %y, sizes: [], strides: []
      {coordinate_set = affine_set<() : (0 == 0)>, memory_space = #ktdp.memory_space<global>} : memref<i32>
  memref.store %n, %view[] : memref<i32>
  return
}

func.func @caller(%y: index) {
  %one = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %next = arith.addi %y, %one : index
  call @put(%next, %seven) : (index, i32) -> ()
  return
}
