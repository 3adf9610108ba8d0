package llvm

import "github.com/strata-compiler/strata/ir"

var bitcastOp = ir.OpDef{
	Name:     "llvm.bitcast",
	Doc:      "Reads the same bits as another type.",
	Example:  "%r = llvm.bitcast %a : i32 to f32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &nonAggregate}},
	Results:  []ir.ValueDef{{Name: "res", Type: &nonAggregate}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var addrSpaceCastOp = ir.OpDef{
	Name:     "llvm.addrspacecast",
	Doc:      "Converts a pointer to another address space.",
	Example:  "%r = llvm.addrspacecast %a : !llvm.ptr to !llvm.ptr<1>",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Pointers}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Pointers}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var intToPtrOp = ir.OpDef{
	Name:     "llvm.inttoptr",
	Doc:      "Makes a pointer of an address.",
	Example:  "%r = llvm.inttoptr %a : i64 to !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Pointers}},
	Props:    []ir.PropDef{{Name: "dereferenceable", Attr: &Dereferenceable, Optional: true}},
	Flags:    ir.Pure,
	Format:   "$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)",
}

var ptrToIntOp = ir.OpDef{
	Name:     "llvm.ptrtoint",
	Doc:      "Gives a pointer's address.",
	Example:  "%r = llvm.ptrtoint %a : !llvm.ptr to i64",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Pointers}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var sExtOp = ir.OpDef{
	Name:     "llvm.sext",
	Doc:      "Widens an integer by its sign.",
	Example:  "%r = llvm.sext %a : i8 to i32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var zExtOp = ir.OpDef{
	Name:     "llvm.zext",
	Doc:      "Widens an integer with zeros.",
	Example:  "%r = llvm.zext %a : i8 to i32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "nonNeg", Attr: &ir.UnitProp}},
	Flags:    ir.Pure,
	Format:   "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)",
}

var truncOp = ir.OpDef{
	Name:     "llvm.trunc",
	Embed:    wrappingOp{},
	Doc:      "Drops an integer's high bits.",
	Example:  "%r = llvm.trunc %a : i32 to i8",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "overflowFlags", Attr: &overflowEnum, Default: "none"}},
	Flags:    ir.Pure,
	Format:   "$arg (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($arg) `to` type($res)",
}

var sIToFPOp = ir.OpDef{
	Name:     "llvm.sitofp",
	Doc:      "Converts a signed integer to a float.",
	Example:  "%r = llvm.sitofp %a : i32 to f32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Floats}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var uIToFPOp = ir.OpDef{
	Name:     "llvm.uitofp",
	Doc:      "Converts an unsigned integer to a float.",
	Example:  "%r = llvm.uitofp %a : i32 to f32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Floats}},
	Props:    []ir.PropDef{{Name: "nonNeg", Attr: &ir.UnitProp}},
	Flags:    ir.Pure,
	Format:   "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)",
}

var floatToInt = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "arg", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var fPToSIOp = ir.OpDef{
	Name: "llvm.fptosi", Like: &floatToInt, Doc: "Converts a float to a signed integer, rounding towards zero.",
	Example: "%r = llvm.fptosi %a : f32 to i32",
}

var fPToUIOp = ir.OpDef{
	Name: "llvm.fptoui", Like: &floatToInt, Doc: "Converts a float to an unsigned integer, rounding towards zero.",
	Example: "%r = llvm.fptoui %a : f32 to i32",
}

var floatToFloat = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "arg", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Floats}},
	Flags:    ir.Pure,
	Format:   "$arg attr-dict `:` type($arg) `to` type($res)",
}

var fPExtOp = ir.OpDef{
	Name: "llvm.fpext", Like: &floatToFloat, Doc: "Widens a float.",
	Example: "%r = llvm.fpext %a : f16 to f32",
}

var fPTruncOp = ir.OpDef{
	Name: "llvm.fptrunc", Like: &floatToFloat, Doc: "Rounds a float to a narrower type.",
	Example: "%r = llvm.fptrunc %a : f32 to f16",
}
