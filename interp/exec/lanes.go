package exec

import (
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// Lanes runs ops that are written for scalars on every element of some tensors: each op on whole tensors if all are
// lanewise, and otherwise all the ops on one element after another.
type Lanes struct {
	// In is for the caller to set before each Run, and Out for it to read afterwards.
	In, Out []*tile.Value
	// Needs says which of In are read.
	Needs []bool

	shape []int64
	run   Step
}

// Run computes Out from In, whose values have the given shape unless it does not need them.
func (l *Lanes) Run(shape []int64) {
	l.shape = shape
	l.run()
}

// BlockLanes is Lanes for a block, from its arguments to what it yields.
func (c *Compiler) BlockLanes(block *ir.Block) *Lanes {
	return c.Lanes(Ops(block), block.Args(), block.Last().Operands())
}

// Lanes compiles ops that compute outputs from inputs. An op that defines an input is left out.
func (c *Compiler) Lanes(ops []*ir.Op, inputs, outputs []*ir.Value) *Lanes {
	for _, v := range slices.Concat(inputs, outputs) {
		if c.ElemOf(v.Type()) == nil || ir.Isa[ir.Shaped](v.Type()) {
			tile.Failf("cannot run a body on elements of type %v", v.Type())
		}
	}
	l := &Lanes{In: c.Temps(inputs)}
	var included ir.Table[ir.Op, bool]
	for _, op := range ops {
		included.Set(op, true)
	}
	for _, v := range inputs {
		needed := slices.Contains(outputs, v)
		for user := range v.Users() {
			for ; user != nil && !needed; user = user.Parent() {
				needed = included.Has(user)
			}
		}
		l.Needs = append(l.Needs, needed)
	}
	w := widener{lanes: l, code: &sequence{core: c.Core}}
	if scope := c.nested(inputs, l.In); w.widen(scope, ops, l.In) {
		l.Out = each(outputs, func(v *ir.Value) *tile.Value { return w.spread(c.Core.At, scope.Reg(v)) })
		l.run = w.code.run
		return l
	}
	scalarsIn, code := c.Temps(inputs), sequence{core: c.Core}
	scope := c.nested(inputs, scalarsIn)
	for _, op := range ops {
		code.add(op, scope.compile(op))
	}
	scalarsOut := scope.Regs(outputs)
	l.Out = c.Temps(outputs)
	l.run = func() {
		for _, out := range l.Out {
			out.Resize(l.shape)
		}
		for lane := range tile.Count(l.shape) {
			for i, in := range l.In {
				if l.Needs[i] {
					scalarsIn[i].SetElement(0, in, lane)
				}
			}
			code.run()
			for i, out := range l.Out {
				out.SetElement(lane, scalarsOut[i], 0)
			}
		}
	}
	return l
}

func (c *Compiler) nested(values []*ir.Value, registers []*tile.Value) *Compiler {
	scope := &Compiler{Thread: c.Thread, PerElement: true, outer: c}
	for i, v := range values {
		scope.registers.Set(v, registers[i])
		if op := v.DefiningOp(); op != nil {
			scope.given.Set(op, true)
		}
	}
	return scope
}

// A widener compiles scalar ops to run on all lanes at once.
type widener struct {
	lanes   *Lanes
	code    *sequence
	varying ir.Table[tile.Value, bool] // The registers that have an element for each lane.
	calls   int
}

func (w *widener) widen(c *Compiler, ops []*ir.Op, varying []*tile.Value) bool {
	for _, register := range varying {
		w.varying.Set(register, true)
	}
	for _, op := range ops {
		if !c.given.Has(op) && !w.widenOp(c, op) {
			return false
		}
	}
	return true
}

func (w *widener) widenOp(c *Compiler, op *ir.Op) bool {
	if call, ok := ir.As[ir.Call](op); ok {
		return w.widenCall(c, call)
	}
	if len(op.Regions()) > 0 || ir.EffectsOf(op)&^ir.Read != 0 {
		return false
	}
	operands := c.Regs(op.Operands())
	if !slices.ContainsFunc(operands, w.varying.Has) {
		w.code.add(op, c.compile(op))
		return true
	}
	if !c.IsLanewise(op) || slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return !c.isScalar(v) }) {
		return false
	}
	for i, operand := range op.Operands() {
		if c.isScalar(operand) {
			operands[i] = w.spread(op, operands[i])
		}
	}
	results := c.Regs(op.Results())
	scope := c.nested(op.Operands(), operands)
	w.code.add(op, scope.compile(op))
	return w.widen(c, nil, results)
}

func (c *Compiler) isScalar(v *ir.Value) bool {
	return !ir.Isa[ir.Shaped](v.Type()) && c.ElemOf(v.Type()) != nil
}

// widenCall compiles the callee in place, since Triton's front end puts each combiner in a function.
func (w *widener) widenCall(c *Compiler, call ir.Call) bool {
	const maxCalls = 64
	op := call.Operation()
	if w.calls++; call.CallTarget() == nil || w.calls > maxCalls {
		return false
	}
	callee, ok := ir.As[ir.Callable](c.Resolve(op, call.CallTarget()))
	if !ok || !callee.Body().HasOneBlock() {
		return false
	}
	body := callee.Body().Entry()
	scope := c.nested(body.Args(), c.Regs(call.CallArgs()))
	scope.outer = nil
	if len(body.Last().Operands()) != len(op.Results()) || !w.widen(scope, Ops(body), nil) {
		return false
	}
	for i, result := range op.Results() {
		register := scope.Reg(body.Last().Operand(i))
		c.registers.Set(result, register)
	}
	return true
}

// spread returns a register that has the value of another in each lane.
func (w *widener) spread(at *ir.Op, register *tile.Value) *tile.Value {
	if w.varying.Has(register) {
		return register
	}
	wide, lanes := tile.New(register.Elem), w.lanes
	w.code.add(at, func() { wide.Splat(register, lanes.shape) })
	return wide
}
