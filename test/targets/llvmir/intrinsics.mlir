// LLVM checks each signature. It gives attributes only to the intrinsics that it knows, so none may be left without.
// RUN: translate --mlir-to-llvmir %s | llvm-as | llvm-dis | FileCheck %s --implicit-check-not='declare {{.*[)]$}}'
// RUN: opt %s --mlir-print-op-generic | opt | translate --mlir-to-llvmir | FileCheck %s --check-prefix=NAMES

// CHECK: define void @all(
// CHECK: call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %{{[0-9]+}}, <4 x i1> %{{[0-9]+}}, <4 x float> poison)
// NAMES-DAG: declare { float, i32 } @llvm.frexp.f32.i32(float)
// NAMES-DAG: declare void @llvm.memcpy.inline.p0.p0.i64(ptr, ptr, i64, i1)
// NAMES-DAG: declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v4i32(<vscale x 4 x i32>, <4 x i32>, i64)
// NAMES-DAG: declare void @llvm.va_copy.p0(ptr, ptr)
// NAMES-DAG: metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
llvm.func @all(%arg0: f32, %arg1: i32, %arg2: f64, %arg3: i1, %arg4: vector<4xi1>, %arg5: vector<4xf32>, %arg6: vector<4x!llvm.ptr>, %arg7: i64, %arg8: i8, %arg9: vector<4xi32>, %arg10: vector<4xi64>, %arg11: vector<4xf64>, %arg12: vector<[4]xi32>, %arg13: vector<8xi32>, ...) {
  %0 = llvm.mlir.constant(64 : i32) : i32
  %1 = llvm.alloca %0 x i8 : (i32) -> !llvm.ptr
  %2 = llvm.mlir.none : !llvm.token
  %3 = llvm.intr.exp(%arg0) : (f32) -> f32
  %4 = llvm.intr.exp2(%arg0) : (f32) -> f32
  %5 = llvm.intr.exp10(%arg0) : (f32) -> f32
  %6 = llvm.intr.log(%arg0) : (f32) -> f32
  %7 = llvm.intr.log2(%arg0) : (f32) -> f32
  %8 = llvm.intr.log10(%arg0) : (f32) -> f32
  %9 = llvm.intr.fabs(%arg0) : (f32) -> f32
  %10 = llvm.intr.sqrt(%arg0) : (f32) -> f32
  %11 = llvm.intr.ceil(%arg0) : (f32) -> f32
  %12 = llvm.intr.floor(%arg0) : (f32) -> f32
  %13 = llvm.intr.trunc(%arg0) : (f32) -> f32
  %14 = llvm.intr.round(%arg0) : (f32) -> f32
  %15 = llvm.intr.roundeven(%arg0) : (f32) -> f32
  %16 = llvm.intr.rint(%arg0) : (f32) -> f32
  %17 = llvm.intr.nearbyint(%arg0) : (f32) -> f32
  %18 = llvm.intr.sin(%arg0) : (f32) -> f32
  %19 = llvm.intr.cos(%arg0) : (f32) -> f32
  %20 = llvm.intr.tan(%arg0) : (f32) -> f32
  %21 = llvm.intr.asin(%arg0) : (f32) -> f32
  %22 = llvm.intr.acos(%arg0) : (f32) -> f32
  %23 = llvm.intr.atan(%arg0) : (f32) -> f32
  %24 = llvm.intr.sinh(%arg0) : (f32) -> f32
  %25 = llvm.intr.cosh(%arg0) : (f32) -> f32
  %26 = llvm.intr.tanh(%arg0) : (f32) -> f32
  %27 = llvm.intr.copysign(%arg0, %arg0) : (f32, f32) -> f32
  %28 = llvm.intr.pow(%arg0, %arg0) : (f32, f32) -> f32
  %29 = llvm.intr.atan2(%arg0, %arg0) : (f32, f32) -> f32
  %30 = llvm.intr.maxnum(%arg0, %arg0) : (f32, f32) -> f32
  %31 = llvm.intr.minnum(%arg0, %arg0) : (f32, f32) -> f32
  %32 = llvm.intr.maximum(%arg0, %arg0) : (f32, f32) -> f32
  %33 = llvm.intr.minimum(%arg0, %arg0) : (f32, f32) -> f32
  %34 = llvm.intr.fma(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
  %35 = llvm.intr.fmuladd(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
  %36 = llvm.intr.ldexp(%arg0, %arg1) : (f32, i32) -> f32
  %37 = llvm.intr.powi(%arg0, %arg1) : (f32, i32) -> f32
  %38 = llvm.intr.lround(%arg0) : (f32) -> i64
  %39 = llvm.intr.lrint(%arg0) : (f32) -> i64
  %40 = llvm.intr.llrint(%arg0) : (f32) -> i64
  %41 = llvm.intr.llround(%arg0) : (f32) -> i64
  %42 = llvm.intr.frexp(%arg0) : (f32) -> !llvm.struct<(f32, i32)>
  %43 = llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
  %44 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
  %45 = llvm.intr.experimental.constrained.uitofp %arg1 tonearest strict : i32 to f32
  %46 = llvm.intr.experimental.constrained.sitofp %arg1 tonearest strict : i32 to f32
  %47 = llvm.intr.experimental.constrained.fptrunc %arg2 tonearest strict : f64 to f32
  %48 = llvm.intr.experimental.constrained.fpext %arg0 strict : f32 to f64
  llvm.intr.assume %arg3 : i1
  %49 = llvm.intr.ssa.copy %arg1 : i32
  %50 = "llvm.intr.is.constant"(%arg1) : (i32) -> i1
  %51 = llvm.intr.expect %arg1, %arg1 : i32
  %52 = llvm.intr.expect.with.probability %arg1, %arg1, 7.500000e-01 : i32
  "llvm.intr.var.annotation"(%1, %1, %1, %arg1, %1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  %53 = "llvm.intr.ptr.annotation"(%1, %1, %1, %arg1, %1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  %54 = "llvm.intr.annotation"(%arg1, %1, %1, %arg1) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  llvm.intr.trap
  llvm.intr.debugtrap
  llvm.intr.ubsantrap <{failureKind = 1 : i8}>
  %55 = llvm.intr.eh.typeid.for %1 : (!llvm.ptr) -> i32
  %56 = llvm.intr.bitreverse(%arg1) : (i32) -> i32
  %57 = llvm.intr.bswap(%arg1) : (i32) -> i32
  %58 = llvm.intr.ctpop(%arg1) : (i32) -> i32
  %59 = llvm.intr.smax(%arg1, %arg1) : (i32, i32) -> i32
  %60 = llvm.intr.smin(%arg1, %arg1) : (i32, i32) -> i32
  %61 = llvm.intr.umax(%arg1, %arg1) : (i32, i32) -> i32
  %62 = llvm.intr.umin(%arg1, %arg1) : (i32, i32) -> i32
  %63 = llvm.intr.sadd.sat(%arg1, %arg1) : (i32, i32) -> i32
  %64 = llvm.intr.uadd.sat(%arg1, %arg1) : (i32, i32) -> i32
  %65 = llvm.intr.ssub.sat(%arg1, %arg1) : (i32, i32) -> i32
  %66 = llvm.intr.usub.sat(%arg1, %arg1) : (i32, i32) -> i32
  %67 = llvm.intr.sshl.sat(%arg1, %arg1) : (i32, i32) -> i32
  %68 = llvm.intr.ushl.sat(%arg1, %arg1) : (i32, i32) -> i32
  %69 = llvm.intr.fshl(%arg1, %arg1, %arg1) : (i32, i32, i32) -> i32
  %70 = llvm.intr.fshr(%arg1, %arg1, %arg1) : (i32, i32, i32) -> i32
  %71 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
  %72 = "llvm.intr.cttz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
  %73 = "llvm.intr.abs"(%arg1) <{is_int_min_poison = false}> : (i32) -> i32
  %74 = llvm.intr.scmp(%arg1, %arg1) : (i32, i32) -> i8
  %75 = llvm.intr.ucmp(%arg1, %arg1) : (i32, i32) -> i8
  %76 = "llvm.intr.sadd.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %77 = "llvm.intr.uadd.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %78 = "llvm.intr.ssub.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %79 = "llvm.intr.usub.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %80 = "llvm.intr.smul.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %81 = "llvm.intr.umul.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %82 = llvm.intr.masked.load %1, %arg4 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.store %arg5, %1, %arg4 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %83 = llvm.intr.masked.gather %arg6, %arg4 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %arg5, %arg6, %arg4 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %84 = "llvm.intr.masked.expandload"(%1, %arg4, %arg5) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%arg5, %1, %arg4) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %85 = llvm.intr.matrix.column.major.load %1, <stride = %arg7> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
  llvm.intr.matrix.column.major.store %arg5, %1, <stride = %arg7> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
  %86 = llvm.intr.matrix.multiply %arg5, %arg5 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %87 = llvm.intr.matrix.transpose %arg5 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
  "llvm.intr.memcpy"(%1, %1, %arg7) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%1, %1, %arg7) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy.inline"(%1, %1) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%1, %arg8, %arg7) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%1, %arg8) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%1) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.intr.experimental.noalias.scope.decl <id = "s", domain = <id = "d">>
  %88 = llvm.intr.ptrmask %1, %arg7 : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.intr.lifetime.start %1 : !llvm.ptr
  llvm.intr.lifetime.end %1 : !llvm.ptr
  %89 = llvm.intr.invariant.start 4, %1 : !llvm.ptr
  llvm.intr.invariant.end %1, 4, %1 : !llvm.ptr
  %90 = llvm.intr.launder.invariant.group %1 : !llvm.ptr
  %91 = llvm.intr.strip.invariant.group %1 : !llvm.ptr
  %92 = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.stackrestore %1 : !llvm.ptr
  llvm.intr.vastart %1 : !llvm.ptr
  llvm.intr.vacopy %1 to %1 : !llvm.ptr, !llvm.ptr
  llvm.intr.vaend %1 : !llvm.ptr
  %93 = "llvm.intr.vp.add"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %94 = "llvm.intr.vp.sub"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %95 = "llvm.intr.vp.mul"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %96 = "llvm.intr.vp.sdiv"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %97 = "llvm.intr.vp.udiv"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %98 = "llvm.intr.vp.srem"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %99 = "llvm.intr.vp.urem"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %100 = "llvm.intr.vp.ashr"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %101 = "llvm.intr.vp.lshr"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %102 = "llvm.intr.vp.shl"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %103 = "llvm.intr.vp.or"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %104 = "llvm.intr.vp.and"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %105 = "llvm.intr.vp.xor"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %106 = "llvm.intr.vp.smax"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %107 = "llvm.intr.vp.smin"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %108 = "llvm.intr.vp.umax"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %109 = "llvm.intr.vp.umin"(%arg9, %arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %110 = "llvm.intr.vp.fadd"(%arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %111 = "llvm.intr.vp.fsub"(%arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %112 = "llvm.intr.vp.fmul"(%arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %113 = "llvm.intr.vp.fdiv"(%arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %114 = "llvm.intr.vp.frem"(%arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %115 = "llvm.intr.vp.fneg"(%arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %116 = "llvm.intr.vp.fmuladd"(%arg5, %arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %117 = "llvm.intr.vp.fma"(%arg5, %arg5, %arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %118 = "llvm.intr.vp.reduce.add"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %119 = "llvm.intr.vp.reduce.mul"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %120 = "llvm.intr.vp.reduce.and"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %121 = "llvm.intr.vp.reduce.or"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %122 = "llvm.intr.vp.reduce.xor"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %123 = "llvm.intr.vp.reduce.smax"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %124 = "llvm.intr.vp.reduce.smin"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %125 = "llvm.intr.vp.reduce.umax"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %126 = "llvm.intr.vp.reduce.umin"(%arg1, %arg9, %arg4, %arg1) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %127 = "llvm.intr.vp.reduce.fadd"(%arg0, %arg5, %arg4, %arg1) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %128 = "llvm.intr.vp.reduce.fmul"(%arg0, %arg5, %arg4, %arg1) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %129 = "llvm.intr.vp.reduce.fmax"(%arg0, %arg5, %arg4, %arg1) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %130 = "llvm.intr.vp.reduce.fmin"(%arg0, %arg5, %arg4, %arg1) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %131 = "llvm.intr.vp.select"(%arg4, %arg9, %arg9, %arg1) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %132 = "llvm.intr.vp.merge"(%arg4, %arg9, %arg9, %arg1) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %133 = "llvm.intr.vp.load"(%1, %arg4, %arg1) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%arg9, %1, %arg4, %arg1) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  %134 = "llvm.intr.experimental.vp.strided.load"(%1, %arg7, %arg4, %arg1) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.experimental.vp.strided.store"(%arg9, %1, %arg7, %arg4, %arg1) : (vector<4xi32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  %135 = "llvm.intr.vp.trunc"(%arg10, %arg4, %arg1) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  %136 = "llvm.intr.vp.zext"(%arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %137 = "llvm.intr.vp.sext"(%arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %138 = "llvm.intr.vp.uitofp"(%arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %139 = "llvm.intr.vp.sitofp"(%arg9, %arg4, %arg1) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %140 = "llvm.intr.vp.inttoptr"(%arg10, %arg4, %arg1) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  %141 = "llvm.intr.vp.fptrunc"(%arg11, %arg4, %arg1) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  %142 = "llvm.intr.vp.fpext"(%arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  %143 = "llvm.intr.vp.fptoui"(%arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %144 = "llvm.intr.vp.fptosi"(%arg5, %arg4, %arg1) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %145 = "llvm.intr.vp.ptrtoint"(%arg6, %arg4, %arg1) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  %146 = "llvm.intr.vector.reduce.add"(%arg9) : (vector<4xi32>) -> i32
  %147 = "llvm.intr.vector.reduce.mul"(%arg9) : (vector<4xi32>) -> i32
  %148 = "llvm.intr.vector.reduce.and"(%arg9) : (vector<4xi32>) -> i32
  %149 = "llvm.intr.vector.reduce.or"(%arg9) : (vector<4xi32>) -> i32
  %150 = "llvm.intr.vector.reduce.xor"(%arg9) : (vector<4xi32>) -> i32
  %151 = "llvm.intr.vector.reduce.smax"(%arg9) : (vector<4xi32>) -> i32
  %152 = "llvm.intr.vector.reduce.smin"(%arg9) : (vector<4xi32>) -> i32
  %153 = "llvm.intr.vector.reduce.umax"(%arg9) : (vector<4xi32>) -> i32
  %154 = "llvm.intr.vector.reduce.umin"(%arg9) : (vector<4xi32>) -> i32
  %155 = llvm.intr.vector.reduce.fmax(%arg5) : (vector<4xf32>) -> f32
  %156 = llvm.intr.vector.reduce.fmin(%arg5) : (vector<4xf32>) -> f32
  %157 = llvm.intr.vector.reduce.fmaximum(%arg5) : (vector<4xf32>) -> f32
  %158 = llvm.intr.vector.reduce.fminimum(%arg5) : (vector<4xf32>) -> f32
  %159 = "llvm.intr.vector.reduce.fadd"(%arg0, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  %160 = "llvm.intr.vector.reduce.fmul"(%arg0, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
  %161 = "llvm.intr.vscale"() : () -> i64
  %162 = llvm.intr.stepvector : vector<4xi32>
  %163 = llvm.intr.vector.insert %arg9, %arg12[0] : vector<4xi32> into vector<[4]xi32>
  %164 = llvm.intr.vector.extract %arg12[0] : vector<4xi32> from vector<[4]xi32>
  %165 = "llvm.intr.vector.interleave2"(%arg9, %arg9) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  %166 = "llvm.intr.vector.deinterleave2"(%arg13) : (vector<8xi32>) -> !llvm.struct<(vector<4xi32>, vector<4xi32>)>
  %167 = llvm.intr.get.active.lane.mask %arg7, %arg7 : i64, i64 to vector<4xi1>
  llvm.return
}
