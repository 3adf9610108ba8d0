package bufferize

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A span is a range of positions in the order of the text.
type span struct{ start, end int32 }

func (s span) contains(t span) bool { return s.start <= t.start && t.end <= s.end }
func (s span) overlaps(t span) bool { return s.start <= t.end && t.start <= s.end }
func (s span) join(t span) span     { return span{min(s.start, t.start), max(s.end, t.end)} }

// A node is an op that has tensors or regions. Its span holds those of the ops inside it.
type node struct {
	span
	op     *ir.Op
	model  Model
	known  bool
	repeat Repetition
	parent *node
	// concurrent is the nearest op around or at this one that runs its regions concurrently.
	concurrent *node
	// branching is the outermost op around or at this one that has a region of several blocks.
	branching *node
	uses      []use
	queued    bool
}

// A use is a tensor operand.
type use struct {
	Operand
	node    *node
	value   *value
	next    *use // Of the same value.
	aliases []*link
	access  Access
	asked   bool // Whether access is set.
	inPlace bool
}

// A link joins an operand to one of its aliases.
type link struct {
	from     *use
	to       *value
	relation Relation
	next     *link // To the same value.
}

// A value is a tensor.
type value struct {
	*ir.Value
	owner      *node
	uses       *use
	sources    *link
	lastSource *link
	set        aliasSet
	sameAs     *value // Towards the value that stands for all with the very same buffer.

	read, defines answer
	origins       []*value
	traced        bool // Whether origins is set.
	partOf        *node
	isPart        bool // What isDestination last said, of the insertion partOf.
	visit         int
}

// An answer is a fact that is worked out once.
type answer uint8

const (
	unasked answer = iota
	pending
	yes
	no
)

func answerOf(b bool) answer {
	if b {
		return yes
	}
	return no
}

// An arena hands out zeroed items, and takes them all back at once.
type arena[T any] struct {
	chunk []T
}

func (a *arena[T]) take(n int) []T {
	if len(a.chunk)+n > cap(a.chunk) {
		a.chunk = make([]T, 0, max(n, 16, 2*cap(a.chunk)))
	}
	start := len(a.chunk)
	a.chunk = a.chunk[:start+n]
	return a.chunk[start : start+n : start+n]
}

func (a *arena[T]) one() *T { return &a.take(1)[0] }

func (a *arena[T]) reset() {
	clear(a.chunk)
	a.chunk = a.chunk[:0]
}

// A graph is the tensors of some ops, and how they may come to share buffers.
type graph struct {
	nodes    []*node // Inner ops before the op that holds them.
	tensors  []*value
	values   ir.Table[ir.Value, *value]
	position int32

	nodeArena  arena[node]
	useArena   arena[use]
	linkArena  arena[link]
	linksArena arena[*link]
	valueArena arena[value]
	listArena  arena[*value]
	treeArena  arena[tree]
	aliasList  []Alias
}

func (a *Analysis) build(roots []*ir.Op) {
	a.nodes, a.tensors, a.position = a.nodes[:0], a.tensors[:0], 0
	a.values.Clear()
	a.nodeArena.reset()
	a.useArena.reset()
	a.linkArena.reset()
	a.linksArena.reset()
	a.valueArena.reset()
	a.listArena.reset()
	a.treeArena.reset()
	a.flow, a.marks = flow{}, 0

	top := &node{span: span{0, math.MaxInt32}}
	for _, root := range roots {
		a.addNode(root, top)
	}
	for _, n := range a.nodes {
		a.addUses(n)
	}
}

func (a *Analysis) addNode(op *ir.Op, parent *node) {
	if len(op.Regions()) == 0 && !HasTensors(op) {
		return
	}
	info, n := a.models.of(op), a.nodeArena.one()
	*n = node{op: op, model: info.model, known: info.known, parent: parent, concurrent: parent.concurrent, branching: parent.branching}
	a.position++
	n.start = a.position
	if len(op.Regions()) > 0 {
		if n.repeat = n.model.Repetition(op); n.repeat == Concurrently {
			n.concurrent = n
		}
		if n.branching == nil && slices.ContainsFunc(op.Regions(), hasBranches) {
			n.branching = n
		}
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			start := a.position + 1
			a.addValues(block.Args(), n)
			for inner := block.First(); inner != nil; inner = inner.Next() {
				a.addNode(inner, n)
			}
			if hasBranches(region) {
				a.position++ // No two blocks share a position.
				a.stretches.Set(block, span{start, a.position})
			}
		}
		if hasBranches(region) {
			a.coverCycles(region)
		}
	}
	a.addValues(op.Results(), n)
	n.end = a.position
	a.nodes = append(a.nodes, n)
}

func hasBranches(region *ir.Region) bool { return region.Entry() != region.Last() }

func (a *Analysis) addValues(values []*ir.Value, owner *node) {
	for _, v := range values {
		if IsTensor(v) {
			tensor := a.valueArena.one()
			tensor.Value, tensor.owner = v, owner
			tensor.set.first, tensor.set.last = tensor, tensor
			a.values.Set(v, tensor)
			a.tensors = append(a.tensors, tensor)
		}
	}
}

func (a *Analysis) addUses(n *node) {
	count := 0
	for _, operand := range n.op.Operands() {
		if IsTensor(operand) {
			count++
		}
	}
	n.uses = a.useArena.take(count)[:0]
	for i, operand := range n.op.Operands() {
		if !IsTensor(operand) {
			continue
		}
		tensor := a.values.Get(operand)
		n.uses = append(n.uses, use{Operand: Operand{n.op, i}, node: n, value: tensor, next: tensor.uses})
		u := &n.uses[len(n.uses)-1]
		tensor.uses = u
		a.aliasList = n.model.Aliases(a, u.Operand, a.aliasList[:0])
		u.aliases = a.linksArena.take(len(a.aliasList))
		for k, alias := range a.aliasList {
			l := a.linkArena.one()
			*l = link{from: u, to: a.values.Get(alias.Value), relation: alias.Relation}
			u.aliases[k] = l
			if l.to.sources == nil {
				l.to.sources = l
			} else {
				l.to.lastSource.next = l
			}
			l.to.lastSource = l
		}
	}
}

// scope returns the op in whose region v is defined.
func (v *value) scope() *node {
	if v.IsBlockArg() {
		return v.owner
	}
	return v.owner.parent
}

// isAbove reports whether v is defined before other on every path, as far as the order of the text tells.
func (v *value) isAbove(other *value) bool {
	return v.owner.branching == nil && (v.owner.end < other.owner.start || v.IsBlockArg() && v.owner.start < other.owner.start)
}
