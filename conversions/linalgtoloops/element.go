package linalgtoloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// computeElement builds one iteration of op: the loads, its body, and the stores.
func computeElement(rw *rewrite.Rewriter, op linalg.Structured, ivs []*ir.Value) {
	operands, maps, body := op.Operation().Operands(), op.IndexingMaps(), op.Body()
	var mapping ir.Mapping
	for i, operand := range operands {
		element := operand
		if ir.IsMemRef(operand.Type()) {
			element = memref.NewLoad(rw, operand, subscripts(rw, maps[i], ivs)).Out()
		}
		mapping.Map(body.Args()[i], element)
	}
	inputs := len(op.Inputs())
	var targets [][]*ir.Value
	for _, m := range maps[inputs:] {
		targets = append(targets, subscripts(rw, m, ivs))
	}

	var positions []linalg.IndexOp
	for inner := body.First(); inner != body.Last(); inner = inner.Next() {
		positions = appendPositions(positions, rw.Clone(inner, &mapping))
	}
	for i, result := range mapping.Values(body.Last().Operands()) {
		memref.NewStore(rw, result, operands[inputs+i], targets[i])
	}
	for _, position := range slices.Backward(positions) {
		rw.Replace(position, ivs[position.Dim()])
	}
}

// appendPositions appends each linalg.index within root, save those that belong to another structured op there.
func appendPositions(positions []linalg.IndexOp, root *ir.Op) []linalg.IndexOp {
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if position, ok := ir.As[linalg.IndexOp](op); ok {
			positions = append(positions, position)
		} else if ir.Is[linalg.Structured](op) {
			return ir.Skip
		}
		return ir.Advance
	})
	return positions
}

func subscripts(site ir.Site, m *affine.Map, ivs []*ir.Value) []*ir.Value {
	indices := make([]*ir.Value, m.NumResults())
	for i, e := range m.Results() {
		indices[i] = evaluate(site, e, ivs)
	}
	return indices
}

func evaluate(site ir.Site, e affine.Expr, ivs []*ir.Value) *ir.Value {
	if n, ok := e.AsConst(); ok {
		return arith.ConstIndex(site, n)
	}
	if loop, ok := e.AsDim(); ok {
		return ivs[loop]
	}
	switch x, y := evaluate(site, e.LHS(), ivs), evaluate(site, e.RHS(), ivs); e.Kind() {
	case affine.KindAdd:
		return arith.NewAddI(site, x, y).Out()
	case affine.KindMul:
		return arith.NewMulI(site, x, y).Out()
	case affine.KindCeilDiv:
		return arith.NewCeilDivSI(site, x, y).Out()
	case affine.KindFloorDiv:
		return arith.NewFloorDivSI(site, x, y).Out()
	default:
		return arith.NewSubI(site, x, arith.NewMulI(site, arith.NewFloorDivSI(site, x, y).Out(), y).Out()).Out()
	}
}
