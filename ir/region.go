package ir

import "iter"

// A Region is a list of blocks. The zero Region is empty, and in no op.
type Region struct {
	op          *Op
	first, last *Block
	cfg         *cfg  // Nil until someone asks about several blocks.
	erased      []*Op // Not yet released.
}

// Parent returns the op that holds the region, or nil.
func (r *Region) Parent() *Op { return r.op }

// Entry returns the first block, or nil.
func (r *Region) Entry() *Block { return r.first }

// Last returns the last block, or nil.
func (r *Region) Last() *Block { return r.last }

// IsEmpty reports whether the region has no block.
func (r *Region) IsEmpty() bool { return r.first == nil }

// HasOneBlock reports whether the region has exactly one block.
func (r *Region) HasOneBlock() bool { return r.first != nil && r.first == r.last }

// IsGraph reports whether the order of the region's ops may be free of their dependences.
func (r *Region) IsGraph() bool {
	return r.first == r.last && r.op != nil && r.op.MayHave(GraphRegions)
}

// Args returns the entry block's arguments, if there is one.
func (r *Region) Args() []*Value {
	if r.first == nil {
		return nil
	}
	return r.first.Args()
}

// Blocks yields the blocks in order. The loop may erase or move the current block, but not the next.
func (r *Region) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for b := r.first; b != nil; {
			next := b.next
			if !yield(b) {
				return
			}
			b = next
		}
	}
}

// AddBlock appends a block with arguments of the given types, at the location of the region's op.
func (r *Region) AddBlock(argTypes ...Type) *Block {
	var loc Loc
	if r.op != nil {
		loc = r.op.Loc()
	}
	b := &Block{args: make([]*Value, 0, len(argTypes))}
	for _, t := range argTypes {
		b.AddArg(t, loc)
	}
	r.Insert(b, nil)
	return b
}

// Insert puts b before another block of the region, or at the end if that is nil. It moves a block that is in a region.
func (r *Region) Insert(b, before *Block) {
	if b == before {
		return
	}
	b.Remove()
	r.branchesChanged()
	b.region, b.next = r, before
	if before == nil {
		b.prev, r.last = r.last, b
	} else {
		b.prev, before.prev = before.prev, b
	}
	if b.prev == nil {
		r.first = b
	} else {
		b.prev.next = b
	}
}

func (r *Region) unlink(b *Block) {
	r.branchesChanged()
	if b.prev == nil {
		r.first = b.next
	} else {
		b.prev.next = b.next
	}
	if b.next == nil {
		r.last = b.prev
	} else {
		b.next.prev = b.prev
	}
	b.region, b.prev, b.next = nil, nil, nil
}

// TakeBlocks moves all of another region's blocks to just before a block of this one, or to its end if that is nil.
func (r *Region) TakeBlocks(from *Region, before *Block) {
	for b := range from.Blocks() {
		r.Insert(b, before)
	}
}

// Contains reports whether a block is in the region, at any depth.
func (r *Region) Contains(b *Block) bool {
	for b != nil && b.region != r {
		parent := b.Parent()
		if parent == nil {
			return false
		}
		b = parent.block
	}
	return b != nil
}

// Defines reports whether v is defined in the region, at any depth.
func (r *Region) Defines(v *Value) bool { return r.Contains(v.Block()) }
