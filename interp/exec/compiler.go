// Package exec compiles IR into closures over registers. Each thread compiles its own copy, so a closure may keep
// scratch space from one execution to the next.
package exec

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A Step runs one op. It fails through tile.Failf.
type Step func()

// Semantics is what the dialects tell the compiler.
type Semantics interface {
	// Compile returns the step for an op, or nil if nothing is left to do at run time.
	Compile(c *Compiler, op *ir.Op) Step
	// ElemOf returns what values of a type hold, or nil if they are references.
	ElemOf(t ir.Type) *tile.Elem
	// IsLanewise reports whether the step for an op on scalars also works on a tensor in place of each scalar.
	IsLanewise(op *ir.Op) bool
}

// Config is what all the threads of a run share.
type Config struct {
	Semantics
	// ScratchpadLimit, unless 0, is the most bytes that a core's live tensors may take.
	ScratchpadLimit int64
	// Observe, if set, may wrap each op's step.
	Observe func(c *Compiler, op *ir.Op, step Step) Step

	lock    sync.Mutex // Held while compiling, because the IR indexes itself on demand.
	symbols ir.Symbols
	globals ir.Table[ir.Op, *machine.View]
}

// A Thread runs functions on one Core.
type Thread struct {
	*Config
	Core *machine.Core

	functions ir.Table[ir.Op, *Function]
	depth     int
}

// A Compiler compiles one function, or one body of an op that runs per element.
type Compiler struct {
	*Thread
	// PerElement is set inside the body of an op that runs per element.
	PerElement bool
	// Successor is where a branch's step leaves its choice.
	Successor int

	outer     *Compiler
	registers ir.Table[ir.Value, *tile.Value]
	given     ir.Table[ir.Op, bool] // Ops whose results come from elsewhere.
	live      liveTensors
}

// Reg returns the register of a value.
func (c *Compiler) Reg(v *ir.Value) *tile.Value {
	if v == nil {
		return nil
	}
	for scope := c; scope != nil; scope = scope.outer {
		if register := scope.registers.Get(v); register != nil {
			return register
		}
	}
	register := c.Temp(v)
	c.registers.Set(v, register)
	return register
}

// Regs is Reg for each value.
func (c *Compiler) Regs(values []*ir.Value) []*tile.Value { return each(values, c.Reg) }

// Temp returns a new register that can hold what v does.
func (c *Compiler) Temp(v *ir.Value) *tile.Value { return tile.New(c.ElemOf(v.Type())) }

// Temps is Temp for each value.
func (c *Compiler) Temps(values []*ir.Value) []*tile.Value { return each(values, c.Temp) }

func each[From, To any](items []From, f func(From) To) []To {
	results := make([]To, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Mixed returns a function that gives the current numbers of a list, in a slice that it reuses.
func (c *Compiler) Mixed(list []ir.Mixed) func() []int64 {
	numbers := each(list, func(m ir.Mixed) int64 { return m.Static })
	registers := each(list, func(m ir.Mixed) *tile.Value { return c.Reg(m.Value) })
	if !slices.ContainsFunc(list, func(m ir.Mixed) bool { return m.Value != nil }) {
		return func() []int64 { return numbers }
	}
	return func() []int64 {
		for i, register := range registers {
			if register != nil {
				numbers[i] = register.Int()
			}
		}
		return numbers
	}
}

// Ints is Mixed for a list of values.
func (c *Compiler) Ints(values []*ir.Value) func() []int64 {
	return c.Mixed(each(values, ir.MixedValue))
}

// Resolve returns the symbol to which an op refers.
func (c *Compiler) Resolve(from *ir.Op, ref *ir.SymbolRefAttr) *ir.Op {
	symbol := c.symbols.Resolve(from, ref)
	if symbol == nil {
		tile.Failf("%v is not defined", ref)
	}
	return symbol
}

// Global returns the memory that all cores share for a symbol, making it on first use.
func (c *Compiler) Global(symbol *ir.Op, allocate func() *machine.View) *machine.View {
	if !c.globals.Has(symbol) {
		c.globals.Set(symbol, allocate())
	}
	return c.globals.Get(symbol)
}

// Copier returns a step that gives dst the value of an operand of user, without copying if nothing reads it later.
func (c *Compiler) Copier(dst *tile.Value, user *ir.Op, operand *ir.Value) Step {
	src := c.Reg(operand)
	switch {
	case src == dst:
		return func() {}
	case ir.IsTensor(operand.Type()) && isLastUse(user, operand):
		return func() { dst.Take(src) }
	}
	return func() { dst.Set(src) }
}

func isLastUse(user *ir.Op, v *ir.Value) bool {
	block, uses := v.Block(), 0
	if user.Block() != block {
		return false
	}
	for other := range v.Users() {
		if other = block.Ancestor(other); other == user {
			uses++
		} else if other == nil || user.IsBefore(other) {
			return false
		}
	}
	return uses == 1
}

// Passer is Copier for several operands at once, which may read the destinations.
func (c *Compiler) Passer(dsts []*tile.Value, user *ir.Op, operands []*ir.Value) Step {
	if len(dsts) == 0 {
		return func() {}
	}
	if len(dsts) == 1 {
		return c.Copier(dsts[0], user, operands[0])
	}
	held := c.Temps(operands)
	copiers := make([]Step, len(operands))
	for i, operand := range operands {
		copiers[i] = c.Copier(held[i], user, operand)
	}
	return func() {
		for _, copier := range copiers {
			copier()
		}
		TakeAll(dsts, held)
	}
}

// TakeAll is Value.Take for each pair.
func TakeAll(dsts, srcs []*tile.Value) {
	for i, dst := range dsts {
		dst.Take(srcs[i])
	}
}

// SetAll is Value.Set for each pair.
func SetAll(dsts, srcs []*tile.Value) {
	for i, dst := range dsts {
		dst.Set(srcs[i])
	}
}
