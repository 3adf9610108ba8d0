package oneshotbufferize

import (
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func (p *program) scfModel(kind *ir.OpKind) bufferize.Model {
	loop := sequentialLoop{allowsNewBuffers: p.AllowReturnAllocsFromLoops}
	switch kind {
	case &scf.IfKind:
		return conditional{complaint: "inconsistent memory space on then/else branches"}
	case &scf.IndexSwitchKind:
		return conditional{complaint: "inconsistent memory space on switch cases"}
	case &scf.ExecuteRegionKind:
		return executeRegion{}
	case &scf.ForKind:
		return forLoop{loop}
	case &scf.WhileKind:
		return whileLoop{loop}
	case &scf.ForallKind:
		return forall{}
	case &scf.InParallelKind:
		return runsOnce{}
	case &scf.ParallelKind:
		return parallelLoop{}
	case &scf.YieldKind:
		return yield{}
	case &scf.ConditionKind:
		return condition{}
	}
	return nil
}

type conditional struct {
	bufferize.Base
	complaint string
}

func (m conditional) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	var yielded []*ir.Value
	for _, region := range v.DefiningOp().Regions() {
		yielded = append(yielded, region.Entry().Last().Operand(v.Index()))
	}
	return r.MergedType(v, yielded, nil, m.complaint)
}

func (conditional) Rewrite(r *rewriter, op *ir.Op) {
	retypeResults(r, op, bufferTypes(r, op.Results()))
}

type executeRegion struct{ bufferize.Base }

func onlyYield(op *ir.Op) (only *ir.Op, err error) {
	count := 0
	for block := range op.Regions()[0].Blocks() {
		if ir.Is[scf.YieldOp](block.Last()) {
			only, count = block.Last(), count+1
		}
	}
	if count != 1 {
		return nil, op.Errorf("op without unique scf.yield is not supported")
	}
	return only, nil
}

func (executeRegion) Check(a *analysis, op *ir.Op) (err error) {
	if a == nil && bufferize.HasTensors(op) {
		_, err = onlyYield(op)
	}
	return err
}

func (executeRegion) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	if v.IsBlockArg() {
		return blockArgType(r, v)
	}
	only, err := onlyYield(v.DefiningOp())
	if err != nil {
		r.Fail(err)
	}
	return r.TypeOf(only.Operand(v.Index()))
}

func (executeRegion) Rewrite(r *rewriter, op *ir.Op) {
	only, err := onlyYield(op)
	if err != nil {
		r.Fail(err)
	}
	rewriteBlocks(r, op.Regions()[0])
	retype(r, op.Results(), ir.TypesOf(only.Operands()), ir.After(op))
}

type yield struct{ bufferize.Base }

// A yield is pinned, since a copy there would hand a new buffer to the op around it.
func (yield) Access(*analysis, operand) access { return bufferize.Read | bufferize.Pinned }

func (yield) Aliases(_ *analysis, use operand, list []alias) []alias {
	switch parent := use.Op.Parent(); parent.Kind() {
	case &scf.IfKind, &scf.IndexSwitchKind:
		return aliasOf(list, parent.Result(use.Index), bufferize.Chosen)
	case &scf.ExecuteRegionKind:
		return aliasOf(list, parent.Result(use.Index), bufferize.Same)
	}
	return list
}

func (yield) Rewrite(r *rewriter, op *ir.Op) {
	switch parent := op.Parent(); parent.Kind() {
	case &scf.ExecuteRegionKind:
		onBuffers(r, op, nil)
	case &scf.WhileKind:
		passBuffers(r, op, 0, parent.Regions()[0].Args())
	default:
		passBuffers(r, op, 0, parent.Results())
	}
}

type condition struct{ yield }

func (condition) Rewrite(r *rewriter, op *ir.Op) {
	passBuffers(r, op, 1, op.Parent().Regions()[1].Args())
}

// passBuffers makes the operands from first on fit the buffers that the receivers will be.
func passBuffers(r *rewriter, op *ir.Op, first int, receivers []*ir.Value) {
	for i, receiver := range receivers {
		if v := op.Operand(first + i); bufferize.IsTensor(v) {
			buffer := r.Buffer(v)
			op.SetOperand(first+i, castTo(r, buffer, r.TypeOf(receiver)))
		}
	}
}

// A parallelLoop may hold ops on tensors, but cannot reduce them.
type parallelLoop struct{ bufferize.Unknown }

func (parallelLoop) Repetition(*ir.Op) bufferize.Repetition { return bufferize.Concurrently }

type forall struct{ writer }

func (forall) Repetition(op *ir.Op) bufferize.Repetition {
	loop := viewAs[scf.ForallOp](op)
	lbs, ubs, steps := loop.MixedLowerBound(), loop.MixedUpperBound(), loop.MixedStep()
	for i := range lbs {
		if trips, known := scf.MixedTripCount(lbs[i], ubs[i], steps[i]); !known || trips > 1 {
			return bufferize.Concurrently
		}
	}
	return bufferize.AtMostOnce
}

func (m forall) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	loop := viewAs[scf.ForallOp](bufferize.OwnerOf(v))
	if v.IsBlockArg() {
		return r.TypeOf(loop.Outputs()[v.Index()-loop.Rank()])
	}
	return m.writer.BufferType(r, v)
}

func (forall) Rewrite(r *rewriter, op *ir.Op) {
	loop := viewAs[scf.ForallOp](op)
	buffers := make([]*ir.Value, len(loop.Outputs()))
	for i, output := range loop.Outputs() {
		buffers[i] = r.Buffer(output)
	}
	r.SetPoint(ir.AtStart(loop.Body()))
	for i, arg := range loop.RegionIterArgs() {
		arg.ReplaceAllUsesWith(r.AsTensor(buffers[i], arg.Type()))
	}
	loop.Body().EraseArgs(bufferize.IsTensor)
	loop.SetOperandGroup(3)
	r.Redirect(op, buffers...)
	op.DropResults()
}
