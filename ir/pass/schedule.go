package pass

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// run runs planned steps on op. Neighbouring steps that work child by child are fused: one child goes through them
// all while it is in the cache.
func (ctx *Context) run(steps []Step, op *ir.Op) (err error) {
	for len(steps) > 0 && err == nil {
		if n := ctx.fusible(steps, op); n > 0 {
			err, steps = ctx.runOnChildren(steps[:n], op), steps[n:]
		} else {
			err, steps = ctx.runPass(&steps[0], op), steps[1:]
		}
	}
	return err
}

// fusible returns how many of the first steps work on op's children rather than on op.
func (ctx *Context) fusible(steps []Step, op *ir.Op) int {
	splits := false
	for i := range steps {
		if step := &steps[i]; !descends(step, op) {
			if splits = step.isLocal() && (splits || !ctx.manager.Unsplit && holdsOnlySymbols(op)); !splits {
				return i
			}
		}
	}
	return len(steps)
}

func (s *Step) isLocal() bool { return s.on == nil && s.pass.scope != Whole }

// descends reports whether a step is for some of op's children.
func descends(step *Step, op *ir.Op) bool {
	return step.isNest() || step.on != nil && !step.on.Accepts(op.Kind())
}

// holdsOnlySymbols reports whether op is a module whose children share no values.
func holdsOnlySymbols(op *ir.Op) bool {
	if !op.Has(ir.SymbolTable) {
		return false
	}
	for child := range op.Regions()[0].Entry().Ops() {
		if !child.Has(ir.Symbol) || len(child.Operands())+len(child.Results()) > 0 ||
			len(child.Regions()) > 0 && !child.Has(ir.IsolatedFromAbove) {
			return false
		}
	}
	return true
}

func children(op *ir.Op) (all []*ir.Op) {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			all = slices.AppendSeq(all, block.Ops())
		}
	}
	return all
}

func mayReplace(steps []Step) bool {
	return slices.ContainsFunc(steps, func(s Step) bool {
		return s.pass != nil && s.pass.scope == LocalReplacing || mayReplace(s.steps)
	})
}

// runOnChildren takes the isolated children through the steps in parallel, and then the others, which those may read.
func (ctx *Context) runOnChildren(steps []Step, op *ir.Op) error {
	all := children(op)
	outcomes := make([]outcome, len(all))
	replacing := mayReplace(steps)
	isolated := make([]int, 0, len(all))
	var others []int
	for i, child := range all {
		if child.Has(ir.IsolatedFromAbove) {
			isolated = append(isolated, i)
		} else {
			others = append(others, i)
		}
	}
	for _, batch := range [][]int{isolated, others} {
		var moved []annex
		if replacing {
			moved = moveToAnnexes(all, batch)
		}
		ctx.fanOut(len(batch), func(inner *Context, i int) {
			if replacing {
				outcomes[batch[i]] = inner.finish(inner.runInAnnex(steps, moved[i].block), slices.Collect(moved[i].block.Ops())...)
			} else {
				outcomes[batch[i]] = inner.finish(inner.runOnChild(steps, all[batch[i]]), all[batch[i]])
			}
		})
		for _, annex := range moved {
			annex.home.Block.TakeOps(annex.block, annex.home.Before)
		}
	}
	ctx.unproven = nil
	if _, err := ctx.gather(outcomes); err != nil || ctx.unproven == nil {
		return err
	}
	return blame(ctx.unproven, ir.VerifyShallow(op, ctx.Dialects()...))
}

// An annex holds one child, or what replaces it, apart from the others.
type annex struct {
	block *ir.Block
	home  ir.Point
}

func moveToAnnexes(all []*ir.Op, batch []int) []annex {
	moved := make([]annex, len(batch))
	for i, index := range slices.Backward(batch) { // So that the op after each is one that stays.
		child := all[index]
		moved[i] = annex{child.Block().Region().Annex(), ir.After(child)}
		moved[i].block.Insert(child, nil)
	}
	return moved
}

func (ctx *Context) runInAnnex(steps []Step, block *ir.Block) error {
	for i := range steps {
		for child := range block.Ops() {
			if err := ctx.runOnChild(steps[i:i+1], child); err != nil {
				return err
			}
		}
	}
	return nil
}

func (ctx *Context) runOnChild(steps []Step, child *ir.Op) (err error) {
	for i := 0; i < len(steps) && err == nil; i++ {
		switch step := &steps[i]; {
		case step.on == nil:
			err = ctx.run(steps[i:i+1], child)
		case !step.accepts(child):
		case step.pass != nil:
			err = ctx.runPass(step, child)
		case mayReplace(step.steps):
			err = ctx.runNestInAnnex(step, child.Block())
		default:
			err = ctx.run(step.steps, child)
		}
	}
	return err
}

// runNestInAnnex runs a nest on the ops of an annex for as long as they are of its sort.
func (ctx *Context) runNestInAnnex(nest *Step, block *ir.Block) error {
	for i := range nest.steps {
		for child := range block.Ops() {
			if !nest.accepts(child) {
				continue
			}
			if err := ctx.run(nest.steps[i:i+1], child); err != nil {
				return err
			}
		}
	}
	return nil
}

// An outcome is what running steps on one of several ops came to.
type outcome struct {
	err      error
	reports  []*ir.Diagnostic
	changed  bool
	unproven *instance
}

// fanOut calls do for each i in [0, n), in parallel, with the context of a worker. do must end with finish.
func (ctx *Context) fanOut(n int, do func(inner *Context, i int)) {
	if n == 0 {
		return
	}
	workers := make([]*Context, parallel.Workers())
	workers[0] = &Context{manager: ctx.manager, scratch: ctx.scratch}
	parallel.For(n, func(worker, i int) {
		if workers[worker] == nil {
			workers[worker] = &Context{manager: ctx.manager, scratch: new([]any)}
		}
		do(workers[worker], i)
	})
}

// finish readies a worker's context for another op, after the roots that it has worked on.
func (ctx *Context) finish(err error, roots ...*ir.Op) outcome {
	for _, root := range roots {
		if ctx.changed && err == nil {
			ir.ReleaseErased(root)
		}
	}
	result := outcome{err, ctx.reports, ctx.changed, ctx.unproven}
	ctx.reports, ctx.changed, ctx.unproven = nil, false, nil
	ctx.analyses.Clear()
	return result
}

func (ctx *Context) gather(outcomes []outcome) (changed bool, err error) {
	var errs []error
	for _, result := range outcomes {
		ctx.reports = append(ctx.reports, result.reports...)
		changed = changed || result.changed
		if result.unproven != nil {
			ctx.unproven = result.unproven
		}
		if result.err != nil {
			errs = append(errs, result.err)
		}
	}
	if changed {
		ctx.noteChange()
	}
	return changed, errors.Join(errs...)
}
