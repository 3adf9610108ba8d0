// The run-time library prints what MLIR's runner utilities do.
// RUN: run %s --native | FileCheck %s --strict-whitespace --match-full-lines

memref.global "private" constant @cube : memref<2x2x3xf32> = dense<[[[0.5, 1.0, 2.0], [3.0, 4.0, 5.0]], [[6.0, 7.0, 8.0], [9.0, 1.0e10, -0.0]]]>

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(tensor<*xi32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(tensor<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref1dF32(memref<?xf32>) attributes {llvm.emit_c_interface}

func.func @main() {
  //      CHECK:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1] data = {{$}}
  // CHECK-NEXT:{{\[\[}}[0.5,    1,    2], {{$}}
  // CHECK-NEXT:  [3,    4,    5]], {{$}}
  // CHECK-NEXT: {{\[}}[6,    7,    8], {{$}}
  // CHECK-NEXT:  [9,    1e+10,    -0]]]
  // CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1]
  %cube = memref.get_global @cube : memref<2x2x3xf32>
  %any = memref.cast %cube : memref<2x2x3xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  call @printMemrefShapeF32(%any) : (memref<*xf32>) -> ()

  // A strided copy is a call of memrefCopy.
  // CHECK-NEXT:Memref base@ = 0x{{[0-9a-f]+}} rank = 1 offset = 0 sizes = [2] strides = [1] data = {{$}}
  // CHECK-NEXT:[1,  7]
  %line = memref.subview %cube[0, 0, 1] [2, 1, 1] [1, 1, 1] : memref<2x2x3xf32> to memref<2xf32, strided<[6], offset: 1>>
  %copy = memref.alloca() : memref<2xf32>
  memref.copy %line, %copy : memref<2xf32, strided<[6], offset: 1>> to memref<2xf32>
  %dynamic = memref.cast %copy : memref<2xf32> to memref<?xf32>
  call @printMemref1dF32(%dynamic) : (memref<?xf32>) -> ()

  // CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 0 offset = 0 sizes = [] strides = [] data = {{$}}
  // CHECK-NEXT:[-4]
  // CHECK-NEXT:Unranked Memref {{.*}}
  // CHECK-NEXT:[1.5,  -2]
  %scalar = arith.constant dense<-4> : tensor<i32>
  %anyScalar = tensor.cast %scalar : tensor<i32> to tensor<*xi32>
  call @printMemrefI32(%anyScalar) : (tensor<*xi32>) -> ()
  %brains = arith.constant dense<[1.5, -2.0]> : tensor<2xbf16>
  %anyBrains = tensor.cast %brains : tensor<2xbf16> to tensor<*xbf16>
  call @printMemrefBF16(%anyBrains) : (tensor<*xbf16>) -> ()

  // CHECK-NEXT:( ( 1, -2 ), ( 3, 4 ) )
  // CHECK-NEXT:18446744073709551615
  // CHECK-NEXT:0.333252
  // CHECK-NEXT:-1.75
  // CHECK-NEXT:100%d
  %square = arith.constant dense<[[1, -2], [3, 4]]> : vector<2x2xi8>
  %most = arith.constant -1 : index
  %third = arith.constant 0.3333 : f16
  %small = arith.constant -1.75 : f8E4M3FN
  vector.print %square : vector<2x2xi8>
  vector.print %most : index
  vector.print %third : f16
  vector.print %small : f8E4M3FN
  vector.print str "100%d\n"
  return
}
