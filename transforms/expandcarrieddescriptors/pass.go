// Package expandcarrieddescriptors takes apart the descriptors that pass through arguments, results and selects, so that
// every access sees the op that made its descriptor.
package expandcarrieddescriptors

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/descriptors"
)

// Pass is --expand-carried-descriptors.
var Pass = pass.Def[pass.NoOptions]{
	Name: "expand-carried-descriptors",
	Doc: "Passes each descriptor that a loop, branch, select or function carries as its parts: the base, the sizes (i32), " +
		"the strides (i64), and whether it pads with NaN (i1).",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		if !ir.WalkPre(root, stopAtCarrier) {
			ctx.Unchanged()
			return nil
		}
		carried, err := findLayouts(root)
		if err != nil {
			return err
		}
		if _, err = pass.Shared(ctx, conversion).Partial(root); err == nil {
			carried.markRemade(pass.Scratch[ir.Builder](ctx), root)
		}
		return err
	},
}

func isDescriptor(t ir.Type) bool { return ir.Isa[*tt.TensorDescType](t) }

func anyDescriptor(values []*ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return isDescriptor(v.Type()) })
}

// passesOn reports whether an op hands a descriptor operand to something else.
func passesOn(op *ir.Op) bool {
	return anyDescriptor(op.Operands()) && !ir.Is[descriptors.Access](op) && op.Kind() != &tt.SpyreTensorLayoutKind
}

func stopAtCarrier(op *ir.Op) ir.WalkAction {
	carries := passesOn(op) || anyDescriptor(op.Results()) && op.Kind() != &tt.MakeTensorDescKind
	if len(op.Regions()) > 0 {
		function, ok := ir.As[ir.Callable](op)
		carries = carries || ok && slices.ContainsFunc(slices.Concat(function.Signature().Inputs(), function.Signature().Results()), isDescriptor)
	}
	if carries {
		return ir.Stop
	}
	return ir.Advance
}

func isMade(desc *ir.Value) bool { return ir.Is[tt.MakeTensorDescOp](desc.DefiningOp()) }

func conversion() *convert.Conversion {
	return convert.New(convert.Config{
		Types:      &convert.TypeConverter{Expand: partTypes, ToTarget: takeApart},
		Structural: convert.AllStructure,
		Target: convert.Target{Dynamic: []convert.Rule{
			convert.LegalIf(func(op descriptors.Access) bool { return isMade(op.Desc()) }),
			convert.LegalIf(func(op arith.SelectOp) bool { return !isDescriptor(op.Type()) }),
			convert.LegalIf(func(op ub.PoisonOp) bool { return !isDescriptor(op.Type()) }),
		}},
		Patterns: Patterns(),
		NoFold:   true,
	})
}

// Patterns returns the patterns that the pass adds to the structural ones.
func Patterns() []convert.Pattern {
	return []convert.Pattern{convert.OnMany(remake), convert.OnMany(selectParts), convert.OnMany(poisonParts)}
}

func partTypes(t ir.Type) ([]ir.Type, bool) {
	desc, ok := t.(*tt.TensorDescType)
	if !ok {
		return nil, false
	}
	each := func(t ir.Type) []ir.Type { return slices.Repeat([]ir.Type{t}, desc.Rank()) }
	return slices.Concat([]ir.Type{tt.Pointer(desc.Block().Elem())}, each(ir.I32), each(ir.I64), []ir.Type{ir.I1}), true
}

func takeApart(b *ir.Builder, types []ir.Type, inputs []*ir.Value, _ ir.Type) []*ir.Value {
	desc, ok := ir.DefinedBy[tt.MakeTensorDescOp](inputs[0])
	if !ok || len(desc.Operands())+1 != len(types) || desc.Base().Type() != types[0] {
		return nil
	}
	return append(desc.Operands(), arith.ConstBool(b, desc.Padding() == tt.PaddingNaN))
}

// remake makes the descriptor again just before its access. Padding is static there, so a load branches on it.
func remake(rw *convert.Rewriter, access descriptors.Access) bool {
	op, t := access.Operation(), access.DescType()
	parts := rw.ConvertedAll(access.Desc())
	padding := func(padding tt.Padding) func() []*ir.Value {
		return func() []*ir.Value {
			var operands ir.Mapping
			operands.MapAll(op.Operands()[1:], rw.ConvertedAll(op.Operands()[1:]...))
			desc := tt.NewMakeTensorDesc(rw, t, parts[0], parts[1:1+t.Rank()], parts[1+t.Rank():len(parts)-1])
			operands.Map(access.Desc(), desc.SetPadding(padding).Out())
			return rw.Clone(op, &operands).Results()
		}
	}
	if len(op.Results()) == 0 || !ir.IsFloat(t.Elem()) {
		rw.Replace(op, padding(tt.PaddingZero)()...)
	} else {
		rw.ReplaceWithOp(op, scf.BuildIf(rw, []ir.Type{op.Type()}, parts[len(parts)-1], padding(tt.PaddingNaN), padding(tt.PaddingZero)))
	}
	return true
}

func selectParts(rw *convert.Rewriter, op arith.SelectOp) bool {
	parts, others := rw.ConvertedAll(op.TrueValue()), rw.ConvertedAll(op.FalseValue())
	for i, other := range others {
		parts[i] = arith.NewSelect(rw, rw.Converted(op.Condition()), parts[i], other).Out()
	}
	rw.ReplaceMany(op, parts)
	return true
}

func poisonParts(rw *convert.Rewriter, op ub.PoisonOp) bool {
	types, _ := partTypes(op.Type())
	parts := make([]*ir.Value, len(types))
	for i, t := range types {
		parts[i] = ub.NewPoison(rw, t).Out()
	}
	rw.ReplaceMany(op, parts)
	return true
}
