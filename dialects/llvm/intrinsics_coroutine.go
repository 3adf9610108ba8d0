package llvm

import "github.com/strata-compiler/strata/ir"

var coroIdOp = ir.OpDef{
	Name:    "llvm.intr.coro.id",
	Doc:     "Identifies a coroutine.",
	Example: "%id = llvm.intr.coro.id %n, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token",
	Operands: []ir.ValueDef{
		{Name: "align", Type: &ir.OnlyI32},
		{Name: "promise", Type: &AnyPointer},
		{Name: "coroaddr", Type: &AnyPointer},
		{Name: "fnaddrs", Type: &AnyPointer},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{}},
	Format:  "$align `,` $promise `,` $coroaddr `,` $fnaddrs attr-dict `:` functional-type(operands, results)",
}

var coroBeginOp = ir.OpDef{
	Name:     "llvm.intr.coro.begin",
	Doc:      "Sets up a coroutine's frame.",
	Example:  "%h = llvm.intr.coro.begin %id, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "token", Type: &onlyToken}, {Name: "mem", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:   []ir.Trait{Intrinsic{}},
	Format:   "$token `,` $mem attr-dict `:` functional-type(operands, results)",
}

var coroSizeOp = ir.OpDef{
	Name:    "llvm.intr.coro.size",
	Doc:     "Gives the size of a coroutine's frame.",
	Example: "%n = llvm.intr.coro.size : i64",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
	Format:  "attr-dict `:` type($res)",
}

var coroAlignOp = ir.OpDef{
	Name:    "llvm.intr.coro.align",
	Doc:     "Gives the alignment of a coroutine's frame.",
	Example: "%n = llvm.intr.coro.align : i64",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
	Format:  "attr-dict `:` type($res)",
}

var coroSaveOp = ir.OpDef{
	Name:     "llvm.intr.coro.save",
	Doc:      "Marks where a coroutine counts as suspended.",
	Example:  "%s = llvm.intr.coro.save %h : (!llvm.ptr) -> !llvm.token",
	Operands: []ir.ValueDef{{Name: "handle", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:   []ir.Trait{Intrinsic{}},
	Format:   "$handle attr-dict `:` functional-type(operands, results)",
}

var coroSuspendOp = ir.OpDef{
	Name:     "llvm.intr.coro.suspend",
	Doc:      "Suspends a coroutine.",
	Example:  "%r = llvm.intr.coro.suspend %s, %final : i8",
	Operands: []ir.ValueDef{{Name: "save", Type: &onlyToken}, {Name: "final", Type: &ir.OnlyI1}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:   []ir.Trait{Intrinsic{}},
	Format:   "$save `,` $final attr-dict `:` type($res)",
}

var coroEndOp = ir.OpDef{
	Name:    "llvm.intr.coro.end",
	Doc:     "Marks the end of a coroutine.",
	Example: "%r = llvm.intr.coro.end %h, %unwind, %t : (!llvm.ptr, i1, !llvm.token) -> i1",
	Operands: []ir.ValueDef{
		{Name: "handle", Type: &AnyPointer},
		{Name: "unwind", Type: &ir.OnlyI1},
		{Name: "retvals", Type: &onlyToken},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{}},
	Format:  "$handle `,` $unwind `,` $retvals attr-dict `:` functional-type(operands, results)",
}

var coroFreeOp = ir.OpDef{
	Name:     "llvm.intr.coro.free",
	Doc:      "Gives the frame to free, if any.",
	Example:  "%p = llvm.intr.coro.free %id, %h : (!llvm.token, !llvm.ptr) -> !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "id", Type: &onlyToken}, {Name: "handle", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:   []ir.Trait{Intrinsic{}},
	Format:   "$id `,` $handle attr-dict `:` functional-type(operands, results)",
}

var coroResumeOp = ir.OpDef{
	Name:     "llvm.intr.coro.resume",
	Doc:      "Resumes a coroutine.",
	Example:  "llvm.intr.coro.resume %h : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "handle", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{}},
	Format:   "$handle attr-dict `:` type($handle)",
}

var coroPromiseOp = ir.OpDef{
	Name:    "llvm.intr.coro.promise",
	Doc:     "Converts between a coroutine's handle and its promise.",
	Example: "%p = llvm.intr.coro.promise %h, %n, %from : (!llvm.ptr, i32, i1) -> !llvm.ptr",
	Operands: []ir.ValueDef{
		{Name: "handle", Type: &AnyPointer},
		{Name: "align", Type: &ir.OnlyI32},
		{Name: "from", Type: &ir.OnlyI1},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Traits:  []ir.Trait{Intrinsic{}},
	Format:  "$handle `,` $align `,` $from attr-dict `:` functional-type(operands, results)",
}
