// Package linalggeneralize is the linalg-generalize-named-ops pass.
package linalggeneralize

import (
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is linalg-generalize-named-ops.
var Pass = pass.Def[pass.NoOptions]{
	Name:     "linalg-generalize-named-ops",
	Doc:      "Turns every structured linalg op into a linalg.generic that spells out its maps and its body.",
	Patterns: &patterns,
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(generalize).Where(func(kind *ir.OpKind) bool { return kind != &linalg.GenericKind })}
}

func generalize(rw *rewrite.Rewriter, op linalg.Structured) bool {
	Generalize(rw, op)
	return true
}

// Generalize replaces op with the linalg.generic that does the same.
func Generalize(rw *rewrite.Rewriter, op linalg.Structured) linalg.GenericOp {
	rw.At(op.Operation())
	generic := linalg.Generic(rw, op.Inputs(), op.Inits(), op.IndexingMaps(), op.IteratorTypes(), nil)
	rw.InlineRegion(op.Body().Region(), generic.Region(), nil)
	rw.ReplaceWithOp(op, generic)
	return generic
}
