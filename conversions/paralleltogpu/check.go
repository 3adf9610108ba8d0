package paralleltogpu

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// A set of processors has a bit for each.
type processors uint8

const threads processors = 7 << gpu.ProcessorThreadX

// An access is an effect of the nest on memory.
type access struct {
	op     *ir.Op
	effect ir.Effect
	buffer *ir.Value
	// within holds the processors of the loops around the op. Along the others, it is repeated.
	within processors
	// phase counts the reductions before the op, each of which is a barrier.
	phase int
}

type checker struct {
	nest     scf.ParallelOp
	used     processors
	accesses []access
	phase    int
	// closed says that a sequential loop or a test of bounds has ended.
	closed     bool
	reductions []reduction
}

type reduction struct {
	loop        scf.ParallelOp
	own, within processors
}

func refuse(op *ir.Op, reason string) error {
	return ir.Errorf(op.Loc(), "this loop nest cannot become a kernel: %s", reason)
}

// check says why a launch would not do what a nest does.
func check(nest scf.ParallelOp) error {
	c := checker{nest: nest}
	if len(nest.Results()) > 0 {
		return refuse(nest.Op, "only a loop inside another can reduce")
	}
	if err := c.loop(nest, 0); err != nil {
		return err
	}
	for _, r := range c.reductions {
		if r.own != c.used&threads || r.within != c.used {
			return refuse(r.loop.Op, "a loop that reduces must have all the threads of a block, and only those")
		}
	}
	return c.races()
}

func (c *checker) loop(loop scf.ParallelOp, outer processors) error {
	dims, own, opens := dimensionsOf(loop), processors(0), false
	if dims == nil {
		return refuse(loop.Op, "each dimension needs a #gpu.loop_dim_map")
	}
	for _, d := range dims {
		if opens = opens || d.processor == gpu.ProcessorSequential || !isInvariant(c.nest, d.ub); d.processor == gpu.ProcessorSequential {
			continue
		}
		_, bounded := staticBound(nil, d.ub)
		switch {
		case c.used&(1<<d.processor) != 0:
			return refuse(loop.Op, "two dimensions have the same processor")
		case !isInvariant(c.nest, d.lb) || !isInvariant(c.nest, d.step) || !isInvariant(c.nest, d.ub) && !bounded:
			return refuse(loop.Op, "the number of iterations has no limit that is known before the launch")
		}
		own, c.used = own|1<<d.processor, c.used|1<<d.processor
	}
	for op := range loop.Body().Ops() {
		if err := c.op(op, outer|own); err != nil {
			return err
		}
	}
	if c.closed = c.closed || opens; len(loop.Results()) == 0 {
		return nil
	}
	if opens || !fitsAllReduce(loop) {
		return refuse(loop.Op, "a reduction needs one number, a thread for each iteration, and no value from outside its region")
	}
	c.reductions, c.phase = append(c.reductions, reduction{loop, own, outer | own}), c.phase+1
	return nil
}

func (c *checker) op(op *ir.Op, within processors) error {
	if inner, ok := ir.As[scf.ParallelOp](op); ok {
		return c.loop(inner, within)
	}
	if ir.Is[scf.ReduceOp](op) {
		return nil
	}
	if c.closed && (len(op.Regions()) > 0 || !ir.IsEffectFree(op)) {
		return refuse(op, "an op with effects follows an inner loop that is sequential or has a varying bound")
	}
	ir.VisitEffects(op, func(effect ir.Effect, buffer *ir.Value) {
		if effect != ir.Allocate {
			c.accesses = append(c.accesses, access{op, effect, buffer, within, c.phase})
		}
	})
	return nil
}

func fitsAllReduce(loop scf.ParallelOp) bool {
	if len(loop.Results()) != 1 || !ir.IsSignlessInt(loop.Type()) && !ir.IsFloat(loop.Type()) {
		return false
	}
	combiner, isolated := loop.Reduce().Reductions()[0], true
	ir.WalkRegion(combiner, func(op *ir.Op) {
		isolated = isolated && !slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return !combiner.Defines(v) })
	})
	return isolated
}

// races finds an op outside an inner loop, which each of that loop's processors repeats, for which that could matter.
func (c *checker) races() error {
	var aliases dependence.Analysis
	for _, a := range c.accesses {
		if a.within == c.used {
			continue
		}
		racesWith := func(b access) bool {
			storeAlike := a.effect|b.effect == ir.Write && a.within == b.within
			return a.effect|b.effect != ir.Read && !storeAlike && a.phase == b.phase && aliases.MayAlias(a.buffer, b.buffer)
		}
		if a.effect != ir.Read && (a.effect != ir.Write || a.buffer == nil) || slices.ContainsFunc(c.accesses, racesWith) {
			return refuse(a.op, "every thread of an inner loop would repeat this op, and they could race")
		}
	}
	return nil
}
