package deallocsimplify

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/ir"
)

// An origin lists the buffers that a value may be a view of, traced back as far as they can be.
type origin struct {
	roots []*ir.Value
	fresh bool // Whether all are allocated in this function.
	tame  bool // Whether all are either that or its arguments.
}

// origins remembers them.
type origins struct {
	known ir.Table[ir.Value, *origin]
	seen  ir.Table[ir.Value, struct{}]
	crowd crowd
}

func (o *origins) of(v *ir.Value) *origin {
	v = bufferization.ViewRoot(v)
	if known := o.known.Get(v); known != nil {
		return known
	}
	found := &origin{fresh: true, tame: true}
	o.seen.Clear()
	for work := []*ir.Value{v}; len(work) > 0; work = work[1:] {
		base := bufferization.ViewRoot(work[0])
		if o.seen.Has(base) {
			continue
		}
		o.seen.Set(base, struct{}{})
		if known := o.known.Get(base); known != nil && (len(known.roots) != 1 || known.roots[0] != base) {
			work = append(work, known.roots...)
		} else if sources := sourcesOf(base); len(sources) > 0 {
			work = append(work, sources...)
		} else {
			fresh := bufferization.IsAllocation(base)
			isParam := base.IsBlockArg() && base.Block().IsEntry() && ir.Is[ir.Callable](base.Block().Parent())
			found.roots, found.fresh, found.tame = append(found.roots, base), found.fresh && fresh, found.tame && (fresh || isParam)
		}
	}
	o.known.Set(v, found)
	return found
}

// sourcesOf returns all the values that control flow or a select may pass to v, or none if they are not known.
func sourcesOf(v *ir.Value) (sources []*ir.Value) {
	owner := v.DefiningOp()
	if choice, ok := ir.As[arith.SelectOp](owner); ok {
		return choice.Operands()[1:]
	}
	if v.IsBlockArg() && !v.Block().IsEntry() {
		for edge := range v.Block().Predecessors() {
			branch, ok := ir.As[ir.Branch](edge.Owner())
			if !ok {
				return nil
			}
			sources = append(sources, branch.SuccessorOperands(edge.Index())[v.Index()])
		}
		return sources
	}
	if v.IsBlockArg() {
		owner = v.Block().Parent()
	}
	flowing, ok := ir.As[ir.RegionFlow](owner)
	if !ok {
		return nil
	}
	collect := func(flow ir.Flow) {
		if i := slices.Index(flow.Inputs, v); i >= 0 {
			sources = append(sources, flow.Values[i])
		}
	}
	flowing.Flows(nil, nil, collect)
	for _, region := range owner.Regions() {
		for block := range region.Blocks() {
			if last := block.Terminator(); last != nil && len(last.Successors()) == 0 {
				flowing.Flows(last, nil, collect)
			}
		}
	}
	return sources
}

// mustShare reports whether two buffers are sure to be views of one allocation.
func (x *origin) mustShare(y *origin) bool {
	return x == y || len(x.roots) == 1 && slices.Equal(x.roots, y.roots)
}

// mayShare reports whether two buffers, whose origins are not apart, may be views of the same allocation.
func mayShare(a, b *ir.Value) bool {
	a, b = bufferization.ViewRoot(a), bufferization.ViewRoot(b)
	return !isYounger(a, b) && !isYounger(b, a)
}

// isYounger reports whether a is allocated in a block that was entered with b.
func isYounger(a, b *ir.Value) bool {
	return b.IsBlockArg() && bufferization.IsAllocation(a) && b.Block().Ancestor(a.DefiningOp()) != nil
}
