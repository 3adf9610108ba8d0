// Package scffortowhile is the scf-for-to-while pass.
package scffortowhile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is scf-for-to-while.
var Pass = pass.Def[pass.NoOptions]{
	Name:     "scf-for-to-while",
	Doc:      "Rewrites each scf.for as an scf.while that carries the index.",
	Patterns: &patterns,
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(toWhile)} }

func toWhile(rw *rewrite.Rewriter, op scf.ForOp) bool {
	inits := slices.Concat([]*ir.Value{op.LowerBound()}, op.InitArgs())
	loop := scf.BuildWhile(rw, ir.TypesOf(inits), inits,
		func(args []*ir.Value) (*ir.Value, []*ir.Value) { return op.InBounds(rw, args[0]), args },
		func(args []*ir.Value) []*ir.Value {
			next, yield := op.Advance(rw, args[0]), op.Yield()
			rw.InlineBlock(op.Body(), rw.Point(), args)
			rw.Erase(yield)
			return slices.Concat([]*ir.Value{next}, yield.Operands())
		})
	loop.SetAttrs(op.Attrs())
	rw.Replace(op, loop.Results()[1:]...)
	return true
}
