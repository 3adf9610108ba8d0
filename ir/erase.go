package ir

// Erase removes the op and what it holds for good. Whatever still uses its results must be erased too.
// An erased op can still be read until [ReleaseErased], which may follow any pass.
func (op *Op) Erase() {
	op.block.noteErased(op)
	op.Remove()
	op.dropReferences()
}

// Erase removes the block and erases its ops.
func (b *Block) Erase() {
	for op := range b.Ops() {
		b.noteErased(op)
	}
	b.Remove()
	b.dropReferences()
}

// IsErased reports whether the op, or one that held it, was erased.
func (op *Op) IsErased() bool { return op.order == erasedOrder }

func (op *Op) dropReferences() {
	if op.IsErased() {
		return
	}
	op.order = erasedOrder
	op.dropOperands()
	for i, successor := range op.Successors() {
		successor.preds.remove(&op.nested.edges[i])
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			block.dropReferences()
		}
	}
}

func (b *Block) dropReferences() {
	for op := range b.Ops() {
		op.dropReferences()
	}
}

func (b *Block) noteErased(op *Op) {
	if b != nil && b.region != nil && !b.isAnnex() {
		b.region.erased = Push(b.region.erased, op)
	}
}

// ReleaseErased empties the ops that were erased inside root, leaving only their kinds and locations. They share slabs
// with live ops, and so their operands would keep all the IR of earlier passes from the collector.
func ReleaseErased(root *Op) {
	for _, region := range root.Regions() {
		for _, op := range region.erased {
			op.release()
		}
		region.erased = nil
		for block := region.first; block != nil; block = block.next {
			for op := range block.Ops() {
				if op.IsErased() {
					op.release()
				} else if op.nested != nil {
					ReleaseErased(op)
				}
			}
		}
	}
}

func (op *Op) release() {
	if n := op.nested; n != nil {
		ReleaseErased(op)
		clear(n.regions)
		clear(n.successors)
		clear(n.edges)
		*n = nested{}
	}
	clear(op.allValues())
	clear(op.allUses())
	*op = Op{info: op.info, props: op.props, origin: op.origin, offset: op.offset, order: erasedOrder}
}
