package linalgtoloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// computeElement builds one iteration of op: the loads, its body, and the stores.
func (style Style) computeElement(rw *rewrite.Rewriter, op linalg.Structured, ivs []*ir.Value) {
	operands, indexing, body := op.Operation().Operands(), op.IndexingMaps(), op.Body()
	var mapping ir.Mapping
	for i, operand := range operands {
		element := operand
		if ir.IsMemRef(operand.Type()) {
			element = style.load(rw, operand, subscripts(rw, indexing[i], ivs))
		}
		mapping.Map(body.Args()[i], element)
	}
	inputs := len(op.Inputs())
	var targets [][]*ir.Value
	for _, m := range indexing[inputs:] {
		targets = append(targets, subscripts(rw, m, ivs))
	}

	var positions []linalg.IndexOp
	for inner := body.First(); inner != body.Last(); inner = inner.Next() {
		positions = linalg.AppendPositions(positions, rw.Clone(inner, &mapping))
	}
	for i, result := range mapping.Values(body.Last().Operands()) {
		style.store(rw, result, operands[inputs+i], targets[i])
	}
	for _, position := range slices.Backward(positions) {
		rw.Replace(position, ivs[position.Dim()])
	}
}

func subscripts(site ir.Site, m *expr.Map, ivs []*ir.Value) []*ir.Value {
	indices := make([]*ir.Value, m.NumResults())
	for i, e := range m.Results() {
		if loop, ok := e.AsDim(); ok {
			indices[i] = ivs[loop]
		} else {
			indices[i] = affine.NewApply(site, ivs, m.SubMap(i)).Out()
		}
	}
	return indices
}

func (style Style) load(site ir.Site, buffer *ir.Value, indices []*ir.Value) *ir.Value {
	if style == AffineLoops {
		return affine.NewLoad(site, buffer, indices, expr.Identity(len(indices))).Out()
	}
	return memref.NewLoad(site, buffer, indices).Out()
}

func (style Style) store(site ir.Site, element, buffer *ir.Value, indices []*ir.Value) {
	if style == AffineLoops {
		affine.NewStore(site, element, buffer, indices, expr.Identity(len(indices)))
	} else {
		memref.NewStore(site, element, buffer, indices)
	}
}
