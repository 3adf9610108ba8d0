// Package scfforpeel is the scf-for-loop-peeling pass.
package scfforpeel

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Options are the pass's options.
type Options struct {
	PeelFront   bool `opt:"peel-front" help:"peel the first iteration rather than the last"`
	SkipPartial bool `opt:"skip-partial" help:"leave the loops inside a peeled last iteration as they are"`
}

// Pass is scf-for-loop-peeling.
var Pass = pass.Def[Options]{
	Name:     "scf-for-loop-peeling",
	Doc:      "Splits the last, partial iteration off each scf.for, so that the others all take a whole step.",
	Scope:    pass.Local,
	Defaults: Options{SkipPartial: true},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	rewrite.Greedy(root, nil, rewrite.Config{})
	if opts.peelInside(pass.Scratch[rewrite.Rewriter](ctx), root) {
		rewrite.Greedy(root, nil, rewrite.Config{})
	}
	return nil
}

func (opts Options) peelInside(rw *rewrite.Rewriter, parent *ir.Op) (changed bool) {
	peel := scfloops.PeelLast
	if opts.PeelFront {
		peel = scfloops.PeelFirst
	}
	for _, loop := range scfloops.Outermost(parent) {
		rest, peeled := peel(rw, loop)
		if peeled && (opts.PeelFront || !opts.SkipPartial) {
			opts.peelInside(rw, rest.Op)
		}
		changed = opts.peelInside(rw, loop.Op) || peeled || changed
	}
	return changed
}
