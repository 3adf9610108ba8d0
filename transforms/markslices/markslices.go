// Package markslices is the mark-slices pass.
package markslices

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/slicing"
)

// Options are the pass's options.
type Options struct {
	Seed      string `opt:"seed" help:"the attribute that marks the ops to start from"`
	Direction string `opt:"direction" choices:"both,backward,forward" help:"which slices to mark"`
}

// Pass is mark-slices.
var Pass = pass.Def[Options]{
	Name:     "mark-slices",
	Doc:      "Marks the ops that feed the seeds with slice.backward, and those that the seeds feed with slice.forward.",
	Scope:    pass.Local,
	Defaults: Options{Seed: "slice.seed", Direction: "both"},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	var seeds []*ir.Op
	ir.Walk(root, func(op *ir.Op) {
		if op.Attr(opts.Seed) != nil {
			seeds = append(seeds, op)
		}
	})
	if len(seeds) == 0 {
		ctx.Unchanged()
		return nil
	}
	graph := slicing.NewGraph(root)
	if opts.Direction != "forward" {
		mark(graph.Backward(seeds...), "slice.backward")
	}
	if opts.Direction != "backward" {
		mark(graph.Forward(seeds...), "slice.forward")
	}
	return nil
}

func mark(ops []*ir.Op, name string) {
	for _, op := range ops {
		op.SetAttr(name, ir.Unit)
	}
}
