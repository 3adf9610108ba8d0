package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// orReduction returns a faster step than general for a body that merges one term into its one output with a commutative
// op. Like tt.reduce and tt.dot, it combines the terms as a tree or as a product of matrices.
func (n *nest) orReduction(start, general exec.Step) exec.Step {
	body := n.op.Body()
	if len(n.outputs) != 1 || len(n.serial) == 0 || slices.ContainsFunc(n.serial, n.outputs[0].indexing.UsesDim) {
		return general
	}
	total, yielded := body.Args()[len(n.operands)-1], body.Last().Operand(0)
	merge := yielded.DefiningOp()
	if merge == nil || !isCommutativeMonoid(merge) || !total.HasOneUse() || !yielded.HasOneUse() || !slices.Contains(merge.Operands(), total) {
		return general
	}
	term := merge.Operand(1 - slices.Index(merge.Operands(), total))
	others := slices.DeleteFunc(exec.Ops(body), func(op *ir.Op) bool { return op == merge })
	if slices.ContainsFunc(others, func(op *ir.Op) bool { return ir.EffectsOf(op) != 0 }) {
		return general
	}
	fast, fits := n.contraction(merge, term, others)
	if fast == nil {
		fast, fits = n.tree(merge, term, others)
	}
	return func() {
		if fits() {
			start()
			fast()
		} else {
			general()
		}
	}
}

// canSpread reports whether it is worth writing out an element for each point of some loops.
func (n *nest) canSpread(loops []int) bool {
	points, most := 1.0, 1<<24
	for _, loop := range loops {
		points *= float64(n.ranges[loop])
	}
	for _, o := range n.operands {
		most = max(most, o.value.Len())
	}
	return points <= float64(most)
}

func (n *nest) count(loops []int) int64 {
	points := int64(1)
	for _, loop := range loops {
		points *= n.ranges[loop]
	}
	return points
}

// terms returns a function that computes a value of the body for each point of some loops, which are all that it needs.
func (n *nest) terms(ops []*ir.Op, term *ir.Value, loops []int) func() *tile.Value {
	body, origin := n.lanes(ops, []*ir.Value{term}), make([]int64, len(n.ranges))
	var shape []int64
	return func() *tile.Value {
		shape = pick(shape[:0], n.ranges, loops)
		for i, o := range n.operands {
			if body.Needs[i] {
				body.In[i].Read(o.value, o.over(loops, nil), shape)
			}
		}
		n.setIndices(body, loops, origin, shape)
		body.Run(shape)
		return body.Out[0]
	}
}

func (n *nest) tree(merge *ir.Op, term *ir.Value, others []*ir.Op) (step exec.Step, fits func() bool) {
	// The loops stay in their order if they can, so that an input needs no transposing.
	split, _ := slices.BinarySearch(n.wide, n.serial[0])
	outer, inner := n.wide[:split], n.wide[split:]
	loops, out := slices.Concat(outer, n.serial, inner), n.outputs[0]
	terms, r := n.terms(others, term, loops), monoidReducer(n.c, merge)
	values := make([]*tile.Value, 1)
	var shape []int64
	var dense tile.Layout
	return func() {
		values[0] = terms()
		total := r.reduce(values, n.count(outer), n.count(n.serial), n.count(inner))[0]
		shape = pick(shape[:0], n.ranges, n.wide)
		to := out.over(n.wide, nil)
		if r.loop != nil && to.Covers(out.value, shape) {
			r.loop(out.value.Singles(), out.value.Singles(), total.Singles())
			out.value.Normalize()
			return
		}
		dense.SetDense(shape)
		r.combine.In[0].Read(out.value, to, shape)
		r.combine.In[1].Alias(total, shape)
		r.combine.Run(shape)
		out.value.Writable()
		tile.Copy(out.value, to, r.combine.Out[0], dense, shape)
	}, func() bool { return n.canSpread(loops) }
}

// factorOf returns the input of which a value is an element, and the op that converts it, if any.
func (n *nest) factorOf(v *ir.Value) (input *nestOperand, conversion []*ir.Op) {
	if op := v.DefiningOp(); op != nil && op.Block() == n.op.Body() && len(op.Operands()) == 1 && len(op.Regions()) == 0 {
		v, conversion = op.Operand(0), []*ir.Op{op}
	}
	if i := slices.Index(n.op.Body().Args(), v); i >= 0 {
		return n.operands[i], conversion
	}
	return nil, nil
}

// contraction is for a sum of products of two inputs, which covers convolutions too. Its step is nil for other bodies.
func (n *nest) contraction(merge *ir.Op, term *ir.Value, others []*ir.Op) (step exec.Step, fits func() bool) {
	product, out := term.DefiningOp(), n.outputs[0]
	if product == nil || !slices.Contains(others, product) || out.value.Elem.Class == tile.Wide ||
		(merge.Kind() != &arith.AddFKind || product.Kind() != &arith.MulFKind) && (merge.Kind() != &arith.AddIKind || product.Kind() != &arith.MulIKind) {
		return nil, nil
	}
	left, leftOps := n.factorOf(product.Operand(0))
	right, rightOps := n.factorOf(product.Operand(1))
	if left == nil || right == nil {
		return nil, nil
	}
	var batch, rows, columns []int
	for _, loop := range n.wide {
		switch inLeft, inRight := left.indexing.UsesDim(loop), right.indexing.UsesDim(loop); {
		case inLeft && inRight:
			batch = append(batch, loop)
		case inRight:
			columns = append(columns, loop)
		default:
			rows = append(rows, loop)
		}
	}
	leftLoops, rightLoops, loops := slices.Concat(batch, rows, n.serial), slices.Concat(batch, n.serial, columns), slices.Concat(batch, rows, columns)
	a, b, sums := n.terms(leftOps, product.Operand(0), leftLoops), n.terms(rightOps, product.Operand(1), rightLoops), tile.New(out.value.Elem)
	var shape []int64
	var dense tile.Layout
	return func() {
		shape = pick(shape[:0], n.ranges, loops)
		dense.SetDense(shape)
		out.value.Writable()
		to, target := out.over(loops, nil), out.value
		if !to.Covers(target, shape) {
			target = sums
			sums.Resize(shape)
			tile.Copy(sums, dense, out.value, to, shape)
		}
		addProducts(target, a(), b(), int(n.count(batch)), int(n.count(rows)), int(n.count(columns)), int(n.count(n.serial)))
		if target == sums {
			tile.Copy(out.value, to, sums, dense, shape)
		}
	}, func() bool { return n.canSpread(leftLoops) && n.canSpread(rightLoops) }
}
