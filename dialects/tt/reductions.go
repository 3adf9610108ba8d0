package tt

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// Combining is what tt.reduce and tt.scan share. Their body takes a left value for each operand, then a right value
// for each, and returns their combinations.
type Combining struct{ *ir.Op }

// Body returns the block that combines values.
func (op Combining) Body() *ir.Block { return op.Regions()[0].Entry() }

// Verify implements ir.Verifier.
func (op Combining) Verify() error {
	srcs := op.Operands()
	if len(srcs) == 0 {
		return op.Errorf("must have at least 1 operand")
	}
	if len(srcs) != len(op.Results()) {
		return op.Errorf("must have the same number of inputs as outputs")
	}
	if axis, rank := ir.DecodeInt(op.Attr("axis")), len(shapeOf(srcs[0])); axis < 0 || axis >= int64(rank) {
		return op.Errorf("axis out of bounds for operand rank %d", rank)
	}
	for i, src := range srcs {
		if elemOf(src) != elemOf(op.Result(i)) {
			return op.Errorf("operand types and result types must agree")
		}
	}
	return nil
}

func (op Combining) verifyBody(terminator *ir.OpKind) error {
	srcs, args, last := op.Operands(), op.Body().Args(), op.Body().Last()
	if len(args) != 2*len(srcs) {
		return op.Errorf("nested block must take %d arguments, but given block with %d arguments", 2*len(srcs), len(args))
	}
	for i, arg := range args {
		if want := elemOf(srcs[i%len(srcs)]); arg.Type() != want {
			return op.Errorf("type mismatch on combine operation. Expected argument %d to have type %v but got %v", i, want, arg.Type())
		}
	}
	if last.Kind() != terminator {
		return op.Errorf("combine operation must be terminated with a ReduceReturnOp ('%s') but got '%s'", terminator.Name(), last.Name())
	}
	if len(last.Operands()) != len(srcs) {
		return op.Errorf("expected combine operation to return %d values but got %d", len(srcs), len(last.Operands()))
	}
	for i, returned := range last.Operands() {
		if want := elemOf(srcs[i]); returned.Type() != want {
			return op.Errorf("type mismatch on combine operation. Expected result %d to have type %v but got %v", i, want, returned.Type())
		}
	}
	return nil
}

var combining = ir.OpDef{
	Like:     &pure,
	Embed:    Combining{},
	Operands: []ir.ValueDef{{Name: "srcs", Type: &anyTensor, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyLike, Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "combineOp", OneBlock: true}},
	Flags:    ir.SingleBlock,
}

var bodyReturn = ir.OpDef{
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "result", Arity: ir.Variadic}},
	Flags:    ir.Terminator | ir.ReturnLike,
	Format:   "$result attr-dict `:` type($result)",
}

var reduceOp = ir.OpDef{
	Name: "tt.reduce",
	Doc:  "Combines the elements along one axis, in any grouping and with no initial value. Rank 1 gives scalars.",
	Example: `%sum = "tt.reduce"(%t) <{axis = 0 : i32}> ({
^bb0(%a: f32, %b: f32):
  %s = arith.addf %a, %b : f32
  tt.reduce.return %s : f32
}) : (tensor<8xf32>) -> f32`,
	Like:  &combining,
	Props: []ir.PropDef{{Name: "axis", Attr: &ir.I32Prop}},
	Flags: ir.SameOperandsShape,
}

// InferTypes implements ir.TypeInferrer.
func (op ReduceOp) InferTypes() ([]ir.Type, error) {
	types, axis := make([]ir.Type, len(op.Srcs())), int(op.Axis())
	for i, v := range op.Srcs() {
		switch src := tensorOf(v); {
		case axis < 0 || axis >= src.Rank():
			return nil, op.Errorf("axis out of bounds for operand rank %d", src.Rank())
		case src.Rank() == 1:
			types[i] = src.Elem()
		default:
			types[i] = src.WithShape(slices.Concat(src.Shape()[:axis], src.Shape()[axis+1:]))
		}
	}
	return types, nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op ReduceOp) VerifyRegions() error { return op.verifyBody(&ReduceReturnKind) }

var reduceReturnOp = ir.OpDef{
	Name:    "tt.reduce.return",
	Doc:     "Ends the combiner of tt.reduce or tt.inter_tile_reduce.",
	Example: "tt.reduce.return %sum : f32",
	Like:    &bodyReturn,
}

// Verify implements ir.Verifier.
func (op ReduceReturnOp) Verify() error {
	if !ir.Is[ReduceOp](op.Parent()) && !ir.Is[InterTileReduceOp](op.Parent()) {
		return op.Errorf("expects parent op 'tt.reduce'")
	}
	return nil
}

var scanOp = ir.OpDef{
	Name: "tt.scan",
	Doc:  "Gives each element's combination with all before it along one axis, or with all after it if reverse is set.",
	Example: `%sums = "tt.scan"(%t) <{axis = 0 : i32, reverse = false}> ({
^bb0(%a: f32, %b: f32):
  %s = arith.addf %a, %b : f32
  tt.scan.return %s : f32
}) : (tensor<8xf32>) -> tensor<8xf32>`,
	Like:  &combining,
	Props: []ir.PropDef{{Name: "axis", Attr: &ir.I32Prop}, {Name: "reverse", Attr: &ir.BoolProp}},
	Flags: ir.SameOperandsAndResultShape,
}

// InferTypes implements ir.TypeInferrer.
func (op ScanOp) InferTypes() ([]ir.Type, error) { return ir.TypesOf(op.Srcs()), nil }

// VerifyRegions implements ir.RegionVerifier.
func (op ScanOp) VerifyRegions() error { return op.verifyBody(&ScanReturnKind) }

var scanReturnOp = ir.OpDef{
	Name:    "tt.scan.return",
	Doc:     "Ends the combiner of tt.scan.",
	Example: "tt.scan.return %sum : f32",
	Like:    &bodyReturn,
	Traits:  []ir.Trait{ir.HasParent{"tt.scan"}},
}

var mapElementwiseOp = ir.OpDef{
	Name: "tt.map_elementwise",
	Doc:  "Runs a scalar region on the elements of tensors, `pack` of each at a time.",
	Example: `%y = "tt.map_elementwise"(%x) <{pack = 1 : i32}> ({
^bb0(%a: f32):
  %n = arith.negf %a : f32
  tt.map_elementwise.return %n : f32
}) : (tensor<8xf32>) -> tensor<8xf32>`,
	Like:     &bounded,
	Operands: []ir.ValueDef{{Name: "srcs", Type: &anyTensor, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyTensor, Arity: ir.Variadic}},
	Props:    []ir.PropDef{{Name: "pack", Attr: &ir.I32Prop}},
	Regions:  []ir.RegionDef{{Name: "scalarOp"}},
	Flags:    ir.RecursiveEffects | ir.SameOperandsAndResultShape,
}

// Verify implements ir.Verifier.
func (op MapElementwiseOp) Verify() error {
	if len(op.Srcs()) == 0 {
		return op.Errorf("must have at least 1 operand")
	}
	if pack := op.Pack(); pack < 1 || pack&(pack-1) != 0 {
		return op.Errorf("Pack must be a power of 2")
	}
	return nil
}

// holdsPacks reports whether scalars has `pack` elements of each tensor in turn.
func (op MapElementwiseOp) holdsPacks(scalars, tensors []*ir.Value) bool {
	pack := int(op.Pack())
	matches := len(scalars) == pack*len(tensors)
	for i := 0; matches && i < len(scalars); i++ {
		matches = scalars[i].Type() == elemOf(tensors[i/pack])
	}
	return matches
}

// VerifyRegions implements ir.RegionVerifier.
func (op MapElementwiseOp) VerifyRegions() (err error) {
	args := op.ScalarOp().Args()
	if int64(len(args)) != op.Pack()*int64(len(op.Srcs())) {
		return op.Errorf("region has wrong number of arguments")
	}
	if !op.holdsPacks(args, op.Srcs()) {
		return ir.Errorf(op.Loc(), "argument types did not match the operands' element types")
	}
	ir.WalkRegion(op.ScalarOp(), func(inner *ir.Op) {
		switch {
		case err != nil:
		case inner.Parent() == op.Op && ir.Is[MapElementwiseReturnOp](inner) && !op.holdsPacks(inner.Operands(), op.Results()):
			err = ir.Errorf(inner.Loc(), "region return does not match map_elementwise result")
		case len(inner.Regions()) == 0 && ir.EffectsOf(inner)&ir.Write != 0:
			err = inner.Errorf("Stores are not supported inside map_elementwise")
		}
	})
	return err
}

var mapElementwiseReturnOp = ir.OpDef{
	Name:    "tt.map_elementwise.return",
	Doc:     "Gives `pack` elements of each result of tt.map_elementwise.",
	Example: "tt.map_elementwise.return %y : f32",
	Like:    &bodyReturn,
	Traits:  []ir.Trait{ir.HasParent{"tt.map_elementwise"}},
	Format:  "attr-dict ($result^ `:` type($result))?",
}
