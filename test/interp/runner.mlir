// RUN: run %s | FileCheck %s --strict-whitespace --match-full-lines
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref0dF32(memref<f32>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}
func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printF64(f64)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()
memref.global "private" @table : memref<2x1x3xf32> = dense<[[[1.5, -0.0, 1.0e-5]], [[1234567.0, 0xFF800000, 0x7FC00000]]]>

func.func @main() {
  %table = memref.get_global @table : memref<2x1x3xf32>
  %any = memref.cast %table : memref<2x1x3xf32> to memref<*xf32>
  //      CHECK:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 1, 3] strides = [3, 3, 1] data ={{ }}
  // CHECK-NEXT:{{\[\[\[}}1.5,    -0,    1e-05]],{{ }}
  // CHECK-NEXT: {{\[\[}}1.23457e+06,    -inf,    nan]]]
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  // CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [2, 1, 3] strides = [3, 3, 1]
  call @printMemrefShapeF32(%any) : (memref<*xf32>) -> ()
  // CHECK-NEXT:Memref base@ = 0x{{[0-9a-f]+}} rank = 0 offset = 0 sizes = [] strides = [] data ={{ }}
  // CHECK-NEXT:[100000]
  %cell = memref.alloca() : memref<f32>
  %x = arith.constant 1.0e5 : f32
  memref.store %x, %cell[] : memref<f32>
  call @printMemref0dF32(%cell) : (memref<f32>) -> ()
  // CHECK-NEXT:( 2, 18446744073709551615, 0.333333 )
  %unequal = call @verifyMemRefF32(%any, %any) : (memref<*xf32>, memref<*xf32>) -> i64
  %ones = arith.constant -1 : i64
  %third = arith.constant 0.3333333333 : f64
  call @printOpen() : () -> ()
  call @printI64(%unequal) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%ones) : (i64) -> ()
  call @printComma() : () -> ()
  call @printF64(%third) : (f64) -> ()
  call @printClose() : () -> ()
  call @printNewline() : () -> ()
  // CHECK-NEXT:x = 100000
  vector.print str "x = "
  vector.print %x : f32
  return
}

// RUN: not run %s --entry=misdeclared 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: @printMemrefI32 is not declared with the type that MLIR's runner gives it
func.func private @printMemrefI32()
func.func @misdeclared() {
  call @printMemrefI32() : () -> ()
  return
}
