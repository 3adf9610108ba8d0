package tt

import "github.com/strata-compiler/strata/ir"

const srcToResult = "$src attr-dict `:` type($src) `->` type($result)"

var cast = ir.OpDef{Like: &elementwise, Flags: ir.SameOperandsAndResultShape, Format: srcToResult}

var intToPtrOp = ir.OpDef{
	Name:     "tt.int_to_ptr",
	Doc:      "Reads an integer as a byte address.",
	Example:  "%p = tt.int_to_ptr %address : i64 -> !tt.ptr<f32>",
	Like:     &cast,
	Operands: []ir.ValueDef{{Name: "src", Type: &i64Like}},
	Results:  []ir.ValueDef{{Name: "result", Type: &pointerLike}},
}

var ptrToIntOp = ir.OpDef{
	Name:     "tt.ptr_to_int",
	Doc:      "Gives a pointer's byte address.",
	Example:  "%address = tt.ptr_to_int %p : !tt.ptr<f32> -> i64",
	Like:     &cast,
	Operands: []ir.ValueDef{{Name: "src", Type: &pointerLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &i64Like}},
}

var bitcastOp = ir.OpDef{
	Name:     "tt.bitcast",
	Doc:      "Reads the same bits as another type. A pointer keeps its address.",
	Example:  "%bits = tt.bitcast %x : tensor<8xf32> -> tensor<8xi32>",
	Like:     &cast,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyLike}},
}

// Verify implements ir.Verifier.
func (op BitcastOp) Verify() error {
	from, to := ir.ElemOf(op.Src().Type()), ir.ElemOf(op.Type())
	fromPointer, isFromPointer := from.(*PointerType)
	toPointer, isToPointer := to.(*PointerType)
	switch {
	case isFromPointer != isToPointer:
		return ir.Errorf(op.Loc(), "Cannot bitcast pointer to non-pointer type")
	case isFromPointer && fromPointer.space != toPointer.space:
		return ir.Errorf(op.Loc(), "Cannot bitcast pointer between different address spaces")
	case bitWidth(from) != bitWidth(to):
		return ir.Errorf(op.Loc(), "Cannot bitcast data-type of size %d to data-type of size %d", bitWidth(from), bitWidth(to))
	}
	return nil
}

var fpToFpOp = ir.OpDef{
	Name:     "tt.fp_to_fp",
	Doc:      "Converts between float types. Narrowing needs a rounding mode.",
	Example:  "%h = tt.fp_to_fp %x, rounding = rtz : tensor<8xf32> -> tensor<8xf16>",
	Like:     &cast,
	Operands: []ir.ValueDef{{Name: "src", Type: &floatLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatLike}},
	Props:    []ir.PropDef{{Name: "rounding", Attr: &roundingMode, Optional: true}},
	Format:   "$src attr-dict (`,` `rounding` `=` $rounding^)? `:` type($src) `->` type($result)",
}

// Verify implements ir.Verifier.
func (op FpToFpOp) Verify() error {
	if bitWidth(ir.ElemOf(op.Type())) < bitWidth(ir.ElemOf(op.Src().Type())) && !op.HasRounding() {
		return ir.Errorf(op.Loc(), "Rounding mode is required for FP downcast")
	}
	return nil
}

var floatFunction = ir.OpDef{
	Like:    &elementwise,
	Results: []ir.ValueDef{{Name: "result", Type: &floatLike}},
	Flags:   ir.SameOperandsAndResultType,
}

var clampFOp = ir.OpDef{
	Name:     "tt.clampf",
	Doc:      "Limits a float to a range. With propagateNan = all, a NaN gives NaN.",
	Example:  "%y = tt.clampf %x, %low, %high, propagateNan = none : tensor<8xf32>",
	Like:     &floatFunction,
	Operands: []ir.ValueDef{{Name: "x", Type: &floatLike}, {Name: "min", Type: &floatLike}, {Name: "max", Type: &floatLike}},
	Props:    []ir.PropDef{{Name: "propagateNan", Attr: &nanPropagation}},
	Format:   "$x `,` $min `,` $max `,` `propagateNan` `=` $propagateNan attr-dict `:` type($result)",
}

var preciseSqrtOp = ir.OpDef{
	Name:     "tt.precise_sqrt",
	Doc:      "Gives the correctly rounded square root.",
	Example:  "%root = tt.precise_sqrt %x : tensor<8xf32>",
	Like:     &floatFunction,
	Operands: []ir.ValueDef{{Name: "x", Type: &floatLike}},
	Format:   "$x attr-dict `:` type($x)",
}

var preciseDivFOp = ir.OpDef{
	Name:     "tt.precise_divf",
	Doc:      "Gives the correctly rounded quotient.",
	Example:  "%q = tt.precise_divf %x, %y : tensor<8xf32>",
	Like:     &floatFunction,
	Operands: []ir.ValueDef{{Name: "x", Type: &floatLike}, {Name: "y", Type: &floatLike}},
	Format:   "$x `,` $y attr-dict `:` type($x)",
}

var mulhiUIOp = ir.OpDef{
	Name:     "tt.mulhiui",
	Doc:      "Gives the upper half of the double-width unsigned product.",
	Example:  "%high = tt.mulhiui %x, %y : tensor<8xi32>",
	Like:     &elementwise,
	Operands: []ir.ValueDef{{Name: "x", Type: &intLike}, {Name: "y", Type: &intLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &intLike}},
	Flags:    ir.SameOperandsAndResultType,
	Format:   "$x `,` $y attr-dict `:` type($x)",
}

var addPtrOp = ir.OpDef{
	Name:     "tt.addptr",
	Doc:      "Advances a pointer by a signed number of elements.",
	Example:  "%q = tt.addptr %p, %offsets : tensor<8x!tt.ptr<f32>>, tensor<8xi32>",
	Like:     &elementwise,
	Operands: []ir.ValueDef{{Name: "ptr", Type: &pointerLike}, {Name: "offset", Type: &intLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &pointerLike}},
	Flags:    ir.SameOperandsAndResultShape,
	Traits:   []ir.Trait{ir.SameType{"result", "ptr"}},
	Format:   "$ptr `,` $offset attr-dict `:` type($result) `,` type($offset)",
}

// An escape calls code that the IR does not hold, and says itself whether that is pure.
type escape struct{ *ir.Op }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op escape) IsSpeculatable() bool { return ir.BoolProp.Get(op.Attr("pure")) }

// ReportEffects implements ir.EffectReporter.
func (op escape) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if !op.IsSpeculatable() {
		report(ir.Read|ir.Write, nil)
	}
}

var externElementwiseOp = ir.OpDef{
	Name:     "tt.extern_elementwise",
	Doc:      "Calls a library function on each element.",
	Example:  `%y = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_expf"} : (tensor<8xf32>) -> tensor<8xf32>`,
	Like:     &bounded,
	Embed:    escape{},
	Operands: []ir.ValueDef{{Name: "srcs", Type: &anyLike, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyLike}},
	Props: []ir.PropDef{
		{Name: "libname", Attr: &ir.StringProp},
		{Name: "libpath", Attr: &ir.StringProp},
		{Name: "symbol", Attr: &ir.StringProp},
		{Name: "pure", Attr: &ir.BoolProp},
	},
	Flags:  ir.Elementwise,
	Format: "operands attr-dict `:` functional-type(operands, $result)",
}

var elementwiseInlineAsmOp = ir.OpDef{
	Name:     "tt.elementwise_inline_asm",
	Doc:      "Runs GPU assembly on each pack of elements. It can be neither interpreted nor lowered.",
	Example:  `%y = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = true} %x : i32 -> i32`,
	Like:     &bounded,
	Embed:    escape{},
	Operands: []ir.ValueDef{{Name: "args", Type: &anyLike, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyLike, Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "asm_string", Attr: &ir.StringProp},
		{Name: "constraints", Attr: &ir.StringProp},
		{Name: "pure", Attr: &ir.BoolProp},
		{Name: "packed_element", Attr: &ir.I32Prop},
	},
	Flags:  ir.Elementwise,
	Format: "$asm_string attr-dict ($args^ `:` type($args))? `->` type($result)",
}

// Verify implements ir.Verifier.
func (op ElementwiseInlineAsmOp) Verify() error {
	if len(op.Args()) == 0 || !ir.IsTensor(op.Args()[0].Type()) {
		return nil
	}
	if count, pack := ir.NumElements(shapeOf(op.Args()[0])), op.PackedElement(); pack < 1 || count%pack != 0 {
		return ir.Errorf(op.Loc(), "number of input elements %d must be a multiple of the op's packed_element attribute, %d", count, pack)
	}
	return nil
}
