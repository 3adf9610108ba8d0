package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func vectorModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &vector.TransferReadKind, &vector.GatherKind:
		return reader{access: bufferize.Read}
	case &vector.TransferWriteKind:
		return transferWrite{}
	case &vector.ScatterKind:
		return scatter{}
	case &vector.MaskKind:
		return mask{}
	case &vector.YieldKind:
		return maskYield{}
	}
	return nil
}

type transferWrite struct{ writer }

func (transferWrite) Access(_ *analysis, use operand) access {
	op := viewAs[vector.TransferWriteOp](use.Op)
	shape, written := ir.ShapeOf(op.Base().Type()), ir.ShapeOf(op.ValueToStore().Type())
	covers := op.Mask() == nil && !vector.IsMasked(op) && op.PermutationMap().IsMinorIdentity() &&
		!slices.ContainsFunc(op.Indices(), func(index *ir.Value) bool { return !ir.IsZero(ir.ConstantOf(index)) })
	for dim, size := range shape {
		reach := int64(1)
		if at := dim - len(shape) + op.PermutationMap().NumResults(); at >= 0 {
			reach = written[at]
		}
		covers = covers && size != ir.Dynamic && size <= reach
	}
	if covers {
		return bufferize.Write
	}
	return bufferize.Read | bufferize.Write
}

type scatter struct{ view }

func (scatter) Access(*analysis, operand) access { return bufferize.Read | bufferize.Write }

func (scatter) Rewrite(r *rewriter, op *ir.Op) { onBuffers(r, op, op.Operands()[:1]) }

type mask struct{ runsOnce }

func maskBody(op *ir.Op) *ir.Block { return op.Regions()[0].Entry() }

func (mask) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return r.TypeOf(maskBody(v.DefiningOp()).Last().Operand(v.Index()))
}

// Rewrite drops the results that were tensors, since the masked op no longer has them.
func (mask) Rewrite(r *rewriter, op *ir.Op) {
	yield := maskBody(op).Last()
	buffers := slices.Clone(yield.Operands())
	var kept []*ir.Value
	for i, result := range op.Results() {
		if !bufferize.IsTensor(result) {
			kept = append(kept, buffers[i])
		}
	}
	yield.SetOperands(kept)
	results := r.Retyped(op, ir.TypesOf(kept)).Results()
	for i, result := range op.Results() {
		if !bufferize.IsTensor(result) {
			buffers[i], results = results[0], results[1:]
		}
	}
	r.Finish(op, buffers...)
}

type maskYield struct{ bufferize.Base }

func (maskYield) Access(*analysis, operand) access { return bufferize.Read | bufferize.Pinned }

func (maskYield) Aliases(_ *analysis, use operand, list []alias) []alias {
	return aliasOf(list, use.Op.Parent().Result(use.Index), bufferize.Same)
}

// Rewrite also takes any copy that the masked op needed out of the mask, which may hold only that op.
func (maskYield) Rewrite(r *rewriter, op *ir.Op) {
	onBuffers(r, op, nil)
	for inner := range op.Block().Ops() {
		if inner == op || ir.Is[vector.Maskable](inner) {
			break
		}
		r.Move(inner, ir.Before(op.Parent()))
	}
}
