package ownershipdealloc

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
)

// These attributes exempt what a program manages itself. The pass removes them.
const (
	// ManualBodyAttr marks a function that the pass leaves as it is.
	ManualBodyAttr = "manual_body"
	// ManualResultsAttr lists the results of a function or of an indirect call that are neither copied nor freed.
	ManualResultsAttr = "manual_results"
)

// manualResults holds the positions of ManualResultsAttr for functions and for their calls.
type manualResults struct{ ir.Table[ir.Op, []int64] }

func (m *manualResults) has(op *ir.Op, position int) bool {
	return slices.Contains(m.Get(op), int64(position))
}

// takeFrom moves the attributes of the ops in root into m.
func (m *manualResults) takeFrom(root *ir.Op) {
	var calls []funcs.CallOp
	ir.Walk(root, func(op *ir.Op) {
		if call, ok := ir.As[funcs.CallOp](op); ok {
			calls = append(calls, call)
		} else if positions := op.Attrs().Get(ManualResultsAttr); ir.Isa[*ir.DenseArrayAttr](positions) {
			m.Set(op, ir.I64Array.Get(positions))
			op.SetAttr(ManualResultsAttr, nil)
		}
	})
	var symbols ir.Symbols
	for _, call := range calls {
		if callee := symbols.Resolve(call.Op, call.CallTarget()); callee != nil && m.Has(callee) {
			m.Set(call.Op, m.Get(callee))
		}
	}
}
