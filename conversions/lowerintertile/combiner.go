package lowerintertile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func shorthand(combiner string) *ir.OpKind {
	switch combiner {
	case "add":
		return &linalg.AddKind
	case "mul":
		return &linalg.MulKind
	case "max":
		return &linalg.MaxKind
	case "min":
		return &linalg.MinKind
	}
	return nil
}

func checkCombiner(op tt.InterTileReduceOp) error {
	switch name, region := op.Combiner(), op.CombinerRegion(); {
	case slices.ContainsFunc(op.Partials(), func(v *ir.Value) bool { return tt.IsPointerLike(v.Type()) }):
		return refuse(op, "partials must hold numbers")
	case name == "" && region.IsEmpty():
		return refuse(op, "custom combiner regions are not yet supported without a body: name a combiner, or give the op a region")
	case name == "":
		return checkRegion(op)
	case shorthand(name) == nil:
		return refuse(op, "unknown shorthand combiner '%s'; expected 'add', 'mul', 'max' or 'min'", name)
	case !region.IsEmpty():
		return refuse(op, "has both the combiner '%s' and a region", name)
	}
	return nil
}

// isScalar reports whether a combiner region works on elements rather than on whole partials.
func isScalar(body *ir.Block) bool {
	return len(body.Args()) > 0 && !ir.IsTensor(body.Args()[0].Type())
}

func checkRegion(op tt.InterTileReduceOp) error {
	body, types := op.CombinerRegion().Entry(), ir.TypesOf(op.Partials())
	if isScalar(body) {
		for i, t := range types {
			if types[i] = ir.ElemOf(t); !ir.CompatiblyShaped(t, op.Partials()[0].Type()) {
				return refuse(op, "a combiner region on scalars needs partials of one shape")
			}
		}
	}
	if !op.CombinerRegion().HasOneBlock() || !ir.Is[tt.ReduceReturnOp](body.Last()) ||
		!slices.Equal(ir.TypesOf(body.Args()), slices.Concat(types, types)) || !slices.Equal(ir.TypesOf(body.Last().Operands()), types) {
		return refuse(op, "the combiner region must be one block that takes %v twice, and gives it to tt.reduce.return", types)
	}
	for inner := range body.Ops() {
		if !ir.IsEffectFree(inner) {
			return inner.Errorf("may have effects, which an inter-tile combiner must not")
		}
	}
	return nil
}

// combine builds the combination of the left half of args with the right half.
func combine(rw *rewrite.Rewriter, op tt.InterTileReduceOp, args []*ir.Value) []*ir.Value {
	body := op.CombinerRegion().Entry()
	copyBody := func(args []*ir.Value) []*ir.Value {
		var mapping ir.Mapping
		mapping.MapAll(body.Args(), args)
		for inner := body.First(); inner != body.Last(); inner = inner.Next() {
			rw.Clone(inner, &mapping)
		}
		return mapping.Values(body.Last().Operands())
	}
	if body != nil && !isScalar(body) {
		return copyBody(args)
	}
	outs := make([]*ir.Value, len(args)/2)
	for i := range outs {
		if outs[i] = tensor.NewEmpty(rw, args[i].Type(), nil).Out(); body == nil {
			outs[i] = linalg.Named(rw, shorthand(op.Combiner()), []*ir.Value{args[i], args[len(outs)+i]}, outs[i]).Out()
		}
	}
	if body == nil {
		return outs
	}
	rank := len(ir.ShapeOf(args[0].Type()))
	maps := slices.Repeat([]*affine.Map{affine.Identity(rank)}, len(args)+len(outs))
	return linalg.Generic(rw, args, outs, maps, linalg.ParallelLoops(rank), func(elements []*ir.Value) []*ir.Value {
		return copyBody(elements[:len(args)])
	}).Results()
}
