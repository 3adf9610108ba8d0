package llvm

import "github.com/strata-compiler/strata/ir"

var constantOp = ir.OpDef{
	Name:    "llvm.mlir.constant",
	Doc:     "Gives a constant.",
	Example: "%c = llvm.mlir.constant(1 : i32) : i32",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.AnyAttr}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "`(` $value `)` attr-dict `:` type($res)",
}

var specialValue = ir.OpDef{
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "attr-dict `:` type($res)",
}

var undefOp = ir.OpDef{
	Name: "llvm.mlir.undef", Like: &specialValue, Doc: "Gives a value whose bits may differ at each use.",
	Example: "%v = llvm.mlir.undef : !llvm.ptr",
}

var poisonOp = ir.OpDef{
	Name: "llvm.mlir.poison", Like: &specialValue, Doc: "Gives a value that spoils every result computed from it.",
	Example: "%v = llvm.mlir.poison : !llvm.ptr",
}

var zeroOp = ir.OpDef{
	Name: "llvm.mlir.zero", Like: &specialValue, Doc: "Gives the value whose bits are all zero.",
	Example: "%v = llvm.mlir.zero : !llvm.ptr",
}

var noneOp = ir.OpDef{
	Name:    "llvm.mlir.none",
	Doc:     "Gives the empty token.",
	Example: "%t = llvm.mlir.none : !llvm.token",
	Results: []ir.ValueDef{{Name: "res", Type: &onlyToken}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` type($res)",
}

var extractElementOp = ir.OpDef{
	Name:     "llvm.extractelement",
	Doc:      "Gives an element of a vector.",
	Example:  "%e = llvm.extractelement %v[%i : i32] : vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "vector", Type: &AnyVector}, {Name: "position", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{
		ir.TypeFrom{To: "res", From: "vector", Derive: ir.ElemOf, Summary: "result type matches vector element type"},
	},
	Format: "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
}

var insertElementOp = ir.OpDef{
	Name:    "llvm.insertelement",
	Doc:     "Replaces an element of a vector.",
	Example: "%w = llvm.insertelement %e, %v[%i : i32] : vector<4xf32>",
	Operands: []ir.ValueDef{
		{Name: "vector", Type: &AnyVector},
		{Name: "value", Type: &anyPrimitive},
		{Name: "position", Type: &ir.AnySignlessInt},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Flags:   ir.Pure,
	Traits: []ir.Trait{
		ir.SameType{"res", "vector"},
		ir.TypeFrom{To: "value", From: "vector", Derive: ir.ElemOf, Summary: "argument type matches vector element type"},
	},
	Format: "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
}

var extractValueOp = ir.OpDef{
	Name:     "llvm.extractvalue",
	Doc:      "Gives a member of a struct or an array.",
	Example:  "%e = llvm.extractvalue %s[1] : !llvm.struct<(i32, f32)>",
	Operands: []ir.ValueDef{{Name: "container", Type: &anyAggregate}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "position", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
}

var insertValueOp = ir.OpDef{
	Name:     "llvm.insertvalue",
	Doc:      "Replaces a member of a struct or an array.",
	Example:  "%t = llvm.insertvalue %e, %s[1] : !llvm.struct<(i32, f32)>",
	Operands: []ir.ValueDef{{Name: "container", Type: &anyAggregate}, {Name: "value", Type: &anyPrimitive}},
	Results:  []ir.ValueDef{{Name: "res", Type: &anyAggregate}},
	Props:    []ir.PropDef{{Name: "position", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"container", "res"}},
}

var shuffleVectorOp = ir.OpDef{
	Name:     "llvm.shufflevector",
	Doc:      "Picks elements from two vectors.",
	Example:  "%w = llvm.shufflevector %a, %b [0, 4] : vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "v1", Type: &AnyVector}, {Name: "v2", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:    []ir.PropDef{{Name: "mask", Attr: &ir.I32Array}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"v1", "v2"}},
	Format:   "$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffleType>(ref(type($v1)), type($res), ref($mask))",
}
