; The run-time library of native programs: the harness's input and report, memrefCopy, and functions that print the
; same text as MLIR's runner utilities. It needs only a POSIX C library.

%pair = type { i64, ptr }                           ; An unranked memref: a rank, and the address of a descriptor.
%descriptor = type { ptr, ptr, i64, [0 x i64] }     ; Allocation, data, offset, and the sizes and then the strides.
%view = type { ptr, ptr, ptr }                      ; The first element, the sizes and the strides.

declare i32 @printf(ptr, ...)
declare i32 @dprintf(i32, ptr, ...)
declare ptr @fdopen(i32, ptr)
declare i64 @fread(ptr, i64, i64, ptr)
declare i64 @fwrite(ptr, i64, i64, ptr)
declare i32 @fflush(ptr)
declare ptr @memmove(ptr, ptr, i64)
declare ptr @signal(i32, ptr)
declare i32 @raise(i32)
declare void @_exit(i32)
declare i32 @clock_gettime(i32, ptr)

@reading = private constant [2 x i8] c"r\00"
@writing = private constant [2 x i8] c"w\00"
@signed = private constant [5 x i8] c"%lld\00"
@unsigned = private constant [5 x i8] c"%llu\00"
@real = private constant [3 x i8] c"%g\00"
@character = private constant [3 x i8] c"%c\00"
@text = private constant [3 x i8] c"%s\00"
@complex = private constant [8 x i8] c"(%g,%g)\00"
@open = private constant [3 x i8] c"( \00"
@close = private constant [3 x i8] c" )\00"
@comma = private constant [3 x i8] c", \00"
@newline = private constant [2 x i8] c"\0A\00"
@flops = private constant [11 x i8] c"%f GFLOPS\0A\00"
@unranked = private constant [16 x i8] c"Unranked Memref\00"
@ranked = private constant [7 x i8] c"Memref\00"
@heading = private constant [53 x i8] c"%s base@ = %#llx rank = %lld offset = %lld sizes = [\00"
@strides = private constant [14 x i8] c"] strides = [\00"
@data = private constant [10 x i8] c" data = \0A\00"
@left = private constant [2 x i8] c"[\00"
@right = private constant [2 x i8] c"]\00"
@nextElement = private constant [6 x i8] c", %*s\00"
@nextRow = private constant [7 x i8] c", \0A%*s\00"
@empty = private constant [1 x i8] c"\00"

;; Views

define private %view @viewOf(i64 %rank, ptr %descriptor, i64 %elemSize) {
  %fields = load %descriptor, ptr %descriptor
  %data = extractvalue %descriptor %fields, 1
  %offset = extractvalue %descriptor %fields, 2
  %skipped = mul i64 %offset, %elemSize
  %first = getelementptr i8, ptr %data, i64 %skipped
  %sizes = getelementptr %descriptor, ptr %descriptor, i32 0, i32 3
  %strides = getelementptr i64, ptr %sizes, i64 %rank
  %a = insertvalue %view poison, ptr %first, 0
  %b = insertvalue %view %a, ptr %sizes, 1
  %view = insertvalue %view %b, ptr %strides, 2
  ret %view %view
}

define private i64 @rowCount(%view %view) {
  %sizes = extractvalue %view %view, 1
  %count = load i64, ptr %sizes
  ret i64 %count
}

; Drops the first dimension, at an index.
define private %view @row(%view %view, i64 %index, i64 %elemSize) {
  %first = extractvalue %view %view, 0
  %sizes = extractvalue %view %view, 1
  %strides = extractvalue %view %view, 2
  %stride = load i64, ptr %strides
  %elements = mul i64 %index, %stride
  %skipped = mul i64 %elements, %elemSize
  %rowFirst = getelementptr i8, ptr %first, i64 %skipped
  %rowSizes = getelementptr i64, ptr %sizes, i64 1
  %rowStrides = getelementptr i64, ptr %strides, i64 1
  %a = insertvalue %view poison, ptr %rowFirst, 0
  %b = insertvalue %view %a, ptr %rowSizes, 1
  %row = insertvalue %view %b, ptr %rowStrides, 2
  ret %view %row
}

define private i1 @hasUnitStride(%view %view) {
  %strides = extractvalue %view %view, 2
  %stride = load i64, ptr %strides
  %isUnit = icmp eq i64 %stride, 1
  ret i1 %isUnit
}

; Calls visit(to, from, bytes) for each run of neighbours in two views of one shape, in row-major order.
define private void @eachRun(i64 %rank, %view %to, %view %from, i64 %elemSize, ptr %visit) {
entry:
  %isElement = icmp eq i64 %rank, 0
  br i1 %isElement, label %run, label %rows
rows:
  %count = call i64 @rowCount(%view %from)
  %inner = sub i64 %rank, 1
  %isLast = icmp eq i64 %inner, 0
  %toDense = call i1 @hasUnitStride(%view %to)
  %fromDense = call i1 @hasUnitStride(%view %from)
  %dense = and i1 %toDense, %fromDense
  %isRun = and i1 %isLast, %dense
  br i1 %isRun, label %run, label %loop
run:
  %length = phi i64 [ 1, %entry ], [ %count, %rows ]
  %bytes = mul i64 %length, %elemSize
  %target = extractvalue %view %to, 0
  %source = extractvalue %view %from, 0
  call ptr %visit(ptr %target, ptr %source, i64 %bytes)
  ret void
loop:
  %i = phi i64 [ 0, %rows ], [ %next, %body ]
  %more = icmp slt i64 %i, %count
  br i1 %more, label %body, label %done
body:
  %toRow = call %view @row(%view %to, i64 %i, i64 %elemSize)
  %fromRow = call %view @row(%view %from, i64 %i, i64 %elemSize)
  call void @eachRun(i64 %inner, %view %toRow, %view %fromRow, i64 %elemSize, ptr %visit)
  %next = add i64 %i, 1
  br label %loop
done:
  ret void
}

define void @memrefCopy(i64 %elemSize, ptr %source, ptr %target) {
  %sourcePair = load %pair, ptr %source
  %targetPair = load %pair, ptr %target
  %rank = extractvalue %pair %sourcePair, 0
  %sourceDescriptor = extractvalue %pair %sourcePair, 1
  %targetDescriptor = extractvalue %pair %targetPair, 1
  %from = call %view @viewOf(i64 %rank, ptr %sourceDescriptor, i64 %elemSize)
  %to = call %view @viewOf(i64 %rank, ptr %targetDescriptor, i64 %elemSize)
  call void @eachRun(i64 %rank, %view %to, %view %from, i64 %elemSize, ptr @memmove)
  ret void
}

;; The harness. report.go describes the report.

@input = private global ptr null
@report = private global ptr null

define private ptr @putBytes(ptr %unused, ptr %from, i64 %bytes) {
  %file = load ptr, ptr @report
  call i64 @fwrite(ptr %from, i64 1, i64 %bytes, ptr %file)
  ret ptr null
}

define private void @putWord(i64 %word) {
  %slot = alloca i64
  store i64 %word, ptr %slot
  call ptr @putBytes(ptr null, ptr %slot, i64 8)
  call i32 @fflush(ptr null)
  ret void
}

; Stands in for LLVM's handler, which would dump its stack and lose what the program has printed.
define private void @onCrash(i32 %signal) {
  call ptr @signal(i32 %signal, ptr null)
  call i32 @fflush(ptr null)
  call i32 @raise(i32 %signal)
  ret void
}

define void @strata.begin() {
  %input = call ptr @fdopen(i32 3, ptr @reading)
  %report = call ptr @fdopen(i32 4, ptr @writing)
  store ptr %input, ptr @input
  store ptr %report, ptr @report
  call ptr @signal(i32 4, ptr @onCrash) ; SIGILL
  call ptr @signal(i32 5, ptr @onCrash) ; SIGTRAP
  call ptr @signal(i32 6, ptr @onCrash) ; SIGABRT
  call ptr @signal(i32 7, ptr @onCrash) ; SIGBUS
  call ptr @signal(i32 8, ptr @onCrash) ; SIGFPE
  call ptr @signal(i32 11, ptr @onCrash) ; SIGSEGV
  call void @putWord(i64 -1)
  ret void
}

define void @strata.get(i64 %address, i64 %bytes) {
  %to = inttoptr i64 %address to ptr
  %file = load ptr, ptr @input
  call i64 @fread(ptr %to, i64 1, i64 %bytes, ptr %file)
  ret void
}

define void @strata.put(%pair %memref, i64 %elemSize) {
  %rank = extractvalue %pair %memref, 0
  %descriptor = extractvalue %pair %memref, 1
  %view = call %view @viewOf(i64 %rank, ptr %descriptor, i64 %elemSize)
  %sizes = extractvalue %view %view, 1
  %bytes = mul i64 %rank, 8
  call void @putWord(i64 %rank)
  call ptr @putBytes(ptr null, ptr %sizes, i64 %bytes)
  call void @eachRun(i64 %rank, %view %view, %view %view, i64 %elemSize, ptr @putBytes)
  ret void
}

define void @strata.end() {
  call void @putWord(i64 -3)
  ret void
}

define void @strata.assert(i1 %holds, i64 %number) {
  br i1 %holds, label %fine, label %fail
fine:
  ret void
fail:
  call void @putWord(i64 -2)
  call void @putWord(i64 %number)
  call void @_exit(i32 1)
  unreachable
}

;; Printing numbers

define void @printI64(i64 %n) {
  call i32 (ptr, ...) @printf(ptr @signed, i64 %n)
  ret void
}

define void @printU64(i64 %n) {
  call i32 (ptr, ...) @printf(ptr @unsigned, i64 %n)
  ret void
}

define void @printF64(double %x) {
  call i32 (ptr, ...) @printf(ptr @real, double %x)
  ret void
}

define void @printF32(float %x) {
  %wide = fpext float %x to double
  call void @printF64(double %wide)
  ret void
}

define void @printF16(i16 %bits) {
  %x = bitcast i16 %bits to half
  %wide = fpext half %x to float
  call void @printF32(float %wide)
  ret void
}

define void @printBF16(i16 %bits) {
  %low = zext i16 %bits to i32
  %high = shl i32 %low, 16
  %x = bitcast i32 %high to float
  call void @printF32(float %x)
  ret void
}

define void @printString(ptr %string) {
  call i32 (ptr, ...) @printf(ptr @text, ptr %string)
  ret void
}

define void @printOpen() {
  call i32 (ptr, ...) @printf(ptr @open)
  ret void
}

define void @printClose() {
  call i32 (ptr, ...) @printf(ptr @close)
  ret void
}

define void @printComma() {
  call i32 (ptr, ...) @printf(ptr @comma)
  ret void
}

define void @printNewline() {
  call i32 (ptr, ...) @printf(ptr @newline)
  ret void
}

define void @printFlops(double %flops) {
  %billions = fdiv double %flops, 1.0e9
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @flops, double %billions)
  ret void
}

;; Printing memrefs

define private void @showI8(ptr %at) {
  %n = load i8, ptr %at
  %wide = sext i8 %n to i32
  call i32 (ptr, ...) @printf(ptr @character, i32 %wide)
  ret void
}

define private void @showI16(ptr %at) {
  %n = load i16, ptr %at
  %wide = sext i16 %n to i64
  call void @printI64(i64 %wide)
  ret void
}

define private void @showI32(ptr %at) {
  %n = load i32, ptr %at
  %wide = sext i32 %n to i64
  call void @printI64(i64 %wide)
  ret void
}

define private void @showI64(ptr %at) {
  %x = load i64, ptr %at
  call void @printI64(i64 %x)
  ret void
}

define private void @showInd(ptr %at) {
  %x = load i64, ptr %at
  call void @printU64(i64 %x)
  ret void
}

define private void @showF16(ptr %at) {
  %x = load i16, ptr %at
  call void @printF16(i16 %x)
  ret void
}

define private void @showBF16(ptr %at) {
  %x = load i16, ptr %at
  call void @printBF16(i16 %x)
  ret void
}

define private void @showF32(ptr %at) {
  %x = load float, ptr %at
  call void @printF32(float %x)
  ret void
}

define private void @showF64(ptr %at) {
  %x = load double, ptr %at
  call void @printF64(double %x)
  ret void
}

define private void @showComplex(<2 x double> %parts) {
  %real = extractelement <2 x double> %parts, i32 0
  %imaginary = extractelement <2 x double> %parts, i32 1
  call i32 (ptr, ...) @printf(ptr @complex, double %real, double %imaginary)
  ret void
}

define private void @showC32(ptr %at) {
  %parts = load <2 x float>, ptr %at, align 4
  %wide = fpext <2 x float> %parts to <2 x double>
  call void @showComplex(<2 x double> %wide)
  ret void
}

define private void @showC64(ptr %at) {
  %parts = load <2 x double>, ptr %at, align 8
  call void @showComplex(<2 x double> %parts)
  ret void
}

define private void @showList(i64 %count, ptr %numbers) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %separator = phi ptr [ @empty, %entry ], [ @comma, %body ]
  %more = icmp slt i64 %i, %count
  br i1 %more, label %body, label %done
body:
  %at = getelementptr i64, ptr %numbers, i64 %i
  call void @printString(ptr %separator)
  call void @showI64(ptr %at)
  %next = add i64 %i, 1
  br label %loop
done:
  ret void
}

; Prints nested lists. Each item but the first follows as many spaces as there are brackets around it.
define private void @showView(i64 %rank, i32 %depth, %view %view, i64 %elemSize, ptr %show) {
entry:
  %isElement = icmp eq i64 %rank, 0
  br i1 %isElement, label %element, label %list
element:
  %at = extractvalue %view %view, 0
  call void %show(ptr %at)
  ret void
list:
  %count = call i64 @rowCount(%view %view)
  %inner = sub i64 %rank, 1
  %deeper = add i32 %depth, 1
  %isLast = icmp eq i64 %inner, 0
  %between = select i1 %isLast, ptr @nextElement, ptr @nextRow
  call void @printString(ptr @left)
  br label %loop
loop:
  %i = phi i64 [ 0, %list ], [ %next, %body ]
  %separator = phi ptr [ @empty, %list ], [ %between, %body ]
  %more = icmp slt i64 %i, %count
  br i1 %more, label %body, label %done
body:
  call i32 (ptr, ...) @printf(ptr %separator, i32 %deeper, ptr @empty)
  %row = call %view @row(%view %view, i64 %i, i64 %elemSize)
  call void @showView(i64 %inner, i32 %deeper, %view %row, i64 %elemSize, ptr %show)
  %next = add i64 %i, 1
  br label %loop
done:
  call void @printString(ptr @right)
  ret void
}

; Prints a memref's layout and, unless show is null, its elements.
define private void @showMemRef(ptr %title, i64 %rank, ptr %descriptor, i64 %elemSize, ptr %show) {
  %fields = load %descriptor, ptr %descriptor
  %data = extractvalue %descriptor %fields, 1
  %offset = extractvalue %descriptor %fields, 2
  %view = call %view @viewOf(i64 %rank, ptr %descriptor, i64 %elemSize)
  %sizes = extractvalue %view %view, 1
  %strides = extractvalue %view %view, 2
  call i32 (ptr, ...) @printf(ptr @heading, ptr %title, ptr %data, i64 %rank, i64 %offset)
  call void @showList(i64 %rank, ptr %sizes)
  call void @printString(ptr @strides)
  call void @showList(i64 %rank, ptr %strides)
  call void @printString(ptr @right)
  %onlyLayout = icmp eq ptr %show, null
  br i1 %onlyLayout, label %done, label %elements
elements:
  %isScalar = icmp eq i64 %rank, 0
  %before = select i1 %isScalar, ptr @left, ptr @empty
  %after = select i1 %isScalar, ptr @right, ptr @empty
  call void @printString(ptr @data)
  call void @printString(ptr %before)
  call void @showView(i64 %rank, i32 0, %view %view, i64 %elemSize, ptr %show)
  call void @printString(ptr %after)
  br label %done
done:
  call void @printNewline()
  ret void
}

;; Time

define i64 @_mlir_ciface_nanoTime() {
  %time = alloca { i64, i64 }
  call i32 @clock_gettime(i32 0, ptr %time)
  %parts = load { i64, i64 }, ptr %time
  %seconds = extractvalue { i64, i64 } %parts, 0
  %rest = extractvalue { i64, i64 } %parts, 1
  %whole = mul i64 %seconds, 1000000000
  %nanoseconds = add i64 %whole, %rest
  ret i64 %nanoseconds
}

define double @rtclock() {
  %nanoseconds = call i64 @_mlir_ciface_nanoTime()
  %real = sitofp i64 %nanoseconds to double
  %seconds = fdiv double %real, 1.0e9
  ret double %seconds
}

;; LLVM rounds to bf16 by calling these, which libgcc has only since version 13.

define bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %kept = lshr i32 %bits, 16
  %odd = and i32 %kept, 1
  %bias = add i32 %odd, 32767
  %biased = add i32 %bits, %bias
  %nearest = lshr i32 %biased, 16
  %quiet = or i32 %kept, 64
  %isNaN = fcmp uno float %x, %x
  %chosen = select i1 %isNaN, i32 %quiet, i32 %nearest
  %short = trunc i32 %chosen to i16
  %result = bitcast i16 %short to bfloat
  ret bfloat %result
}

; Rounds to odd on the way, so that the two roundings make one.
define bfloat @__truncdfbf2(double %x) {
  %near = fptrunc double %x to float
  %back = fpext float %near to double
  %size = call double @llvm.fabs.f64(double %x)
  %nearSize = call double @llvm.fabs.f64(double %back)
  %grew = fcmp ogt double %nearSize, %size
  %isInexact = fcmp one double %back, %x
  %step = zext i1 %grew to i32
  %sticky = zext i1 %isInexact to i32
  %bits = bitcast float %near to i32
  %towardZero = sub i32 %bits, %step
  %oddBits = or i32 %towardZero, %sticky
  %odd = bitcast i32 %oddBits to float
  %result = call bfloat @__truncsfbf2(float %odd)
  ret bfloat %result
}

