// Package lowercomputeops lowers the tt ops that compute on values to linalg, tensor, arith and math.
package lowercomputeops

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/deadops"
)

// Options are the pass's options.
type Options struct {
	SignedZeros bool `opt:"signed-zeros" help:"start a sum from -0.0 rather than 0.0, so that a sum of negative zeros keeps its sign"`
}

// Pass is --lower-compute-ops.
var Pass = pass.Def[Options]{
	Name:       "lower-compute-ops",
	Doc:        "Lowers Triton's shape ops, arithmetic, products, reductions and scans to linalg, tensor, arith and math.",
	Scope:      pass.Local,
	Run:        run,
	Conversion: Options.newConversion,
}

// Patterns returns the pass's patterns. They change no types.
func Patterns(opts Options) []convert.Pattern {
	return slices.Concat(shapePatterns(), elementwisePatterns(), []convert.Pattern{
		convert.On(lowerExtern),
		convert.On(lowerDot),
		convert.On(lowerDotScaled),
		convert.On(opts.lowerReduce),
		convert.On(lowerScan),
		convert.On(lowerAssert),
		convert.On(lowerMakeRange),
		convert.On(lowerGather),
		convert.On(lowerHistogram),
		convert.On(lowerMapElementwise),
	})
}

func (opts Options) newConversion() *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			// Only these can be refused for a reason of their own.
			IllegalOps: []*ir.OpKind{&tt.ReduceKind, &tt.CatKind, &tt.HistogramKind, &tt.DotScaledKind},
			Legal:      []ir.Dialect{arith.Dialect{}, math.Dialect{}, linalg.Dialect{}, tensor.Dialect{}},
		},
		Patterns: Patterns(opts),
	})
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	changed, err := pass.Shared(ctx, opts.newConversion).Partial(root)
	if err != nil {
		if module, ok := ir.Enclosing[builtin.ModuleOp](root); ok && !ir.Is[builtin.ModuleOp](root) {
			root = module.Op
		}
		return errors.Join(err, ir.Errorf(root.Loc(), "LowerComputeOps: failed to convert compute ops"))
	}
	ctx.SetChanged(deadops.Erase(root) || changed)
	return nil
}

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }
func elemOf(v *ir.Value) ir.Type  { return ir.ElemOf(v.Type()) }

// emptyLike builds a tensor of v's type with unspecified elements.
func emptyLike(b ir.Site, v *ir.Value) *ir.Value { return tensor.NewEmpty(b, v.Type(), nil).Out() }

func each[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// sequence returns start, start + 1 and so on, n numbers in all.
func sequence(start int64, n int) []int64 {
	numbers := make([]int64, n)
	for i := range numbers {
		numbers[i] = start + int64(i)
	}
	return numbers
}
