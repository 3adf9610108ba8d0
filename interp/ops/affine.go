package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	affinemap "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
)

func compileAffine(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case affine.ApplyOp:
		return compileExtremum(c, op.Op, op.Map(), false)
	case affine.MinOp:
		return compileExtremum(c, op.Op, op.Map(), false)
	case affine.MaxOp:
		return compileExtremum(c, op.Op, op.Map(), true)
	case affine.ForOp:
		return compileAffineFor(c, op)
	case affine.ParallelOp:
		return compileAffineParallel(c, op)
	case affine.IfOp:
		return compileAffineIf(c, op)
	case affine.LoadOp:
		return elementAccess(c, machine.Load, op.Memref(), applied(c, op.Application()), c.Reg(op.Out()))
	case affine.StoreOp:
		return elementAccess(c, machine.Store, op.Memref(), applied(c, op.Application()), c.Reg(op.Value()))
	case affine.VectorLoadOp:
		return vectorAccess(c, machine.Load, op.Memref(), applied(c, op.Application()), c.Reg(op.Out()), ir.ShapeOf(op.Type()))
	case affine.VectorStoreOp:
		return vectorAccess(c, machine.Store, op.Memref(), applied(c, op.Application()), c.Reg(op.Value()), ir.ShapeOf(op.Value().Type()))
	case affine.DmaStartOp:
		end := func(e affine.Element) dmaEnd { return dmaEnd{e.Memref, applied(c, e.Subscripts)} }
		return compileDMA(c, end(op.Elements()[0]), end(op.Elements()[1]), op.Counts()[0], op.Counts()[1:])
	case affine.LinearizeIndexOp:
		return compileLinearize(c, op)
	case affine.DelinearizeIndexOp:
		return compileDelinearize(c, op)
	case affine.YieldOp, affine.PrefetchOp, affine.DmaWaitOp:
		return nil
	}
	return unsupported()
}

// applied returns a function that gives the current results of a map, in a slice that it reuses.
func applied(c *exec.Compiler, a affine.Application) func() []int64 {
	if a.Map.IsIdentity() {
		return c.Ints(a.Operands[:a.Map.NumDims()])
	}
	operands, dims, results := c.Ints(a.Operands), a.Map.NumDims(), make([]int64, a.Map.NumResults())
	return func() []int64 {
		inputs := operands()
		for k, e := range a.Map.Results() {
			results[k] = machine.Eval(e, inputs[:dims], inputs[dims:])
		}
		return results
	}
}

// loopBounds returns a function that gives, for each loop, the result of its bound that tightest picks.
func loopBounds(c *exec.Compiler, tightest func([]int64) int64, bounds ...affine.Application) func() []int64 {
	candidates, picked := make([]func() []int64, len(bounds)), make([]int64, len(bounds))
	for k, bound := range bounds {
		candidates[k] = applied(c, bound)
	}
	return func() []int64 {
		for k, results := range candidates {
			picked[k] = tightest(results())
		}
		return picked
	}
}

func affineNest(c *exec.Compiler, counters []*ir.Value, lows, highs []affine.Application, steps []int64, body ...exec.Step) exec.Step {
	return loopNest(c, c.Regs(counters), loopBounds(c, slices.Max, lows...), loopBounds(c, slices.Min, highs...), c.Mixed(ir.MixedInts(steps...)), inOrder(body...))
}

func compileAffineFor(c *exec.Compiler, op affine.ForOp) exec.Step {
	carried, results := c.Regs(op.RegionIterArgs()), c.Regs(op.Results())
	enter := c.Passer(carried, op.Op, op.Inits())
	loop := affineNest(c, op.Body().Args()[:1], []affine.Application{op.LowerBound()}, []affine.Application{op.UpperBound()}, []int64{op.Step()},
		c.Block(op.Body()), c.Passer(carried, op.Body().Last(), op.YieldedValues()))
	return inOrder(enter, loop, func() { exec.TakeAll(results, carried) })
}

func compileAffineParallel(c *exec.Compiler, op affine.ParallelOp) exec.Step {
	var start []exec.Step
	body := []exec.Step{c.Block(op.Body())}
	for i, kind := range op.Reductions() {
		total, term, shape := c.Reg(op.Result(i)), c.Reg(op.Body().Last().Operand(i)), anyShapeOf(op.Result(i).Type())
		if total.Elem == nil {
			return unsupported()
		}
		identity := tile.New(total.Elem)
		start = append(start, func() { total.Splat(identity, shape) })
		if kind.Combiner() == nil {
			body = append(body, func() { total.Set(term) })
			continue
		}
		setConstant(identity, kind.Identity(total.Elem.Type))
		combine := combiner(total.Elem, kind.Combiner(), kind.Combiner())
		body = append(body, func() { accumulate(combine, total, term) })
	}
	return inOrder(append(start, affineNest(c, op.InductionVars(), op.LowerBounds(), op.UpperBounds(), op.Steps(), body...))...)
}

func compileAffineIf(c *exec.Compiler, op affine.IfOp) exec.Step {
	set, operands, results := op.Condition(), c.Ints(op.Operands()), c.Regs(op.Results())
	then, otherwise := c.Region(op.ThenRegion(), results), c.Region(op.ElseRegion(), results)
	return func() {
		inputs := operands()
		switch holds, ok := set.Contains(inputs[:set.NumDims()], inputs[set.NumDims():]); {
		case !ok:
			tile.Failf("the condition overflows or divides by zero")
		case holds:
			then()
		default:
			otherwise()
		}
	}
}

func compileLinearize(c *exec.Compiler, op affine.LinearizeIndexOp) exec.Step {
	indices, basis, out := c.Ints(op.MultiIndex()), c.Mixed(op.PaddedBasis()), c.Reg(op.Out())
	return func() {
		position, sizes := int64(0), basis()
		for k, index := range indices() {
			position = position*sizes[k] + index
		}
		out.SetInt(position)
	}
}

// compileDelinearize leaves in the first index whatever the others cannot hold.
func compileDelinearize(c *exec.Compiler, op affine.DelinearizeIndexOp) exec.Step {
	in, basis, indices := c.Reg(op.LinearIndex()), c.Mixed(op.PaddedBasis()), c.Regs(op.Results())
	if len(indices) == 0 {
		return nil
	}
	return func() {
		rest, sizes := in.Int(), basis()
		for k := len(indices) - 1; k > 0; k-- {
			if sizes[k] <= 0 {
				tile.Failf("the basis has the size %d, but must be positive", sizes[k])
			}
			index, _ := checked.Mod(rest, sizes[k])
			indices[k].SetInt(index)
			rest, _ = checked.FloorDiv(rest, sizes[k])
		}
		indices[0].SetInt(rest)
	}
}

// compileExtremum gives the least or the greatest result of a map, for each lane of the operands.
func compileExtremum(c *exec.Compiler, op *ir.Op, m *affinemap.Map, greatest bool) exec.Step {
	in, out, inputs := c.Regs(op.Operands()), c.Reg(op.Out()), make([]int64, len(op.Operands()))
	dims, symbols := inputs[:m.NumDims()], inputs[m.NumDims():]
	return func() {
		if len(in) > 0 {
			out.Resize(in[0].Shape)
		} else {
			out.Resize(nil)
		}
		results := out.Ints()
		for lane := range results {
			for k, v := range in {
				inputs[k] = v.Ints()[lane]
			}
			for k, e := range m.Results() {
				if n := machine.Eval(e, dims, symbols); k == 0 || n > results[lane] == greatest {
					results[lane] = n
				}
			}
		}
	}
}
