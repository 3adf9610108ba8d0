package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize implements rewrite.Canonicalizer.
func (op ForOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return removeTrivialLoop(rw, op) || len(op.Results()) > 0 && (carryUncast(rw, op) || rewrite.SimplifyFlows(rw, op))
}

// PromoteIfSingleIteration replaces a loop that is known to run once with its body, and reports whether it did.
func (op ForOp) PromoteIfSingleIteration(rw *rewrite.Rewriter) bool {
	if trips, known := op.TripCount(); !known || trips != 1 {
		return false
	}
	rw.ReplaceWithBody(op, op.Body(), append([]*ir.Value{op.LowerBound()}, op.InitArgs()...)...)
	return true
}

// removeTrivialLoop removes a loop that runs at most once, or whose every iteration only yields outside values.
func removeTrivialLoop(rw *rewrite.Rewriter, op ForOp) bool {
	switch trips, known := op.TripCount(); {
	case !known:
		return false
	case trips == 0:
		rw.Replace(op, op.InitArgs()...)
	case trips == 1:
		return op.PromoteIfSingleIteration(rw)
	case isBare(op.Body()) && !slices.ContainsFunc(op.YieldedValues(), op.Region().Defines):
		rw.Replace(op, op.YieldedValues()...)
	default:
		return false
	}
	return true
}

// isBare reports whether a block, which may be nil, has no op but its terminator.
func isBare(block *ir.Block) bool { return block == nil || block.First() == block.Last() }

// carryUncast carries a tensor with the type that it had before it was cast, if no iteration can change its shape.
func carryUncast(rw *rewrite.Rewriter, op ForOp) bool {
	for i, init := range op.InitArgs() {
		source, arg := tensor.Uncast(init), op.RegionIterArgs()[i]
		if source.Type() == init.Type() || !op.Result(i).HasOneUse() || !keepsShape(op.YieldedValues()[i], arg, source.Type()) {
			continue
		}
		types := ir.TypesOf(op.Results())
		types[i] = source.Type()
		loop := ForOp{rw.Retyped(op, types)}
		loop.SetOperand(forControls+i, source)
		retypeArg(rw, arg, source.Type())
		yield := loop.Yield()
		rw.SetPoint(ir.Before(yield.Op))
		rw.SetOperand(yield, i, tensor.NewCast(rw, source.Type(), yield.Operand(i)).Out())
		rw.SetPoint(ir.After(loop.Op))
		results := slices.Clone(loop.Results())
		results[i] = tensor.NewCast(rw, init.Type(), results[i]).Out()
		rw.Replace(op, results...)
		return true
	}
	return false
}

// retypeArg gives a block's argument another tensor type, and its users a cast back.
func retypeArg(rw *rewrite.Rewriter, arg *ir.Value, t ir.Type) {
	rw.SetPoint(ir.AtStart(arg.Block()))
	cast := tensor.NewCast(rw, arg.Type(), arg)
	arg.SetType(t)
	rw.ReplaceUsesIf(arg, cast.Out(), func(use *ir.Use) bool {
		return use.Owner() != cast.Op && !(ir.Is[tensor.ParallelInsertSliceOp](use.Owner()) && use.Index() == 1)
	})
}

// KeepsShape reports whether carried value i is sure to have the sizes of its initial value throughout.
func (op ForOp) KeepsShape(i int) bool {
	return keepsShape(op.YieldedValues()[i], op.RegionIterArgs()[i], nil)
}

// keepsShape reports whether v is sure to have the sizes of arg, or else to fit tensor type t, which may be nil.
func keepsShape(v, arg *ir.Value, t ir.Type) bool {
	for v != arg && !tensor.Refines(v.Type(), t) {
		def := v.DefiningOp()
		if writer, ok := ir.As[ir.DestinationStyle](def); ok && len(writer.DestinationInits()) == len(def.Results()) {
			v = writer.DestinationInits()[v.Index()]
		} else if cast, ok := ir.As[tensor.CastOp](def); ok {
			v = cast.Source()
		} else if loop, ok := ir.As[ForOp](def); ok && keepsShape(loop.YieldedValues()[v.Index()], loop.RegionIterArgs()[v.Index()], t) {
			v = loop.InitArgs()[v.Index()]
		} else {
			branch, ok := ir.As[IfOp](def)
			return ok && keepsShape(branch.ThenYield().Operand(v.Index()), arg, t) && keepsShape(branch.ElseYield().Operand(v.Index()), arg, t)
		}
	}
	return true
}
