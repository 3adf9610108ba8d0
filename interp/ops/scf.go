package ops

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileSCF(c *exec.Compiler, op *ir.Op) exec.Step {
	results := c.Regs(op.Results())
	switch op := view(op).(type) {
	case scf.ForOp:
		return compileFor(c, op)
	case scf.WhileOp:
		return compileWhile(c, op)
	case scf.ParallelOp:
		return compileParallel(c, op)
	case scf.ForallOp:
		return compileForall(c, op)
	case scf.ExecuteRegionOp:
		return c.Region(op.Region(), results)
	case scf.IfOp:
		condition, then, otherwise := c.Reg(op.Condition()), c.Region(op.ThenRegion(), results), c.Region(op.ElseRegion(), results)
		return func() {
			if condition.Int() != 0 {
				then()
			} else {
				otherwise()
			}
		}
	case scf.IndexSwitchOp:
		arg, cases, regions := c.Reg(op.Arg()), op.Cases(), []exec.Step{c.Region(op.DefaultRegion(), results)}
		for _, region := range op.CaseRegions() {
			regions = append(regions, c.Region(region, results))
		}
		return func() { regions[1+slices.Index(cases, arg.Int())]() }
	case scf.YieldOp, scf.ReduceReturnOp:
		return nil
	}
	return unsupported()
}

// tripCount counts in unsigned arithmetic, where the distance between two bounds always fits.
func tripCount(e *tile.Elem, low, high, step int64, unsigned bool) uint64 {
	empty := low >= high
	if unsigned {
		empty = uint64(low) >= uint64(high)
	}
	switch {
	case empty && (unsigned || step >= 0 || low == high):
		return 0
	case step == 0 || step < 0 && !unsigned:
		tile.Failf("the step is %d, but must be positive", step)
	}
	return (e.Unsigned(high-low)-1)/e.Unsigned(step) + 1
}

func compileFor(c *exec.Compiler, op scf.ForOp) exec.Step {
	counter, carried, results := c.Reg(op.InductionVar()), c.Regs(op.RegionIterArgs()), c.Regs(op.Results())
	if counter.Elem.Class != tile.Int {
		return unsupported()
	}
	bounds, unsigned := c.Ints([]*ir.Value{op.LowerBound(), op.UpperBound(), op.Step()}), op.UnsignedCmp()
	enter, body := c.Passer(carried, op.Op, op.InitArgs()), c.Block(op.Body())
	carry := c.Passer(carried, op.Yield().Op, op.YieldedValues())
	return func() {
		b := bounds()
		enter()
		for i, left := b[0], tripCount(counter.Elem, b[0], b[1], b[2], unsigned); left > 0; i, left = i+b[2], left-1 {
			counter.SetInt(i)
			body()
			carry()
			c.Core.Poll()
		}
		exec.TakeAll(results, carried)
	}
}

func compileWhile(c *exec.Compiler, op scf.WhileOp) exec.Step {
	carried, forwarded, results := c.Regs(op.BeforeArgs()), c.Regs(op.AfterArgs()), c.Regs(op.Results())
	enter, before, after := c.Passer(carried, op.Op, op.Inits()), c.Block(op.BeforeBody()), c.Block(op.AfterBody())
	test := op.ConditionOp()
	condition, forward := c.Reg(test.Condition()), c.Passer(forwarded, test.Op, test.Args())
	carry := c.Passer(carried, op.Yield().Op, op.Yield().Operands())
	return func() {
		for enter(); ; carry() {
			before()
			forward()
			if condition.Int() == 0 {
				break
			}
			after()
			c.Core.Poll()
		}
		exec.TakeAll(results, forwarded)
	}
}

// loopNest returns the step that runs body for each value of some counters, in row-major order.
func loopNest(c *exec.Compiler, counters []*tile.Value, lows, highs, steps func() []int64, body exec.Step) exec.Step {
	point, counts := make([]int64, len(counters)), make([]int64, len(counters))
	return func() {
		low, high, step := lows(), highs(), steps()
		for k, counter := range counters {
			counts[k] = int64(min(tripCount(counter.Elem, low[k], high[k], step[k], false), gomath.MaxInt64))
		}
		for more := !slices.Contains(counts, 0); more; more = tile.Next(point, counts) {
			for k, counter := range counters {
				counter.SetInt(low[k] + point[k]*step[k])
			}
			body()
			c.Core.Poll()
		}
	}
}

func compileParallel(c *exec.Compiler, op scf.ParallelOp) exec.Step {
	counters, totals := c.Regs(op.InductionVars()), c.Regs(op.Results())
	enter, steps := c.Passer(totals, op.Op, op.InitVals()), []exec.Step{c.Block(op.Body())}
	for i, region := range op.Reduce().Reductions() {
		args, operands := c.Regs(region.Args()), []*tile.Value{totals[i], c.Reg(op.Reduce().Operand(i))}
		steps = append(steps, func() { exec.SetAll(args, operands) }, c.Region(region, totals[i:i+1]))
	}
	return inOrder(enter, loopNest(c, counters, c.Ints(op.LowerBound()), c.Ints(op.UpperBound()), c.Ints(op.Step()), inOrder(steps...)))
}

// compileForall lets every iteration read the outputs as they were at the start.
func compileForall(c *exec.Compiler, op scf.ForallOp) exec.Step {
	counters, shared, outputs, results := c.Regs(op.InductionVars()), c.Regs(op.RegionIterArgs()), c.Regs(op.Outputs()), c.Regs(op.Results())
	steps := []exec.Step{c.Block(op.Body())}
	for inner := range op.InParallel().Body().Ops() {
		insert, ok := ir.As[tensor.ParallelInsertSliceOp](inner)
		if !ok {
			tile.Failf("the interpreter cannot run '%s'", inner.Name())
		}
		result := results[slices.Index(op.RegionIterArgs(), insert.Dest())]
		steps = append(steps, insertSlice(c, insert.SliceOp, c.Reg(insert.Source()), result))
	}
	loops := loopNest(c, counters, c.Mixed(op.MixedLowerBound()), c.Mixed(op.MixedUpperBound()), c.Mixed(op.MixedStep()), inOrder(steps...))
	return func() {
		for i, output := range outputs {
			shared[i].Alias(output, output.Shape)
			results[i].Set(output)
		}
		loops()
	}
}

func inOrder(steps ...exec.Step) exec.Step {
	return func() {
		for _, step := range steps {
			step()
		}
	}
}
