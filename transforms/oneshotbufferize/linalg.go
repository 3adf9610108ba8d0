package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func linalgModel(kind *ir.OpKind) bufferize.Model {
	switch {
	case isKind[linalg.Structured](kind):
		return structured{}
	case kind == &linalg.SoftmaxKind:
		return softmax{}
	}
	return nil
}

type structured struct{ writer }

func (structured) Access(_ *analysis, use operand) (access access) {
	op := ir.ViewOf(use.Op).(linalg.Structured)
	isInit := use.Index >= len(op.Inputs())
	if isInit {
		access = bufferize.Write
	}
	if op.ReadsOperand(use.Index) || isInit && !coversAll(op.IndexingMaps()[use.Index], ir.ShapeOf(use.Value().Type())) {
		access |= bufferize.Read
	}
	return access
}

// coversAll reports whether an indexing map is sure to reach every element. What it misses keeps its old value.
func coversAll(m *affine.Map, shape []int64) bool {
	if !m.IsProjectedPermutation(true) {
		return false
	}
	for dim, index := range m.Results() {
		if index == affine.Const(0) && shape[dim] != 1 {
			return false
		}
	}
	return true
}

func (structured) IsElementwise(read, write operand) bool {
	op := ir.ViewOf(read.Op).(linalg.Structured)
	maps := op.IndexingMaps()
	return maps[read.Index].IsIdentity() && maps[write.Index].IsIdentity() &&
		!slices.Contains(op.IteratorTypes(), linalg.IteratorTypeReduction)
}

func (m structured) Rewrite(r *rewriter, op *ir.Op) {
	if !ir.ViewOf(op).(linalg.Structured).OnTensors() {
		r.Fail(ir.Errorf(op.Loc(), "op does not have pure tensor semantics"))
	}
	m.writer.Rewrite(r, op)
}

// structuredSizes returns the sizes of each result, from the first operand that each loop runs over.
func structuredSizes(r *rewriter, op linalg.Structured) (results [][]ir.Mixed) {
	operands, maps := op.Operation().Operands(), op.IndexingMaps()
	sizes := make([][]ir.Mixed, len(operands))
	for i, v := range operands {
		if bufferize.IsTensor(v) {
			sizes[i] = tensor.SizesOf(&r.Rewriter, v)
		}
	}
	sources := linalg.LoopSources(maps)
	for i := len(op.Inputs()); i < len(operands); i++ {
		own := slices.Clone(sizes[i])
		for dim, index := range maps[i].Results() {
			if own[dim].Value == nil {
				continue
			}
			if loop, plain := index.AsDim(); plain && sources[loop].Operand < len(op.Inputs()) && sizes[sources[loop].Operand] != nil {
				own[dim] = sizes[sources[loop].Operand][sources[loop].Dim]
			} else {
				own[dim] = tensor.SizeOf(&r.Rewriter, operands[i], dim)
			}
		}
		if bufferize.IsTensor(operands[i]) {
			results = append(results, own)
		}
	}
	return results
}

type softmax struct{ writer }

func (softmax) Access(_ *analysis, use operand) access {
	if use.Index == 0 {
		return bufferize.Read
	}
	return bufferize.Write
}
