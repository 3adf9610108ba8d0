// F15. Every op that KTIR can express is lowered. The fixtures cover pointers, masks and block pointers.

// RUN: run %s --entry=scan --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:4xi32 --expect='y=dense<[6, 6, 5, 3]> : tensor<4xi32>'
tt.func public @scan(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %b = "tt.scan"(%a) <{axis = 0 : i32, reverse = true}> ({
  ^bb0(%p: i32, %q: i32):
    %r = arith.addi %p, %q : i32
    tt.scan.return %r : i32
  }) : (tensor<4xi32>) -> tensor<4xi32>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}

// RUN: run %s --entry=integers --spyre-ttir-to-ktir --grid=1 --auto --arg='x=dense<[3, 0, 3, 1]> : tensor<4xi32>' --expect='y=dense<[1, 2, 0, 1, 2, 0, 2, 0]> : tensor<8xi32>'
tt.func public @integers(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %dy = tt.make_tensor_descriptor %y, [%c8], [%l1] : <i32>, <8xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %g = tt.gather %a[%a] {axis = 0 : i32} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %h = tt.histogram %g : tensor<4xi32> -> tensor<4xi32>
  %big = arith.constant dense<-1> : tensor<4xi32>
  %high = tt.mulhiui %a, %big : tensor<4xi32>
  %b = tt.cat %h, %high : tensor<4xi32> -> tensor<8xi32>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<8xi32>, tensor<8xi32>
  tt.return
}

// RUN: run %s --entry=floats --spyre-ttir-to-ktir --grid=1 --auto
tt.func public @floats(%x: !tt.ptr<f32>, %y: !tt.ptr<i16>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <f32>, <4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <i16>, <4xi16>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
  %low = arith.constant dense<0.25> : tensor<4xf32>
  %high = arith.constant dense<0.75> : tensor<4xf32>
  %c = tt.clampf %a, %low, %high, propagateNan = none : tensor<4xf32>
  %root = tt.precise_sqrt %c : tensor<4xf32>
  %q = tt.precise_divf %a, %root : tensor<4xf32>
  %e = tt.extern_elementwise %q {libname = "", libpath = "", pure = true, symbol = "__nv_expf"} : (tensor<4xf32>) -> tensor<4xf32>
  %h = tt.fp_to_fp %e, rounding = rtz : tensor<4xf32> -> tensor<4xf16>
  %b = tt.bitcast %h : tensor<4xf16> -> tensor<4xi16>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<4xi16>, tensor<4xi16>
  tt.return
}

// RUN: run %s --entry=map --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:4xi32 --expect='y=dense<[0, 1, 4, 9]> : tensor<4xi32>'
tt.func public @map(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %b = "tt.map_elementwise"(%a) <{pack = 2 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    %u = arith.muli %p, %p : i32
    %v = arith.muli %q, %q : i32
    tt.map_elementwise.return %u, %v : i32, i32
  }) : (tensor<4xi32>) -> tensor<4xi32>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}

// RUN: run %s --entry=checks --spyre-ttir-to-ktir --grid=1 --auto --arg='x=dense<5> : tensor<1xi32>' --expect='y=dense<5> : tensor<4xi32>'
tt.func public @checks(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c1], [%l1] : <i32>, <1xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<1xi32> -> tensor<1xi32>
  %s = tt.unsplat %a : tensor<1xi32>
  %ok = arith.cmpi sge, %s, %c0 : i32
  tt.assert %ok, "negative" : i1
  llvm.intr.assume %ok : i1
  gpu.barrier
  tt.print "s: " {hex = false, isSigned = array<i32: 1>} : %s : i32
  %b = tt.splat %s : i32 -> tensor<4xi32>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}

// RUN: run %s --entry=scaled --spyre-ttir-to-ktir --grid=1 --auto --arg='s=dense<[[126], [127]]> : tensor<2x1xi8>'
tt.func public @scaled(%a: !tt.ptr<f8E4M3FN>, %s: !tt.ptr<i8>, %b: !tt.ptr<bf16>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c32 = arith.constant 32 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %l32 = arith.constant 32 : i64
  %da = tt.make_tensor_descriptor %a, [%c2, %c32], [%l32, %l1] : <f8E4M3FN>, <2x32xf8E4M3FN>
  %ds = tt.make_tensor_descriptor %s, [%c2, %c1], [%l1, %l1] : <i8>, <2x1xi8>
  %db = tt.make_tensor_descriptor %b, [%c32, %c2], [%l2, %l1] : <bf16>, <32x2xbf16>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2], [%l2, %l1] : <f32>, <2x2xf32>
  %ta = tt.descriptor_load %da[%c0, %c0] : !tt.tensordesc<2x32xf8E4M3FN> -> tensor<2x32xf8E4M3FN>
  %ts = tt.descriptor_load %ds[%c0, %c0] : !tt.tensordesc<2x1xi8> -> tensor<2x1xi8>
  %tb = tt.descriptor_load %db[%c0, %c0] : !tt.tensordesc<32x2xbf16> -> tensor<32x2xbf16>
  %zero = arith.constant dense<0.0> : tensor<2x2xf32>
  %p = tt.dot_scaled %ta scale %ts, %tb, %zero lhs = e4m3 rhs = bf16 {fastMath = false} : tensor<2x32xf8E4M3FN>, tensor<2x1xi8> * tensor<32x2xbf16> -> tensor<2x2xf32>
  tt.descriptor_store %dy[%c0, %c0], %p : !tt.tensordesc<2x2xf32>, tensor<2x2xf32>
  tt.return
}

// RUN: run %s --entry=pointer_casts --spyre-ttir-to-ktir --grid=1 --arg=iota:2xf32 --arg=zeros:1xi32 --expect='y=dense<0x3F800000> : tensor<1xi32>'
tt.func public @pointer_casts(%x: !tt.ptr<f32>, %y: !tt.ptr<i32>) {
  %l4 = arith.constant 4 : i64
  %address = tt.ptr_to_int %x : !tt.ptr<f32> -> i64
  %next = arith.addi %address, %l4 : i64
  %p = tt.int_to_ptr %next : i64 -> !tt.ptr<f32>
  %q = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<i32>
  %bits = tt.load %q : !tt.ptr<i32>
  tt.store %y, %bits : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=carried --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:4xf32 --expect='y=dense<[0.0, 8.0, 16.0, 24.0]> : tensor<4xf32>'
tt.func public @carried(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <f32>, <4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <f32>, <4xf32>
  %last:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%dfrom = %dx, %dto = %dy) -> (!tt.tensordesc<4xf32>, !tt.tensordesc<4xf32>) : i32 {
    %a = tt.descriptor_load %dfrom[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
    %b = arith.addf %a, %a : tensor<4xf32>
    tt.descriptor_store %dto[%c0], %b : !tt.tensordesc<4xf32>, tensor<4xf32>
    scf.yield %dto, %dfrom : !tt.tensordesc<4xf32>, !tt.tensordesc<4xf32>
  }
  tt.return
}
