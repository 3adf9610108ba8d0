// Package canonicalize rewrites ops to their simplest form, through the folds and canonical patterns of their dialects.
package canonicalize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are the pass's options.
type Options struct {
	TopDown         bool     `opt:"top-down" help:"visit ops in the order of the text"`
	RegionSimplify  string   `opt:"region-simplify" choices:"disabled,normal,aggressive" help:"normal erases dead blocks and arguments; aggressive also merges blocks"`
	MaxIterations   int      `opt:"max-iterations" help:"most sweeps over a function; -1 for no limit"`
	MaxNumRewrites  int      `opt:"max-num-rewrites" help:"most patterns applied in one sweep; -1 for no limit"`
	TestConvergence bool     `opt:"test-convergence" help:"fail if a limit is reached"`
	DisablePatterns []string `opt:"disable-patterns" help:"patterns to leave out, named as -v=2 traces them"`
	EnablePatterns  []string `opt:"enable-patterns" help:"the only patterns to apply"`
}

// Pass is --canonicalize.
var Pass = pass.Def[Options]{
	Name:     "canonicalize",
	Doc:      "Folds ops, rewrites them to their simplest form, merges constants and erases dead code.",
	Scope:    pass.Local,
	Defaults: Options{TopDown: true, RegionSimplify: "normal", MaxIterations: 10, MaxNumRewrites: -1},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	if opts.MaxIterations == 0 {
		ctx.Unchanged()
		return nil
	}
	patterns := pass.Shared(ctx, func() *rewrite.Set {
		return rewrite.NewSet(slices.DeleteFunc(rewrite.CanonicalPatterns(ctx.Dialects()...), opts.excludes)...)
	})
	result := rewrite.Greedy(root, patterns, opts.config())
	ctx.SetChanged(result.Changed)
	if result.Stopped && opts.TestConvergence {
		return ir.Errorf(root.Loc(), "canonicalization did not converge in %d iterations", opts.MaxIterations)
	}
	return nil
}

func (opts Options) excludes(p rewrite.Pattern) bool {
	return len(opts.EnablePatterns) > 0 && !slices.Contains(opts.EnablePatterns, p.Name()) ||
		len(opts.DisablePatterns) > 0 && slices.Contains(opts.DisablePatterns, p.Name())
}

func (opts Options) config() rewrite.Config {
	config := rewrite.Config{TopDown: opts.TopDown, MaxIterations: opts.MaxIterations, MaxRewrites: opts.MaxNumRewrites}
	switch opts.RegionSimplify {
	case "disabled":
		config.Simplify = rewrite.Disabled
	case "normal":
		config.Simplify = rewrite.Normal
	}
	return config
}
