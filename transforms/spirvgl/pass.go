// Package spirvgl rewrites SPIR-V ops to those of the GL extended set, which not every target has.
package spirvgl

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are the options of [Pass].
type Options struct {
	AssumeOrderedBounds bool `opt:"assume-ordered-bounds" help:"also make clamps whose lower bound is not known to be at most the upper; they are undefined if it is not"`
}

// Pass is --spirv-canonicalize-gl. It is not local, since a module's execution modes say what its functions need.
var Pass = pass.Def[Options]{
	Name:    "spirv-canonicalize-gl",
	Aliases: []string{"spirv-canonicalize-glsl"},
	Doc:     "Turns chains of comparisons and selects into GL clamps, and the length of a scalar into its absolute value.",
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		ctx.SetChanged(rewrite.Greedy(root, rewrite.NewSet(Patterns(opts)...), rewrite.Config{}).Changed)
		return nil
	},
}

// Patterns returns the pass's rewrites. They remember each module's execution modes, so they serve one run of a driver.
func Patterns(opts Options) []rewrite.Pattern {
	clamps := &clamper{Options: opts}
	return []rewrite.Pattern{rewrite.On(clamps.selectsToClamp), rewrite.On(scalarLength)}
}

// scalarLength rewrites length(x) to abs(x) for a scalar.
func scalarLength(rw *rewrite.Rewriter, op spirv.GLLengthOp) bool {
	isScalar := op.Operand().Type() == op.Type()
	if isScalar {
		rw.ReplaceWithOp(op, spirv.NewGLFAbs(rw, op.Operand()))
	}
	return isScalar
}
