// Package rewrite changes IR through patterns and folds.
//
// A pattern is a function that is given a [Rewriter] and an op, and reports whether it changed anything; it changes
// nothing until it is sure to succeed. [On] makes it a [Pattern], a [Set] indexes patterns, and [Greedy] applies a set
// until nothing changes. An op canonicalises itself by being a [Canonicalizer].
package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Rewriter builds and changes IR, and tells a driver what it did. The zero Rewriter works without one.
// When the op at the insertion point is erased or moved, the point stays where that op was.
type Rewriter struct {
	ir.Builder
	// Listener, if set, hears of every change but insertions and moves, which go to OnInsert.
	Listener Listener
	// Deferrer, if set, carries out replacements and erasures. OnInsert then hears only of new ops.
	Deferrer Deferrer

	consts []ir.Attr
	chains *Chains
	flows  *flowGraph
	// moves and changes count what the driver has been told of.
	moves, changes int
}

// A Listener is the driver behind a Rewriter.
type Listener interface {
	// Modified follows a change to the op's operands or attributes.
	Modified(op *ir.Op)
	// Erasing precedes the erasure of each op, inner ops first.
	Erasing(op *ir.Op)
}

// A Deferrer keeps replaced ops in place until it is done, as dialect conversion does.
type Deferrer interface {
	// DeferReplace notes that to, which may have another type, stands for from. If moved, the uses have gone over.
	DeferReplace(from, to *ir.Value, moved bool)
	// DeferErase reports whether it takes on the erasure of op.
	DeferErase(op *ir.Op) bool
}

// Chains returns the greedy driver's index, or nil under any other.
func (rw *Rewriter) Chains() *Chains { return rw.chains }

// Replace gives the uses of each result of op to the value at the same position, and erases op.
// The value for an unused result may be nil.
func (rw *Rewriter) Replace(op ir.View, values ...*ir.Value) {
	old := op.Operation()
	if len(values) != len(old.Results()) {
		panic(old.Errorf("has %d results, but is replaced by %d values", len(old.Results()), len(values)))
	}
	for i, result := range old.Results() {
		if rw.Deferrer == nil {
			rw.ReplaceAllUses(result, values[i])
		} else if values[i] != nil {
			rw.Deferrer.DeferReplace(result, values[i], false)
		}
	}
	rw.Erase(old)
}

// ReplaceWithOp is Replace with the results of another op.
func (rw *Rewriter) ReplaceWithOp(op, with ir.View) { rw.Replace(op, with.Operation().Results()...) }

// ReplaceAllUses moves every use of from to another value.
func (rw *Rewriter) ReplaceAllUses(from, to *ir.Value) {
	if rw.Deferrer == nil {
		rw.ReplaceUsesIf(from, to, func(*ir.Use) bool { return true })
		return
	}
	fits := from.Type() == to.Type()
	if rw.Deferrer.DeferReplace(from, to, fits); fits {
		from.ReplaceAllUsesWith(to)
	}
}

// ReplaceUsesIf moves the uses of from that match to another value.
func (rw *Rewriter) ReplaceUsesIf(from, to *ir.Value, matches func(*ir.Use) bool) {
	if from == to {
		return
	}
	for use := range from.Uses() {
		if matches(use) {
			use.Set(to)
			rw.modified(use.Owner())
		}
	}
}

// Modify runs change, which alters op in place.
func (rw *Rewriter) Modify(op ir.View, change func()) {
	change()
	rw.modified(op.Operation())
}

// SetOperand makes operand i of op use v.
func (rw *Rewriter) SetOperand(op ir.View, i int, v *ir.Value) {
	op.Operation().SetOperand(i, v)
	rw.modified(op.Operation())
}

func (rw *Rewriter) modified(op *ir.Op) {
	if rw.Listener != nil {
		rw.changes++
		rw.Listener.Modified(op)
	}
}

// Erase erases op and all that it holds. Whatever still uses its results must be erased too.
func (rw *Rewriter) Erase(op ir.View) {
	old := op.Operation()
	if old.IsErased() || rw.Deferrer != nil && rw.Deferrer.DeferErase(old) {
		return
	}
	if rw.Listener != nil {
		for _, region := range slices.Backward(old.Regions()) {
			for block := region.Last(); block != nil; block = block.Prev() {
				rw.eraseOps(block)
			}
		}
		rw.Listener.Erasing(old)
	}
	rw.stepOver(old)
	old.Erase()
}

// eraseOps goes backwards, so that users go before what they use.
func (rw *Rewriter) eraseOps(block *ir.Block) {
	for op := block.Last(); op != nil; {
		previous := op.Prev()
		rw.Erase(op)
		op = previous
	}
}

func (rw *Rewriter) stepOver(op *ir.Op) {
	if rw.Point().Before == op {
		rw.SetPoint(ir.After(op))
	}
}

// Move moves op to a point.
func (rw *Rewriter) Move(op ir.View, to ir.Point) {
	moved := op.Operation()
	if to.Before != moved {
		rw.stepOver(moved)
	}
	rw.place(moved, to)
}

func (rw *Rewriter) place(op *ir.Op, to ir.Point) {
	to.Block.Insert(op, to.Before)
	rw.moved(op)
}

func (rw *Rewriter) moved(op *ir.Op) {
	if rw.OnInsert != nil && rw.Deferrer == nil {
		rw.moves++
		rw.OnInsert(op)
	}
}
