package ops

import (
	"errors"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

// Cores that communicate each compile their own steps, so these know the core's id from the start.

// Communicates reports whether an op makes cores wait for one another.
func Communicates(op *ir.Op) bool {
	return op.Kind() == &ktdp.InterTileProduceKind || op.Kind() == &tt.InterTileReduceKind
}

// A future names one execution of a produce op.
type future struct {
	produce ktdp.InterTileProduceOp
	round   int
}

// Clone implements tile.Ref.
func (f future) Clone() tile.Ref { return f }

// groupOf returns the first group whose tiles include a core.
func groupOf(core int64, tiles, groups *affine.Set) (group int64, found bool) {
	members, err := intset.FromSet(tiles)
	numbers, otherErr := intset.FromSet(groups)
	if err = errors.Join(err, otherErr); err == nil && tiles.NumDims() != 1 {
		err = errors.New("a set of tiles must have one dimension")
	}
	if err == nil {
		err = members.Fix(core).Intersect(numbers).Each(1, func(point []int64) bool {
			group, found = point[0], true
			return false
		})
	}
	if err != nil {
		tile.Failf("cannot find the core's group: %v", err)
	}
	return group, found
}

func compileProduce(c *exec.Compiler, op ktdp.InterTileProduceOp) exec.Step {
	group, produces := groupOf(c.Core.ID, op.ProducerTilesPerGroup(), op.FutureType().Groups())
	block := op.Body().Entry()
	c.Reg(block.Args()[0]).SetInt(group)
	out, body, partials, round := c.Reg(op.Out()), c.Block(block), c.Regs(block.Last().Operands()), 0
	return func() {
		if produces {
			body()
			c.Core.Publish(op.Op, round, partials)
		}
		out.Ref = future{op, round}
		round++
	}
}

// sourcesOf returns the producers that a consumer in a group waits for.
func sourcesOf(core, group int64, producers, dependency *affine.Set) (sources []int64) {
	members := machine.NewDomain(producers)
	members.Bind([]int64{group})
	for _, point := range members.Points() {
		needed := true
		if dependency != nil {
			needed, _ = dependency.Contains(point, []int64{core, group})
		}
		if needed {
			sources = append(sources, point[0])
		}
	}
	return sources
}

func compileDelivery(c *exec.Compiler, delivery ktdp.Delivery) exec.Step {
	op := delivery.Operation()
	group, consumes := groupOf(c.Core.ID, delivery.ConsumerTilesPerGroup(), delivery.FutureType().Groups())
	if !consumes {
		return undefinedResults(c, op)
	}
	operand, totals := c.Reg(delivery.Future()), c.Regs(op.Results())
	var right, identity []*tile.Value
	var combine exec.Step
	if reduce, ok := delivery.(ktdp.InterTileReduceOp); ok {
		identity = c.Regs(reduce.Identity())
		right, combine = regionCombiner(c, reduce.Combiner(), totals)
	}
	var known ktdp.InterTileProduceOp
	var sources []int64
	return func() {
		f, ok := operand.Ref.(future)
		if !ok {
			tile.Failf("the operand is no future")
		}
		if f.produce != known {
			known, sources = f.produce, sourcesOf(c.Core.ID, group, f.produce.ProducerTilesPerGroup(), delivery.ProducerDependencyPerConsumer())
		}
		if combine == nil && len(sources) != 1 {
			tile.Failf("it has %d sources, but needs exactly one", len(sources))
		}
		if len(sources) == 0 {
			exec.SetAll(totals, identity)
		}
		receiveAll(c.Core, f.produce.Op, f.round, sources, totals, right, combine)
	}
}

// receiveAll folds into totals what each source published. combine merges right into totals.
func receiveAll(core *machine.Core, op *ir.Op, round int, sources []int64, totals, right []*tile.Value, combine exec.Step) {
	for i, source := range sources {
		if slot := (machine.Slot{Op: op, Round: round, From: source}); i == 0 {
			core.Receive(slot, totals)
		} else {
			core.Receive(slot, right)
			combine()
		}
	}
}

// regionCombiner returns registers, and the step that merges them into totals with a region on tensors or on scalars.
func regionCombiner(c *exec.Compiler, region *ir.Region, totals []*tile.Value) (right []*tile.Value, combine exec.Step) {
	n := len(totals)
	if len(region.Args()) != 2*n || n == 0 {
		tile.Failf("the combiner must take two arguments for each result")
	}
	if ir.IsTensor(region.Args()[0].Type()) {
		args := c.Regs(region.Args())
		return args[n:], inOrder(func() { exec.TakeAll(args[:n], totals) }, c.Region(region, totals))
	}
	body := c.BlockLanes(region.Entry())
	return body.In[n:], func() {
		exec.TakeAll(body.In[:n], totals)
		body.Run(body.In[0].Shape)
		exec.SetAll(totals, body.Out)
	}
}

func undefinedResults(c *exec.Compiler, op *ir.Op) exec.Step {
	for _, result := range op.Results() {
		c.Reg(result).Poison(anyShapeOf(result.Type()))
		c.Reg(result).Pin()
	}
	return func() {}
}

// peersOf returns the cores whose partials a core combines, or nothing if it gets no result.
func peersOf(op tt.InterTileReduceOp, core int64) (peers []int64) {
	table := op.CoreIdToWkSlice().Items()
	if core >= int64(len(table)) {
		tile.Failf("coreIdToWkSlice has %d entries, so the grid cannot have more cores", len(table))
	}
	place := func(core int64) (group *ir.DictAttr, slice int64) {
		entry, _ := table[core].(*ir.DictAttr)
		number, ok := entry.Get(op.Axis()).(*ir.IntegerAttr)
		if !ok {
			tile.Failf("entry %d of coreIdToWkSlice gives no slice for the axis '%s'", core, op.Axis())
		}
		return entry.With(op.Axis(), ir.Unit), number.Int64()
	}
	group, slice := place(core)
	switch op.Mode() {
	case "all_reduce":
	case "reduce_to_one":
		if slice != 0 {
			return nil
		}
	default:
		tile.Failf("the mode '%s' has no meaning yet", op.Mode())
	}
	for other := range int64(len(table)) {
		if otherGroup, _ := place(other); otherGroup == group {
			peers = append(peers, other)
		}
	}
	positions, ok := op.DepWkSlices().Get(strconv.Itoa(slices.Index(peers, core))).(*ir.ArrayAttr)
	if !ok {
		return peers
	}
	var chosen []int64
	for _, item := range positions.Items() {
		position, ok := item.(*ir.IntegerAttr)
		if !ok || position.Int64() < 0 || position.Int64() >= int64(len(peers)) {
			tile.Failf("depWkSlices names the position %v, but the group has %d members", item, len(peers))
		}
		chosen = append(chosen, peers[position.Int64()])
	}
	slices.Sort(chosen)
	return slices.Compact(chosen)
}

func compileTileReduce(c *exec.Compiler, op tt.InterTileReduceOp) exec.Step {
	if !ir.SameTypes(op.Partials(), op.Results()) {
		tile.Failf("each result must have the type of its partial")
	}
	partials, totals, sources, round := c.Regs(op.Partials()), c.Regs(op.Results()), peersOf(op, c.Core.ID), 0
	if len(sources) == 0 {
		undefinedResults(c, op.Op)
	}
	var right []*tile.Value
	var combine exec.Step
	if op.Combiner() == "" {
		right, combine = regionCombiner(c, op.CombinerRegion(), totals)
	} else {
		right = c.Temps(op.Results())
		var steps []exec.Step
		for i, total := range totals {
			k := namedCombiner(op.Combiner(), total.Elem)
			steps = append(steps, func() { k(total, total, right[i]) })
		}
		combine = inOrder(steps...)
	}
	return func() {
		c.Core.Publish(op.Op, round, partials)
		receiveAll(c.Core, op.Op, round, sources, totals, right, combine)
		round++
	}
}

func namedCombiner(name string, e *tile.Elem) kernel {
	switch name {
	case "add":
		return combiner(e, &arith.AddIKind, &arith.AddFKind)
	case "mul":
		return combiner(e, &arith.MulIKind, &arith.MulFKind)
	case "max":
		return combiner(e, &arith.MaxSIKind, &arith.MaximumFKind)
	case "min":
		return combiner(e, &arith.MinSIKind, &arith.MinimumFKind)
	}
	tile.Failf("there is no combiner '%s'", name)
	return nil
}
