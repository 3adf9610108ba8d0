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

// factorFor returns how many copies of its body a loop gets, or 0 to leave it.
func factorFor(loop affine.ForOp, opts Options) int64 {
	n, known := affineloops.TripCount(loop)
	whole := opts.Factor == fully || opts.UpToFactor && known && n < opts.Factor ||
		opts.Cleanup && !opts.UpToFactor && !affineloops.TripsDivideBy(loop, opts.Factor)
	switch {
	case whole && known:
		return n
	case whole, known && n < opts.Factor && opts.Factor > 1:
		return 0
	}
	return opts.Factor
}

// spend takes from a function's budget the ops that unrolling would add. Each round multiplies them, so that a limit on
// each loop is not enough.
func spend(budget *int64, loops []affine.ForOp, opts Options) error {
	for _, loop := range loops {
		size, factor := int64(-1), factorFor(loop, opts) // The terminator is not copied.
		ir.WalkRegion(loop.Region(), func(*ir.Op) { size++ })
		if size > 0 && factor-1 > *budget/size {
			return loop.Errorf("is too large to unroll %d times: a function may grow by %d ops", factor, affineloops.MaxUnrolledOps)
		}
		*budget -= size * max(factor-1, 0)
	}
	return nil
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
	budget := int64(affineloops.MaxUnrolledOps)
	for round, again := int64(0), true; again && round < opts.Repetitions; round++ {
		again = false
		loops := candidates(root, opts.FullThreshold)
		if err := spend(&budget, loops, opts); err != nil {
			return err
		}
		for _, loop := range loops {
			factor := factorFor(loop, opts)
			if factor == 0 {
				continue
			}
			unrolled, err := affineloops.Unroll(rw, loop, factor)
			if err != nil {
				return err
			}
			again, changed = again || unrolled, changed || unrolled
		}
	}
	ctx.SetChanged(changed)
	return nil
}
