// Package affineunroll is the affine-loop-unroll pass.
package affineunroll

import (
	"errors"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
)

// Options say which loops to unroll, and how far.
type Options struct {
	Factor        int64 `opt:"unroll-factor" help:"copies of the body in each iteration; -1 unrolls fully"`
	UpToFactor    bool  `opt:"unroll-up-to-factor" help:"fully unroll the loops that are shorter than the factor"`
	Repetitions   int64 `opt:"unroll-num-reps" help:"how often to unroll the innermost loops"`
	FullThreshold int64 `opt:"unroll-full-threshold" help:"with a factor of -1, unroll the loops at any depth that run at most this often; -1 for the innermost loops"`
	Cleanup       bool  `opt:"cleanup-unroll" help:"fully unroll a loop rather than leave iterations over"`
}

const fully = -1

// Pass is --affine-loop-unroll.
var Pass = pass.Def[Options]{
	Name:     "affine-loop-unroll",
	Doc:      "Unrolls the innermost affine loops.",
	On:       pass.Implementing[ir.Callable]{},
	Scope:    pass.Local,
	Defaults: Options{Factor: 4, Repetitions: 1, FullThreshold: -1},
	Validate: validate,
	Run:      run,
}

func validate(opts Options) error {
	if opts.Factor < 1 && opts.Factor != fully {
		return errors.New("unroll-factor must be positive, or -1")
	}
	return nil
}

func unroll(rw *rewrite.Rewriter, loop affine.ForOp, opts Options) (bool, error) {
	n, known := affineloops.TripCount(loop)
	switch {
	case opts.Factor == fully || opts.UpToFactor && known && n < opts.Factor:
		return affineloops.UnrollFully(rw, loop)
	case opts.Cleanup && !opts.UpToFactor && !affineloops.TripsDivideBy(loop, opts.Factor):
		return affineloops.UnrollFully(rw, loop)
	}
	return affineloops.Unroll(rw, loop, opts.Factor)
}

// candidates returns the loops that are short enough, if there is a threshold, and otherwise the innermost ones.
func candidates(root *ir.Op, threshold int64) (chosen []affine.ForOp) {
	loops := affineloops.InnerFirst(root)
	for i, loop := range loops {
		if threshold < 0 {
			if i == 0 || !loop.Contains(loops[i-1].Op) {
				chosen = append(chosen, loop)
			}
		} else if n, known := affineloops.TripCount(loop); known && n <= threshold {
			chosen = append(chosen, loop)
		}
	}
	return chosen
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	if opts.Factor != fully {
		opts.FullThreshold = -1
	} else if opts.FullThreshold >= 0 {
		opts.Repetitions = 1
	}
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	for round, again := int64(0), true; again && round < opts.Repetitions; round++ {
		again = false
		for _, loop := range candidates(root, opts.FullThreshold) {
			unrolled, err := unroll(rw, loop, opts)
			if err != nil {
				return err
			}
			again, changed = again || unrolled, changed || unrolled
		}
	}
	ctx.SetChanged(changed)
	return nil
}
