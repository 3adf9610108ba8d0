package ir

import (
	"iter"
	"slices"
)

// A Block is a list of ops with arguments. The zero Block is empty, and in no region.
type Block struct {
	region      *Region
	prev, next  *Block
	first, last *Op
	args        []*Value
	preds       useList
	number      int32 // Its place in the region's cfg.
	ordered     bool  // Whether the ops' order numbers are valid.
}

// Region returns the region that holds the block, or nil.
func (b *Block) Region() *Region { return b.region }

// Parent returns the op that holds the block, or nil.
func (b *Block) Parent() *Op {
	if b == nil || b.region == nil {
		return nil
	}
	return b.region.op
}

// Prev returns the block before this one in its region, or nil.
func (b *Block) Prev() *Block { return b.prev }

// Next returns the block after this one in its region, or nil.
func (b *Block) Next() *Block { return b.next }

// IsEntry reports whether the block is its region's first.
func (b *Block) IsEntry() bool { return b.region != nil && b.prev == nil }

// Args returns the block's arguments.
func (b *Block) Args() []*Value { return slices.Clip(b.args) }

// AddArg appends an argument.
func (b *Block) AddArg(t Type, loc Loc) *Value { return b.InsertArg(len(b.args), t, loc) }

// InsertArg adds an argument at position i.
func (b *Block) InsertArg(i int, t Type, loc Loc) *Value {
	both := &struct {
		value Value
		arg   argument
	}{Value{typ: t}, argument{b, loc}}
	both.value.arg = &both.arg
	b.args = slices.Insert(b.args, i, &both.value)
	b.numberArgs(i)
	return &both.value
}

// EraseArgs removes the arguments that match, which must be unused. It asks in order, before any index changes.
func (b *Block) EraseArgs(matches func(*Value) bool) {
	b.args = slices.DeleteFunc(slices.Clone(b.args), matches)
	b.numberArgs(0)
}

func (b *Block) numberArgs(from int) {
	for i := from; i < len(b.args); i++ {
		b.args[i].index = int32(i)
	}
}

// First returns the first op, or nil.
func (b *Block) First() *Op { return b.first }

// Last returns the last op, or nil.
func (b *Block) Last() *Op { return b.last }

// Terminator returns the last op if it may be a terminator, or nil.
func (b *Block) Terminator() *Op {
	if b.last != nil && b.last.MayHave(Terminator) {
		return b.last
	}
	return nil
}

// Ops yields the ops in order. The loop may erase or move the current op, but not the next.
func (b *Block) Ops() iter.Seq[*Op] {
	return func(yield func(*Op) bool) {
		for op := b.first; op != nil; {
			next := op.next
			if !yield(op) {
				return
			}
			op = next
		}
	}
}

// Successors returns the blocks to which the last op may branch.
func (b *Block) Successors() []*Block {
	if b.last == nil {
		return nil
	}
	return b.last.Successors()
}

// Predecessors yields each edge into the block: the branch, and which of its successors the block is.
func (b *Block) Predecessors() iter.Seq[*Use] { return b.preds.all() }

// HasPredecessors reports whether anything branches to the block.
func (b *Block) HasPredecessors() bool { return b.preds.first != nil }

// SinglePredecessor returns the block that holds the only edge into this one, or nil.
func (b *Block) SinglePredecessor() *Block {
	if edge := b.preds.first; edge != nil && edge.next == nil {
		return edge.owner.block
	}
	return nil
}

// Ancestor returns the op of this block that is or contains op, or nil.
func (b *Block) Ancestor(op *Op) *Op {
	for op != nil && op.block != b {
		op = op.Parent()
	}
	return op
}

// Insert puts op before another op of the block, or at the end if that is nil. It moves an op that is in a block.
func (b *Block) Insert(op, before *Op) {
	if op == before {
		return
	}
	op.Remove()
	op.block, op.next = b, before
	if before == nil {
		op.prev, b.last = b.last, op
		b.region.branchesChanged()
	} else {
		op.prev, before.prev = before.prev, op
	}
	if op.prev == nil {
		b.first = op
	} else {
		op.prev.next = op
	}
	if b.ordered {
		b.placeInOrder(op)
	}
}

func (b *Block) unlink(op *Op) {
	if op.prev == nil {
		b.first = op.next
	} else {
		op.prev.next = op.next
	}
	if op.next == nil {
		b.last = op.prev
		b.region.branchesChanged()
	} else {
		op.next.prev = op.prev
	}
	op.block, op.prev, op.next = nil, nil, nil
}

// TakeOps moves all of another block's ops to just before an op of this block, or to its end if that is nil.
func (b *Block) TakeOps(from *Block, before *Op) {
	for op := range from.Ops() {
		b.Insert(op, before)
	}
}

// SplitBefore moves op and those after it to a new block that follows this one. A nil op moves none.
func (b *Block) SplitBefore(op *Op) *Block {
	tail := new(Block)
	b.region.Insert(tail, b.next)
	for op != nil {
		next := op.next
		tail.Insert(op, nil)
		op = next
	}
	return tail
}

// Remove takes the block out of its region.
func (b *Block) Remove() {
	if b.region != nil {
		b.region.unlink(b)
	}
}
