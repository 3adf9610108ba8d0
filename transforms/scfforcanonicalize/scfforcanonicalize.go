// Package scfforcanonicalize is the scf-for-loop-canonicalization pass.
package scfforcanonicalize

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/indexfacts"
)

// Pass is scf-for-loop-canonicalization.
var Pass = pass.Def[pass.NoOptions]{
	Name:     "scf-for-loop-canonicalization",
	Doc:      "Decides affine.min and affine.max from the bounds of scf loops, and takes sizes from before a loop that keeps them.",
	Scope:    pass.Local,
	Patterns: &patterns,
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(decide[affine.MinOp]), rewrite.On(decide[affine.MaxOp]),
		rewrite.On(sizeOfInitialValue[tensor.DimOp]), rewrite.On(sizeOfInitialValue[memref.DimOp]),
	}
}

func decide[T ir.View](rw *rewrite.Rewriter, op T) bool {
	return indexfacts.New().Decide(rw, op.Operation())
}

// sizeOfInitialValue asks for the size of what a loop starts with, rather than of what it carries or gives.
func sizeOfInitialValue[T ir.View](rw *rewrite.Rewriter, dim T) bool {
	source := dim.Operation().Operand(0)
	owner, i := source.DefiningOp(), source.Index()
	if source.IsBlockArg() {
		owner, i = source.Block().Parent(), i-1
	}
	loop, ok := ir.As[scf.ForOp](owner)
	if ok = ok && loop.KeepsShape(i); ok {
		rw.SetOperand(dim, 0, loop.InitArgs()[i])
	}
	return ok
}
