package bufferize

import "github.com/strata-compiler/strata/ir"

// A tree holds the reads or the writes of some tensors. A write's span is its op's, and a read's is where a write could
// spoil it. An inner node's span covers its children's, so a search passes over all that lie elsewhere. Trees are joined
// in the order of the decisions, which is roughly that of the text, so a search for a neighbour takes a step or two.
type tree struct {
	span
	size        int32
	left, right *tree
	use         *use
	// loop, for a read, is the outermost op that repeats it without defining its contents anew.
	loop *node
}

func (a *Analysis) join(left, right *tree) *tree {
	if left == nil {
		return right
	}
	if right == nil {
		return left
	}
	both := a.treeArena.one()
	*both = tree{span: left.join(right.span), size: left.size + right.size, left: left, right: right}
	return both
}

// joinAll makes a balanced tree of one or more.
func (a *Analysis) joinAll(trees []*tree) *tree {
	if len(trees) == 1 {
		return trees[0]
	}
	return a.join(a.joinAll(trees[:len(trees)/2]), a.joinAll(trees[len(trees)/2:]))
}

func (t *tree) has(matches func(*use) bool) bool {
	return t != nil && (t.use != nil && matches(t.use) || t.left.has(matches) || t.right.has(matches))
}

func (a *Analysis) leaf(u *use) *tree {
	leaf := a.treeArena.one()
	*leaf = tree{span: u.node.span, size: 1, use: u}
	return leaf
}

// readLeaf returns the tree of one read, or nil if what it reads is undefined.
func (a *Analysis) readLeaf(u *use) *tree {
	if a.isUndefined(u.value) {
		return nil
	}
	read := a.leaf(u)
	for _, origin := range a.origins(u.value) {
		if !a.defines(origin) {
			continue
		}
		inner := u.node
		for ; !inner.parent.contains(origin.owner.span); inner = inner.parent {
			if outer := inner.parent; outer.repeat != AtMostOnce && (read.loop == nil || outer.start < read.loop.start) {
				read.loop, read.span = outer, read.join(outer.span)
			}
		}
		read.span = read.join(a.exposure(origin, u.node, inner))
	}
	return read
}

// exposure returns where a write could spoil what a reader expects of an origin, loops apart. inner is the outermost
// op around or at the reader that does not hold the origin.
func (a *Analysis) exposure(origin *value, reader, inner *node) span {
	direct, home := span{origin.owner.start, reader.end}, origin.Block()
	switch {
	case reader.branching == nil:
		return direct
	case origin.IsBlockArg() && a.stretches.Has(home):
		return a.stretches.Get(home).join(a.stretches.Get(blockIn(home.Region(), reader.op.Block())))
	case inner.op.Block() == home && origin.owner.start <= inner.start:
		return direct.join(inner.span)
	}
	return direct.join(reader.branching.span) // Once a branch lies between the two, the order of the text says nothing.
}

// clash reports whether any of the writes spoils any of the reads, if all are of one buffer.
func (a *Analysis) clash(reads, writes *tree) bool {
	switch {
	case reads == nil || writes == nil || !reads.overlaps(writes.span):
		return false
	case reads.size > writes.size:
		return a.clash(reads.left, writes) || a.clash(reads.right, writes)
	case writes.size > 1:
		return a.clash(reads, writes.left) || a.clash(reads, writes.right)
	}
	return a.spoils(writes.use, reads)
}

// spoils reports whether a write can come between a read and the definition of what it expects.
func (a *Analysis) spoils(write *use, leaf *tree) bool {
	read := leaf.use
	if !a.mayRecur(write, leaf) && a.isHarmlessOnce(write, read) || a.keepsPart(write, read) {
		return false
	}
	for _, origin := range a.origins(read.value) {
		if a.defines(origin) && a.follows(write, origin, read) && (len(write.aliases) != 1 || write.aliases[0].to != origin) {
			if a.MarkConflicts {
				a.markConflict(origin, write, read)
			}
			return true
		}
	}
	return false
}

// mayRecur reports whether a loop can run the read again after the write, and expect the same contents.
func (a *Analysis) mayRecur(write *use, read *tree) bool {
	if read.loop != nil && read.loop.contains(write.node.span) {
		return true
	}
	for _, origin := range a.origins(read.use.value) {
		if a.defines(origin) && a.alternate(read.use.node, write.node, origin) {
			return true
		}
	}
	return false
}

func (a *Analysis) isHarmlessOnce(write, read *use) bool {
	if write.node != read.node {
		return a.precedes(read.node, write.node) || areExclusive(read.node, write.node)
	}
	return write == read || write.node.model.IsElementwise(read.Operand, write.Operand) &&
		(a.mayBecome(write.value, read.value) || a.mayBecome(read.value, write.value))
}

// keepsPart recognises a part that is taken from a tensor, changed and put back.
func (a *Analysis) keepsPart(write, read *use) bool {
	isInsertion := func(n *node) bool { return len(n.uses) == 2 && n.uses[1].Index == 1 }
	// An insertion does not read the part that it replaces.
	if isInsertion(read.node) && read.Index == 1 && a.isDestination(read.node, write.value) {
		return true
	}
	// An insertion changes nothing if its source is in place already.
	return isInsertion(write.node) && write.Index == 1 && read.value == write.node.uses[0].value && a.isDestination(write.node, read.value)
}

// follows reports whether a write may come after the definition of origin.
func (a *Analysis) follows(write *use, origin *value, read *use) bool {
	if !origin.IsBlockArg() {
		return !a.precedes(write.node, origin.owner) && (origin.owner == write.node || !origin.owner.contains(write.node.span))
	}
	home := origin.Block()
	return blockIn(home.Region(), write.Op.Block()) == home || hasBranches(home.Region()) && a.comesBetween(origin, write.node, read.node)
}

// isRacy reports whether concurrent iterations would all write to the one buffer of an operand.
func (a *Analysis) isRacy(write *use) bool {
	if a.IgnoreConcurrency {
		return false
	}
	for _, origin := range a.origins(write.value) {
		if origin.scope().concurrent != write.node.parent.concurrent {
			return true
		}
	}
	return false
}

func (a *Analysis) markConflict(origin *value, write, read *use) {
	write.Op.SetAttr(ir.Sprintf("C_%d[CONFL-WRITE: %d]", a.marks, write.Index), ir.Unit)
	read.Op.SetAttr(ir.Sprintf("C_%d[READ: %d]", a.marks, read.Index), ir.Unit)
	a.mark("C_%d[DEF: %s %d]", origin)
}

func (a *Analysis) mark(format string, v *value) {
	what := "result"
	if v.IsBlockArg() {
		what = "bbArg"
	}
	v.owner.op.SetAttr(ir.Sprintf(format, a.marks, what, v.Index()), ir.Unit)
	a.marks++
}
