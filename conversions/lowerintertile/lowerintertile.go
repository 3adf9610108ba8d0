// Package lowerintertile turns reductions across programs into KTIR's produce and reduce pairs.
package lowerintertile

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are the pass's options.
type Options struct {
	Grid []int64 `opt:"grid" help:"programs along each axis of the launch, which must number as many as the op's tiles; by default the function's grid, if it has one"`
}

// Pass is --lower-inter-tile.
var Pass = pass.Def[Options]{
	Name:  "lower-inter-tile",
	Doc:   "Lowers tt.inter_tile_reduce to a ktdp produce and reduce over the same groups of cores.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	ops := ir.Collect[tt.InterTileReduceOp](root)
	ctx.SetChanged(len(ops) > 0)
	var errs []error
	for _, op := range ops {
		errs = append(errs, Lower(pass.Scratch[rewrite.Rewriter](ctx), op, opts))
	}
	return errors.Join(errs...)
}

// Patterns returns the rewrite of each op that [Lower] accepts.
func Patterns(opts Options) []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(func(rw *rewrite.Rewriter, op tt.InterTileReduceOp) bool { return Lower(rw, op, opts) == nil }).Named(Lower),
	}
}

// The modes that have a meaning.
const (
	allReduce   = "all_reduce"
	reduceToOne = "reduce_to_one"
)

// Lower replaces one op, or changes nothing and says why it cannot.
func Lower(rw *rewrite.Rewriter, op tt.InterTileReduceOp, opts Options) error {
	function, ok := ir.Enclosing[ir.Callable](op.Op)
	if !ok {
		return refuse(op, "inter_tile_reduce must be inside a tt.func")
	}
	if err := checkRequest(op); err != nil {
		return err
	}
	team, err := readTeam(op)
	if err != nil {
		return err
	}
	grid := opts.Grid
	if declared := function.Operation().Attr(ktdp.GridAttr); len(grid) == 0 && ir.I64List.Accepts(declared) {
		grid = ir.I64List.Get(declared)
	}
	if programs := ir.NumElements(grid); len(grid) > 0 && programs != team.tiles() {
		return refuse(op, "coreIdToWkSlice lists %d tiles, but the grid has %d programs", team.tiles(), programs)
	}
	if team.size() == 1 {
		rw.Replace(op, slices.Clone(op.Partials())...)
		return nil
	}
	needs, err := readDependencies(op, team.size())
	if err != nil {
		return err
	}
	rw.At(op.Op)
	rw.ReplaceWithOp(op, deliver(rw, op, team, needs))
	return nil
}

func refuse(op tt.InterTileReduceOp, format string, args ...any) error {
	return ir.Errorf(op.Loc(), format, args...)
}

// checkRequest checks all that does not depend on the tiles.
func checkRequest(op tt.InterTileReduceOp) error {
	switch mode := op.Mode(); {
	case op.NumWkSlicesPerDim().Get(op.Axis()) == nil:
		return refuse(op, "axis '%s' not in numWkSlicesPerDim", op.Axis())
	case mode == "broadcast" || mode == "reduce_scatter":
		return refuse(op, "mode '%s' is not yet supported: Triton reserves the name, and gives it no meaning", mode)
	case mode != allReduce && mode != reduceToOne:
		return refuse(op, "unknown mode '%s'; expected '%s' or '%s'", mode, allReduce, reduceToOne)
	case op.HasScatterDimension():
		return refuse(op, "scatter_dimension only valid for reduce_scatter")
	case len(op.Identities()) == 0:
		return refuse(op, "identities operand group must not be empty")
	case !ir.SameTypes(op.Identities(), op.Partials()):
		return refuse(op, "identities must have the types of the partials")
	case !ir.SameTypes(op.Results(), op.Partials()):
		return refuse(op, "results must have the types of the partials")
	}
	return checkCombiner(op)
}

func deliver(rw *rewrite.Rewriter, op tt.InterTileReduceOp, team *team, needs [][]bool) ktdp.InterTileReduceOp {
	types, producers := ir.TypesOf(op.Partials()), team.producers()
	groups := ktdp.Box([]int64{int64(len(team.groups))})
	produce := ktdp.NewInterTileProduce(rw, ktdp.TileFuture(types, groups), producers)
	rw.Within(ir.AtEnd(addBlock(produce.Body(), ir.Index)), func() { ktdp.NewYieldPartial(rw, op.Partials()) })

	consumers := producers
	if op.Mode() == reduceToOne {
		consumers = team.leaderSet()
	}
	reduce := ktdp.NewInterTileReduce(rw, types, produce.Future(), op.Identities(), consumers)
	if slices.ContainsFunc(needs, func(row []bool) bool { return slices.Contains(row, false) }) {
		reduce.SetProducerDependencyPerConsumer(team.dependencies(needs))
	}
	body := addBlock(reduce.Combiner(), slices.Concat(types, types)...)
	rw.Within(ir.AtEnd(body), func() { ktdp.NewYieldReduced(rw, combine(rw, op, body.Args())) })
	return reduce
}

func addBlock(region *ir.Region, args ...ir.Type) *ir.Block {
	block := region.AddBlock()
	for _, t := range args {
		block.AddArg(t, region.Parent().Loc())
	}
	return block
}
